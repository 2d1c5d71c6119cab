#include "cli/config/curve_entry.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/base/text.hpp"
#include "core/base/names.hpp"
#include "core/base/notation.hpp"
#include "core/curve/element_text.hpp"
#include "core/curve/form.hpp"

namespace ecbench {
namespace {

/// Beyond any field that make_curve takes, so that it is the one to state the limit.
constexpr int max_exponent = 1'000'000;

/// std-curves wraps field elements as {"raw": value}.
const Node& unwrapped(const Node& node) { return node.is_mapping() ? node.at("raw") : node; }

Integer read_number(const Node& node) {
  return unwrapped(node).parse([](std::string_view text) { return parse_constant(text); });
}

/// std-curves' list of {"power", "coeff"}, as a polynomial in i.
std::string polynomial_in_i(const Node& terms) {
  std::string text = "0";
  for (const Node& term : terms.values()) {
    text += fmt::format(" + ({})*i^{}", term.at("coeff").scalar(),
                        term.at("power").integer(0, max_exponent));
  }
  return text;
}

Integer read_element(const Node& node, const CurveParameters& curve) {
  const ElementReader read = element_reader(curve);
  if (!curve.extension.empty() && node.is_list()) {
    std::vector<std::string> parts;
    for (const Node& part : node.children) parts.push_back(part.scalar());
    if (parts.size() < 2) node.fail("an element of a quadratic extension has 2 parts: [c0, c1]");
    return node.locate([&] { return read("[" + join(parts, ", ") + "]"); });
  }
  const Node* terms = !curve.extension.empty() && node.is_mapping() ? node.find("poly") : nullptr;
  if (terms == nullptr) return unwrapped(node).parse(read);
  const std::string text = polynomial_in_i(*terms);
  return node.locate([&] { return read(text); });
}

void read_extension(CurveParameters& curve, const Node& node) {
  curve.extension = node.is_list() && !node.children.empty() && node.children[0].is_mapping()
                        ? polynomial_in_i(node)
                        : node.scalar();
  if (curve.extension.empty()) node.fail("write a quadratic in i, such as i^2 + 1");
  (void)node.locate([&] { return curve.make_field(); });
}

/// Refuses the keys of `field` that belong to the other kind of field than the one `key` defines.
void refuse_other_kind(const Node& field, const std::string& key) {
  const Node* stray = field.find(key == "p" ? "poly" : "p");
  if (stray != nullptr) {
    stray->fail(fmt::format("a {} field does not take this key", key == "p" ? "prime" : "binary"));
  }
  for (const char* name : {"m", "degree"}) {
    const Node* degree = key == "p" ? field.find(name) : nullptr;
    if (degree == nullptr || degree->is_null() || read_number(*degree) == 1) continue;
    degree->fail(
        "with p the field is GF(p), of degree 1; for GF(p^2), add a key such as 'extension: i^2 + "
        "1'");
  }
}

/// Null too for a key that has no value.
const Node* given(const Node& mapping, std::string_view key) {
  const Node* node = mapping.find(key);
  return node == nullptr || node->is_null() ? nullptr : node;
}

/// The key that defines a field of the kind that `node` names.
std::string field_key(const Node& node) {
  std::vector<std::string> names;
  for (const FieldKind& kind : field_kinds()) names.push_back(kind.name);
  const std::string name =
      node.parse([&](std::string_view text) { return match_name("field", trimmed(text), names); });
  return std::ranges::find(field_kinds(), name, &FieldKind::name)->key;
}

/// The exponents of the field polynomial: written out, as numbers, or as std-curves' {"power",
/// "coeff"}.
std::vector<int> read_polynomial(const Node& poly, const Node* degree) {
  std::vector<int> exponents;
  if (poly.is_scalar()) {
    exponents =
        poly.parse([](std::string_view text) { return parse_polynomial(text, max_exponent); });
  }
  for (const Node& term : poly.children) {
    if (term.is_mapping() && read_number(term.at("coeff")) == 0) continue;
    const Node& power = term.is_mapping() ? term.at("power") : term;
    exponents.push_back(static_cast<int>(power.integer(0, max_exponent)));
  }
  if (exponents.empty()) poly.fail("the polynomial has no terms");
  const int highest = *std::max_element(exponents.begin(), exponents.end());
  if (degree != nullptr && degree->integer(0, max_exponent) != highest) {
    degree->fail(fmt::format("{} is not the degree of 'poly', which is {}", degree->text, highest));
  }
  return exponents;
}

/// 0 where it is left out.
Integer read_count(const Node* node, const std::string& what) {
  if (node == nullptr) return 0;
  Integer count = read_number(*node);
  if (count <= 0) node->fail(what + " must be positive, but is " + in_quotes(node->text));
  return count;
}

constexpr const char* general_form = "general-weierstrass";
constexpr std::array general_keys{"a1", "a2", "a3", "a4", "a6"};

/// Without a `form`, the keys tell it.
/// std-curves writes `TwistedEdwards`, and `Edwards` for x^2 + y^2 = c^2 (1 + dx^2y^2).
std::string form_name_of(const Node& entry) {
  const Node* form = entry.find("form");
  const bool is_general = std::ranges::any_of(
      general_keys, [&](const char* key) { return entry.find(key) != nullptr; });
  if (form == nullptr) {
    if (is_general) return general_form;
    return entry.find("d") != nullptr ? "twisted-edwards" : "weierstrass";
  }
  std::string name = lower_case(trimmed(form->scalar()));
  std::erase_if(name, [](char c) { return c == '-' || c == '_' || c == ' '; });
  if (name.ends_with("edwards")) return "twisted-edwards";
  if (name == "longweierstrass" || (name == "weierstrass" && is_general)) return general_form;
  return name == "shortweierstrass" ? "weierstrass" : form->text;
}

void read_field(CurveParameters& curve, const Node& field, const std::string& key,
                const Node* degree) {
  refuse_other_kind(field, key);
  if (key == "p") {
    curve.p = read_number(field.at("p"));
    return;
  }
  const Node& poly = field.at("poly");
  curve.poly = read_polynomial(poly, degree);
  const auto letter =
      std::ranges::find_if(poly.text, [](unsigned char c) { return std::isalpha(c) != 0; });
  if (letter != poly.text.end()) curve.variables = *letter;
}

const Form& read_form(CurveParameters& curve, const Node& entry) {
  curve.form_name = form_name_of(entry);
  const Node* named = entry.find("form");
  const Form& form = *(named != nullptr ? *named : entry).locate([&] {
    return &find_form(trimmed(curve.form_name), *curve.make_field());
  });
  curve.form_name = form.name;
  return form;
}

void read_coefficients(CurveParameters& curve, const Form& form, const Node& values) {
  for (const std::string& key : form.keys) {
    const bool is_left_out = form.name == general_form && values.find(key) == nullptr;
    curve.coefficients.push_back(is_left_out ? Integer(0) : read_element(values.at(key), curve));
  }
}

/// With c = 1, Edwards's own equation is the twisted one with a = 1.
void read_untwisted_coefficients(CurveParameters& curve, const Node& values) {
  if (values.find("c") != nullptr && read_number(values.at("c")) != 1) {
    values.at("c").fail(
        "an Edwards curve must have c = 1; divide x and y by c, and multiply d by c^4");
  }
  curve.coefficients = {1, read_element(values.at("d"), curve)};
}

void read_generator(CurveParameters& curve, const Node& x, const Node& y) {
  curve.gx = read_element(x, curve);
  curve.gy = read_element(y, curve);
}

void read_generator(CurveParameters& curve, const Node& point) {
  if (point.is_mapping()) {
    point.warn_of_other_keys({"x", "y", "order", "cofactor", "points"});
    return read_generator(curve, point.at("x"), point.at("y"));
  }
  if (point.children.size() == 2)
    return read_generator(curve, point.children[0], point.children[1]);
  point.parse([&](std::string_view text) { read_generator_text(curve, text); });
}

void read_own_generator(CurveParameters& curve, const Node& entry) {
  const Node* point = given(entry, "G");
  const bool apart = entry.find("gx") != nullptr || entry.find("gy") != nullptr;
  if (point != nullptr && apart) point->fail("give either G, or gx and gy");
  if (point != nullptr) read_generator(curve, *point);
  if (apart) read_generator(curve, entry.at("gx"), entry.at("gy"));
  curve.has_generator = point != nullptr || apart;
}

CurveParameters read_own_form(const Node& entry) {
  CurveParameters curve;
  const Node* field = entry.find("field");
  const std::string plain_key = entry.find("poly") != nullptr ? "poly" : "p";
  const std::string key = field != nullptr ? field_key(*field) : plain_key;
  read_field(curve, entry, key == "extension" ? plain_key : key, entry.find("m"));
  if (key == "extension" || given(entry, "extension") != nullptr)
    read_extension(curve, entry.at("extension"));
  const Form& form = read_form(curve, entry);
  if (const Node* point = entry.find("G");
      point != nullptr && point->text.starts_with('(') && !point->text.ends_with(')')) {
    point->fail("between braces a comma ends a value, so put the point in quotes: \"(x, y)\"");
  }
  std::vector<std::string> keys = {"name",  "aliases", "description", "oid",  "form",
                                   "field", "p",       "m",           "poly", "gx",
                                   "gy",    "G",       "n",           "h",    "extension"};
  keys.insert(keys.end(), form.keys.begin(), form.keys.end());
  // Edwards's own equation has no a.
  const bool is_untwisted =
      form.name == "twisted-edwards" && entry.find("a") == nullptr &&
      (entry.find("form") == nullptr || lower_case(entry.at("form").text) == "edwards");
  if (is_untwisted) keys.emplace_back("c");
  entry.allow_keys(keys);
  if (is_untwisted) {
    read_untwisted_coefficients(curve, entry);
  } else {
    read_coefficients(curve, form, entry);
  }
  read_own_generator(curve, entry);
  curve.n = read_count(entry.find("n"), "the order");
  curve.h = read_count(entry.find("h"), "the cofactor");
  return curve;
}

CurveParameters read_std_curves_form(const Node& entry) {
  const Node& field = entry.at("field");
  CurveParameters curve;
  const Node* basis = field.find("basis");
  if (basis != nullptr && lower_case(basis->scalar()) != "poly") {
    basis->fail("only the polynomial basis is supported, not " + in_quotes(basis->text));
  }
  if (const std::string key = field_key(field.at("type")); key == "extension") {
    curve.p = read_number(field.at("base"));
    read_extension(curve, field.at("poly"));
  } else {
    read_field(curve, field, key, field.find("degree"));
  }
  const Form& form = read_form(curve, entry);
  const Node& values = entry.at("params");
  entry.warn_of_other_keys({"name", "category", "desc", "oid", "aliases", "sources", "form",
                            "field", "params", "generator", "order", "cofactor", "characteristics",
                            "properties"});
  field.warn_of_other_keys({"type", "bits", "p", "poly", "degree", "basis", "base"});
  values.warn_of_other_keys(values.find("c") != nullptr ? std::vector<std::string>{"c", "d"}
                                                        : form.keys);
  if (values.find("c") != nullptr) {
    read_untwisted_coefficients(curve, values);
  } else {
    read_coefficients(curve, form, values);
  }
  // Some entries have a generator whose coordinates are empty.
  const Node* point = given(entry, "generator");
  const Node* x = point != nullptr && point->is_mapping() ? point->find("x") : nullptr;
  const Node* raw = x != nullptr && x->is_mapping() ? x->find("raw") : x;
  curve.has_generator = point != nullptr && (raw == nullptr || !raw->text.empty());
  if (curve.has_generator) read_generator(curve, *point);
  curve.n = read_count(given(entry, "order"), "the order");
  curve.h = read_count(given(entry, "cofactor"), "the cofactor");
  return curve;
}

/// Its `order` is that of the whole curve, and G generates the first of its `subgroups`.
CurveParameters read_ecgen_form(const Node& entry) {
  const Node& field = entry.at("field");
  CurveParameters curve;
  entry.warn_of_other_keys(
      {"name", "form", "field", "a", "b", "order", "subgroups", "seed", "meta"});
  field.warn_of_other_keys({"p", "m", "e1", "e2", "e3"});
  refuse_other_kind(field, field.find("p") != nullptr ? "p" : "poly");
  if (field.find("p") != nullptr || field.find("m") == nullptr) {
    curve.p = read_number(field.at("p"));
  } else {
    curve.poly = {0};
    for (const char* key : {"m", "e1", "e2", "e3"}) {
      const auto exponent = static_cast<int>(field.at(key).integer(0, max_exponent));
      if (exponent != 0) curve.poly.push_back(exponent);  // a trinomial has zeros for the rest
    }
  }
  read_coefficients(curve, read_form(curve, entry), entry);
  const Integer points = curve.n = read_count(&entry.at("order"), "the order");
  const Node* subgroups = given(entry, "subgroups");
  curve.has_generator = subgroups != nullptr && !subgroups->values().empty();
  if (curve.has_generator) {
    const Node& first = subgroups->values().front();
    read_generator(curve, first);
    curve.n = read_count(&first.at("order"), "the order");
    if (points % curve.n != 0) first.at("order").fail("it does not divide the curve's order");
  }
  curve.h = points / curve.n;
  return curve;
}

}  // namespace

CurveParameters read_curve_entry(const Node& entry) {
  const Node* field = entry.find("field");
  CurveParameters curve = field == nullptr || !field->is_mapping() ? read_own_form(entry)
                          : entry.find("a") != nullptr             ? read_ecgen_form(entry)
                                                                   : read_std_curves_form(entry);
  if (const Node* name = entry.find("name")) {
    curve.name = name->scalar();
    if (curve.name.empty()) entry.fail("the curve's name is empty");
  }
  return curve;
}

void read_generator_text(CurveParameters& curve, std::string_view text) {
  text = trimmed(text);
  if (is_bracketed(text)) {
    const auto pair = parse_coordinates(text, element_reader(curve));
    if (!pair) throw InputError("the generator G is the neutral element");
    std::tie(curve.gx, curve.gy) = *pair;
    return;
  }
  std::string hex = lower_case(without_group_marks(text));
  if (hex.starts_with("0x")) hex.erase(0, 2);
  const bool compressed = hex.starts_with("02") || hex.starts_with("03");
  const bool whole = hex.starts_with("04") || hex.starts_with("06") || hex.starts_with("07");
  if ((!compressed && !whole) || hex.find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw InputError(in_quotes(text) +
                     " is not (x, y), nor SEC 1 hex that starts with 02, 03 or 04");
  }
  const FieldPtr field = curve.make_field();
  const std::size_t part_width = std::max(field->ground().bits + 7, 8) / 8 * 2,
                    width = field->degree * part_width;
  const std::size_t length = 2 + (compressed ? 1 : 2) * width;
  if (hex.size() != length) {
    throw InputError(fmt::format("{} has {} hex digits, but such a point over this field has {}",
                                 in_quotes(text), hex.size(), length));
  }
  const auto element = [&](std::size_t start) {
    const auto part = [&](std::size_t i) {
      return Integer(hex.substr(start + i * part_width, part_width), 16);
    };
    return field->degree == 1 ? part(0) : field->joined(part(0), part(1));
  };
  curve.gx = element(2);
  if (compressed) curve.gy_is_odd = hex[1] == '3';
  if (whole) curve.gy = element(2 + width);
}

}  // namespace ecbench
