#pragma once

#include "core/kernel/base/scalar.hpp"
#include "core/kernel/programs/interpreted_group.hpp"

namespace ecbench {

/// An addition in two versions. `first` also gives, after the sum, the values that it computes from
/// its second operand alone. `again` takes those after that operand.
struct ReadditionPrograms {
  SumPrograms first, again;
  std::uint32_t kept_elements;
  std::uint32_t sources;  ///< a bit for each coordinate that they are computed from
};

/// Keeps those values with a point from the first time that it is added. An accumulator is the
/// inner group's, the kept values, and a copy of their sources, which tells whether they still
/// hold.
class ReaddingGroup final : public ForwardingGroup<const Group*> {
 public:
  ReaddingGroup(const Group& inner, const ReadditionPrograms& programs, Arena& arena, Tally* tally)
      : ForwardingGroup(&inner),
        first_{{programs.first.add, inner, arena}, {programs.first.subtract, inner, arena}},
        again_{{programs.again.add, inner, arena}, {programs.again.subtract, inner, arena}},
        tally_(tally),
        sources_(programs.sources),
        element_(inner.element_limbs()),
        point_(inner.accumulator_limbs()),
        kept_(programs.kept_elements * element_),
        copies_(std::popcount(sources_) * element_) {}

  [[nodiscard]] std::size_t accumulator_limbs() const override { return point_ + kept_ + copies_; }

  // A point that is built anew pays anew, also where it comes out as it was before.
  using ForwardingGroup::set_infinity;
  void set_infinity(Accumulator r) const override { inner_->set_infinity(forgotten(r)); }
  void set(Accumulator r, Affine p) const override { inner_->set(forgotten(r), p); }
  void set(Accumulator r, Accumulator p) const override { inner_->set(forgotten(r), p); }

  using ForwardingGroup::add;
  void add(Accumulator r, Accumulator q, bool subtract) const override {
    const int version = subtract ? 1 : 0;
    const bool again = remembers(q);
    const bool done =
        again ? again_[version](r.limbs, r.limbs, q.limbs) : add_and_keep(first_[version], r, q);
    if (!done) return inner_->add(r, q, subtract);
    note_interpreted(*inner_, tally_, PointOperation::addition, 1, q.limbs);
    if (again && tally_ != nullptr) tally_->readditions += tally_->lanes;
  }

 private:
  [[nodiscard]] Limb* copies_of(Accumulator p) const { return p.limbs + point_ + kept_; }

  /// Calls `visit` with each source coordinate of p, and the place of its copy.
  void for_each_source(Accumulator p, const auto& visit) const {
    Limb* copy = copies_of(p);
    for (std::uint32_t left = sources_; left != 0; left &= left - 1, copy += element_) {
      visit(p.limbs + std::countr_zero(left) * element_, copy);
    }
  }

  [[nodiscard]] Accumulator forgotten(Accumulator p) const {
    std::fill_n(copies_of(p), copies_, 0);
    return p;
  }

  [[nodiscard]] bool remembers(Accumulator p) const {
    bool same = ScalarIn{copies_of(p), copies_}.bit_length() != 0;
    for_each_source(p, [&](const Limb* source, const Limb* copy) {
      same = same && std::equal(source, source + element_, copy);
    });
    return same;
  }

  [[nodiscard, gnu::noinline]] bool add_and_keep(const BoundProgram& program, Accumulator r,
                                                 Accumulator q) const {
    Limb* const results = ECBENCH_ON_STACK(point_ + kept_);
    if (!program(results, r.limbs, q.limbs)) return false;
    std::copy_n(results + point_, kept_, q.limbs + point_);
    for_each_source(q,
                    [&](const Limb* source, Limb* copy) { std::copy_n(source, element_, copy); });
    std::copy_n(results, point_, r.limbs);
    return true;
  }

  BoundProgram first_[2], again_[2];  ///< adding, and subtracting
  Tally* tally_;
  std::uint32_t sources_;
  std::size_t element_, point_, kept_, copies_;  ///< in limbs
};

}  // namespace ecbench
