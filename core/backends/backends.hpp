// Joins a field implementation with a coordinate system.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/curve/curve.hpp"
#include "core/kernel/base/tally.hpp"
#include "core/kernel/group/group.hpp"

namespace ecbench {

/// An entry of `ecbench list`.
struct Described {
  std::string name;
  std::string description;
};

/// Neither list holds `auto`.
std::vector<Described> backends();
std::vector<Described> coordinate_systems();

/// `backend` with `auto` resolved. Throws Unsupported when this processor or curve lacks it.
std::string resolve_backend(const Curve& curve, const std::string& backend);

/// The group of `curve`, which must outlive it. With a `tally` it runs the same formulas over a
/// counting field. `coordinates` is not `auto`. Throws Unsupported.
std::unique_ptr<Group> make_group(const Curve& curve, const std::string& coordinates,
                                  const std::string& backend, Tally* tally = nullptr);

}  // namespace ecbench
