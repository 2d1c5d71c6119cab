#include "analysis/workloads/common/sum_pool.hpp"

#include <fmt/format.h>

#include "core/curve/reference.hpp"

namespace ecbench {

SumPool::SumPool(const Inputs& inputs, const Cell& cell)
    : terms_(terms_of(cell)),
      fixed_(has_fixed_base(*cell.workload->shape)),
      scalars_(inputs.draw_scalars(pooled_operations(cell) * terms_)),
      multiples_(inputs, fixed_ ? terms_ : scalars_.size()) {
  for (std::size_t first = 0; first < scalars_.size(); first += terms_) {
    logarithms_.push_back(
        multiples_.logarithm_of_sum(scalars_.slice(first, terms_), fixed_ ? 0 : first));
  }
  constexpr std::size_t most_with_edges = 4096;
  if (terms_ <= most_with_edges) add_edges(inputs.curve());
}

Terms SumPool::terms(std::size_t i, Share share) const {
  const std::size_t first = i * terms_ + share.first;
  if (fixed_) return {scalars_.slice(first, share.count)};
  return {scalars_.slice(first, share.count), multiples_.points.slice(first, share.count)};
}

PointsIn SumPool::bases(Share share) const {
  return fixed_ ? multiples_.points.slice(share.first, share.count) : PointsIn{};
}

Fold::Sums SumPool::sums() const {
  return {[this](std::size_t i) { return logarithms_[i]; },
          [](std::size_t i) { return fmt::format("wrong sum for input {}", i); }};
}

void SumPool::add_edges(const Curve& curve) {
  /// k times point `point`, times `sign`.
  struct Term {
    Integer k;
    std::size_t point;
    int sign = 1;
  };
  const auto add = [&](const char* what, const auto& term_at) {
    EdgeSum edge{what, PackedScalars(curve.order_bits), PackedPoints(curve.limbs)};
    Integer multiple;
    for (std::size_t j = 0; j < terms_; ++j) {
      const Term term = term_at(j);
      edge.scalars.push_back(curve.reduce(term.k));
      multiple += term.k * term.sign * multiples_.logarithm(term.point);
      if (fixed_) continue;
      const Point p = term.sign == 0 ? Point{} : multiples_.points.value(term.point);
      edge.points.push_back(term.sign < 0 ? reference::negate(curve, p) : p);
    }
    edge.expected = reference::multiply(curve, modulo(multiple, curve.n), curve.generator);
    edges.push_back(std::move(edge));
  };
  const auto k = [&](std::size_t j) { return to_integer(Scalar::of(scalars_[j])); };
  const std::vector<Integer> extremes = {curve.n - 1, 0, 1, 2, curve.n / 2, curve.n - 2};
  add("of zero scalars", [](std::size_t j) { return Term{0, j}; });
  add("of scalars such as 0, 1 and n - 1",
      [&](std::size_t j) { return Term{extremes[j % extremes.size()], j}; });
  if (fixed_) return;
  // Each term comes twice, then negated, and then at infinity.
  add("of equal and opposite points, and infinity", [&](std::size_t j) {
    constexpr int signs[] = {1, 1, -1, 0};
    return Term{k(j / 4), j / 4, signs[j % 4]};
  });
}

}  // namespace ecbench
