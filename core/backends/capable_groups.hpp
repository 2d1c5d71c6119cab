// Groups with the optional capabilities that their curve and coordinates allow.
#pragma once

#include "core/backends/group_over.hpp"
#include "core/kernel/formulas/co_z.hpp"
#include "core/kernel/formulas/constant_time.hpp"

namespace ecbench {

template <class Coordinates>
class PrimeGroup : public GroupOver<Coordinates>, private GlvMap {
 public:
  PrimeGroup(const Curve& curve, const FieldData& data, Tally* tally)
      : GroupOver<Coordinates>(curve, data, tally) {
    if (curve.glv) beta_ = data.element(curve.glv->beta);
  }

  [[nodiscard]] const GlvMap* glv() const final { return beta_ ? this : nullptr; }

 private:
  void apply(Affine r, Affine p) const final {
    const Coordinates& c = this->c_;
    c.f.note(PointOperation::endomorphism);
    c.f.mul(r.limbs, p.limbs, beta_->data());
    c.f.copy(c.at(r.limbs, 1), c.at(p.limbs, 1));
  }

  std::optional<FieldInteger> beta_;
};

template <class F>
class JacobianGroup final : public PrimeGroup<Jacobian<F>> {
 public:
  using PrimeGroup<Jacobian<F>>::PrimeGroup;

  [[nodiscard]] const CoZ* co_z() const override { return &co_z_; }
  [[nodiscard]] const ConstantTime* constant_time() const override { return &masked_; }

 private:
  CoZFormulas<F> co_z_{this->c_, *this};
  MaskedFormulas<F> masked_{this->c_};
};

template <class Coordinates>
class BinaryGroup final : public GroupOver<Coordinates>, private FrobeniusMap {
 public:
  BinaryGroup(const Curve& curve, const FieldData& data, Tally* tally)
      : GroupOver<Coordinates>(curve, data, tally),
        mu_(curve.frobenius ? curve.frobenius->trace : 0) {}

  [[nodiscard]] const FrobeniusMap* frobenius() const override { return mu_ != 0 ? this : nullptr; }

 private:
  void apply_times(Accumulator r, int count) const override {
    if (this->is_infinity(r)) return;
    const Coordinates& c = this->c_;
    for (int i = 0; i < count; ++i) c.f.note(PointOperation::endomorphism);
    c.f.sqr_times(r.limbs, Coordinates::size, count);
  }

  void apply_conjugate(Accumulator r, Accumulator p) const override {
    if (this->is_infinity(p)) return this->set_infinity(r);
    if constexpr (requires { this->c_.conjugate_frobenius(r.limbs, p.limbs); }) {
      this->c_.f.note(PointOperation::endomorphism);
      this->c_.conjugate_frobenius(r.limbs, p.limbs);
    } else {
      this->set(r, p);
      apply_times(r, 1);
      if (mu_ == 1) this->negate(r);
      this->add(r, p, false);
    }
  }

  int mu_;
};

}  // namespace ecbench
