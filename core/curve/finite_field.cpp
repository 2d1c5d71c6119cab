#include "core/curve/finite_field.hpp"

namespace ecbench {
namespace {

mp_bitcnt_t part_width(const FiniteField& field) {
  return limbs_for(field.ground().bits) * limb_bits;
}

}  // namespace

Integer FiniteField::power(const Integer& a, const Integer& exponent) const {
  Integer result = 1;
  for (int i = bit_length(exponent); i-- > 0;) {
    result = mul(result, result);
    if (mpz_tstbit(exponent.get_mpz_t(), i) != 0) result = mul(result, a);
  }
  return result;
}

Integer FiniteField::part(const Integer& a, int which) const {
  Integer found = a >> which * part_width(*this);
  mpz_fdiv_r_2exp(found.get_mpz_t(), found.get_mpz_t(), part_width(*this));
  return found;
}

Integer FiniteField::joined(const Integer& c0, const Integer& c1) const {
  return (c1 << part_width(*this)) + c0;
}

Integer FiniteField::nth(const Integer& index) const {
  return degree == 1 ? index : joined(index % ground().size, index / ground().size);
}

}  // namespace ecbench
