// Time, counts, memory and instructions. Trial takes the first three, for every benchmarked kind.
#include "analysis/figures/counts.hpp"
#include "analysis/kinds/registry.hpp"
#include "analysis/worker/instructions.hpp"

namespace ecbench {
namespace {

class BenchmarkKind final : public CellKind {
 public:
  BenchmarkKind()
      : CellKind({.of_rows = RowKind::benchmark, .is_benchmarked = true, .has_targets = true}) {}

  void set_blanks(Row& row, const Cell& cell) const override {
    row.set_null({field::form, field::lanes, field::interpreted});
    cell.workload->set_blanks(row);
    // clang-format off
  row.set_null({
      field::cycles, field::cycles_low, field::cycles_high, field::ns, field::samples,
      field::ratio, field::ratio_low, field::ratio_high, field::reference, field::cycle_source,
      field::recode_cycles, field::precompute_cycles, field::evaluate_cycles,
      field::normalize_cycles, field::setup_cycles, field::amortized_cycles,
      field::threads, field::throughput, field::thread_speedup,
      field::latency_ns, field::threaded_peak_bytes,
      field::doublings, field::additions, field::field_mul, field::field_sqr, field::field_add,
      field::field_inv, field::instructions, field::instruction_source,
      field::weight, field::joint_weight, field::density, field::density_value,
      field::table_points, field::table_bytes, field::static_table_bytes, field::scratch_bytes,
      field::stack_bytes, field::peak_bytes, field::code_bytes});
    // clang-format on
    set_blank_count_details(row, *cell.options);
    row.set_null({field::call, field::extra_work, field::version});
  }

  void measure(Row& row, const Cell& cell, const Workbench& bench) const override {
    if (!cell.options->instructions || cell.target != nullptr) return;
    bench.progress(0);
    if (const auto count = bench.instructions.count(cell, bench.inputs)) {
      row.set(field::instructions, count->each).set(field::instruction_source, count->source);
    }
  }
};

}  // namespace

const CellKind& benchmark_kind() {
  static const BenchmarkKind kind;
  return kind;
}

}  // namespace ecbench
