#pragma once

#include <openssl/ec.h>

#include <cstdint>
#include <span>

namespace ecbench {

/// ECDSA_sign_setup with this big-endian nonce. OpenSSL has no parameter for one, so it is handed
/// over as the next random bytes that this thread draws.
bool set_up_signature(EC_KEY* key, BN_CTX* context, std::span<const std::uint8_t> nonce,
                      BIGNUM** inverse, BIGNUM** r);

}  // namespace ecbench
