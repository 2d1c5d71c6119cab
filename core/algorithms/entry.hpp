// What many entries of the catalogue share.
#pragma once

#include "core/algorithms/algorithm.hpp"
#include "core/base/errors.hpp"
#include "core/kernel/methods/multiples.hpp"

namespace ecbench {

/// For Algorithm::method, when the method's constructor takes the context alone.
template <class M>
Method* plain_method(const AlgorithmSpec& /*spec*/, const Curve& /*curve*/,
                     const Context& context) {
  return context.make<M>();
}

/// The same, when it takes the context and the parameter `w`.
template <class M>
Method* method_of_width(const AlgorithmSpec& spec, const Curve& /*curve*/, const Context& context) {
  return context.make<M>(spec.integer("w"));
}

/// For Algorithm::recoding, from a function of nothing or of the parameter `w`.
template <auto make>
std::unique_ptr<Recoding> recoding_by(const AlgorithmSpec& spec, const Setting& /*setting*/) {
  if constexpr (std::is_invocable_v<decltype(make), int>) {
    return make(spec.integer("w"));
  } else {
    return make();
  }
}

/// The `coz` parameter of an algorithm with an affine table, and its `auto`.
Parameter coz_parameter();
void choose_coz(AlgorithmSpec& spec, const Setting& setting);
/// Adds `affine`, `fused` and `coz`, as a window method has them; and settles those.
std::vector<Parameter> with_window_table(std::vector<Parameter> parameters);
void choose_window_table(AlgorithmSpec& spec, const Setting& setting);

/// From `coz`, and from `affine` where the algorithm has it.
TableForm table_form(const AlgorithmSpec& spec);

/// For Algorithm::shape_of, where the spec has a file that takes one scalar or two.
Shape shape_of_rule(const AlgorithmSpec& spec);

/// Throws Unsupported, saying that `what` needs it, when the setting's group lacks co-Z.
void require_co_z(const Setting& setting, const std::string& what);

}  // namespace ecbench
