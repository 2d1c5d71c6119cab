#define OPENSSL_SUPPRESS_DEPRECATED

#include "analysis/baselines/openssl_nonce.hpp"

#include <openssl/rand.h>

#include <algorithm>
#include <utility>

namespace ecbench {
namespace {

thread_local std::span<const std::uint8_t> next_nonce;

/// OpenSSL may draw a bit more than n has, so the nonce stands at the low end.
int draw(unsigned char* out, int count) {
  const auto nonce = std::exchange(next_nonce, {});
  if (nonce.empty()) return RAND_OpenSSL()->bytes(out, count);
  if (std::ssize(nonce) > count) return 0;
  std::ranges::copy(nonce, std::fill_n(out, count - std::ssize(nonce), 0));
  return 1;
}

}  // namespace

bool set_up_signature(EC_KEY* key, BN_CTX* context, std::span<const std::uint8_t> nonce,
                      BIGNUM** inverse, BIGNUM** r) {
  static const bool installed = [] {
    static RAND_METHOD method = *RAND_OpenSSL();
    method.bytes = draw;
    return RAND_set_rand_method(&method) == 1;
  }();
  next_nonce = nonce;
  const bool done = installed && ECDSA_sign_setup(key, context, inverse, r) == 1;
  next_nonce = {};
  return done;
}

}  // namespace ecbench
