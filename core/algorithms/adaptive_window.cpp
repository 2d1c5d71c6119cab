// sun2021's windows for few registers, with a table that is fixed or chosen for the scalars.
#include "core/algorithms/column_method.hpp"
#include "core/recode/adaptive.hpp"

namespace ecbench {
namespace {

class OnlineWindow final : public Method {
 public:
  OnlineWindow(const AlgorithmSpec& spec, const Context& context, int registers)
      : group_(context.group),
        recoder_(registers),
        table_(context, plan_table(adaptive_points(registers), 2), registers, spec),
        codes_(context.arena.scratch<Code>(recoder_.max_codes(context.curve.order_bits))),
        fused_(spec.flag("fused")) {
    std::ranges::copy(table_.slots(), slots_.begin());
    for (int i = single_column_points; i < max_adaptive_points; ++i) {
      std::vector<Column> points = adaptive_points(single_column_points);
      points.push_back(recoder_.points()[i]);
      recipes_[i] = plan_table(points, 2).recipes.back();
    }
  }

  void recode(const Scalar& k, const Scalar& l) override {
    count_ = recoder_.recode(k, l, codes_, nullptr);
    std::array<bool, max_adaptive_points + 1> used{};
    for (const Code code : std::span(codes_, count_)) used[std::abs(code)] = true;

    std::vector<Recipe>& recipes = table_.second_recipes();
    recipes.resize(2);  // P+Q and P-Q
    for (int i = single_column_points, held = i; i < max_adaptive_points; ++i) {
      if (!used[i + 1]) continue;
      slots_[i] = table_.slots()[held];
      recipes.emplace_back(recipes_[i]).code = ++held;
    }
  }

  void precompute(const Point& p) override { table_.build_from_first(p); }
  void precompute_second(const Point& q) override { table_.build_from_second(q); }
  void evaluate(Accumulator r) override {
    evaluate_codes(group_, r, {codes_, count_}, slots_, fused_);
  }

 private:
  const Group& group_;
  OnlineRecoder recoder_;
  PlannedTable table_;
  /// Both by the recoder's points; a recipe builds its point from the first four.
  std::array<Slot, max_adaptive_points> slots_;
  std::array<Recipe, max_adaptive_points> recipes_;
  Code* codes_;
  std::size_t count_ = 0;
  bool fused_;
};

Parameter registers_parameter() {
  return integer_parameter("registers", single_column_points + 1, max_adaptive_points, "5",
                           "the points held");
}

}  // namespace

Algorithm adaptive_window_algorithm() {
  return column_algorithm(
      {.name = "adaptive-window",
       .description = "Shamir's trick with those two-column windows that fit the registers",
       .source = "sun2021 Figs. 2, 3",
       .parameters = {choice_parameter("recoding", {"naf", "improved-naf", "jsf"}, "improved-naf",
                                       "the digits that the windows are taken from"),
                      registers_parameter()}},
      [](const AlgorithmSpec& spec) {
        const std::string& name = spec.word("recoding");
        const AdaptiveForm form = name == "naf"   ? AdaptiveForm::naf
                                  : name == "jsf" ? AdaptiveForm::jsf
                                                  : AdaptiveForm::improved_naf;
        return std::make_unique<AdaptiveRecoder>(form, spec.integer("registers"));
      });
}

Algorithm online_window_algorithm() {
  Algorithm algorithm = column_algorithm(
      {.name = "online-window",
       .description = "Adaptive windows on the JSF, with the table chosen for the scalars at hand",
       .source = "sun2021 section 5, open problem 2",
       .parameters = {registers_parameter()}},
      [](const AlgorithmSpec& spec) {
        return std::make_unique<OnlineRecoder>(spec.integer("registers"));
      });
  algorithm.method = [](const AlgorithmSpec& spec, const Context& context) {
    return std::make_unique<OnlineWindow>(spec, context, spec.integer("registers"));
  };
  return algorithm;
}

}  // namespace ecbench
