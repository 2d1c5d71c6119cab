#include "cli/config/curve_file.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <set>

#include "cli/base/files.hpp"
#include "cli/base/terminal.hpp"
#include "cli/base/text.hpp"
#include "cli/base/text_file.hpp"
#include "cli/config/curve_entry.hpp"
#include "cli/config/keys/key.hpp"
#include "core/base/names.hpp"
#include "core/curve/model.hpp"
#include "core/curve/orders.hpp"

namespace ecbench {
namespace {

/// Validates it, and tells once of what ecbench chose or corrected.
CurvePtr checked(CurveParameters stated, const std::string& fallback_name) {
  static std::set<std::string> told;
  if (stated.name.empty()) stated.name = fallback_name;
  CurvePtr curve = make_curve(stated);
  const std::string name = "curve " + in_quotes(curve->name);
  if (!stated.has_generator) {
    const std::string note =
        fmt::format("{} has no generator, so G is ({}, {}), of order {}", name,
                    element_text(*curve, as_written(curve)->gx),
                    element_text(*curve, as_written(curve)->gy), constant_text(*curve, curve->n));
    if (told.insert(note).second) inform(note);
  }
  if (stated.h != 0 && stated.h != curve->h && stated.h * stated.n != curve->h * curve->n) {
    const std::string note =
        fmt::format("{} states h = {}, but its points are counted, and h is {}", name,
                    stated.h.get_str(), curve->h.get_str());
    if (told.insert(note).second) warn(note);
  }
  return curve;
}

CurvePtr curve_of_key(const Key& key, const std::string& fallback_name) {
  const CurvePtr curve = checked(key.curve, fallback_name);
  const CurvePtr built_in = built_in_like(*curve);
  return built_in ? built_in : curve;
}

CurvePtr read_entry(const Node& entry, const std::string& fallback_name) {
  if (is_jwk(entry)) return curve_of_key(read_jwk(entry), fallback_name);
  const CurveParameters stated = read_curve_entry(entry);
  return entry.locate([&] { return checked(stated, fallback_name); });
}

/// The name and the aliases; std-curves writes an alias as "category/name". An entry without a
/// name goes by its number.
std::vector<std::string> names_of(const Node& entry, std::size_t number) {
  const Node* name = entry.find("name");
  std::vector<std::string> names = {name != nullptr ? name->scalar() : std::to_string(number)};
  const Node* aliases = entry.find("aliases");
  if (aliases == nullptr || aliases->is_null()) return names;
  for (const Node& alias : aliases->values()) {
    names.push_back(alias.scalar());
    names.push_back(alias.text.substr(alias.text.rfind('/') + 1));
  }
  return names;
}

CurvePtr pick_entry(const Node& root, const std::string& path, const std::string& stem,
                    const std::string& wanted) {
  if (is_jwk(root)) return curve_of_key(read_jwk(root, wanted), stem);
  const Node* listed = root.is_mapping() ? root.find("curves") : nullptr;
  const std::span<const Node> entries = (listed != nullptr ? *listed : root).values();
  if (listed != nullptr) root.warn_of_other_keys({"name", "desc", "description", "curves"});
  if (entries.empty()) root.fail("the file holds no curve");
  if (wanted.empty() && entries.size() == 1) return read_entry(entries[0], stem);

  std::vector<std::string> known;
  for (const Node& entry : entries) {
    const std::vector<std::string> names = names_of(entry, known.size() + 1);
    for (const std::string& name : names) {
      if (lower_case(name) == lower_case(wanted)) return read_entry(entry, stem + "-" + name);
    }
    known.push_back(names[0]);
  }
  if (!wanted.empty()) throw InputError(path + ": " + unknown_name("curve", wanted, known));
  throw InputError(fmt::format("{0} holds {1} curves; pick one as {0}:NAME, from {2}", path,
                               known.size(), join(known, ", ")));
}

CurvePtr read_file(const std::string& path, const std::string& wanted) {
  const std::string bytes = read_bytes(path, max_config_bytes);
  const std::string shown = path == "-" ? "standard input" : path;
  const std::string stem = path == "-" ? "custom" : std::filesystem::path(path).stem().string();
  const Node file{.key = shown};
  const std::optional<Key> of_key = file.locate([&] { return read_key_file(bytes); });
  if (!of_key) return pick_entry(parse_tree(decoded_text(bytes), shown), shown, stem, wanted);
  return file.locate([&] {
    if (!wanted.empty()) throw InputError("it holds one curve, so it takes no :NAME");
    return curve_of_key(*of_key, stem);
  });
}

/// Takes `{p:13,a=1}` to `{p: 13,a: 1}`, as YAML needs it.
std::string with_spaced_keys(std::string_view text) {
  std::string spaced;
  bool in_key = false, quoted = false;
  for (const char c : text) {
    if (c == '"' || c == '\'') quoted = !quoted;
    const bool ends_key = in_key && !quoted && (c == ':' || c == '=');
    spaced += ends_key ? std::string(": ") : std::string(1, c);
    if (!quoted && (c == '{' || c == ',')) in_key = true;
    if (ends_key) in_key = false;
  }
  return spaced;
}

CurvePtr read_name_or_file(const Node& node) {
  const std::string text(trimmed(node.text));
  if (CurvePtr curve = find_curve(text)) return curve;
  if (text == "-" && !node.file) return read_file(text, "");
  if (is_pasted_key(text)) {
    if (const std::optional<Key> key = read_key_file(text)) return curve_of_key(*key, "custom");
  }
  if (text.starts_with('{') && !exists(node.resolve(text))) {
    return read_entry(parse_tree(with_spaced_keys(text), "the curve"), "custom");
  }
  if (!text.empty() && exists(node.resolve(text))) return read_file(node.resolve(text), "");
  if (text.find('=') != std::string::npos && text.find('^') != std::string::npos) {
    throw InputError(in_quotes(text) +
                     " is an equation; give its numbers as keys, as in '{p: 17, a: 2, b: 2}'");
  }
  const std::size_t colon = text.rfind(':');
  if (colon != std::string::npos) {
    return read_file(node.resolve(text.substr(0, colon)), text.substr(colon + 1));
  }
  if (text.find_first_of("/.") != std::string::npos) return read_file(node.resolve(text), "");
  return named_curve(text);
}

}  // namespace

std::string constant_text(const Curve& curve, const Integer& value) {
  return curve.field_bits <= max_counted_bits ? value.get_str() : to_hex(value);
}

std::string element_text(const Curve& curve, const Integer& element) {
  const auto part = [&](int i) { return constant_text(curve, curve.field->part(element, i)); };
  return curve.field->degree == 1 ? part(0) : part(0) + " + " + part(1) + "*i";
}

CurvePtr load_curve(const Node& node) {
  if (node.is_mapping()) return read_entry(node, "custom");
  return node.parse([&](std::string_view) { return read_name_or_file(node); });
}

CurvePtr load_curve(const std::string& text) { return load_curve(flag_node("--curve", text)); }

}  // namespace ecbench
