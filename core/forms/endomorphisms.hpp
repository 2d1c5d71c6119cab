// Finding a curve's endomorphisms from its numbers. Each is tried on G before it is added.
#pragma once

#include "core/curve/form.hpp"

namespace ecbench {

/// Whether the multiples of G are all the points of order n, so that every endomorphism multiplies
/// them by one integer. By the Weil pairing, few curves can hold others.
bool has_one_subgroup(const Curve& curve);

/// Adds (x, y) -> (c x', d y' + e x'), which maps the curve to itself, if its square is -1.
void add_conjugation(Curve& curve, const Integer& c, const Integer& d, const Integer& e);

/// Adds those of a twisted Edwards curve.
void add_isogenies(Curve& curve);

}  // namespace ecbench
