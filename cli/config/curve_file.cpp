#include "cli/config/curve_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "cli/base/text_file.hpp"
#include "core/base/names.hpp"
#include "core/curve/form.hpp"

namespace ecbench {
namespace {

/// Beyond any field that make_curve takes, so that it is the one to state the limit.
constexpr int max_exponent = 1'000'000;

/// std-curves wraps field elements as {"raw": value}.
Integer read_number(const Node& node) {
  const Node& value = node.is_mapping() ? node.at("raw") : node;
  return value.parse([](std::string_view text) { return parse_integer(trimmed(text)); });
}

/// The key that defines a field of the kind that `node` names.
std::string field_key(const Node& node) {
  const std::string kind = node.parse([](std::string_view text) {
    return match_name("field", trimmed(text), {"prime", "binary"});
  });
  return kind == "prime" ? "p" : "poly";
}

/// The exponents of the field polynomial, as numbers or as std-curves' {"power", "coeff"}.
std::vector<int> read_polynomial(const Node& poly, const Node* degree) {
  std::vector<int> exponents;
  for (const Node& term : poly.values()) {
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

Integer read_cofactor(const Node* node) {
  if (node == nullptr) return 0;
  Integer cofactor = read_number(*node);
  if (cofactor <= 0) node->fail("the cofactor must be positive, but is " + in_quotes(node->text));
  return cofactor;
}

/// std-curves writes `TwistedEdwards`, and `Edwards` for x^2 + y^2 = c^2 (1 + dx^2y^2).
std::string form_name_of(const Node& entry) {
  const Node* form = entry.find("form");
  if (form == nullptr) return CurveParameters().form_name;
  std::string name = lower_case(trimmed(form->scalar()));
  std::erase_if(name, [](char c) { return c == '-' || c == '_' || c == ' '; });
  if (name.ends_with("edwards")) return "twisted-edwards";
  return name == "shortweierstrass" ? "weierstrass" : form->text;
}

void read_field(CurveParameters& curve, const Node& field, const std::string& key,
                const Node* degree) {
  if (key == "p") curve.p = read_number(field.at("p"));
  if (key == "poly") curve.poly = read_polynomial(field.at("poly"), degree);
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
  for (const std::string& key : form.keys)
    curve.coefficients.push_back(read_number(values.at(key)));
}

/// With c = 1, Edwards's own equation is the twisted one with a = 1.
void read_untwisted_coefficients(CurveParameters& curve, const Node& values) {
  if (read_number(values.at("c")) != 1) {
    values.at("c").fail(
        "an Edwards curve must have c = 1; divide x and y by c, and multiply d by c^4");
  }
  curve.coefficients = {1, read_number(values.at("d"))};
}

CurveParameters read_own_form(const Node& entry) {
  CurveParameters curve;
  const Node* field = entry.find("field");
  const std::string key = field != nullptr ? field_key(*field) : entry.find("poly") ? "poly" : "p";
  if (const Node* stray = entry.find(key == "p" ? "poly" : "p")) {
    stray->fail(fmt::format("a {} field does not take this key", key == "p" ? "prime" : "binary"));
  }
  read_field(curve, entry, key, entry.find("m"));
  const Form& form = read_form(curve, entry);
  std::vector<std::string> keys = {"name", "aliases", "description", "oid", "form", "field", "p",
                                   "m",    "poly",    "gx",          "gy",  "n",    "h"};
  keys.insert(keys.end(), form.keys.begin(), form.keys.end());
  entry.allow_keys(keys);
  read_coefficients(curve, form, entry);
  curve.gx = read_number(entry.at("gx"));
  curve.gy = read_number(entry.at("gy"));
  curve.n = read_number(entry.at("n"));
  curve.h = read_cofactor(entry.find("h"));
  return curve;
}

CurveParameters read_std_curves_form(const Node& entry) {
  const Node& field = entry.at("field");
  CurveParameters curve;
  const Node* basis = field.find("basis");
  if (basis != nullptr && lower_case(basis->scalar()) != "poly") {
    basis->fail("only the polynomial basis is supported, not " + in_quotes(basis->text));
  }
  read_field(curve, field, field_key(field.at("type")), field.find("degree"));
  const Form& form = read_form(curve, entry);
  const Node& values = entry.at("params");
  if (values.find("c") != nullptr) {
    read_untwisted_coefficients(curve, values);
  } else {
    read_coefficients(curve, form, values);
  }
  curve.gx = read_number(entry.at("generator").at("x"));
  curve.gy = read_number(entry.at("generator").at("y"));
  curve.n = read_number(entry.at("order"));
  curve.h = read_cofactor(entry.find("cofactor"));
  return curve;
}

CurvePtr read_entry(const Node& entry, const std::string& fallback_name) {
  const Node* field = entry.find("field");
  CurveParameters curve =
      field != nullptr && field->is_mapping() ? read_std_curves_form(entry) : read_own_form(entry);
  const Node* name = entry.find("name");
  curve.name = name != nullptr ? name->scalar() : fallback_name;
  if (curve.name.empty()) entry.fail("the curve's name is empty");
  return entry.locate([&] { return make_curve(std::move(curve)); });
}

/// The name and the aliases; std-curves writes an alias as "category/name".
std::vector<std::string> names_of(const Node& entry) {
  std::vector<std::string> names = {entry.at("name").scalar()};
  const Node* aliases = entry.find("aliases");
  if (aliases == nullptr || aliases->is_null()) return names;
  for (const Node& alias : aliases->values()) {
    names.push_back(alias.scalar());
    names.push_back(alias.text.substr(alias.text.rfind('/') + 1));
  }
  return names;
}

CurvePtr read_file(const std::string& path, const std::string& wanted) {
  const Node root = read_tree(path);
  const Node* listed = root.is_mapping() ? root.find("curves") : nullptr;
  const std::span<const Node> entries = (listed != nullptr ? *listed : root).values();
  if (entries.empty()) root.fail("the file holds no curve");
  const std::string stem = std::filesystem::path(path).stem().string();
  if (wanted.empty() && entries.size() == 1) return read_entry(entries[0], stem);

  std::vector<std::string> known;
  for (const Node& entry : entries) {
    const std::vector<std::string> names = names_of(entry);
    for (const std::string& name : names) {
      if (lower_case(name) == lower_case(wanted)) return read_entry(entry, stem);
    }
    known.push_back(names[0]);
  }
  if (!wanted.empty()) throw InputError(path + ": " + unknown_name("curve", wanted, known));
  std::string message =
      fmt::format("{0} holds {1} curves; pick one as {0}:NAME, from", path, known.size());
  for (const std::string& name : known) message += " " + name + ",";
  message.pop_back();
  throw InputError(message);
}

bool exists(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

CurvePtr read_name_or_file(const Node& node) {
  const std::string text(trimmed(node.text));
  if (CurvePtr curve = find_curve(text)) return curve;
  if (!text.empty() && exists(node.resolve(text))) return read_file(node.resolve(text), "");
  const std::size_t colon = text.rfind(':');
  if (colon != std::string::npos) {
    return read_file(node.resolve(text.substr(0, colon)), text.substr(colon + 1));
  }
  if (text.find_first_of("/.") != std::string::npos) return read_file(node.resolve(text), "");
  return named_curve(text);
}

}  // namespace

CurvePtr load_curve(const Node& node) {
  if (node.is_mapping()) return read_entry(node, "custom");
  return node.parse([&](std::string_view) { return read_name_or_file(node); });
}

CurvePtr load_curve(const std::string& text) { return load_curve(flag_node("--curve", text)); }

}  // namespace ecbench
