#pragma once

#include "core/curve/form.hpp"

namespace ecbench {

/// Checks G, n and h of a curve whose equation is sound, and works out those that were left out.
/// Throws InputError that names the failed check.
void settle_group(Curve& curve);

/// For the end of a message about a point that is off the curve: another form, with the same keys
/// and coefficients, that has the point. Empty where there is none.
std::string advice_on_form(const Curve& curve, const ExactPoint& p);

}  // namespace ecbench
