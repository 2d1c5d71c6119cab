#include "analysis/measure/trial.hpp"

#include <utility>

#include "analysis/figures/counts.hpp"
#include "analysis/figures/metered.hpp"
#include "analysis/host/stack.hpp"
#include "analysis/measure/isolation.hpp"
#include "analysis/timing/threads.hpp"
#include "core/base/errors.hpp"

namespace ecbench {

Trial::Trial(const Cell& planned)
    : cell(&planned), contest(contest_of(planned)), row(blank_row(planned, Status::ok)) {
  attempt([&] { bytes = set_plan(row, planned); });
}

void Trial::release() {
  blame(cell);
  subject_.reset();
}

void Trial::give_up(Status status, const std::string& reason) {
  status_ = status;
  row = blank_row(*cell, status, reason)
            .copy(row, {field::algorithm, field::coordinates, field::backend});
  release();
}

void Trial::attempt(const std::function<void()>& work) {
  if (!ok()) return;
  blame(cell);
  try {
    work();
    if (subject_ && !subject_->fault.empty()) throw WrongAnswer(subject_->fault);
  } catch (const Unsupported& error) {
    give_up(Status::unsupported, error.what());
    set_refusal(row, error);
  } catch (const CheckFailed& error) {
    give_up(Status::failed, error.what());
  } catch (const std::bad_alloc&) {
    give_up(Status::failed, "this machine cannot give the memory that it needs");
  }
}

void Trial::revive(const Inputs& inputs) {
  subject_ = make_subject(*cell, inputs);
  subject_->before_use = blame;
}

void Trial::awaken(const Inputs& inputs) {
  if (subject_) return;
  attempt([&] {
    if (!std::exchange(examined_, true)) return examine(inputs);
    revive(inputs);
    subject_->set_up();
  });
}

void Trial::examine(const Inputs& inputs) {
  const MeasureOptions& options = *cell->options;
  // Counted first, so that the two copies of a table are never alive together.
  if (!settled && cell->is_counted() && !row.get(field::counted_operations))
    set_counts(row, *cell, inputs);
  revive(inputs);
  if (cell->target != nullptr) return set_metered(row, *cell, *subject_);
  // A first call goes through the dynamic linker, whose stack is not the cell's.
  constexpr std::size_t quick_to_build = std::size_t{1} << 18;
  if (bytes <= quick_to_build) subject_->set_up();
  std::size_t stack = 0;
  if (subject_->has_set_up()) {
    stack = stack_depth([&] {
      const Stopwatch own = subject_->stopwatch();
      subject_->set_up();
      first_set_up_ = own.elapsed();
    });
  }
  if (subject_->fault.empty()) subject_->verify();
  if (!subject_->fault.empty()) return;

  if (options.memory) {
    constexpr std::size_t painted_inputs = 4;
    const std::size_t operations = subject_->operations_for(painted_inputs);
    subject_->prepare(operations);
    subject_->rewind();
    subject_->keep(operations);
    stack = std::max(stack, stack_depth([&] { subject_->run_many(operations); }));
  }
  set_memory(row, *cell, bytes, stack);
  if (options.time) {
    call_seconds_ = call_seconds(*subject_);
    operation_seconds_ = call_seconds_ / static_cast<double>(subject_->unit());
  }
}

void Trial::record(Timings timings) {
  attempt([&] {
    subject_->conclude();
    // The rounds repeat only a set-up that is short.
    if (subject_->has_set_up() && timings.set_up.empty()) timings.set_up = {first_set_up_.cycles};
    set_timings(row, *cell, timings);
    const int threads = cell->threads;
    if (threads == 1) return;
    const auto time = cell->workload->threads_share_operation ? time_shared : time_threads;
    if (const auto figures = time(contender(), threads, cell->options->seconds)) {
      set_thread_figures(row, *cell, *figures);
    }
  });
}

}  // namespace ecbench
