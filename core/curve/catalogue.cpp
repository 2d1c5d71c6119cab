// Finding the built-in curves.
#include <algorithm>
#include <map>
#include <mutex>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"
#include "core/curve/curve.hpp"
#include "core/curve/named_curves.hpp"

namespace ecbench {
namespace {

/// The tests validate the built-in curves, so that every start need not.
CurvePtr built_in(const NamedCurve& data) {
  static std::mutex mutex;
  static std::map<const NamedCurve*, CurvePtr> made;
  const std::lock_guard lock(mutex);
  CurvePtr& curve = made[&data];
  if (curve) return curve;
  const auto hex = [](std::string_view digits) { return Integer(std::string(digits), 16); };
  CurveParameters parameters{.name = data.name,
                             .aliases = {data.aliases.begin(), data.aliases.end()},
                             .form_name = data.form,
                             .p = data.p != nullptr ? hex(data.p) : 0,
                             .poly = data.poly,
                             .extension = data.extension,
                             .n = hex(data.n),
                             .h = hex(data.h)};
  const FieldPtr field = parameters.make_field();
  const auto element = [&](std::string_view text) {
    const std::size_t comma = text.find(',');
    return comma == text.npos
               ? hex(text)
               : field->joined(hex(text.substr(0, comma)), hex(text.substr(comma + 1)));
  };
  std::ranges::transform(data.coefficients, std::back_inserter(parameters.coefficients), element);
  parameters.gx = element(data.gx);
  parameters.gy = element(data.gy);
  curve = trusted_curve(std::move(parameters));
  return curve;
}

}  // namespace

std::vector<std::string> curve_names() {
  std::vector<std::string> names;
  for (const NamedCurve& data : named_curve_data()) names.emplace_back(data.name);
  return names;
}

CurvePtr find_curve(std::string_view name) {
  const auto matches = [wanted = lower_case(name)](const char* known) {
    return lower_case(known) == wanted;
  };
  for (const NamedCurve& data : named_curve_data()) {
    if (matches(data.name) || std::any_of(data.aliases.begin(), data.aliases.end(), matches)) {
      return built_in(data);
    }
  }
  return nullptr;
}

CurvePtr built_in_like(const Curve& curve) {
  for (const NamedCurve& data : named_curve_data()) {
    if (Integer(data.n, 16) != curve.n) continue;
    CurvePtr named = built_in(data);
    if (named->form == curve.form && named->field->keys() == curve.field->keys() &&
        named->coefficients == curve.coefficients && named->generator == curve.generator) {
      return named;
    }
  }
  return nullptr;
}

CurvePtr named_curve(std::string_view name) {
  if (CurvePtr curve = find_curve(name)) return curve;
  std::vector<std::string> names = curve_names();
  for (const NamedCurve& data : named_curve_data()) {
    names.insert(names.end(), data.aliases.begin(), data.aliases.end());
  }
  throw InputError(unknown_name("curve", name, names, "'ecbench list curves' shows all"));
}

}  // namespace ecbench
