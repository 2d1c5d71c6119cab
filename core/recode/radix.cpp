#include "core/recode/radix.hpp"

#include <boost/math/special_functions/lambert_w.hpp>
#include <cmath>
#include <numbers>

#include "core/base/errors.hpp"
#include "core/kernel/base/random.hpp"

namespace ecbench {
namespace {

Integer range_of(const Curve& curve, bool blinded) { return curve.n << (blinded ? limb_bits : 0); }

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

class RadixRecoding final : public Recoding {
 public:
  RadixRecoding(const RadixDigits& digits, bool by_bits) : digits_(digits), by_bits_(by_bits) {}

  [[nodiscard]] std::string radix() const override { return std::to_string(digits_.radix()); }

  /// Shows one draw of the blinding factor.
  void digits(const Scalar& k, const Scalar& /*l*/, DigitRows& rows) const override {
    rows.assign(1, std::vector<std::int32_t>(digits_.rows()));
    digits_.recode(k, Random(k.limbs[0]).next(), rows[0].data());
    trim(rows);
  }

  [[nodiscard]] Weight weight(const DigitRows& rows) const override {
    Weight found = Recoding::weight(rows);
    if (!by_bits_) return found;
    found.terms = 0;
    for (const auto& row : rows) {
      for (const std::int32_t digit : row)
        found.terms += std::popcount(static_cast<unsigned>(digit));
    }
    return found;
  }

 private:
  RadixDigits digits_;
  bool by_bits_;
};

}  // namespace

RadixDigits::RadixDigits(const Curve& curve, int rows, bool blinded)
    : order_(curve.order), rows_(rows), blinded_(blinded) {
  const Integer range = range_of(curve, blinded);
  const Integer radix = ceiling_root(range, rows);
  if (bit_length(radix) > 31) {
    throw Unsupported("d=" + std::to_string(rows) +
                      " needs rows of over 2^31 points, which fit in no memory");
  }
  limb_radix_ = radix_ = radix.get_ui();
  limbs_ = limbs_for(bit_length(range));
  for (; limb_radix_ <= ~Limb{0} / radix_; limb_radix_ *= radix_) ++digits_per_limb_;
}

void RadixDigits::recode(const Scalar& k, Limb blinding, std::int32_t* digits) const {
  Scalar rest = k;
  Limb* const limbs = rest.limbs.data();
  const auto size = static_cast<mp_size_t>(limbs_);
  if (blinded_) mpn_addmul_1(limbs, order_.limbs.data(), size, blinding);
  for (int row = 0; row < rows_;) {
    Limb part = mpn_divrem_1(limbs, 0, limbs, size, limb_radix_);
    for (int i = 0; i < digits_per_limb_ && row < rows_; ++i, part /= radix_) {
      digits[row++] = static_cast<std::int32_t>(part % radix_);
    }
  }
}

int lambert_rows(const Curve& curve, std::size_t batch, bool blinded) {
  const double log_range = log_field_size(curve) + (blinded ? limb_bits * std::numbers::ln2 : 0);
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

std::unique_ptr<Recoding> radix_recoding(const RadixDigits& digits, bool by_bits) {
  return std::make_unique<RadixRecoding>(digits, by_bits);
}

}  // namespace ecbench
