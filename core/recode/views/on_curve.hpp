// Recodings of one scalar whose constants come from a curve.
#pragma once

#include "core/curve/curve.hpp"
#include "core/recode/views/recoding.hpp"

namespace ecbench {

/// The two halves, each recoded by `half`.
std::unique_ptr<Recoding> glv_recoding(const Curve& curve, std::unique_ptr<Recoding> half);
std::unique_ptr<Recoding> tnaf_recoding(const Curve& curve, int w);
/// Position i is worth 1 / 2^i, modulo n.
std::unique_ptr<Recoding> halving_recoding(const Curve& curve, int w);
/// See `plan_radix`. With `by_bits`, each set bit of a digit is an addition.
std::unique_ptr<Recoding> radix_recoding(const Curve& curve, int rows, bool blinded,
                                         bool by_bits = false);

}  // namespace ecbench
