#include "analysis/measure/trial.hpp"

#include <utility>

#include "analysis/measure/counts.hpp"
#include "analysis/measure/isolation.hpp"
#include "analysis/measure/stack.hpp"
#include "core/base/errors.hpp"

namespace ecbench {

Trial::Trial(const Cell& planned) : cell(&planned) {
  blame(cell);
  row = planned_row(planned);
  bytes = held_bytes(row);
}

void Trial::release() {
  blame(cell);
  subject_.reset();
}

void Trial::give_up(const char* status, const std::string& reason) {
  Row blank = blank_row(*cell);
  for (const char* kept : {"algorithm", "coordinates", "backend"}) blank.set(kept, row.get(kept));
  row = blank.set("status", status).set("reason", reason);
  release();
}

void Trial::attempt(const std::function<void()>& work) {
  if (!ok()) return;
  blame(cell);
  try {
    work();
    if (subject_ && !subject_->fault.empty()) give_up("failed", subject_->fault);
  } catch (const Unsupported& error) {
    give_up("unsupported", error.what());
    if (!error.missing.empty()) row.set("missing", error.missing);
  } catch (const CorruptTable& error) {
    give_up("failed", error.what());
  } catch (const std::bad_alloc&) {
    give_up("unsupported", "this machine cannot give the memory that it needs");
  }
}

void Trial::awaken(const Inputs& inputs) {
  if (subject_) return;
  attempt([&] {
    if (!std::exchange(examined_, true)) return examine(inputs);
    subject_ = make_subject(*cell, inputs);
    subject_->set_up();
  });
}

void Trial::examine(const Inputs& inputs) {
  const MeasureOptions& options = *cell->options;
  // Counted first, so that the two copies of a table are never alive together.
  if (!settled && !cell->baseline && (options.counts || !options.cost_models.empty())) {
    set_counts(row, *cell, inputs);
  }
  subject_ = make_subject(*cell, inputs);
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
  set_memory(row, *cell, stack);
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
    const MeasureOptions& options = *cell->options;
    if (options.threads == 1) return;
    if (const auto together = time_threads(contender(), options.threads, options.seconds)) {
      row.set("threads", options.threads)
          .set("throughput", together->per_second)
          .set("thread_speedup", together->speedup);
    }
  });
}

}  // namespace ecbench
