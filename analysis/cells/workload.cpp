#include "analysis/cells/workload.hpp"

#include <algorithm>

#include "analysis/baselines/session.hpp"
#include "analysis/cells/cell.hpp"
#include "core/base/errors.hpp"

namespace ecbench {

const Axis* Workload::find_axis(FieldName field) const {
  const auto found =
      std::ranges::find_if(axes, [&](const Axis& axis) { return axis.field == field; });
  return found != axes.end() ? &*found : nullptr;
}

bool Workload::can_run(const AlgorithmSpec& algorithm) const {
  return has_algorithm() && (!shape || made_for(algorithm).terms <= shape->terms);
}

Needs Workload::needs(const Cell& cell) const {
  return {std::min(cell.batch(), Needs::longest_run)};
}

Effort Workload::effort(const Cell& cell) const {
  return {.steps = static_cast<double>(std::min<std::size_t>(cell.batch(), 256))};
}

Request Workload::request(const Cell& cell) const {
  if (!can_run(cell.algorithm)) {
    throw Impossible("a two-scalar algorithm, on a workload with one scalar");
  }
  if (!takes_any_order && !cell.curve->n_is_odd_prime) {
    throw Unbuilt(name + " needs a G of odd prime order");
  }
  Request asked{cell.curve, cell.algorithm, cell.coordinates, cell.backend};
  asked.formulas = cell.formulas;
  asked.shape = shape.value_or(made_for(cell.algorithm));
  asked.batch = cell.batch();
  asked.target = cell.target;
  asked.memory_limit = cell.options->max_memory;
  return asked;
}

BaselineTask Workload::baseline_task(const Cell& cell) const {
  if (!takes_baselines) throw Unbuilt("this workload takes no baselines");
  return {.curve = cell.curve,
          .workload = name,
          .terms = shape.value_or(Shape{}).terms,
          .batch = cell.batch()};
}

}  // namespace ecbench
