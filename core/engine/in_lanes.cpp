#include "core/engine/in_lanes.hpp"

#include <fmt/format.h>

#include "core/backends/lanes.hpp"
#include "core/base/errors.hpp"
#include "core/lanes/look_ups.hpp"

namespace ecbench {

InLanes::InLanes(const Curve& curve, const std::string& coordinates, const std::string& backend,
                 Tally* tally)
    : curve_(curve), coordinates_(coordinates), kit_(make_kit(curve, backend, tally)) {
  GroupRequest request{curve, coordinates, packed_routines(*kit_), tally};
  lanes_ = curve.form->lane_group(request);
  packed_ = without_sums_ = curve.form->group(request);
  if (packed_->affine_sums() == nullptr) return;
  request.routines.affine_sums = &sums_.emplace(*kit_, *lanes_, *without_sums_->affine_sums());
  packed_ = curve.form->group(request);
}

void InLanes::refuse(const AlgorithmSpec& spec) const {
  if (spec.algorithm->mostly_adds && spec.is("affine", false)) {
    throw Unbuilt(spec.name() + " runs in lanes only with affine=true, in Weierstrass form");
  }
  throw Impossible(
      fmt::format("{} in {} coordinates cannot run in lanes: its control flow follows its digits",
                  spec.name(), coordinates_));
}

Method* InLanes::make(const AlgorithmSpec& spec, const std::optional<SumOfParts>& parts,
                      const Context& context, std::optional<Driver>& packed_driver) {
  if (spec.is("constant-time", true)) throw Unbuilt("lanes are not constant time");
  const Shape shape = context.shape;
  const auto wide_context = [&](Shape of) {
    return Context{lanes_->wide(), context.arena, context.order, of, 1, kit_->lanes};
  };
  const auto make_one = [&](const AlgorithmSpec& one, const Context& own) {
    return one.algorithm->method(one, curve_, own);
  };

  LaneLookUps* look_ups = nullptr;
  if (parts) look_ups = wide_context(shape).make<LaneLookUps>(*kit_, *lanes_, *packed_);
  bool by_masks = false;
  const auto adopt = [&](std::size_t i, const AlgorithmSpec& one, Method& packed) {
    by_masks = packed.traits().steps_by_masks;
    if (by_masks) return;
    if (packed.traits().steps == 0) refuse(one);
    if (!parts) look_ups = wide_context(shape).make<LaneLookUps>(*kit_, *lanes_, *packed_);
    look_ups->adopt(context.arena, i,
                    i < shape.fixed ? packed : *make_one(one, wide_context(Shape::variable_base)));
  };

  Method* method = nullptr;
  if (parts) {
    method = context.make<TermByTerm>([&](std::size_t i, const Context& own) {
      const AlgorithmSpec& one = i < shape.leading() ? parts->leading : parts->rest;
      Method* const packed = make_one(one, own);
      adopt(i, one, *packed);
      return packed;
    });
  } else {
    method = make_one(spec, context);
    if (method->traits().affine_batch > 0) {
      sums_->reserve(context.arena, method->traits().affine_batch);
      packed_driver.emplace(context, *method);
      return method;
    }
    adopt(0, spec, *method);
  }

  packed_driver.emplace(Context{context.group, context.arena, context.order, shape}, *method);
  const Context wide = wide_context(by_masks ? Shape{shape.terms, 0, shape.x_alone} : shape);
  Method* const wide_method = !by_masks ? look_ups
                              : parts   ? parts->method(curve_, wide)
                                        : make_one(spec, wide);
  driver_.emplace(wide, *wide_method, *kit_, *packed_driver, shape,
                  std::max(curve_.order_bits, curve_.field_bits));
  return method;
}

}  // namespace ecbench
