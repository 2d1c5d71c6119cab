#include "core/lanes/field.hpp"

#include <algorithm>
#include <utility>

namespace ecbench {
namespace {

/// The lanes of a wide element, each packed.
struct Packed {
  Packed(const LaneKit& kit, const Limb* wide) {
    for (std::size_t lane = 0; lane < kit.lanes; ++lane) places[lane] = values[lane].data();
    kit.routines.pack(places, wide, kit.modulus);
  }

  FieldInteger values[max_lanes]{};
  Limb* places[max_lanes]{};
};

}  // namespace

LaneField::Element LaneField::constant(const FieldInteger& value) const {
  const Limb* places[max_lanes];
  std::ranges::fill(places, value.data());
  Element r;
  kit().routines.unpack(r, places, kit().modulus);
  from_integer(r, r);
  return r;
}

bool LaneField::is(In constant, int small) const {
  return Packed(kit(), constant).values[0] == data().small(small);
}

LaneField::Coefficient LaneField::coefficient(In constant) const {
  const bool negative = is(constant, -1);
  return {copied(constant), negative || is(constant, 1) ? Limb{1} : 0, negative};
}

LaneField::Element LaneField::uncounted_add(In a, In b) const {
  Element r;
  LaneArithmetic::add(r, a, b, data());
  return r;
}

LaneField::Element LaneField::uncounted_sub(In a, In b) const {
  Element r;
  LaneArithmetic::sub(r, a, b, data());
  return r;
}

void LaneField::invert(Limb* r, In a) const {
  const LaneKit& own = kit();
  const auto mul = [&](FieldInteger& product, const FieldInteger& u, const FieldInteger& v) {
    ++own.tally->field_mul;
    data().routines.mul(product.data(), u.data(), v.data(), data());
  };
  Packed packed(own, a);
  FieldInteger products[max_lanes]{};
  for (std::size_t lane = 0; lane < own.lanes; ++lane) {
    FieldInteger& value = packed.values[lane];
    if (value == FieldInteger{}) {
      own.flagged |= Limb{1} << lane;
      value = data().one;
    }
    lane == 0 ? void(products[0] = value) : mul(products[lane], products[lane - 1], value);
  }
  FieldInteger& running = products[own.lanes - 1];
  ++own.tally->field_inv;
  data().invert_vartime(running.data(), running.data());
  for (std::size_t lane = own.lanes - 1; lane > 0; --lane) {
    const FieldInteger value = packed.values[lane];
    mul(packed.values[lane], running, products[lane - 1]);
    mul(running, running, value);
  }
  packed.values[0] = running;
  own.routines.unpack(r, packed.places, own.modulus);
}

LaneField::Element LaneField::invert(In a) const {
  Element r;
  invert(r, a);
  return r;
}

void LaneField::swap(Limb* a, Limb* b, Limb mask, std::size_t elements) const {
  for (std::size_t i = 0; i < elements; ++i) {
    const Element first = copied(at(a, i));
    replace(at(a, i), at(b, i), mask);
    replace(at(b, i), first, mask);
  }
}

Limb LaneField::zero_mask(In a) const {
  const std::size_t lanes = kit().lanes, size = kit().part_limbs();
  Limb all_parts = ~Limb{0};
  for (In part = a; part != a + limbs(); part += size) {
    Limb mask = 0;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      for (const In multiple_of_p : {zero(), In(kit().modulus.p.limbs)}) {
        std::size_t i = lane;
        while (i < size && part[i] == multiple_of_p[i]) i += lanes;
        if (i >= size) mask |= Limb{1} << lane;
      }
    }
    all_parts &= mask;
  }
  return all_parts;
}

}  // namespace ecbench
