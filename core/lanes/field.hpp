// The field that runs the ordinary formulas in lanes.
//
// Lanes cannot branch apart, so no element ever tests as zero or as equal to another. A lane that
// meets infinity, or equal or opposite points, goes on with a Z of zero, which every formula keeps.
// The next inversion flags it.
#pragma once

#include "core/kernel/field/field.hpp"
#include "core/lanes/kit.hpp"

namespace ecbench {

struct LaneArithmetic {
  static constexpr std::size_t capacity = max_wide_limbs, alignment = 64;
  using In = const Limb*;

  static const LaneKit& kit(const FieldData& d) { return *d.routines.lanes; }
  static std::size_t limbs(const FieldData& d) { return kit(d).wide_limbs(); }
  static void mul(Limb* r, In a, In b, const FieldData& d) {
    kit(d).routines.mul(r, a, b, kit(d).modulus);
  }
  static void sqr(Limb* r, In a, const FieldData& d) { kit(d).routines.sqr(r, a, kit(d).modulus); }
  static void mul_sub_mul(Limb* r, In a, In b, In c, In e, const FieldData& d) {
    kit(d).routines.mul_sub(r, a, b, c, e, kit(d).modulus);
  }
  static void mul_sub_sqr(Limb* r, In a, In b, In c, const FieldData& d) {
    mul_sub_mul(r, a, b, c, c, d);
  }
  static void add(Limb* r, In a, In b, const FieldData& d) {
    kit(d).routines.add(r, a, b, kit(d).modulus);
  }
  static void sub(Limb* r, In a, In b, const FieldData& d) {
    kit(d).routines.sub(r, a, b, kit(d).modulus);
  }
  static void halve(Limb* r, In a, const FieldData& d) {
    kit(d).routines.halve(r, a, kit(d).modulus);
  }
  static void copy(Limb* r, In a, const FieldData& d) {
    kit(d).routines.copy(r, a, kit(d).modulus);
  }
  /// The only word is 1.
  static void mul_word(Limb* r, In a, Limb /*word*/, const FieldData& d) { copy(r, a, d); }
};

/// Its `data()` is the field of packed elements. Its integers are wide too, as `unpack` gives them.
class LaneField : public Field<LaneArithmetic, true> {
 public:
  static constexpr bool in_lanes = true;

  LaneField(const FieldData& packed, Tally* /*tally*/)
      : Field(packed, packed.routines.lanes->tally) {}

  [[nodiscard]] const LaneKit& kit() const { return LaneArithmetic::kit(data()); }
  [[nodiscard]] In one() const { return kit().one.limbs; }

  /// A constant is the same in every lane.
  [[nodiscard]] Element constant(const FieldInteger& value) const;
  [[nodiscard]] bool is(In constant, int small) const;
  [[nodiscard]] Coefficient coefficient(In constant) const;

  void from_integer(Limb* r, const Limb* value) const {
    LaneArithmetic::mul(r, value, kit().radix_squared.limbs, data());
  }
  void to_integer(Limb* value, In a) const {
    LaneArithmetic::mul(value, a, kit().integer_one.limbs, data());
  }
  [[nodiscard]] Element uncounted_add(In a, In b) const;
  [[nodiscard]] Element uncounted_sub(In a, In b) const;

  /// One inversion serves all the lanes. Those that hold zero are flagged.
  void invert(Limb* r, In a) const;
  void invert_fixed(Limb* r, In a) const { invert(r, a); }
  Element invert(In a) const;

  void replace(Limb* r, In a, Limb mask) const { kit().replace(r, a, mask); }
  void swap(Limb* a, Limb* b, Limb mask, std::size_t elements) const;
  [[nodiscard]] Limb zero_mask(In a) const;

  [[nodiscard]] static constexpr bool is_zero(In /*a*/) { return false; }
  [[nodiscard]] static constexpr bool equal(In /*a*/, In /*b*/) { return false; }
};

}  // namespace ecbench
