#pragma once

#include "core/kernel/methods/method.hpp"

namespace ecbench {

/// Some affine points for each term of a sum, term after term. Those of fixed bases
/// are static.
class TermTables {
 public:
  TermTables(const Context& context, std::size_t each) : TermTables(context, each, each) {}
  TermTables(const Context& context, std::size_t each_fixed, std::size_t each_fresh)
      : each_fixed_(each_fixed),
        each_fresh_(each_fresh),
        fixed_terms_(context.shape.fixed),
        fixed_(context.affine(Purpose::static_table, fixed_terms_ * each_fixed)),
        fresh_(context.affine(Purpose::table, context.shape.fresh() * each_fresh)) {}

  /// Where all terms have as many.
  [[nodiscard]] std::size_t each() const { return each_fresh_; }
  [[nodiscard]] bool is_fixed(std::size_t term) const { return term < fixed_terms_; }

  /// Of `count` terms from `first` on, which are all fixed or all fresh.
  [[nodiscard]] Points<Affine> of(std::size_t first, std::size_t count = 1) const {
    return is_fixed(first)
               ? fixed_.slice(first * each_fixed_, count * each_fixed_)
               : fresh_.slice((first - fixed_terms_) * each_fresh_, count * each_fresh_);
  }

 private:
  std::size_t each_fixed_, each_fresh_, fixed_terms_;
  Points<Affine> fixed_, fresh_;
};

}  // namespace ecbench
