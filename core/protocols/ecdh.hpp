#pragma once

#include "core/engine/multiplier.hpp"

namespace ecbench {

/// The Diffie-Hellman primitive of SEC 1, 3.3.1, on a `variable_base` multiplier: checks that
/// the one `peer` is on the curve, and writes the x of secret * peer. False for a bad peer or for
/// infinity. The peer is taken to be in the subgroup, as PointReader ensures. Constant time in the
/// secret when the multiplier is.
bool ecdh(FieldInteger& shared, Multiplier& multiplier, ScalarIn secret, const PointsIn& peer);

/// The same for several exchanges at once, whose answers are the x of `products`. False when any
/// fails.
bool ecdh(const PointsOut& products, Multiplier& multiplier, const Terms& exchanges);

}  // namespace ecbench
