// The hash of RFC 8032, so that a library can be handed a signature that it will accept.
#pragma once

#include <optional>
#include <string_view>

#include "analysis/baselines/bytes.hpp"

namespace ecbench {

/// The number that Ed25519 or Ed448 makes of R, A and the message, one after another in `text`.
/// It is not reduced. Nothing for any other curve. Throws Unsupported in a build without OpenSSL.
std::optional<Integer> eddsa_hash(std::string_view curve, const Bytes& text);

}  // namespace ecbench
