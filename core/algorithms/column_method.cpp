#include "core/algorithms/column_method.hpp"

#include <algorithm>
#include <utility>

#include "core/algorithms/multiples.hpp"

namespace ecbench {
namespace {

class ColumnMethod final : public Method {
 public:
  ColumnMethod(const Context& context, std::unique_ptr<ColumnRecoder> recoder,
               const AlgorithmSpec& spec)
      : group_(context.group),
        recoder_(std::move(recoder)),
        table_(context, plan_table(recoder_->points(), recoder_->scalars()),
               recoder_->points().size(), spec),
        codes_(context.arena.scratch<Code>(recoder_->max_codes(context.curve.order_bits))),
        work_(context.arena.scratch<std::uint8_t>(recoder_->work_bytes(context.curve.order_bits))),
        fused_(spec.flag("fused")) {}

  void recode(const Scalar& k, const Scalar& l) override {
    count_ = recoder_->recode(k, l, codes_, work_);
  }
  void precompute(const Point& p) override { table_.build_from_first(p); }
  void precompute_second(const Point& q) override { table_.build_from_second(q); }
  void evaluate(Accumulator r) override {
    evaluate_codes(group_, r, {codes_, count_}, table_.slots(), fused_);
  }

 private:
  const Group& group_;
  std::unique_ptr<ColumnRecoder> recoder_;
  PlannedTable table_;
  Code* codes_;
  std::uint8_t* work_;
  std::size_t count_ = 0;
  bool fused_;
};

}  // namespace

void Slot::add_to(const Group& group, Accumulator r, bool subtract) const {
  if (affine) {
    group.add(r, Affine{limbs()}, subtract);
  } else {
    group.add(r, Accumulator{limbs()}, subtract);
  }
}

bool is_infinity(const Group& group, Affine p) {
  return std::all_of(p.limbs, p.limbs + group.affine_limbs(), [](Limb limb) { return limb == 0; });
}

void evaluate_codes(const Group& group, Accumulator r, std::span<const Code> codes,
                    std::span<const Slot> slots, bool fused) {
  const CoZ* const co_z = fused ? group.co_z() : nullptr;
  group.set_infinity(r);
  int doublings = 0;
  for (std::size_t i = codes.size(); i-- > 0;) {
    const Code code = codes[i];
    doublings += code == same_column ? -1 : 1;
    if (code == 0 || code == same_column) continue;
    const Slot& slot = slots[std::abs(code) - 1];
    if (co_z != nullptr && slot.affine && doublings > 0) {
      group.double_times(r, doublings - 1);
      co_z->double_add(r, Affine{slot.limbs()}, code < 0);
    } else {
      group.double_times(r, doublings);
      slot.add_to(group, r, code < 0);
    }
    doublings = 0;
  }
  group.double_times(r, doublings);
}

PlannedTable::PlannedTable(const Context& context, const TablePlan& plan, std::size_t size,
                           const AlgorithmSpec& spec)
    : group_(context.group),
      co_z_(spec.values.contains("coz") && spec.flag("coz")),
      slots_(plan.points.size()) {
  // While both points are fresh, everything waits for Q, so that one inversion serves all.
  const bool first_alone = context.fixed_base || context.scalars == 1;
  for (const Recipe& recipe : plan.recipes) {
    stages_[first_alone && plan.points[recipe.code - 1].y == 0 ? 0 : 1].recipes.push_back(recipe);
  }
  for (int i = 0; i < context.scalars; ++i) {
    const Context own = i == 0 ? context : context.for_second_point();
    const std::size_t input = code_of({1 - i, i}, plan.points) - 1;
    Stage& stage = stages_[i];
    stage.input = own.affine(input < size || own.fixed_base ? own.table_use() : Use::scratch, 1);
    slots_[input] = {stage.input, 0};
    lay_out(stage, own, size, spec.flag("affine") || own.fixed_base);
  }
}

void PlannedTable::lay_out(Stage& stage, const Context& context, std::size_t size, bool affine) {
  const auto is_entry = [size](const Recipe& recipe) {
    return std::cmp_less_equal(recipe.code, size);
  };
  const std::size_t entries = std::ranges::count_if(stage.recipes, is_entry);
  stage.built =
      context.accumulators(affine ? context.building_use() : context.table_use(), entries);
  stage.normalized = context.affine(context.table_use(), affine ? entries : 0);
  const auto helpers = context.accumulators(context.building_use(), stage.recipes.size() - entries);

  stage.sources = slots_;
  std::size_t entry = 0;
  std::size_t helper = 0;
  for (const Recipe& recipe : stage.recipes) {
    Slot& source = stage.sources[recipe.code - 1];
    if (is_entry(recipe)) {
      source = {stage.built, entry};
      slots_[recipe.code - 1] = affine ? Slot(stage.normalized, entry) : source;
      ++entry;
    } else {
      source = {helpers, helper++};
    }
  }
}

void PlannedTable::build_from_first(const Point& p) const {
  group_.read(stages_[0].input[0], p);
  follow_recipes(stages_[0]);
}

void PlannedTable::build_from_second(const Point& q) const {
  group_.read(stages_[1].input[0], q);
  if (!co_z_ || !build_by_co_z()) follow_recipes(stages_[1]);
}

bool PlannedTable::build_by_co_z() const {
  const Affine p = stages_[0].input[0];
  const Affine q = stages_[1].input[0];
  if (is_infinity(group_, p) || is_infinity(group_, q)) return false;
  const std::array pair{stages_[1].normalized[0], stages_[1].normalized[1]};
  Limb* const z = stages_[1].built.limbs;  // idle unless this fails
  group_.co_z()->sum_and_difference(pair[0], pair[1], z, p, q);
  return group_.co_z()->normalize_pairs(pair.data(), z, 1);
}

void PlannedTable::follow_recipes(const Stage& stage) const {
  for (const Recipe& recipe : stage.recipes) {
    const Accumulator r{stage.sources[recipe.code - 1].limbs()};
    group_.set_infinity(r);
    for (const int step : std::span(recipe.steps).first(recipe.length)) {
      if (step == 0) {
        group_.double_times(r, 1);
      } else {
        stage.sources[std::abs(step) - 1].add_to(group_, r, step < 0);
      }
    }
  }
  const std::size_t count = std::min(stage.normalized.size, stage.recipes.size());
  if (count > 0) group_.normalize(stage.normalized.slice(0, count), stage.built.slice(0, count));
}

Algorithm column_algorithm(Algorithm described, const RecoderMaker& recoder) {
  described.made_for = Shape::double_scalar;
  described.parameters.push_back(
      flag_parameter("affine", "false", "make the table affine first, with one inversion"));
  described.parameters.push_back(
      flag_parameter("fused", "false", "add affine entries with the 2P+Q step"));
  described.choose = [](AlgorithmSpec& spec, const Setting& setting) {
    if (spec.flag("fused")) require_co_z(setting, "fused=true");
  };
  described.recoding = [recoder](const AlgorithmSpec& spec, const Setting& /*setting*/) {
    return recoder(spec);
  };
  described.method = [recoder](const AlgorithmSpec& spec, const Context& context) {
    return std::make_unique<ColumnMethod>(context, recoder(spec), spec);
  };
  return described;
}

}  // namespace ecbench
