#include "analysis/subjects/subject.hpp"

#include <algorithm>

#include "analysis/subjects/baseline_subject.hpp"
#include "core/recode/script/script.hpp"

namespace ecbench {

void Subject::keep(std::size_t operations) {
  if (before_use != nullptr) before_use(&cell_);
  if (operations > 0) rehearse(next_ + operations);
  drain_answers(operations);
}

std::size_t Subject::most_kept() const {
  if (answer_bytes() == 0) return unit() << 30;
  return std::max<std::size_t>((std::size_t{1} << 20) / answer_bytes() / unit(), 1) * unit();
}

void Subject::conclude() {
  keep(0);
  if (fault.empty() && fold_) fault = fold_->fault();
}

void Subject::run_many(std::size_t operations) {
  const std::size_t most = unit();
  for (; operations > most; operations -= most) run(most);
  run(operations);
}

void Subject::rehearse(std::size_t operations) {
  const auto* const script = dynamic_cast<const UserScript*>(cell_.algorithm.rule.get());
  if (script == nullptr || std::min(operations, different_operations) <= rehearsed_) return;
  const bool is_first = rehearsed_ == 0;
  rehearsed_ = operations_for(std::min(std::max(operations, 2 * rehearsed_), different_operations));
  drain_answers(0);
  const std::size_t resumed = next_;
  script->rehearse([&] {
    if (is_first) set_up();
    run_from_start(rehearsed_);
  });
  next_ = resumed;
}

void Subject::run_from_start(std::size_t operations) {
  prepare(operations);
  rewind();
  run_many(operations);
}

std::size_t unit_for(const Cell& cell, const Plan& plan) {
  return std::clamp<std::size_t>(cell.workload->needs(cell).run, 1,
                                 std::min(cell.batch(), plan.together));
}

std::unique_ptr<Subject> make_subject(const Cell& cell, const Inputs& inputs, Tally* tally) {
  if (cell.baseline) task_of(cell);
  auto subject = cell.workload->subject(cell, inputs.for_cell(cell), tally);
  if (!cell.algorithm.rule || cell.target != nullptr) return subject;

  const double different =
      std::min(cell.workload->effort(cell).different, static_cast<double>(inputs.k.size()));
  subject->different_operations = static_cast<std::size_t>(different);
  subject->rehearse(cell.options->count_samples);
  return subject;
}

std::string check_multiplier(Multiplier& multiplier, Shape shape, const Inputs& inputs,
                             std::size_t unit) {
  const auto checks = inputs.checks(shape);
  std::vector<Point> out(unit);
  for (std::size_t first = 0; first < checks->size(); first += unit) {
    const auto check = [&](std::size_t i) -> auto& {
      return (*checks)[(first + i) % checks->size()];
    };
    TermPool pool(multiplier.curve(), shape);
    for (std::size_t i = 0; i < unit; ++i) pool.add(check(i));
    multiplier.multiply(out, pool.terms(0, unit));
    for (std::size_t i = 0; i < unit; ++i) {
      if (out[i] != check(i).expected) return wrong_point(check(i), shape);
    }
  }
  return {};
}

}  // namespace ecbench
