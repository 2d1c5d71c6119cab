// On a lane back end, in one of two ways. A method that adds in affine batches runs as it is, with
// those additions in lanes. A regular one runs a whole sum in each lane.
#include "core/backends/lanes.hpp"

#include <fmt/format.h>

#include "core/algorithms/sum_of_parts.hpp"
#include "core/base/errors.hpp"
#include "core/engine/executor.hpp"
#include "core/engine/executors/lane_groups.hpp"
#include "core/lanes/driver.hpp"
#include "core/lanes/look_ups.hpp"

namespace ecbench {
namespace {

class LaneExecutor final : public Executor {
 public:
  explicit LaneExecutor(const Workplace& place) : plan_(place.plan), groups_(plan_, place.tally) {
    // The bytes are those of all lanes, and the points those of one operation.
    HeapArena one(Arena::Mode::counting);
    constant_time = place.make_method(place.context(place.group, one))->traits().constant_time;
    if (plan_.rest) parts_ = {plan_.algorithm, *plan_.rest};
    if (const auto& split = plan_.algorithm.algorithm->parts) {
      const auto [leading, rest] = split(plan_.algorithm, setting_of(plan_, place.group));
      parts_ = {leading, rest};
    }
    group = &groups_.packed();
    const Context context = place.context(*group, place.arena);
    parts_ ? make_parts(context) : make_whole(context);
    driver = &*packed_driver_;
    together = lane_driver_ ? std::min(plan_.batch, Plan::most_together) : driver->together();
    footprint = place.arena.footprint();
    footprint.table_points = one.footprint().table_points;
  }

  bool set_up(const PointsIn& bases) override {
    return lane_driver_ ? lane_driver_->set_up(bases) : driver->set_up(bases);
  }
  bool multiply(const PointsOut& out, const Terms& terms, const PointsIn& addends) override {
    return lane_driver_ ? lane_driver_->multiply(out, terms, addends)
                        : driver->multiply(out, terms, addends);
  }
  void observe(PhaseObserver* observer) override {
    packed_driver_->observe(observer);
    if (lane_driver_) lane_driver_->observe(observer);
  }

 private:
  [[nodiscard]] Context widened(const Context& packed, Shape shape) const {
    return {groups_.wide(), packed.arena, packed.order, shape, 1, plan_.lanes};
  }
  [[nodiscard]] Method* make_one(const AlgorithmSpec& spec, const Context& context) const {
    return spec.algorithm->method(spec, *plan_.model.curve, context);
  }
  [[nodiscard]] LaneLookUps* make_look_ups(const Context& context) const {
    return widened(context, context.shape)
        .make<LaneLookUps>(groups_.kit(), groups_, *group, constant_time);
  }

  void make_whole(const Context& context) {
    method = make_one(plan_.algorithm, context);
    if (method->traits().affine_batch > 0) {
      groups_.reserve_sums(context.arena, method->traits().affine_batch);
      packed_driver_.emplace(context, *method);
      return;
    }
    if (method->traits().steps_by_masks) return deal_to_lanes(context, nullptr);
    LaneLookUps* const look_ups = make_look_ups(context);
    adopt(*look_ups, context, 0, plan_.algorithm, *method);
    deal_to_lanes(context, look_ups);
  }

  void make_parts(const Context& context) {
    LaneLookUps* const look_ups = make_look_ups(context);
    bool by_masks = false;
    const auto method_for = [&](std::size_t i, const Context& own) {
      const AlgorithmSpec& spec = i < context.shape.leading() ? parts_->leading : parts_->rest;
      Method* const packed = make_one(spec, own);
      by_masks = packed->traits().steps_by_masks;
      if (!by_masks) adopt(*look_ups, context, i, spec, *packed);
      return packed;
    };
    method = constant_time ? context.make<MaskedTerms>(method_for)
                           : context.make<TermByTerm>(method_for);
    deal_to_lanes(context, by_masks ? nullptr : look_ups);
  }

  void adopt(LaneLookUps& look_ups, const Context& context, std::size_t term,
             const AlgorithmSpec& spec, Method& packed) const {
    if (packed.traits().steps == 0) refuse(spec);
    const bool fixed = term < context.shape.fixed;
    look_ups.adopt(context.arena, term,
                   fixed ? packed : *make_one(spec, widened(context, Shape::variable_base)));
  }

  /// Without `look_ups`, the scalars steer only masks, and the method itself runs on wide points.
  void deal_to_lanes(const Context& context, LaneLookUps* look_ups) {
    const Curve& curve = *plan_.model.curve;
    const Shape shape = context.shape;
    packed_driver_.emplace(Context{context.group, context.arena, context.order, shape}, *method);
    const Context wide =
        widened(context, look_ups != nullptr ? shape : Shape{shape.terms, 0, shape.x_alone});
    Method* wide_method = look_ups;
    if (look_ups == nullptr)
      wide_method = parts_ ? parts_->method(curve, wide) : make_one(plan_.algorithm, wide);
    lane_driver_.emplace(wide, *wide_method, groups_.kit(), *packed_driver_, shape,
                         std::max(curve.order_bits, curve.field_bits));
  }

  [[noreturn]] void refuse(const AlgorithmSpec& spec) const {
    if (spec.algorithm->mostly_adds && spec.is("affine", false)) {
      throw Unbuilt(spec.name() + " runs in lanes only with affine=true, in Weierstrass form");
    }
    throw Impossible(
        fmt::format("{} in {} coordinates cannot run in lanes: its control flow follows its digits",
                    spec.name(), plan_.coordinates));
  }

  const Plan& plan_;
  LaneGroups groups_;
  std::optional<SumOfParts> parts_;  ///< where each term has a method of its own
  std::optional<Driver> packed_driver_;
  std::optional<LaneDriver> lane_driver_;  ///< none where the packed driver serves
};

}  // namespace

ExecutorKind lane_executor() {
  return {.takes = [](const std::string& backend,
                      const Target* /*target*/) { return lanes_of(backend) > 1; },
          .backend_for =
              [](const Request& request, const Curve& /*model*/) {
                require_bare_group(request, request.backend);
                return request.backend;
              },
          .scalar_backend = "auto",
          .make = [](const Workplace& place) -> std::unique_ptr<Executor> {
            return std::make_unique<LaneExecutor>(place);
          }};
}

}  // namespace ecbench
