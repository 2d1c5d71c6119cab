#pragma once

#include <vector>

namespace ecbench {

/// Numbers are in hex. A prime curve has `p`, and a binary curve has `poly`. `a` and `b` are the
/// form's two coefficients: a and d, or A and B.
struct NamedCurve {
  const char* name;
  std::vector<const char*> aliases;
  const char* form = "weierstrass";
  const char* p = nullptr;
  std::vector<int> poly;
  const char *a, *b, *gx, *gy, *n, *h;
};

const std::vector<NamedCurve>& named_curve_data();

}  // namespace ecbench
