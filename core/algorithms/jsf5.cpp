// chen2023: the five-digit joint sparse form, with a co-Z table that one inversion makes affine.
#include "core/recode/jsf5.hpp"

#include <algorithm>

#include "core/algorithms/column_method.hpp"
#include "core/algorithms/multiples.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

/// In the order of Jsf5Variant.
std::vector<std::string> recoder_names() {
  return {"plain", "single-array", "table", "segmented", "asm"};
}

Jsf5Variant variant_of(const AlgorithmSpec& spec) {
  const auto names = recoder_names();
  return static_cast<Jsf5Variant>(std::ranges::find(names, spec.word("recoder")) - names.begin());
}

/// Q or 3Q, plus and minus P or 3P.
constexpr std::size_t pairs = 4;
constexpr int q_multiple(std::size_t pair) { return pair < 2 ? 1 : 3; }
constexpr int p_multiple(std::size_t pair) { return pair % 2 == 0 ? 1 : 3; }

class Jsf5 final : public Method {
 public:
  Jsf5(const AlgorithmSpec& spec, const Context& context)
      : group_(context.group),
        co_z_(spec.flag("coz") ? group_.co_z() : nullptr),
        fused_(spec.flag("fused")),
        recoder_(variant_of(spec)),
        of_p_(context.affine(context.table_use(), 2)),
        q_(context.affine(Use::table, 1)),
        triple_q_(context.accumulators(Use::table, 1)),
        sums_(context.affine(Use::table, 2 * pairs)),
        z_(context.elements(Use::scratch, co_z_ != nullptr ? 2 * pairs : 0)),
        pending_(context.accumulators(Use::scratch, co_z_ != nullptr ? 1 : 2 * pairs)),
        codes_(context.arena.scratch<Code>(recoder_.max_codes(context.curve.order_bits))),
        work_(context.arena.scratch<std::uint8_t>(recoder_.work_bytes(context.curve.order_bits))) {
    slot({1, 0}) = {of_p_, 0};
    slot({3, 0}) = {of_p_, 1};
    slot({0, 1}) = {q_, 0};
    slot({0, 3}) = {triple_q_, 0};
    for (std::size_t i = 0; i < pairs; ++i) {
      slot({p_multiple(i), q_multiple(i)}) = {sums_, 2 * i};
      slot({-p_multiple(i), q_multiple(i)}) = {sums_, 2 * i + 1};
    }
  }

  void recode(const Scalar& k, const Scalar& l) override {
    count_ = recoder_.find_digits(k, l, codes_, work_);
  }

  /// The co-Z sums need 3P affine, so a fresh P costs an inversion of its own.
  void precompute(const Point& p) override {
    group_.read(of_p_[0], p);
    triple(pending_[0], of_p_[0]);
    group_.normalize(of_p_.slice(1, 1), pending_.slice(0, 1));
  }

  void precompute_second(const Point& q) override {
    group_.read(q_[0], q);
    triple(triple_q_[0], q_[0]);
    const bool finite = !is_infinity(group_, q_[0]) && !is_infinity(group_, of_p_[1]);
    if (co_z_ == nullptr || !finite || !build_sums_with_co_z()) build_sums();
  }

  void evaluate(Accumulator r) override {
    recoder_.combine_digits({codes_, count_}, work_);
    evaluate_codes(group_, r, {codes_, count_}, slots_, fused_);
  }

 private:
  Slot& slot(Column point) { return slots_[jsf5_code(point) - 1]; }

  void triple(Accumulator r, Affine p) const {
    if (co_z_ != nullptr) return co_z_->triple(r, p);
    group_.set(r, p);
    group_.double_times(r, 1);
    group_.add(r, p, false);
  }

  /// chen2023 Algs. 1 to 3 and A5. False when a sum or difference is infinity.
  bool build_sums_with_co_z() {
    std::array<Affine, 2 * pairs> points;
    for (std::size_t i = 0; i < points.size(); ++i) points[i] = sums_[i];
    for (std::size_t i = 0; i < pairs; ++i) {
      Limb* const z = z_ + i * group_.element_limbs();
      if (q_multiple(i) == 1) {
        co_z_->sum_and_difference(points[2 * i], points[2 * i + 1], z, q_[0], of_p_[i % 2]);
      } else {
        co_z_->sum_and_difference(points[2 * i], points[2 * i + 1], z, triple_q_[0], of_p_[i % 2]);
      }
    }
    return co_z_->normalize_pairs(points.data(), z_, pairs);
  }

  /// The same table by ordinary additions, which are right for any points.
  void build_sums() {
    for (std::size_t first = 0; first < sums_.size; first += pending_.size) {
      for (std::size_t i = first; i < first + pending_.size; ++i) {
        const Accumulator r = pending_[i - first];
        group_.set_infinity(r);
        slot({0, q_multiple(i / 2)}).add_to(group_, r, false);
        slot({p_multiple(i / 2), 0}).add_to(group_, r, i % 2 == 1);
      }
      group_.normalize(sums_.slice(first, pending_.size), pending_);
    }
  }

  const Group& group_;
  const CoZ* co_z_;
  bool fused_;
  Jsf5Recoder recoder_;
  Points<Affine> of_p_;  ///< P and 3P
  Points<Affine> q_;
  Points<Accumulator> triple_q_;  ///< no column is 3Q alone, so it need not be affine
  Points<Affine> sums_;
  Limb* z_;
  Points<Accumulator> pending_;
  Code* codes_;
  std::uint8_t* work_;
  std::size_t count_ = 0;
  std::array<Slot, jsf5_points> slots_;
};

void choose(AlgorithmSpec& spec, const Setting& setting) {
  for (const std::string key : {"fused", "coz"}) {
    spec.choose_flag(key, setting.group == nullptr || setting.group->co_z() != nullptr);
    if (spec.flag(key)) require_co_z(setting, key + "=true");
  }
  std::string& recoder = spec.values["recoder"];
  if (recoder == "auto") recoder = has_jsf5_assembly() ? "asm" : "segmented";
  if (recoder == "asm" && !has_jsf5_assembly()) {
    throw Unsupported("recoder=asm needs an x86-64 processor with BMI2 and ADX", "BMI2 and ADX");
  }
}

}  // namespace

Algorithm jsf5_algorithm() {
  return {
      .name = "jsf5",
      .description = "Joint sparse form with the digits 0, 1, -1, 3 and -3, on an affine table",
      .source = "chen2023",
      .made_for = Shape::double_scalar,
      .parameters = {choice_parameter("recoder", recoder_names(), "auto",
                                      "how the digits are computed; all give the same ones"),
                     flag_parameter("fused", "auto", "add with the 2P+Q step"),
                     flag_parameter("coz", "auto", "build the table by co-Z sums and differences")},
      .choose = choose,
      .recoding =
          [](const AlgorithmSpec& spec, const Setting& /*setting*/) {
            return std::make_unique<Jsf5Recoder>(variant_of(spec));
          },
      .method = [](const AlgorithmSpec& spec,
                   const Context& context) { return std::make_unique<Jsf5>(spec, context); }};
}

}  // namespace ecbench
