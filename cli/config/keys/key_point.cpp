#include "cli/config/keys/key_point.hpp"

#include <fmt/format.h>

#include "cli/base/files.hpp"
#include "cli/base/text_file.hpp"
#include "cli/config/keys/key.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

Key load_key(const std::string& text) {
  const bool pasted = text.starts_with('{') || is_pasted_key(text);
  const std::size_t colon = pasted || exists(text) ? std::string::npos : text.find(':');
  const std::string bytes = pasted ? text : read_bytes(text.substr(0, colon), max_config_bytes);
  const std::string wanted = colon == std::string::npos ? "" : text.substr(colon + 1);
  if (std::optional<Key> key = read_key_file(bytes); key && wanted.empty()) return std::move(*key);
  const std::string contents = decoded_text(bytes);
  if (trimmed(contents).starts_with('{')) {
    const Node root = parse_tree(contents, pasted ? "the key" : text.substr(0, colon));
    if (is_jwk(root)) return read_jwk(root, wanted);
  }
  throw InputError("it is no JWK, OpenSSH key, PEM or DER; coordinates are written as (x, y)");
}

bool has_same_equation(const CurveParameters& one, const Curve& other) {
  return one.form_name == other.form_name && one.coefficients == other.coefficients &&
         one.make_field()->keys() == other.field->keys();
}

/// The key's point in SEC 1's form, which every reader takes. X25519's u stands for the even v.
std::string as_sec1(const std::string& bytes, const CurvePtr& curve) {
  const std::string& own = curve->form->encoding;
  std::string hex = hex_of_bytes(bytes);
  if (own.empty()) return hex;
  const Plane plane(curve);
  const Encoding& encoding = find_encoding(own, *curve);
  const WrittenPoint p = encoding.codec(plane)->read({hex, hex});
  std::string text;
  encodings().front().codec(plane)->write(text, p);
  return text;
}

}  // namespace

std::string hex_of_bytes(std::string_view bytes) {
  std::string hex;
  append_hex_bytes(hex, {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
  return hex;
}

bool names_key(std::string_view text) {
  return text.starts_with('{') || is_pasted_key(text) || exists(std::string(text)) ||
         exists(std::string(text.substr(0, text.find(':'))));
}

std::string public_point(const std::string& text, const CurvePtr& curve, const Encoding& encoding) {
  try {
    const Key key = load_key(text);
    if (!has_same_equation(key.curve, *curve)) {
      throw InputError(fmt::format("it is a key of {}, and not of {}",
                                   key.curve.name.empty() ? "another curve" : key.curve.name,
                                   curve->name));
    }
    if (key.point.empty()) throw InputError("it has a curve, but no public point");
    return encoding.x_function ? hex_of_bytes(key.point) : as_sec1(key.point, curve);
  } catch (const BadPoint& error) {
    throw InputError("the point of the key " + in_quotes(text) + " " + error.what());
  } catch (const InputError& error) {
    throw InputError("the key " + in_quotes(text) + ": " + error.what());
  }
}

}  // namespace ecbench
