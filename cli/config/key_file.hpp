// The curve of a PEM or DER file: EC parameters, a key, a certificate or a request for one.
#pragma once

#include <string_view>

#include "core/curve/curve.hpp"

namespace ecbench {

bool is_key_file(std::string_view contents);

/// That of the first object that has one. A curve that only its name identifies, such as Ed25519,
/// is the built-in one. The name is OpenSSL's, or empty. Throws InputError.
CurveParameters read_key_file(std::string_view contents);

}  // namespace ecbench
