// JSON Web Keys: RFC 7517, with the curves of RFC 7518, RFC 8037 and RFC 8812.
#include <fmt/format.h>

#include "cli/base/text.hpp"
#include "cli/config/keys/key.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

bool has_curve(const Node& key) {
  const std::string& type = key.at("kty").scalar();
  return type == "EC" || type == "OKP";
}

/// Some libraries drop leading zeros, or add one as a sign.
std::string jwk_coordinate(const Node& node, const Curve& curve) {
  std::string bytes = node.parse(decode_base64);
  bytes.erase(0, bytes.find_first_not_of('\0'));
  if (bytes.size() > curve.field_bytes()) node.fail("it is too long for " + curve.name);
  return std::string(curve.field_bytes() - bytes.size(), '\0') + bytes;
}

Key read_one_jwk(const Node& key) {
  const Node& type = key.at("kty");
  if (!has_curve(key)) type.fail("the key is " + in_quotes(type.text) + ", which has no curve");
  const CurvePtr curve = key.at("crv").parse(named_curve);
  const Node* const x = key.find("x");
  if (x == nullptr) return {*curve};
  if (type.text == "OKP") return {*curve, x->parse(decode_base64)};
  return {*curve, '\x04' + jwk_coordinate(*x, *curve) + jwk_coordinate(key.at("y"), *curve)};
}

}  // namespace

bool is_jwk(const Node& root) {
  return root.is_mapping() && (root.find("kty") != nullptr || root.find("keys") != nullptr);
}

Key read_jwk(const Node& root, const std::string& wanted) {
  const Node* const set = root.find("keys");
  if (set == nullptr && wanted.empty()) return read_one_jwk(root);
  std::vector<const Node*> keys;
  std::vector<std::string> names;
  for (std::size_t number = 1; const Node& key : (set != nullptr ? *set : root).values()) {
    const Node* const id = key.find("kid");
    const std::string name = id != nullptr ? id->scalar() : std::to_string(number);
    ++number;
    if (name == wanted) return read_one_jwk(key);
    if (!has_curve(key)) continue;
    keys.push_back(&key);
    names.push_back(name);
  }
  if (!wanted.empty()) root.fail(unknown_name("key", wanted, names));
  if (keys.empty()) root.fail("no key of the set has a curve");
  if (keys.size() == 1) return read_one_jwk(*keys[0]);
  root.fail(fmt::format("the set holds {} keys with a curve; pick one as FILE:KID, from {}",
                        keys.size(), join(names, ", ")));
}

}  // namespace ecbench
