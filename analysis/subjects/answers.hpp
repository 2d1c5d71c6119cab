// Checking every answer that is timed. An operation has to write its answer somewhere, so each
// gets a place of its own, and all are checked once the clock has stopped.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "analysis/subjects/inputs.hpp"

namespace ecbench {

/// The places. An answer is `width` values of T.
template <class T>
class Answers {
 public:
  /// A call does up to `unit` operations.
  Answers(std::size_t width, std::size_t unit)
      : width_(width), inputs_(unit), values_(unit * width) {}

  [[nodiscard]] std::size_t bytes_each() const { return sizeof(Call) + width_ * sizeof(T); }

  /// For the answers to `count` inputs from `first` on. Where no room was made, as in runs that are
  /// not timed, the answers so far are dropped.
  std::span<T> place(std::size_t first, std::size_t count = 1) {
    if (used_ + count > inputs_.size()) used_ = 0;
    inputs_[used_] = {first, count};
    used_ += count;
    return std::span(values_).subspan((used_ - count) * width_, count * width_);
  }

  /// Hands `check` each input's number and answer, and then makes room for `room` more.
  template <class Check>
  void drain(std::size_t room, Check check) {
    for (std::size_t at = 0; at < used_; at += inputs_[at].count) {
      for (std::size_t i = 0; i < inputs_[at].count; ++i) {
        check(inputs_[at].first + i, std::span(values_).subspan((at + i) * width_, width_));
      }
    }
    used_ = 0;
    if (room <= inputs_.size()) return;
    inputs_.resize(room);
    values_.resize(room * width_);
  }

 private:
  struct Call {
    std::size_t first, count;
  };

  std::size_t width_, used_ = 0;
  std::vector<Call> inputs_;  ///< at the place of each call's first answer
  std::vector<T> values_;
};

/// Tells one answer to one input from any other, for `Inputs::proven`.
std::uint64_t fingerprint(std::size_t input, std::span<const std::byte> answer);

/// Checks many products at the price of one addition each. Every point of the pool is a known
/// multiple of G, so the sum of the products is one too, and the reference computes that.
class Fold {
 public:
  /// Of an input's number: the multiple of G that it comes to, and the fault of a wrong answer.
  struct Sums {
    std::function<Integer(std::size_t)> logarithm;
    std::function<std::string(std::size_t)> fault;
  };
  Fold(const Inputs& inputs, Sums sums) : inputs_(inputs), sums_(std::move(sums)) {}
  /// For `inputs.product(shape, i)`.
  Fold(const Inputs& inputs, Shape shape);

  /// Takes what the subject gave for an input. `print` is the fingerprint of
  /// its answer, when that is not the point itself.
  void add(std::size_t input, const Point& product);
  void add(std::size_t input, const Point& product, std::uint64_t print);

  /// The first fault among all that was added; empty when there is none.
  std::string fault();

 private:
  struct Claim {
    std::size_t input;
    std::uint64_t print;
    Point product;
  };
  [[nodiscard]] bool holds(std::span<const Claim> claims) const;

  const Inputs& inputs_;
  Sums sums_;
  std::vector<Claim> waiting_;
  std::string fault_;
};

/// The fault of a result that is not `check.expected`.
std::string wrong_point(const Check& check, Shape shape);

}  // namespace ecbench
