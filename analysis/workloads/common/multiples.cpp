#include "analysis/workloads/common/multiples.hpp"

#include "core/backends/backends.hpp"
#include "core/base/heap_arena.hpp"
#include "core/curve/form.hpp"
#include "core/curve/reference.hpp"

namespace ecbench {

Multiples::Multiples(const Inputs& inputs, std::size_t count)
    : points(inputs.curve().limbs, count),
      curve_(inputs.curve()),
      start_(inputs.start()),
      stride_(inputs.stride()) {
  constexpr std::size_t sharing_an_inversion = 256;
  const Form& form = *curve_.form;
  const GroupPtr group =
      make_group(curve_, form.has_system(form.general_system) ? form.general_system : "affine",
                 resolve_backend(curve_, "auto"), nullptr);
  HeapArena arena;
  const Context context{*group, arena, curve_.order, Shape::variable_base, 1};
  const auto run = context.accumulators(Purpose::scratch, sharing_an_inversion);
  const auto normalized = context.affine(Purpose::scratch, sharing_an_inversion);
  const Accumulator next = context.accumulators(Purpose::scratch, 1)[0];
  const Affine step = context.affine(Purpose::scratch, 1)[0];

  group->read(step, reference::multiply(curve_, start_, curve_.generator));
  group->set(next, step);
  group->read(step, reference::multiply(curve_, stride_, curve_.generator));
  for (std::size_t first = 0; first < count; first += run.size) {
    const PointsOut out = points.slice(first, std::min(run.size, count - first));
    for (std::size_t i = 0; i < out.size; ++i) {
      group->set(run[i], next);
      group->add(next, step, false);
    }
    group->normalize(normalized.slice(0, out.size), run.slice(0, out.size));
    for (std::size_t i = 0; i < out.size; ++i) group->write(out[i], normalized[i]);
  }
}

Integer Multiples::logarithm(std::size_t j) const { return (start_ + stride_ * j) % curve_.n; }

Integer Multiples::logarithm_of_sum(const ScalarsIn& k, std::size_t first) const {
  Integer starts, strides;
  for (std::size_t i = 0; i < k.size; ++i) {
    const Integer scalar = to_integer(Scalar::of(k[i]));
    starts += scalar;
    strides += scalar * (first + i);
  }
  return (starts * start_ + strides * stride_) % curve_.n;
}

}  // namespace ecbench
