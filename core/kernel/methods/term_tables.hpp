#pragma once

#include "core/kernel/methods/method.hpp"

namespace ecbench {

/// The same number of affine points for each term of a sum, term after term. Those of fixed bases
/// are static.
class TermTables {
 public:
  TermTables(const Context& context, std::size_t each)
      : each_(each),
        fixed_terms_(context.shape.fixed),
        fixed_(context.affine(Use::static_table, fixed_terms_ * each)),
        fresh_(context.affine(Use::table, context.shape.fresh() * each)) {}

  [[nodiscard]] std::size_t each() const { return each_; }

  /// Of `count` terms from `first` on, which are all fixed or all fresh.
  [[nodiscard]] Points<Affine> of(std::size_t first, std::size_t count = 1) const {
    return first < fixed_terms_ ? fixed_.slice(first * each_, count * each_)
                                : fresh_.slice((first - fixed_terms_) * each_, count * each_);
  }

 private:
  std::size_t each_, fixed_terms_;
  Points<Affine> fixed_, fresh_;
};

}  // namespace ecbench
