// A key in place of a point.
#pragma once

#include "core/encodings/encoding.hpp"

namespace ecbench {

/// Whether the text is a key, or names a file, as FILE or FILE:KID.
bool names_key(std::string_view text);

/// The public point of such a key, in hex that a reader of `encoding` takes. Throws InputError,
/// also for a key of another curve.
std::string public_point(const std::string& text, const CurvePtr& curve, const Encoding& encoding);

}  // namespace ecbench
