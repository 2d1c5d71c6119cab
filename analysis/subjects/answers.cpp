#include "analysis/subjects/answers.hpp"

#include <string_view>

#include "core/curve/reference.hpp"

namespace ecbench {

std::uint64_t fingerprint(std::size_t input, std::span<const std::byte> answer) {
  constexpr std::uint64_t odd = 0x9e3779b97f4a7c15;
  const std::string_view bytes(reinterpret_cast<const char*>(answer.data()), answer.size());
  return std::hash<std::string_view>()(bytes) + odd * input;
}

Fold::Fold(const Inputs& inputs, Shape shape)
    : Fold(inputs, Sums{[&, shape](std::size_t i) { return inputs.logarithm_of_product(shape, i); },
                        [&, shape](std::size_t i) {
                          return wrong_point(inputs.product(shape, i), shape);
                        }}) {}

void Fold::add(std::size_t input, const Point& product) {
  add(input, product, fingerprint(input, std::as_bytes(std::span(&product, 1))));
}

void Fold::add(std::size_t input, const Point& product, std::uint64_t print) {
  constexpr std::size_t most_waiting = 2048;
  if (!fault_.empty() || inputs_.proven.contains(print)) return;
  waiting_.push_back({input, print, product});
  if (waiting_.size() == most_waiting) fault();
}

std::string Fold::fault() {
  std::erase_if(waiting_, [&](const Claim& claim) { return inputs_.proven.contains(claim.print); });
  if (std::span<const Claim> claims = waiting_; holds(claims)) {
    for (const Claim& claim : claims) inputs_.proven.insert(claim.print);
  } else {
    while (claims.size() > 1) {
      const auto half = claims.first(claims.size() / 2);
      claims = holds(half) ? claims.subspan(half.size()) : half;
    }
    fault_ = sums_.fault(claims[0].input);
  }
  waiting_.clear();
  return fault_;
}

bool Fold::holds(std::span<const Claim> claims) const {
  const Curve& curve = inputs_.curve();
  Point sum;
  Integer multiple;
  for (const auto& [input, print, p] : claims) {
    if (!reference::on_curve(curve, p)) return false;
    sum = reference::add(curve, sum, p);
    multiple += sums_.logarithm(input);
  }
  return sum == reference::multiply(curve, multiple % curve.n, curve.generator);
}

std::string wrong_point(const Check& check, Shape shape) {
  std::string text = "wrong point for k = " + to_hex(to_integer(check.k));
  if (shape.terms == 2) text += ", l = " + to_hex(to_integer(check.l));
  if (check.p.is_infinity()) text += ", with P at infinity";
  if (shape.terms == 2 && check.q.is_infinity()) text += ", with Q at infinity";
  if (shape.terms == 2 && check.q.x == check.p.x) text += ", with Q = P or -P";
  return text;
}

}  // namespace ecbench
