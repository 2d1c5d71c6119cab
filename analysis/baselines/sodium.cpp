#include <sodium.h>

#include <array>

#include "analysis/baselines/adapter.hpp"

namespace ecbench {
namespace {

/// The library refuses a zero scalar, and the neutral element as an input or a product.
int status_of(int returned) { return returned == 0 ? ECBENCH_OK : ECBENCH_DECLINED; }

int exchange(const ecbench_input& input, std::uint8_t* out) {
  return status_of(crypto_scalarmult_curve25519(out, input.k, input.p));
}

int variable_base(const ecbench_input& input, std::uint8_t* out) {
  return status_of(crypto_scalarmult_ed25519_noclamp(out, input.k, input.p));
}

int fixed_base(const ecbench_input& input, std::uint8_t* out) {
  return status_of(crypto_scalarmult_ed25519_base_noclamp(out, input.k));
}

template <auto first_term>
int two_terms(const ecbench_input& input, std::uint8_t* out) {
  std::array<std::uint8_t, crypto_core_ed25519_BYTES> first, second;
  if (first_term(input, first.data()) != ECBENCH_OK ||
      variable_base({input.l, input.q}, second.data()) != ECBENCH_OK) {
    return ECBENCH_DECLINED;
  }
  return status_of(crypto_core_ed25519_add(out, first.data(), second.data()));
}

int verify(const ecbench_input& input, std::uint8_t* out) {
  return verdict(crypto_sign_ed25519_verify_detached(input.signature, input.message,
                                                     input.message_bytes, input.p) == 0,
                 out);
}

ContextPtr open_task(const ecbench_task& task, ecbench_notes& notes) {
  static constexpr PlainCall calls[] = {
      {"Curve25519",
       Job::x_only_ecdh,
       {"crypto_scalarmult_curve25519", "a check that the answer is not zero", nullptr, 1},
       exchange},
      {"Ed25519",
       Job::variable_base,
       {"crypto_scalarmult_ed25519_noclamp", "decoding; a subgroup check; encoding", nullptr, 1,
        "rfc8032"},
       variable_base},
      {"Ed25519",
       Job::fixed_base,
       {"crypto_scalarmult_ed25519_base_noclamp", "encoding", nullptr, 1, "rfc8032"},
       fixed_base},
      {"Ed25519",
       Job::double_scalar,
       {"crypto_scalarmult_ed25519_noclamp twice, crypto_core_ed25519_add",
        "two subgroup checks; each call decodes and encodes", nullptr, 0, "rfc8032"},
       two_terms<variable_base>},
      {"Ed25519",
       Job::fixed_double_scalar,
       {"crypto_scalarmult_ed25519_base_noclamp, crypto_scalarmult_ed25519_noclamp, "
        "crypto_core_ed25519_add",
        "a subgroup check; each call decodes and encodes", nullptr, 0, "rfc8032"},
       two_terms<fixed_base>},
      {"Ed25519",
       Job::eddsa_verify,
       {"crypto_sign_ed25519_verify_detached", "SHA-512; checks for points of small order"},
       verify}};
  // This is what selects the code for this processor.
  if (sodium_init() < 0) throw Broken("libsodium fails to start");
  if (ContextPtr context = open_plain(calls, task, notes)) return context;
  throw Unbuilt(
      "libsodium has only ecdh on Curve25519, and the four multiplications and eddsa-verify on "
      "Ed25519");
}

}  // namespace

BaselineCode sodium_code() { return code_of<open_task>("libsodium", sodium_version_string()); }

}  // namespace ecbench
