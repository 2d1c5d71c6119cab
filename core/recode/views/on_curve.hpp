// Recodings of one scalar whose constants come from a curve.
#pragma once

#include "core/curve/curve.hpp"
#include "core/recode/views/recoding.hpp"

namespace ecbench {

/// The parts of a split, each recoded by `of_part`.
std::unique_ptr<Recoding> glv_recoding(const Curve& curve, int parts,
                                       std::unique_ptr<Recoding> of_part);
/// The 1 that made the first part odd comes off its lowest digit.
std::unique_ptr<Recoding> sign_aligned_recoding(const Curve& curve, int parts);
std::unique_ptr<Recoding> tnaf_recoding(const Curve& curve, int w);
/// Position i is worth 1 / 2^i, modulo n.
std::unique_ptr<Recoding> halving_recoding(const Curve& curve, int w);
/// See `plan_radix`. With `by_bits`, each set bit of a digit is an addition.
std::unique_ptr<Recoding> radix_recoding(const Curve& curve, int rows, bool blinded,
                                         bool by_bits = false);

}  // namespace ecbench
