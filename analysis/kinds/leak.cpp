// Whether what a cell does depends on its scalar.
#include "analysis/leak/leak.hpp"

#include "analysis/kinds/registry.hpp"
#include "analysis/subjects/secret_inputs.hpp"

namespace ecbench {
namespace {

void verify(const Cell& cell, const Inputs& inputs) {
  const auto subject = make_subject(cell, inputs);
  subject->set_up();
  if (subject->fault.empty()) subject->verify();
  if (!subject->fault.empty()) throw WrongAnswer(subject->fault);
}

class LeakKind final : public CellKind {
 public:
  LeakKind() : CellKind({.of_rows = RowKind::leak, .has_targets = true}) {}

  void set_blanks(Row& row, const Cell& cell) const override {
    row.set_null({field::form, field::lanes, field::interpreted});
    row.set(field::method, cell.options->leak)
        .set_null({field::verdict, field::samples, field::t_statistic, field::fixed_class,
                   field::cycles, field::difference_cycles, field::detectable_cycles,
                   field::cycle_source, field::sites, field::locations, field::call,
                   field::extra_work, field::version, field::note});
  }

  void measure(Row& row, const Cell& cell, const Workbench& bench) const override {
    require_secrets(cell);
    verify(cell, bench.inputs);
    const bool timing = cell.options->leak == LeakMethod::timing;
    const bool leaks = (timing ? test_timing : test_taint)(row, cell, bench.progress);
    row.set(field::verdict, leaks ? Verdict::leaks : Verdict::no_leak_found);
    if (leaks) return;
    row.set(field::note, timing
                             ? "not a proof: a smaller difference, or one for other scalars or on "
                               "another machine, may exist"
                             : "not a proof: it covers the code that ran, and not prefetches, or "
                               "instructions whose time depends on their operands");
  }
};

}  // namespace

const CellKind& leak_kind() {
  static const LeakKind kind;
  return kind;
}

}  // namespace ecbench
