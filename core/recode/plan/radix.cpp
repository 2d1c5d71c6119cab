#include "core/recode/plan/radix.hpp"

#include <boost/math/special_functions/lambert_w.hpp>
#include <cmath>
#include <numbers>

#include "core/base/errors.hpp"

namespace ecbench {
namespace {

constexpr int blinding_bits = 64;

Integer range_of(const Curve& curve, bool blinded) {
  return curve.n << (blinded ? blinding_bits : 0);
}

Integer ceiling_root(const Integer& value, int degree) {
  Integer root;
  const bool exact = mpz_root(root.get_mpz_t(), value.get_mpz_t(), degree) != 0;
  return exact ? root : Integer(root + 1);
}

double log_field_size(const Curve& curve) {
  long exponent = 0;
  const double fraction = mpz_get_d_2exp(&exponent, curve.field->size.get_mpz_t());
  return std::log(fraction) + static_cast<double>(exponent) * std::numbers::ln2;
}

}  // namespace

RadixRecoder plan_radix(Arena& arena, const Curve& curve, int rows, bool blinded) {
  const Integer range = range_of(curve, blinded);
  const Integer radix = ceiling_root(range, rows);
  if (bit_length(radix) > 31) {
    throw OverLimit("d=" + std::to_string(rows) +
                    " needs rows of over 2^31 points, which fit in no memory");
  }
  const int bits = bit_length(range);
  return {
      blinded ? arena.copy(std::span(curve.order.limbs).first(limbs_for(bits))).data() : nullptr,
      static_cast<std::uint32_t>(radix.get_ui()), rows, bits};
}

int lambert_rows(const Curve& curve, std::size_t batch, bool blinded) {
  const double log_range =
      log_field_size(curve) + (blinded ? blinding_bits * std::numbers::ln2 : 0);
  const double w = boost::math::lambert_w0(static_cast<double>(batch) / std::numbers::e);
  return static_cast<int>(std::ceil(log_range / (w + 1)));
}

int best_rows(const Curve& curve, std::size_t batch, bool blinded) {
  const Integer range = range_of(curve, blinded);
  int best = 1;
  Integer least = range + batch;
  for (int rows = 2; rows <= bit_length(range); ++rows) {
    const Integer cost = rows * (ceiling_root(range, rows) + batch);
    if (cost < least) {
      least = cost;
      best = rows;
    }
  }
  return best;
}

int natural_rows(const Curve& curve) { return static_cast<int>(std::ceil(log_field_size(curve))); }

}  // namespace ecbench
