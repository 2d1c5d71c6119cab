// Encryption, and then the ciphertexts' way through a simulated network.
#include "analysis/figures/rows.hpp"
#include "analysis/kinds/registry.hpp"
#include "analysis/network/exchange.hpp"
#include "analysis/workloads/registry.hpp"

namespace ecbench {
namespace {

class NetworkKind final : public CellKind {
 public:
  NetworkKind()
      : CellKind({.of_rows = RowKind::network,
                  .is_benchmarked = true,
                  .only_workload = &elgamal_encrypt_workload()}) {}

  [[nodiscard]] std::string id_part(const Workload& /*workload*/) const override {
    return "network";
  }

  void set_blanks(Row& row, const Cell& cell) const override {
    benchmark_kind().set_blanks(row, cell);
  }

  void measure(Row& row, const Cell& cell, const Workbench& bench) const override {
    exchange_messages(row, cell, bench.inputs);
  }

  [[nodiscard]] Row finished(const Row& measured, const Cell& cell) const override {
    const NetworkModel& model = cell.options->network;
    Row row = cell_row(cell);
    row.copy(measured,
             {field::algorithm, field::coordinates, field::backend, field::status, field::reason,
              field::cause, field::encryption_seconds, field::network_seconds, field::total_seconds,
              field::setup_seconds, field::simulator_seconds, field::blocks, field::sent_bytes,
              field::cycles, field::cycles_low, field::cycles_high, field::cycle_source});
    if (measured.has(field::missing)) row.copy(measured, {field::missing});
    return row.set(field::messages, model.messages)
        .set(field::topology, model.topology)
        .set(field::nodes, model.nodes)
        .set(field::bits_per_second, model.bits_per_second)
        .set(field::delay_seconds, model.delay_seconds);
  }
};

}  // namespace

const CellKind& network_kind() {
  static const NetworkKind kind;
  return kind;
}

}  // namespace ecbench
