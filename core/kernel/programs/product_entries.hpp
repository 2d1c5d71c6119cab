#pragma once

#include <algorithm>

#include "core/kernel/group/forwarding_group.hpp"

namespace ecbench {

/// The entries (x, y, xy), which the formulas of extended coordinates expect, where the compiled
/// tables hold multiples of xy. Such an entry, and an extended point, each start as a projective
/// one.
class ProductEntries final : public ForwardingGroup<const Group*>, private GlvMap {
 public:
  explicit ProductEntries(const Group& projective)
      : ForwardingGroup(&projective), limbs_(projective.element_limbs()) {}

  [[nodiscard]] std::size_t accumulator_limbs() const override { return 4 * limbs_; }
  [[nodiscard]] std::size_t affine_limbs() const override { return 3 * limbs_; }

  using ForwardingGroup::set;
  using ForwardingGroup::set_infinity;
  void read(Affine r, PointIn p) const override {
    inner_->read(r, p);
    write_product(r);
  }
  void set_infinity(Affine r) const override {
    inner_->set_infinity(r);
    write_product(r);
  }
  void set(Accumulator r, Affine p) const override {
    std::copy_n(p.limbs + 2 * limbs_, limbs_, r.limbs + 3 * limbs_);
    inner_->set(r, p);
  }
  void normalize(Points<Affine> out, Points<Accumulator> points) const override {
    inner_->normalize(out, points);
    for (std::size_t i = 0; i < points.size; ++i) write_product(out[i]);
  }

  [[nodiscard]] const GlvMap* glv() const override {
    return inner_->glv() != nullptr ? this : nullptr;
  }

 private:
  void apply(std::size_t map, Points<Affine> r, Points<Affine> p) const override {
    inner_->glv()->apply(map, r, p);
    for (std::size_t i = 0; i < p.size; ++i) write_product(r[i]);
  }

  void write_product(Affine r) const {
    if (is_infinity(r)) {
      std::fill_n(r.limbs + 2 * limbs_, limbs_, 0);
    } else {
      field().apply(FieldOperation::mul, r.limbs + 2 * limbs_, r.limbs, r.limbs + limbs_);
    }
  }

  std::size_t limbs_;
};

}  // namespace ecbench
