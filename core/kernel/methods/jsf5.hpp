// chen2023: the five-digit joint sparse form, with a co-Z table that one inversion makes affine.
#pragma once

#include "core/kernel/methods/column_method.hpp"
#include "core/kernel/recode/jsf5.hpp"

namespace ecbench {

class Jsf5 final : public Method {
 public:
  Jsf5(const Context& context, const Jsf5Recoder& recoder, bool co_z, bool fused)
      : group_(context.group),
        co_z_(co_z ? group_.co_z() : nullptr),
        fused_(fused),
        recoder_(recoder),
        of_p_(context.affine(context.term(0).table_purpose(), 2)),
        q_(context.affine(context.table_purpose(), 1)),
        triple_q_(context.accumulators(context.table_purpose(), 1)),
        sums_(context.affine(context.table_purpose(), 2 * pairs)),
        z_(context.elements(Purpose::scratch, co_z_ != nullptr ? 2 * pairs : 0)),
        pending_(context.accumulators(Purpose::scratch, co_z_ != nullptr ? 1 : 2 * pairs)),
        codes_(context.arena.scratch<Code>(recoder_.max_codes(context.order_bits()))),
        work_(context.arena.scratch<std::uint8_t>(recoder_.work_bytes(context.order_bits()))) {
    slot({1, 0}) = {of_p_, 0};
    slot({3, 0}) = {of_p_, 1};
    slot({0, 1}) = {q_, 0};
    slot({0, 3}) = {triple_q_, 0};
    for (std::size_t i = 0; i < pairs; ++i) {
      slot({p_multiple(i), q_multiple(i)}) = {sums_, 2 * i};
      slot({-p_multiple(i), q_multiple(i)}) = {sums_, 2 * i + 1};
    }
  }

  void recode(const ScalarsIn& k) override { count_ = recoder_.find_digits(k, codes_, work_); }

  void precompute(std::size_t first, const PointsIn& points) override {
    if (first == 0) build_from_p(points[0]);
    if (first + points.size == 2) build_from_q(points[1 - first]);
  }

  void evaluate(Accumulator r) override {
    recoder_.combine_digits({codes_, count_}, work_);
    evaluate_codes(group_, r, {codes_, count_}, slots_.data(), fused_);
  }

 private:
  /// Q or 3Q, plus and minus P or 3P.
  static constexpr std::size_t pairs = 4;
  static constexpr int q_multiple(std::size_t pair) { return pair < 2 ? 1 : 3; }
  static constexpr int p_multiple(std::size_t pair) { return pair % 2 == 0 ? 1 : 3; }

  Slot& slot(Column point) { return slots_[jsf5_code(point) - 1]; }

  /// The co-Z sums need 3P affine, so a fresh P costs an inversion of its own.
  void build_from_p(PointIn p) {
    group_.read(of_p_[0], p);
    triple(pending_[0], of_p_[0]);
    group_.normalize(of_p_.slice(1, 1), pending_.slice(0, 1));
  }

  void build_from_q(PointIn q) {
    group_.read(q_[0], q);
    triple(triple_q_[0], q_[0]);
    const bool finite = !group_.is_infinity(q_[0]) && !group_.is_infinity(of_p_[1]);
    if (co_z_ == nullptr || !finite || !build_sums_with_co_z()) build_sums();
  }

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

}  // namespace ecbench
