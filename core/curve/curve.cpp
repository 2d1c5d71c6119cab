#include "core/curve/curve.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"
#include "core/curve/named_curves.hpp"
#include "core/curve/reference.hpp"
#include "core/curve/validation.hpp"

namespace ecbench {
namespace {

/// A cube root of 1 other than 1, modulo a prime that is 1 mod 3.
Integer cube_root_of_unity(const Integer& prime) {
  const Integer exponent = (prime - 1) / 3;
  Integer root = 1;
  for (Integer base = 2; root == 1; ++base) {
    mpz_powm(root.get_mpz_t(), base.get_mpz_t(), exponent.get_mpz_t(), prime.get_mpz_t());
  }
  return root;
}

std::optional<Endomorphism> find_glv(const Curve& curve) {
  if (curve.is_binary() || curve.a != 0 || curve.p % 3 != 1 || curve.n % 3 != 1) return {};
  const Integer lambda = cube_root_of_unity(curve.n);
  const Point image = reference::multiply(curve, lambda, curve.generator);
  const Integer root = cube_root_of_unity(curve.p);
  for (const Integer& beta : {root, Integer(root * root % curve.p)}) {
    if (image == Point{to_field_integer(beta * curve.gx % curve.p), curve.generator.y}) {
      return Endomorphism{.trace = -1, .norm = 1, .eigenvalue = lambda, .beta = beta};
    }
  }
  return {};
}

/// The eigenvalue follows from tau^m = 1: with tau^m = r + s tau, it is (1 - r) / s mod n.
std::optional<Endomorphism> find_frobenius(const Curve& curve) {
  if (!curve.is_binary() || curve.a > 1 || curve.b != 1) return {};
  const int mu = curve.a == 1 ? 1 : -1;
  Integer r = 1, s = 0;
  for (int i = 0; i < curve.field_bits; ++i) {
    const Integer next_s = r + mu * s;
    r = -2 * s;
    s = next_s;
  }
  // s is a multiple of n only when the curve holds all n-torsion, which tau may mix.
  if (mpz_invert(s.get_mpz_t(), s.get_mpz_t(), curve.n.get_mpz_t()) == 0) return {};
  return Endomorphism{.trace = mu, .norm = 2, .eigenvalue = modulo((1 - r) * s, curve.n)};
}

CurvePtr derive(CurveParameters parameters) {
  auto curve = std::make_shared<Curve>(Curve{std::move(parameters)});
  curve->field_bits = curve->is_binary() ? curve->poly.front() : bit_length(curve->p);
  curve->order_bits = bit_length(curve->n);
  curve->limbs = limbs_for(curve->field_bits);
  curve->generator = {to_field_integer(curve->gx), to_field_integer(curve->gy)};
  curve->order = to_scalar(curve->n);
  curve->glv = find_glv(*curve);
  curve->frobenius = find_frobenius(*curve);
  return curve;
}

/// The tests validate the built-in curves, so that every start need not.
CurvePtr built_in(const NamedCurve& data) {
  static std::mutex mutex;
  static std::map<const NamedCurve*, CurvePtr> made;
  const std::lock_guard lock(mutex);
  CurvePtr& curve = made[&data];
  if (curve) return curve;
  const auto hex = [](const char* digits) { return Integer(digits != nullptr ? digits : "0", 16); };
  curve = derive({.name = data.name,
                  .aliases = {data.aliases.begin(), data.aliases.end()},
                  .field = data.poly.empty() ? FieldKind::prime : FieldKind::binary,
                  .p = hex(data.p),
                  .poly = data.poly,
                  .a = hex(data.a),
                  .b = hex(data.b),
                  .gx = hex(data.gx),
                  .gy = hex(data.gy),
                  .n = hex(data.n),
                  .h = hex(data.h)});
  return curve;
}

}  // namespace

CurvePtr make_curve(CurveParameters parameters) { return derive(validated(std::move(parameters))); }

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

CurvePtr named_curve(std::string_view name) {
  if (CurvePtr curve = find_curve(name)) return curve;
  const std::string lower = lower_case(name);
  if (lower == "curve25519" || lower == "ed25519" || lower == "x25519" || lower == "edwards25519") {
    throw InputError("curve " + in_quotes(name) +
                     " is not in Weierstrass form; use 'Wei25519', which is the same group");
  }
  std::vector<std::string> names = curve_names();
  for (const NamedCurve& data : named_curve_data()) {
    names.insert(names.end(), data.aliases.begin(), data.aliases.end());
  }
  throw InputError(unknown_name("curve", name, names, "'ecbench list curves' shows all"));
}

}  // namespace ecbench
