#include "cli/config/digest.hpp"

namespace ecbench {

std::uint64_t digest(std::string_view text, std::uint64_t previous) {
  constexpr std::uint64_t prime = 0x100000001b3;
  for (const unsigned char byte : text) previous = (previous ^ byte) * prime;
  return previous * prime;
}

std::uint64_t digest(const Curve& curve) {
  std::string text = to_hex(curve.p);
  for (const Integer& coefficient : curve.coefficients) text += to_hex(coefficient);
  for (const Integer* number : {&curve.gx, &curve.gy, &curve.n}) text += to_hex(*number);
  for (const int exponent : curve.poly) text += " " + std::to_string(exponent);
  if (curve.form_name != CurveParameters().form_name) text += curve.form_name;
  return digest(text + curve.extension);
}

std::string flattened(const Node& node) {
  std::string text = node.text;
  for (const Node& child : node.children) text += "{" + child.key + "\n" + flattened(child) + "}";
  return text;
}

}  // namespace ecbench
