#include "core/protocols/rfc7748.hpp"

#include "core/kernel/base/multiword.hpp"

namespace ecbench {
namespace {

Scalar low_bits(ScalarIn value, int bits) {
  Scalar low;
  const std::size_t limbs = limbs_for(bits);
  for (std::size_t i = 0; i < limbs; ++i) low.limbs[i] = value.limb(i);
  low.limbs[limbs - 1] &= ~Limb{0} >> (limbs * limb_bits - bits);
  return low;
}

/// With 0 for y.
Point point_at(const Curve& curve, ScalarIn u) {
  const Scalar masked = low_bits(u, curve.field_bits);
  Point p;
  if (subtract_limbs(p.x.data(), masked, to_scalar(curve.p), curve.limbs) != 0) {
    std::copy_n(masked.limbs.begin(), curve.limbs, p.x.begin());
  }
  return p;
}

}  // namespace

bool runs_x_ladder(const Request& request) {
  const AlgorithmSpec& spec = request.algorithm;
  return request.curve->form->encoding == "rfc7748" &&
         (request.coordinates == "auto" || request.coordinates == "xz" ||
          request.coordinates.starts_with("xz:")) &&
         (spec.is_auto() || spec.algorithm->runs_on_x_alone ||
          (spec.algorithm->may_run_on_x_alone && request.coordinates != "auto"));
}

bool exchanges_x_only(const Request& request) {
  return request.curve->field->degree == 1 && runs_x_ladder(request) &&
         model_for(request.curve, request.coordinates, request.formulas).steps.empty();
}

Scalar clamped(const Curve& curve, ScalarIn k) {
  const int top = curve.field_bits - 1;
  Scalar scalar = low_bits(k, curve.field_bits);
  for (int i = 0; mpz_tstbit(curve.h.get_mpz_t(), i) == 0; ++i) {
    scalar.limbs[i / limb_bits] &= ~(Limb{1} << i % limb_bits);
  }
  scalar.limbs[top / limb_bits] |= Limb{1} << top % limb_bits;
  return scalar;
}

void pose_x_function(SumBatch& batch, std::size_t i, const Curve& curve, ScalarIn k, ScalarIn u) {
  batch.set_scalar(i, 0, clamped(curve, k));
  batch.set_point(i, 0, point_at(curve, u));
}

}  // namespace ecbench
