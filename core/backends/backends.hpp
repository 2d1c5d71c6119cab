// Joins a field implementation with a coordinate system.
#pragma once

#include "core/curve/form.hpp"

namespace ecbench {

struct CurveConstants;

/// Neither list holds `auto`.
std::vector<Described> backends();
std::vector<Described> coordinate_systems();

/// Whether this processor can run the back end, on some curve.
bool is_available(const std::string& backend);

/// `backend` with `auto` resolved. Throws Unsupported when this processor or curve lacks it, and
/// for one of lanes.hpp, as all below do.
std::string resolve_backend(const Curve& curve, const std::string& backend);

Routines scalar_routines(const Curve& curve, const std::string& backend);

/// Whether the prime fields of a resolved back end are constant time.
bool has_constant_time_field(const std::string& backend);

/// Whether the asm back end reduces modulo this prime by a method that only its shape allows.
bool has_special_reduction(const FiniteField& prime_field);

/// With a `tally` the group runs the same formulas over a counting field. `coordinates` is not
/// `auto`. Throws Unsupported.
GroupPtr make_group(const Curve& curve, const std::string& coordinates, const std::string& backend,
                    Tally* tally = nullptr);

/// What the kernel builds a group from.
CurveConstants constants_of(const Curve& curve);

}  // namespace ecbench
