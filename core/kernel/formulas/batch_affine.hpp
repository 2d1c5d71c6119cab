#pragma once

#include "core/kernel/base/stages.hpp"
#include "core/kernel/formulas/law.hpp"
#include "core/kernel/group/capabilities.hpp"

namespace ecbench {

/// Montgomery's trick over the denominators of a law of chords and tangents. On a prime curve a sum
/// costs 5M + 1S. Equal points share the inversion too, and the pairs that need no division are
/// settled apart.
template <class Law>
class BatchAffine final : public AffineSums {
 public:
  explicit BatchAffine(const Law& law) : law_(law), f(law.f) {}

  void add_each(std::span<const Addition> additions, Limb* products) const override {
    // Two chains of products, for even and for odd i, keep the multiplier busy.
    In chains[2] = {f.one(), f.one()};
    for (std::size_t i = 0; i < additions.size(); ++i) {
      if (i + lookahead < additions.size()) {
        prefetch(additions[i + lookahead].point, 2 * f.limbs());
        prefetch(additions[i + lookahead].sum, 2 * f.limbs());
      }
      const Link link = link_of(products, i);
      if (!find_divisor(link.divisor, additions[i])) continue;
      f.mul(link.product, chains[i % 2], link.divisor);
      chains[i % 2] = link.product;
    }
    if (chains[0] == f.one() && chains[1] == f.one()) return;

    Element both = f.mul(chains[0], chains[1]);
    in_stage(Stage::inversion, [&] { f.invert(both, both); });
    Element running[2] = {f.mul(both, chains[1]), f.mul(both, chains[0])};
    for (std::size_t i = additions.size(); i-- > 0;) {
      const In divisor = link_of(products, i).divisor;
      if (f.is_zero(divisor)) continue;
      const Element inverse = f.mul(running[i % 2], product_before(products, i));
      f.mul(running[i % 2], running[i % 2], divisor);
      const Addition& term = additions[i];
      if (f.equal(entry(term.sum).x, entry(term.point).x)) [[unlikely]] {
        f.note(PointOperation::doubling);
        law_.double_affine(entry(term.sum), inverse);
        continue;
      }
      f.note(PointOperation::addition, term.point.limbs);
      Element spare;
      law_.add_affine(entry(term.sum), with_sign(term, spare), inverse);
    }
  }

 private:
  using Element = typename Law::Element;
  using Entry = typename Law::Entry;
  using In = typename Law::In;
  using Ref = typename Law::Ref;
  static constexpr std::size_t lookahead = 12;

  /// A sum's denominator, and the product of its chain up to it.
  struct Link {
    Ref divisor, product;
  };

  [[nodiscard]] ECBENCH_INLINE Link link_of(Limb* products, std::size_t i) const {
    return law_.template view<Link>(f.at(products, 2 * i));
  }
  [[nodiscard]] ECBENCH_INLINE Entry entry(Affine p) const {
    return law_.template view<Entry>(p.limbs);
  }

  /// Signs are random, so both are computed and no branch picks one.
  ECBENCH_INLINE Entry with_sign(const Addition& term, Element& spare) const {
    const Entry q = entry(term.point);
    const Ref choices[2] = {q.y, law_.negated(q, spare).y};
    return {q.x, choices[opaque(term.subtract ? 1 : 0)]};
  }

  /// Writes the denominator; or completes the sum, writes zero and returns false.
  ECBENCH_INLINE bool find_divisor(Ref divisor, const Addition& term) const {
    const Entry sum = entry(term.sum);
    Entry q = entry(term.point);
    Element spare;
    if (!law_.is_neutral(q) && !law_.is_neutral(sum) && !f.equal(sum.x, q.x)) {
      law_.denominator(divisor, sum, Law::divides_by_y ? with_sign(term, spare) : q);
      return true;
    }
    f.copy(divisor, f.zero());
    if (law_.is_neutral(q)) return false;
    q = with_sign(term, spare);
    if (law_.is_neutral(sum)) {
      law_.copy(sum, q);
    } else if (f.equal(sum.y, q.y)) {
      law_.tangent_denominator(divisor, sum);
      if (!f.is_zero(divisor)) return true;
      f.note(PointOperation::doubling);  // of a point of order 2
      law_.set_neutral(sum);
    } else {
      f.note(PointOperation::addition, term.point.limbs);
      law_.set_neutral(sum);
    }
    return false;
  }

  /// The product of the earlier denominators in the chain of i.
  ECBENCH_INLINE In product_before(Limb* products, std::size_t i) const {
    while (i >= 2) {
      const Link link = link_of(products, i -= 2);
      if (!f.is_zero(link.divisor)) return link.product;
    }
    return f.one();
  }

  const Law& law_;
  const typename Law::FieldType& f;
};

}  // namespace ecbench
