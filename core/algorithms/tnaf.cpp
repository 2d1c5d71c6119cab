#include "core/recode/tnaf.hpp"

#include "core/algorithms/table_method.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

/// The Frobenius map takes the place of doubling.
class Tnaf final : public Method {
 public:
  Tnaf(const Context& context, int w)
      : group_(context.group),
        tau_(*context.group.frobenius()),
        digits_(context.curve, w),
        steps_(digits_.table_steps()),
        table_(context.affine(context.table_use(), digits_.alphas().size())),
        building_(context.accumulators(context.building_use(), steps_.empty() ? 0 : table_.size)),
        terms_(context.arena.scratch<Term>(digits_.max_terms())) {}

  void recode(const Scalar& k, const Scalar& /*l*/) override { count_ = digits_.recode(k, terms_); }

  void precompute(const Point& p) override {
    group_.read(table_[0], p);
    if (steps_.empty()) return;
    group_.set(building_[0], table_[0]);
    for (const TauDigits::Step& step : steps_) take(step);
    group_.normalize(table_.slice(1, steps_.size()), building_.slice(1, steps_.size()));
  }

  void evaluate(Accumulator r) override {
    group_.set_infinity(r);
    for (std::size_t i = count_; i-- > 0;) {
      const Term term = terms_[i];
      group_.add(r, table_[std::abs(term.digit) / 2], term.digit < 0);
      tau_.apply_times(r, term.position - (i > 0 ? terms_[i - 1].position : 0));
    }
  }

 private:
  void take(const TauDigits::Step& step) const {
    const Accumulator entry = building_[step.entry];
    if (step.taus == 0) {
      tau_.apply_conjugate(entry, building_[step.source]);
    } else {
      group_.set(entry, building_[step.source]);
      tau_.apply_times(entry, step.taus);
    }
    if (step.sign < 0) group_.negate(entry);
    if (step.taus == 0) return;
    if (step.addend == 0) return group_.add(entry, table_[0], step.addend_sign < 0);
    group_.add(entry, building_[step.addend], step.addend_sign < 0);
  }

  const Group& group_;
  const FrobeniusMap& tau_;
  TauDigits digits_;
  std::vector<TauDigits::Step> steps_;
  Points<Affine> table_;
  Points<Accumulator> building_;
  Term* terms_;
  std::size_t count_ = 0;
};

}  // namespace

Algorithm tnaf_algorithm() {
  return {.name = "tnaf",
          .description = "Window tau-adic NAF of the reduced scalar, on Koblitz curves",
          .source = "wu2025 section 2.2.3; Solinas 2000; Yu and Xu 2021",
          .parameters = {integer_parameter("w", 2, widest_tnaf, "5", "window width")},
          .choose =
              [](AlgorithmSpec&, const Setting& setting) {
                if (!setting.curve.frobenius) {
                  throw Unsupported("tnaf needs " + setting.curve.frobenius_needs);
                }
              },
          .recoding =
              [](const AlgorithmSpec& spec, const Setting& setting) {
                return tnaf_recoding(setting.curve, spec.integer("w"));
              },
          .method = method_of_width<Tnaf>,
          .usual_curve = "K-283"};
}

}  // namespace ecbench
