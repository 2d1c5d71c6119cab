#include "analysis/baselines/eddsa_hash.hpp"

#ifdef ECBENCH_HAS_OPENSSL
#include <openssl/evp.h>
#endif

#include <memory>

#include "core/base/errors.hpp"

namespace ecbench {

std::optional<Integer> eddsa_hash(std::string_view curve, [[maybe_unused]] const Bytes& text) {
  if (curve != "Ed25519" && curve != "Ed448") return {};
#ifdef ECBENCH_HAS_OPENSSL
  // Ed448's prefix says that there is no prehash, and no context.
  using namespace std::string_view_literals;
  const bool shake = curve == "Ed448";
  const std::string_view prefix = shake ? "SigEd448\0\0"sv : ""sv;
  Bytes digest(shake ? 114 : 64);
  const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> hash(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  if (EVP_DigestInit(hash.get(), shake ? EVP_shake256() : EVP_sha512()) != 1 ||
      EVP_DigestUpdate(hash.get(), prefix.data(), prefix.size()) != 1 ||
      EVP_DigestUpdate(hash.get(), text.data(), text.size()) != 1 ||
      (shake ? EVP_DigestFinalXOF(hash.get(), digest.data(), digest.size())
             : EVP_DigestFinal(hash.get(), digest.data(), nullptr)) != 1) {
    throw Broken("OpenSSL fails to hash the messages that a baseline verifies");
  }
  return from_little_endian(digest.data(), digest.size());
#else
  throw Missing(
      "built without openssl, which hashes the messages that a baseline verifies: install "
      "libssl-dev and build again",
      "openssl");
#endif
}

}  // namespace ecbench
