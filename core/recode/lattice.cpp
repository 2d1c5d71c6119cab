#include "core/recode/lattice.hpp"

#include "core/recode/one_scalar.hpp"

namespace ecbench {
namespace {

using Pair = std::array<Integer, 2>;

/// Twice the inner product whose square is the norm of u0 + u1 * map.
Integer inner(const Pair& u, const Pair& v, const Endomorphism& map) {
  return 2 * u[0] * v[0] + map.trace * (u[0] * v[1] + u[1] * v[0]) + 2 * map.norm * u[1] * v[1];
}

/// Lagrange's reduction.
std::array<Pair, 2> shortest_basis(const Integer& n, const Endomorphism& map) {
  Pair longer{n, 0}, shorter{-map.eigenvalue, 1};
  do {
    const Integer length = inner(shorter, shorter, map);
    const Integer scaled = 2 * inner(longer, shorter, map) + length;
    const Integer nearest = (scaled - modulo(scaled, 2 * length)) / (2 * length);
    for (std::size_t i = 0; i < 2; ++i) longer[i] -= nearest * shorter[i];
    longer.swap(shorter);
  } while (inner(shorter, shorter, map) < inner(longer, longer, map));
  return {longer, shorter};
}

class GlvRecoding final : public Recoding {
 public:
  GlvRecoding(const Lattice& lattice, int w) : lattice_(lattice), half_(wnaf_recoding(w, false)) {}

  void digits(const Scalar& k, const Scalar& /*l*/, DigitRows& rows) const override {
    rows.clear();
    DigitRows one;
    for (const SignedScalar& half : lattice_.split_signed(k)) {
      half_->digits(half.magnitude, {}, one);
      for (std::int32_t& digit : one[0]) digit = half.negative ? -digit : digit;
      rows.push_back(one[0]);
    }
    trim(rows);
  }

 private:
  Lattice lattice_;
  std::unique_ptr<Recoding> half_;
};

}  // namespace

// The lattice is a principal ideal of norm n, so its basis has norms n and at most 2n, and what
// rounding leaves has a norm under 1.5 n.
Lattice::Lattice(const Integer& n, const Endomorphism& map)
    : order_limbs_(limbs_for(bit_length(n))), half_bits_(bit_length(n) / 2 + 2) {
  const auto [u, v] = shortest_basis(n, map);
  const Integer determinant = u[0] * v[1] - u[1] * v[0];
  const auto store = [&](const Pair& vector, const Integer& numerator) {
    const Integer share = (numerator << limb_bits * (order_limbs_ + 1)) / determinant;
    const int sign = share < 0 ? -1 : 1;
    return Vector{{to_scalar(sign * vector[0]), to_scalar(sign * vector[1])},
                  to_scalar(abs(share))};
  };
  basis_ = {store(u, v[1]), store(v, -u[1])};
}

std::array<Scalar, 2> Lattice::split(const Scalar& k) const {
  const auto whole = static_cast<mp_size_t>(order_limbs_);
  const auto half = static_cast<mp_size_t>(half_limbs());
  // A share is under 2^(64 (whole + 1)) over about the root of n, so a short n has the longer one.
  const mp_size_t share_limbs = whole <= 3 ? whole + 1 : whole;
  std::array<Scalar, 2> halves;
  mpn_copyi(halves[0].limbs.data(), k.limbs.data(), half);
  for (const Vector& vector : basis_) {
    std::array<Limb, 2 * Scalar::max_limbs> scaled;
    mpn_mul(scaled.data(), vector.share.limbs.data(), share_limbs, k.limbs.data(), whole);
    Limb* const nearest = &scaled[whole + 1];
    mpn_add_1(nearest, nearest, half, scaled[whole] >> 63);
    for (std::size_t i = 0; i < 2; ++i) {
      for (mp_size_t j = 0; j < half; ++j) {
        mpn_submul_1(&halves[i].limbs[j], vector.coordinates[i].limbs.data(), half - j, nearest[j]);
      }
    }
  }
  return halves;
}

std::array<SignedScalar, 2> Lattice::split_signed(const Scalar& k) const {
  const auto [k0, k1] = split(k);
  std::array<SignedScalar, 2> halves{{{k0}, {k1}}};
  for (SignedScalar& half : halves) {
    Limb* const limbs = half.magnitude.limbs.data();
    half.negative = limbs[half_limbs() - 1] >> 63 != 0;
    if (half.negative) mpn_neg(limbs, limbs, static_cast<mp_size_t>(half_limbs()));
  }
  return halves;
}

std::unique_ptr<Recoding> glv_recoding(const Lattice& lattice, int w) {
  return std::make_unique<GlvRecoding>(lattice, w);
}

}  // namespace ecbench
