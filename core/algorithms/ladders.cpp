// Both ladders keep r1 - r0 = P, and swap the two by each bit so that one step serves both values.
#include "core/algorithms/table_method.hpp"
#include "core/recode/one_scalar.hpp"

namespace ecbench {
namespace {

Limb bit_mask(const Scalar& k, int i) { return opaque(0 - static_cast<Limb>(k.bit(i))); }

class MontgomeryLadder final : public TableMethod {
 public:
  explicit MontgomeryLadder(const Context& context)
      : TableMethod(context),
        masked_(context.group.constant_time()),
        other_(context.accumulators(Use::scratch, 1)),
        order_bits_(context.curve.order_bits) {}

  [[nodiscard]] bool constant_time() const override { return masked_ != nullptr; }

  void evaluate(Accumulator r0) override {
    const Accumulator r1 = other_[0];
    group_.set_infinity(r0);
    group_.set(r1, base());
    if (masked_ != nullptr) return evaluate_masked(r0, r1);
    for (int i = k().bit_length() - 1; i >= 0; --i) {
      const bool set = k().bit(i) != 0;
      group_.add(set ? r0 : r1, set ? r1 : r0, false);
      group_.double_times(set ? r1 : r0, 1);
    }
  }

 private:
  void evaluate_masked(Accumulator r0, Accumulator r1) const {
    for (int i = order_bits_ - 1; i >= 0; --i) {
      masked_->swap(r0, r1, bit_mask(k(), i) ^ bit_mask(k(), i + 1));
      masked_->add_distinct(r1, r0);
      masked_->double_times(r0, 1);
    }
    masked_->swap(r0, r1, bit_mask(k(), 0));
  }

  const ConstantTime* masked_;
  Points<Accumulator> other_;
  int order_bits_;
};

/// Co-Z formulas cannot start from infinity, so the ladder runs on whichever of k + n and k + 2n
/// has one bit more than n. It then meets infinity only for k = -2, -1, 0 and 1 mod n, whose
/// results are put in by masks.
class CoZLadder final : public TableMethod {
 public:
  explicit CoZLadder(const Context& context)
      : TableMethod(context),
        curve_(context.curve),
        other_(context.accumulators(Use::scratch, 1)),
        special_{curve_.reduce(-2), curve_.reduce(-1), curve_.reduce(0), curve_.reduce(1)} {}

  [[nodiscard]] bool constant_time() const override { return true; }

  void evaluate(Accumulator r0) override {
    const ConstantTime& masked = *group_.constant_time();
    const Accumulator r1 = other_[0];
    Scalar padded = k();
    add_order(padded, ~Limb{0});
    add_order(padded, ~bit_mask(padded, curve_.order_bits));

    group_.co_z()->ladder_start(r0, r1, base());
    Limb swapped = 0;
    for (int i = curve_.order_bits - 1; i >= 0; --i) {
      masked.swap(r0, r1, swapped ^ bit_mask(padded, i));
      swapped = bit_mask(padded, i);
      group_.co_z()->ladder_step(r0, r1);
    }
    masked.swap(r0, r1, swapped);

    group_.set(r1, base());
    masked.select(r0, r1, k_equals(special_[3]));
    group_.negate(r1);
    masked.select(r0, r1, k_equals(special_[1]));
    group_.double_times(r1, 1);
    masked.select(r0, r1, k_equals(special_[0]));
    group_.set_infinity(r1);
    masked.select(r0, r1, k_equals(special_[2]));
  }

 private:
  void add_order(Scalar& sum, Limb mask) const {
    DoubleLimb carry = 0;
    for (std::size_t i = 0; i < Scalar::max_limbs; ++i, carry >>= limb_bits) {
      carry += DoubleLimb{sum.limbs[i]} + (curve_.order.limbs[i] & mask);
      sum.limbs[i] = static_cast<Limb>(carry);
    }
  }

  [[nodiscard]] Limb k_equals(const Scalar& value) const {
    Limb different = 0;
    for (std::size_t i = 0; i < Scalar::max_limbs; ++i) different |= k().limbs[i] ^ value.limbs[i];
    return mask_if_zero(different);
  }

  const Curve& curve_;
  Points<Accumulator> other_;
  std::array<Scalar, 4> special_;  ///< -2, -1, 0 and 1
};

}  // namespace

Algorithm montgomery_ladder_algorithm() {
  return {
      .name = "montgomery-ladder",
      .description = "One addition and one doubling a bit; constant time in jacobian coordinates",
      .source = "wu2025 Alg. 2",
      .recoding = recoding_by<binary_recoding>,
      .method = plain_method<MontgomeryLadder>};
}

Algorithm coz_ladder_algorithm() {
  return {
      .name = "coz-ladder",
      .description = "The ladder on co-Z arithmetic; constant time",
      .source = "Goundar, Joye and Miyaji 2010",
      .choose = [](AlgorithmSpec&, const Setting& setting) { require_co_z(setting, "coz-ladder"); },
      .recoding = recoding_by<binary_recoding>,
      .method = plain_method<CoZLadder>};
}

}  // namespace ecbench
