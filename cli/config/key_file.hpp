// The curve of a PEM or DER file: EC parameters, a key, a certificate or a request for one.
#pragma once

#include <optional>
#include <string>

#include "core/curve/curve.hpp"

namespace ecbench {

/// That of the first object that has one. A curve that only its name identifies, such as Ed25519,
/// is the built-in one. The name is OpenSSL's, or empty. Nothing for a file of other text.
/// Throws InputError.
std::optional<CurveParameters> read_key_file(const std::string& bytes);

}  // namespace ecbench
