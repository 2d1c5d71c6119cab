#pragma once

#include "analysis/workloads/common/many_terms.hpp"
#include "analysis/workloads/common/multiples.hpp"

namespace ecbench {

/// A sum that is hard to get right, and what the reference makes of it.
struct EdgeSum {
  std::string what;  ///< follows "wrong sum"
  PackedScalars scalars;
  PackedPoints points;  ///< none where the bases are fixed
  Point expected;
};

/// The sums that every cell of a group runs on.
class SumPool {
 public:
  SumPool(const Inputs& inputs, const Cell& cell);

  [[nodiscard]] std::size_t size() const { return logarithms_.size(); }
  [[nodiscard]] Share whole() const { return {0, terms_}; }
  /// Of whole sums from `first` on.
  [[nodiscard]] Terms whole_sums(std::size_t first, std::size_t count) const {
    return terms(first, {0, count * terms_});
  }
  /// Of sum i. There are no points where the bases are fixed.
  [[nodiscard]] Terms terms(std::size_t i, Share share) const;
  /// The fixed bases, if any.
  [[nodiscard]] PointsIn bases(Share share) const;
  /// For the `Fold` that checks answers.
  [[nodiscard]] Fold::Sums sums() const;

  /// None for a large sum, where each would take as long as a timing.
  std::vector<EdgeSum> edges;

 private:
  void add_edges(const Curve& curve);

  std::size_t terms_;
  bool fixed_;
  PackedScalars scalars_;
  Multiples multiples_;
  std::vector<Integer> logarithms_;
};

}  // namespace ecbench
