#pragma once

#include "core/curve/finite_field.hpp"

namespace ecbench {

/// An element of a field that outlives it, so that the reference reads as algebra. Beside it an
/// int is so many ones. Dividing by zero gives zero.
class FieldNumber {
 public:
  FieldNumber(const FiniteField& field, Integer value) : field_(&field), value_(std::move(value)) {}

  operator const Integer&() const { return value_; }
  [[nodiscard]] const Integer& value() const { return value_; }

  [[nodiscard]] std::vector<Integer> square_roots() const { return field_->square_roots(value_); }
  /// The smaller.
  [[nodiscard]] std::optional<FieldNumber> square_root() const {
    const std::vector<Integer> roots = square_roots();
    return roots.empty() ? std::nullopt : std::optional(with(roots[0]));
  }

  FieldNumber operator-() const { return with(field_->sub(0, value_)); }
  bool operator==(const FieldNumber& other) const { return value_ == other.value_; }
  bool operator==(int ones) const { return *this == times_one(ones); }

#define ECBENCH_OPERATOR(symbol, operation)                                        \
  friend FieldNumber operator symbol(const FieldNumber& a, const FieldNumber& b) { \
    return a.with(a.field_->operation(a.value_, b.value_));                        \
  }                                                                                \
  friend FieldNumber operator symbol(const FieldNumber& a, int b) {                \
    return a symbol a.times_one(b);                                                \
  }                                                                                \
  friend FieldNumber operator symbol(int a, const FieldNumber& b) {                \
    return b.times_one(a) symbol b;                                                \
  }
  ECBENCH_OPERATOR(+, add)
  ECBENCH_OPERATOR(-, sub)
  ECBENCH_OPERATOR(*, mul)
  ECBENCH_OPERATOR(/, divide)
#undef ECBENCH_OPERATOR

 private:
  [[nodiscard]] FieldNumber with(Integer value) const { return {*field_, std::move(value)}; }
  [[nodiscard]] FieldNumber times_one(int count) const {
    return with(modulo(count, field_->characteristic));
  }

  const FiniteField* field_;
  Integer value_;
};

}  // namespace ecbench
