#pragma once

#include "core/curve/curve.hpp"
#include "core/kernel/base/tally.hpp"
#include "core/kernel/group/group.hpp"

namespace ecbench {

/// An entry of `ecbench list`.
struct Described {
  std::string name;
  std::string description;
};

using GroupPtr = std::shared_ptr<const Group>;

struct GroupRequest {
  const Curve& curve;
  const std::string& coordinates;  ///< one of the form's
  Routines routines;
  Tally* tally;
};

/// A point of the reference. Unlike Point, it tells (0, 0) from the neutral element.
struct ExactPoint {
  Integer x, y;
  bool neutral = false;

  bool operator==(const ExactPoint&) const = default;
};

/// What an algorithm will do with its coordinates.
struct Usage {
  bool only_adds = false;     ///< it never doubles
  bool in_affine = false;     ///< its additions go through AffineSums
  bool needs_extras = false;  ///< its parameters may ask for an optional capability
};

/// A form of curve: one equation over one kind of field, and all that depends on it. Each is a
/// file of core/forms. Its coordinate systems are in core/kernel/formulas.
class Form {
 public:
  virtual ~Form() = default;

  /// Why the coefficients, which are field elements, make no elliptic curve; empty when they do.
  [[nodiscard]] virtual std::string flaw(const Curve& curve) const = 0;
  /// Sets the endomorphisms of a valid curve.
  virtual void find_maps(Curve& /*curve*/) const {}

  /// The reference law, for points other than the neutral element.
  [[nodiscard]] virtual bool satisfies(const Curve& curve, const ExactPoint& p) const = 0;
  [[nodiscard]] virtual ExactPoint negative(const Curve& curve, const ExactPoint& p) const = 0;
  [[nodiscard]] virtual ExactPoint sum(const Curve& curve, const ExactPoint& p,
                                       const ExactPoint& q) const = 0;

  /// Finds p.y from a reduced p.x, as SEC 1 decompresses a point whose sign bit is `odd`. False
  /// when no point has this x, or only one of order 2. Does not touch the heap.
  virtual bool lift_x(Point& p, bool odd, const Curve& curve, const FieldView& field) const = 0;

  [[nodiscard]] virtual std::vector<Described> systems() const = 0;
  [[nodiscard]] virtual GroupPtr group(const GroupRequest& request) const = 0;

  /// What `auto` stands for: the choices that measured fastest (see docs/performance.md).
  [[nodiscard]] virtual std::string fastest_system(const Curve& curve, Usage usage) const = 0;
  /// The width of a fresh point's NAF, and whether making its table affine pays.
  [[nodiscard]] virtual int fresh_width(const Curve& curve) const = 0;
  [[nodiscard]] virtual bool affine_table_pays(const Curve& curve) const = 0;

  std::string name;  ///< the `form` of a curve file
  std::string field_kind;
  std::string adjective;          ///< as in "a binary curve"
  std::vector<std::string> keys;  ///< of the coefficients
  /// For a point operation on its own. Its formulas are right outside the subgroup too.
  std::string usual_system;
};

/// Every form; core/forms/registry.inc lists them.
const std::vector<std::unique_ptr<const Form>>& forms();

/// By name in any letter case. Throws InputError.
const Form& find_form(std::string_view name, const FiniteField& field);

}  // namespace ecbench
