// The radix B of the M-ary method of wu2025, and its number of rows d.
#pragma once

#include "core/curve/curve.hpp"
#include "core/kernel/base/arena.hpp"
#include "core/kernel/recode/radix.hpp"

namespace ecbench {

/// B = ceil(range^(1/d)), where the range is n, or 2^64 n when blinded. Throws Unsupported when B
/// passes 2^31.
RadixRecoder plan_radix(Arena& arena, const Curve& curve, int rows, bool blinded);

/// wu2025 Alg. 3: ceil(ln p / (W(batch / e) + 1)), with Lambert's W.
int lambert_rows(const Curve& curve, std::size_t batch, bool blinded);

/// The least d that minimises d (B + batch), which the formula above misses for most batches.
int best_rows(const Curve& curve, std::size_t batch, bool blinded);

/// wu2025 eq. 38, read as B = e: ceil(ln p).
int natural_rows(const Curve& curve);

}  // namespace ecbench
