// Curves as users give them: a name, a file, or a mapping in a config.
#pragma once

#include <string>

#include "cli/config/tree.hpp"
#include "core/curve/curve.hpp"

namespace ecbench {

/// A name or alias, `FILE`, `FILE:NAME`, or a mapping of parameters, which may be text in braces.
/// A file is relative to the node's own, and is YAML, JSON, PEM or DER. The curve is validated.
/// Throws InputError.
CurvePtr load_curve(const Node& node);

/// The value of `--curve`.
CurvePtr load_curve(const std::string& text);

/// A number of the curve as a file would hold it: decimal over a small field, and else hex.
std::string constant_text(const Curve& curve, const Integer& value);
/// The same, or `c0 + c1*i` over an extension field.
std::string element_text(const Curve& curve, const Integer& element);

}  // namespace ecbench
