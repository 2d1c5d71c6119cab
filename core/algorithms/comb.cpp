#include "core/kernel/methods/comb.hpp"
#include "core/algorithms/entry.hpp"
#include "core/algorithms/estimate.hpp"
#include "core/recode/views/binary.hpp"

namespace ecbench {
namespace {

class CombRecoding final : public Recoding {
 public:
  explicit CombRecoding(const CombShape& shape) : shape_(shape) {}

  [[nodiscard]] std::string radix() const override { return "comb"; }

  void digits(const ScalarsIn& k, DigitRows& rows) const override {
    rows.assign(1, {});
    for (int column = 0; column < shape_.columns; ++column)
      rows[0].push_back(teeth(k[0], shape_, column));
    trim(rows);
  }

 private:
  CombShape shape_;
};

CombShape shape_for(const AlgorithmSpec& spec, int digits) {
  return {digits, spec.integer("w"), spec.integer("v")};
}

}  // namespace

Algorithm comb_algorithm() {
  return {.name = "comb",
          .description = "Comb of w teeth, with v tables of 2^w - 1 points",
          .source = "Lim and Lee 1994",
          .made_for = Shape::fixed_base,
          .parameters = {integer_parameter("w", 1, 20, 6, "teeth"),
                         integer_parameter("v", 1, 1024, 2, "tables")},
          .recoding =
              [](const AlgorithmSpec& spec, const Setting& setting) {
                return std::make_unique<CombRecoding>(shape_for(spec, setting.curve.order_bits));
              },
          .method =
              [](const AlgorithmSpec& spec, const Curve&, const Context& context) {
                return context.make<Comb>(shape_for(spec, context.order_bits()));
              },
          .offers = comb_offers,
          .estimate =
              [](const AlgorithmSpec& spec, const Setting& setting, const Costs& costs) {
                const CombShape comb = shape_for(spec, setting.curve.order_bits);
                return estimate_comb(comb, (1 << comb.w) - 1, setting, costs, costs.listed());
              }};
}

Algorithm wnaf_comb_algorithm() {
  return {.name = "wnaf-comb",
          .description = "Comb over the width-w NAF, with v tables of w * 2^(w-2) points",
          .source = "wu2025 section 2.2.3; Mohamed, Hashim and Hutter 2012",
          .made_for = Shape::fixed_base,
          .parameters = {integer_parameter("w", 2, 16, 4, "window width"),
                         integer_parameter("v", 1, 1024, 8, "tables")},
          .recoding = [](const AlgorithmSpec& spec,
                         const Setting&) { return wnaf_recoding(spec.integer("w"), false); },
          .method =
              [](const AlgorithmSpec& spec, const Curve&, const Context& context) {
                return context.make<WnafComb>(shape_for(spec, context.order_bits() + 1));
              }};
}

}  // namespace ecbench
