#pragma once

#include "core/kernel/methods/method.hpp"

namespace ecbench {

/// A sum of any length, by a one-term method for each term, and additions.
class TermByTerm : public Method {
 public:
  /// `method_for` takes a term's index and its context, and makes its method. It must treat all
  /// leading terms alike, and all others.
  template <class MethodFor>
  TermByTerm(const Context& context, const MethodFor& method_for)
      : group_(context.group),
        methods_(context.arena.scratch<Method*>(context.shape.terms)),
        terms_(context.shape.terms),
        other_{context.accumulators(Purpose::scratch, 1).limbs} {
    context.for_each_term(
        [&](std::size_t i) { Arena::store<Method*>(methods_, i, method_for(i, context.term(i))); });
  }

  void recode(const ScalarsIn& k) override {
    for (std::size_t i = 0; i < terms_; ++i) methods_[i]->recode(k[i]);
  }

  void precompute(std::size_t first, const PointsIn& points) override {
    for (std::size_t i = 0; i < points.size; ++i)
      methods_[first + i]->precompute(0, points.slice(i, 1));
  }

  [[nodiscard]] bool table_is_sound(std::size_t first, std::size_t count) const override {
    return std::all_of(methods_ + first, methods_ + first + count,
                       [](const Method* method) { return method->table_is_sound(0, 1); });
  }

  void evaluate(Accumulator r) override {
    add_up(r, [&] { group_.add(r, other_, false); });
  }

 protected:
  /// `add` adds `other_` to r.
  ECBENCH_INLINE void add_up(Accumulator r, const auto& add) const {
    methods_[0]->evaluate(r);
    for (std::size_t i = 1; i < terms_; ++i) {
      group_.report({});
      methods_[i]->evaluate(other_);
      group_.report({});
      add();
    }
  }

  const Group& group_;
  Method** methods_;
  std::size_t terms_;
  Accumulator other_;
};

/// The same in constant time, for methods that are so on a group that can be.
class MaskedTerms final : public TermByTerm {
 public:
  using TermByTerm::TermByTerm;

  [[nodiscard]] Traits traits() override { return {.constant_time = true}; }

  void evaluate(Accumulator r) override {
    add_up(r, [&] { group_.constant_time()->add(r, other_, true); });
  }
};

}  // namespace ecbench
