#include "analysis/leak/leak.hpp"

#include "analysis/subjects/secret_inputs.hpp"

namespace ecbench {
namespace {

void verify(const Cell& cell, const Inputs& inputs) {
  const auto subject = make_subject(cell, inputs);
  subject->set_up();
  if (subject->fault.empty()) subject->verify();
  if (!subject->fault.empty()) throw WrongAnswer(subject->fault);
}

}  // namespace

void set_leak(Row& row, const Cell& cell, const Inputs& inputs, const LeakProgress& progress) {
  require_secrets(cell);
  verify(cell, inputs);
  const bool timing = cell.options->leak == LeakMethod::timing;
  const bool leaks = (timing ? test_timing : test_taint)(row, cell, progress);
  row.set(field::verdict, leaks ? Verdict::leaks : Verdict::no_leak_found);
  if (leaks) return;
  row.set(field::note, timing ? "not a proof: a smaller difference, or one for other scalars or on "
                                "another machine, may exist"
                              : "not a proof: it covers the code that ran, and not prefetches, or "
                                "instructions whose time depends on their operands");
}

}  // namespace ecbench
