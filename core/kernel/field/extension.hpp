// A quadratic extension, as Routines over the Arithmetic of its ground field. An element is c0 and
// then c1, for c0 + c1 i.
#pragma once

#include "core/kernel/field/field.hpp"

namespace ecbench {

/// With i^2 = s i + t.
struct Extension {
  /// An element of the ground field, which mostly is a small integer.
  struct Factor {
    static constexpr int largest_small = 16, not_small = largest_small + 1;

    Factor(const FieldData& ground, const FieldInteger& integer) {
      ground.from_integer(value.data(), integer.data());
      for (int k = largest_small; k >= 0; --k) {
        if (value == ground.small(-k)) small = -k;
        if (value == ground.small(k)) small = k;
      }
    }

    FieldInteger value{};
    int small = not_small;
  };

  Extension(const FieldData& its_ground, const FieldInteger& its_s, const FieldInteger& its_t)
      : ground(its_ground), s(ground, its_s), t(ground, its_t) {}

  FieldData ground;
  Factor s, t;
};

/// `A` may have `dot(r, a, b, c, d, data)`, which is ab + cd under one reduction.
template <class A>
class ExtensionOver {
 public:
  using In = const Limb*;

  /// The extension outlives them.
  static Routines routines(const Extension& field) {
    const Routines& ground = field.ground.routines;
    const bool odd = ground.halve != nullptr;
    return {.mul = mul,
            .sqr = odd ? sqr : sqr_binary,
            .add = add,
            .sub = sub,
            .halve = odd ? halve : nullptr,
            .montgomery = ground.montgomery,
            .mul_word = odd ? mul_word : nullptr,
            .sqr_times = odd ? nullptr : sqr_times,
            .invert = invert<&FieldData::invert_vartime>,
            .invert_fixed = invert<&FieldData::invert_fixed>,
            .extension = &field,
            .scan = ground.scan,
            .radix_bits = limb_bits * field.ground.limbs};
  }

  /// The other root of the polynomial is s - i.
  static void conjugate(Limb* r, In a, const Extension& e) {
    const std::size_t n = A::limbs(e.ground);
    add_times(r, a, e.s, a + n, e);
    A::sub(r + n, zero(), a + n, e.ground);
  }

 private:
  struct Part {
    operator Limb*() { return limbs; }
    alignas(alignment_of<A>) Limb limbs[A::capacity];
  };

  ECBENCH_INLINE static const Extension& of(const Modulus& modulus) {
    return *FieldData::of(modulus).routines.extension;
  }
  ECBENCH_INLINE static In zero() {
    static constexpr std::array<Limb, A::capacity> zeros{};
    return zeros.data();
  }

  /// r = a + factor * b.
  ECBENCH_INLINE static void add_times(Limb* r, In a, const Extension::Factor& factor, In b,
                                       const Extension& e) {
    if (factor.small == -1) return A::sub(r, a, b, e.ground);
    if (factor.small == 1) return A::add(r, a, b, e.ground);
    add_multiple(r, a, factor, b, e.ground);
  }

  [[gnu::noinline]] static void add_multiple(Limb* r, In a, const Extension::Factor& factor, In b,
                                             const FieldData& g) {
    if (factor.small == 0) return copy_limbs(r, a, A::limbs(g));
    Part multiple;
    if (factor.small == Extension::Factor::not_small) {
      g.routines.mul(multiple, b, factor.value.data(), g);
      return A::add(r, a, multiple, g);
    }
    const auto size = static_cast<unsigned>(factor.small < 0 ? -factor.small : factor.small);
    In so_far = b;
    for (unsigned bit = std::bit_floor(size) / 2; bit != 0; bit /= 2, so_far = multiple) {
      A::add(multiple, so_far, so_far, g);
      if ((size & bit) != 0) A::add(multiple, multiple, b, g);
    }
    factor.small < 0 ? A::sub(r, a, so_far, g) : A::add(r, a, so_far, g);
  }

