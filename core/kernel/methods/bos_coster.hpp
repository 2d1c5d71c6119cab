// The method of Bos and Coster, as de Rooij (1994) gives it: aP + bQ = (a - qb)P + b(Q + qP), for
// the two largest scalars a and b, until one term is left.
#pragma once

#include "core/kernel/base/multiword.hpp"
#include "core/kernel/methods/term_tables.hpp"

namespace ecbench {

class BosCoster final : public Method {
 public:
  explicit BosCoster(const Context& context)
      : group_(context.group),
        width_(limbs_for(context.order_bits())),
        bases_(context, 1),
        points_(context.accumulators(Purpose::scratch, context.shape.terms)),
        multiple_{context.accumulators(Purpose::scratch, 1).limbs},
        scalars_(context.arena.scratch<Limb>(context.shape.terms * width_)),
        heap_(context.arena.scratch<std::uint32_t>(context.shape.terms)) {}

  void recode(const ScalarsIn& k) override {
    size_ = 0;
    for (std::uint32_t i = 0; i < k.size; ++i) {
      for (std::size_t j = 0; j < width_; ++j) limbs(i)[j] = k[i].limb(j);
      if (length(i) > 0) heap_[size_++] = i;
    }
    std::make_heap(heap_, heap_ + size_, Smaller{this});
  }

  void precompute(std::size_t first, const PointsIn& points) override {
    for (std::size_t i = 0; i < points.size; ++i) group_.read(bases_.of(first + i)[0], points[i]);
  }

  void evaluate(Accumulator r) override {
    for (const std::uint32_t i : std::span(heap_, size_)) group_.set(points_[i], bases_.of(i)[0]);
    while (size_ > 1) {
      std::pop_heap(heap_, heap_ + size_, Smaller{this});
      const std::uint32_t a = heap_[size_ - 1];
      reduce(a, heap_[0]);
      length(a) == 0 ? void(--size_) : std::push_heap(heap_, heap_ + size_, Smaller{this});
    }
    group_.set_infinity(r);
    for (int bit = size_ == 0 ? 0 : length(heap_[0]); bit-- > 0;) {
      group_.report({bit});
      group_.double_times(r, 1);
      if (scalar(heap_[0]).bit(bit) != 0) group_.add(r, points_[heap_[0]], false);
    }
  }

 private:
  /// Ties go by index, so that the counts do not depend on how a library keeps its heap.
  struct Smaller {
    const BosCoster* self;

    bool operator()(std::uint32_t a, std::uint32_t b) const {
      for (std::size_t j = self->width_; j-- > 0;) {
        if (self->limbs(a)[j] != self->limbs(b)[j]) return self->limbs(a)[j] < self->limbs(b)[j];
      }
      return a < b;
    }
  };

  [[nodiscard]] Limb* limbs(std::uint32_t i) const { return scalars_ + i * width_; }
  [[nodiscard]] ScalarIn scalar(std::uint32_t i) const { return {limbs(i), width_}; }
  [[nodiscard]] int length(std::uint32_t i) const { return scalar(i).bit_length(); }

  /// q is 1 where the scalars are close. Otherwise a long division gives its bits from the top, as
  /// qP needs them.
  void reduce(std::uint32_t a, std::uint32_t b) const {
    const int gap = length(a) - length(b);
    if (gap <= 1) {
      subtract_limbs(limbs(a), scalar(a), scalar(b), width_);
      return group_.add(points_[b], points_[a], false);
    }
    Scalar shifted, rest;
    add_product(&shifted.limbs[gap / limb_bits], limbs(b), width_ - gap / limb_bits,
                Limb{1} << gap % limb_bits);
    group_.set_infinity(multiple_);
    for (int bit = gap; bit >= 0; --bit) {
      group_.double_times(multiple_, 1);
      if (subtract_limbs(rest.limbs.data(), scalar(a), shifted, width_) == 0) {
        std::copy_n(rest.limbs.begin(), width_, limbs(a));
        group_.add(multiple_, points_[a], false);
      }
      for (std::size_t j = 0; j < width_; ++j) {
        shifted.limbs[j] = shifted.limbs[j] >> 1 | shifted.limbs[j + 1] << (limb_bits - 1);
      }
    }
    group_.add(points_[b], multiple_, false);
  }

  const Group& group_;
  std::size_t width_;
  TermTables bases_;
  Points<Accumulator> points_;
  Accumulator multiple_;
  Limb* scalars_;
  std::uint32_t* heap_;
  std::size_t size_ = 0;
};

}  // namespace ecbench
