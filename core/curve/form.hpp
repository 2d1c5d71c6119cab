#pragma once

#include <functional>

#include "core/curve/compression.hpp"
#include "core/kernel/base/tally.hpp"
#include "core/kernel/group/group.hpp"

namespace ecbench {

/// An entry of `ecbench list`.
struct Described {
  std::string name;
  std::string description;
};

class LaneGroup;
using GroupPtr = std::shared_ptr<const Group>;

struct GroupRequest {
  const Curve& curve;
  const std::string& coordinates;  ///< one of the form's
  Routines routines;
  Tally* tally;
};

/// A group as C++, for a target to compile.
struct GroupSource {
  /// Of core/kernel/formulas, whose systems.hpp declares it; also its namespace within `ecbench`.
  std::string folder;
  std::string type;  ///< within that namespace, over a field named `F`
};

/// A point of the reference. Unlike Point, it tells (0, 0) from the neutral element.
struct ExactPoint {
  Integer x, y;
  bool neutral = false;

  bool operator==(const ExactPoint&) const = default;
  [[nodiscard]] Point plain() const;
};

/// Like `ExactPoint::plain`, the first is for points of odd order; the others mind `holds_origin`.
ExactPoint exact(const Point& p);
ExactPoint exact(const Curve& curve, const Point& p);
Point plain(const Curve& curve, const ExactPoint& p);

/// A line's slope is its rise divided by its run.
struct Chord {
  Integer rise, run;
};

/// A change of coordinates to a curve of another form, over the same field. Both maps are right for
/// points other than the neutral element that have an x and a y on both curves.
struct Isomorphism {
  std::string form_name;
  std::vector<Integer> coefficients;
  std::function<ExactPoint(const ExactPoint&)> there, back;
};

/// Another form, and the way to it, where a curve has one.
struct Neighbour {
  std::string form_name;
  std::optional<Isomorphism> (*find)(const Curve&);
};

/// What an algorithm will do with its coordinates.
struct Usage {
  bool only_adds = false;  ///< it never doubles
  bool in_affine = false;  ///< its additions go through AffineSums
  bool ladder = false;     ///< it can run on x alone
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

  /// Nothing for a form whose law draws no lines.
  [[nodiscard]] virtual std::optional<Chord> tangent(const Curve& /*curve*/,
                                                     const ExactPoint& /*p*/) const {
    return {};
  }

  /// The y of each point with this x, in rising order.
  [[nodiscard]] virtual std::vector<Integer> ys_at(const Curve& curve, const Integer& x) const = 0;
  /// Every point whose x comes before this one of the field's elements is the double of another.
  [[nodiscard]] virtual Integer least_x_of_non_doubles(const Curve& /*curve*/) const { return 0; }
  /// Whether every point but the neutral element has an x and a y. Those of odd order always have.
  [[nodiscard]] virtual bool has_every_point(const Curve& /*curve*/) const { return true; }
  /// Why a coordinate system cannot hold the curve's points of even order; empty when it can.
  [[nodiscard]] virtual std::string even_order_flaw(const Curve& /*curve*/,
                                                    const std::string& /*system*/) const {
    return {};
  }

  /// Finds p.y from a reduced p.x, as SEC 1 decompresses a point whose sign bit is `odd`. False
  /// when no point has this x, or only one of order 2. Only over an extension field does it touch
  /// the heap.
  bool lift_x(Point& p, bool odd, const Curve& curve, const FieldView& field) const;
  [[nodiscard]] bool is_odd(const Point& p, const Curve& curve, const FieldView& field) const;
  /// For a curve that outlives it. By default it is SEC 1's.
  [[nodiscard]] virtual std::unique_ptr<const Compression> compression(const Curve& curve) const;

  [[nodiscard]] virtual std::vector<Described> systems() const = 0;
  [[nodiscard]] bool has_system(const std::string& system) const;
  [[nodiscard]] virtual GroupPtr group(const GroupRequest& request) const = 0;
  /// What `group` would make of this system, which is one of the form's.
  [[nodiscard]] virtual GroupSource group_source(const Curve& curve,
                                                 const std::string& system) const = 0;
  /// For a prime field, and the routines of a lane back end.
  [[nodiscard]] virtual std::shared_ptr<const LaneGroup> lane_group(
      const GroupRequest& request) const = 0;

  /// The coordinates of a named algorithm, unless those are named too. They may be a model's.
  [[nodiscard]] virtual std::string default_system(const Curve& curve, Usage usage) const = 0;

  std::string name;  ///< the `form` of a curve file
  std::string field_kind;
  std::string adjective;  ///< as in "a binary curve"
  std::string equation;
  std::vector<std::string> keys;        ///< of the coefficients
  std::vector<std::string> other_keys;  ///< if any: what else formulas may call each
  std::string usual_system;             ///< for a point operation on its own
  /// Perhaps a model's: a system with every capability, and right outside the subgroup too.
  std::string general_system;
  std::string encoding;  ///< if any: the one of `mul` that only this form has
  /// The neutral element, where it has an x and a y.
  ExactPoint neutral{.neutral = true};
  std::vector<Neighbour> neighbours;

 private:
  /// `lift_x` and `is_odd` over a prime or binary field.
  virtual bool solve_for_y(Point& p, bool odd, const Curve& curve,
                           const FieldView& field) const = 0;
  [[nodiscard]] virtual bool has_odd_sign(const Point& p, const FieldView& /*field*/) const {
    return p.y[0] % 2 == 1;
  }
};

/// Every form; core/forms/registry.inc lists them.
const std::vector<std::unique_ptr<const Form>>& forms();

/// By name in any letter case. Throws InputError.
const Form& find_form(std::string_view name, const FiniteField& field);

}  // namespace ecbench
