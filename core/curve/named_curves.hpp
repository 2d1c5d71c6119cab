#pragma once

#include <vector>

namespace ecbench {

/// Numbers are in hex. A prime curve has `p`, and a binary curve has `poly`. An element
/// of an extension is `c0,c1`.
struct NamedCurve {
  const char* name;
  std::vector<const char*> aliases;
  const char* form = "weierstrass";
  const char* p = nullptr;
  std::vector<int> poly;
  const char* extension = "";
  std::vector<const char*> coefficients;  ///< in the order of the form's keys
  const char *gx, *gy, *n, *h;
};

const std::vector<NamedCurve>& named_curve_data();

}  // namespace ecbench