  /// Two dot products, or else Karatsuba's three products.
  static void mul(Limb* r, In a, In b, const Modulus& modulus) {
    const Extension& e = of(modulus);
    const FieldData& g = e.ground;
    const std::size_t n = A::limbs(g);
    Part low, high;
    if constexpr (requires { A::dot; }) {
      ECBENCH_ASSERT(e.s.small == 0);
      add_times(high, zero(), e.t, a + n, e);
      A::dot(low, a, b, high, b + n, g);
      A::dot(r + n, a, b + n, a + n, b, g);
      copy_limbs(r, low, n);
    } else {
      Part cross, sum;
      A::add(cross, a, a + n, g);
      A::add(sum, b, b + n, g);
      A::mul(low, a, b, g);
      A::mul(high, a + n, b + n, g);
      A::mul(cross, cross, sum, g);
      add_times(r, low, e.t, high, e);
      if (e.s.small == 1) return A::sub(r + n, cross, low, g);
      A::sub(cross, cross, low, g);
      A::sub(r + n, cross, high, g);
      if (e.s.small != 0) add_multiple(r + n, r + n, e.s, high, g);
    }
  }

  /// For s = 0, c0 is (a0 + a1)(a0 + t a1) - (1 + t) a0 a1.
  static void sqr(Limb* r, In a, const Modulus& modulus) {
    const Extension& e = of(modulus);
    if (e.s.small != 0) return mul(r, a, a, modulus);
    const FieldData& g = e.ground;
    const std::size_t n = A::limbs(g);
    Part sum, twisted, cross;
    A::add(sum, a, a + n, g);
    add_times(twisted, a, e.t, a + n, e);
    A::mul(cross, a, a + n, g);
    A::mul(r, sum, twisted, g);
    A::add(r + n, cross, cross, g);
    if (e.t.small == -1) return;
    add_multiple(cross, cross, e.t, cross, g);
    A::sub(r, r, cross, g);
  }

  static void sqr_binary(Limb* r, In a, const Modulus& modulus) {
    const Extension& e = of(modulus);
    const std::size_t n = A::limbs(e.ground);
    Part low;
    A::sqr(low, a, e.ground);
    A::sqr(r + n, a + n, e.ground);
    add_times(r, low, e.t, r + n, e);
    if (e.s.small != 1) add_multiple(r + n, zero(), e.s, r + n, e.ground);
  }

  static void sqr_times(Limb* r, std::size_t elements, int times, const Modulus& modulus) {
    for (int i = 0; i < times; ++i) {
      for (std::size_t j = 0; j < elements; ++j)
        sqr_binary(r + j * modulus.limbs, r + j * modulus.limbs, modulus);
    }
  }

  static void add(Limb* r, In a, In b, const Modulus& modulus) {
    const FieldData& g = of(modulus).ground;
    const std::size_t n = A::limbs(g);
    A::add(r, a, b, g);
    A::add(r + n, a + n, b + n, g);
  }

  static void sub(Limb* r, In a, In b, const Modulus& modulus) {
    const FieldData& g = of(modulus).ground;
    const std::size_t n = A::limbs(g);
    A::sub(r, a, b, g);
    A::sub(r + n, a + n, b + n, g);
  }

  static void halve(Limb* r, In a, const Modulus& modulus) {
    const FieldData& g = of(modulus).ground;
    for (const std::size_t at : {std::size_t{0}, g.limbs}) g.routines.halve(r + at, a + at, g);
  }

  static void mul_word(Limb* r, In a, Limb word, const Modulus& modulus) {
    const FieldData& g = of(modulus).ground;
    for (const std::size_t at : {std::size_t{0}, g.limbs})
      g.routines.mul_word(r + at, a + at, word, g);
  }

  /// The conjugate over the norm, which is in the ground field.
  template <auto invert_ground>
  static void invert(Limb* r, In a, const Modulus& modulus) {
    const Extension& e = of(modulus);
    const FieldData& g = e.ground;
    FieldInteger other, norm;
    conjugate(other.data(), a, e);
    mul(norm.data(), a, other.data(), modulus);
    (g.*invert_ground)(norm.data(), norm.data());
    for (const std::size_t at : {std::size_t{0}, g.limbs})
      g.routines.mul(r + at, &other[at], norm.data(), g);
  }
};

/// For any ground field, through its Routines.
using CalledExtension = ExtensionOver<CalledArithmetic<(max_field_limbs + 1) / 2>>;

}  // namespace ecbench
