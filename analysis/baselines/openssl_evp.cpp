#include "analysis/baselines/openssl_evp.hpp"

#include <openssl/err.h>
#include <openssl/evp.h>

namespace ecbench {
namespace {

struct FreeEvp {
  void operator()(EVP_PKEY* key) const { EVP_PKEY_free(key); }
  void operator()(EVP_PKEY_CTX* context) const { EVP_PKEY_CTX_free(context); }
  void operator()(EVP_MD_CTX* context) const { EVP_MD_CTX_free(context); }
};
template <class T>
using Owned = std::unique_ptr<T, FreeEvp>;

/// OpenSSL's number for an algorithm, and the length of its keys.
struct KeyType {
  int id;
  std::size_t bytes;

  [[nodiscard]] Owned<EVP_PKEY> public_key(const std::uint8_t* string) const {
    return Owned<EVP_PKEY>(EVP_PKEY_new_raw_public_key(id, nullptr, string, bytes));
  }
};

struct Exchange {
  struct Input {
    Owned<EVP_PKEY_CTX> context;
  };

  [[nodiscard]] std::unique_ptr<Input> load(const ecbench_input& input) const {
    const Owned<EVP_PKEY> secret(
        EVP_PKEY_new_raw_private_key(type.id, nullptr, input.k, type.bytes));
    Owned<EVP_PKEY_CTX> context(EVP_PKEY_CTX_new(secret.get(), nullptr));
    const bool ready = EVP_PKEY_derive_init(context.get()) == 1 &&
                       EVP_PKEY_derive_set_peer(context.get(), type.public_key(input.p).get()) == 1;
    return ready ? std::make_unique<Input>(Input{std::move(context)}) : nullptr;
  }

  /// It refuses to give an answer of zero.
  int multiply(const Input& input, std::uint8_t* out) const {
    std::size_t size = type.bytes;
    if (EVP_PKEY_derive(input.context.get(), out, &size) == 1) return ECBENCH_OK;
    ERR_clear_error();
    return ECBENCH_DECLINED;
  }

  KeyType type;
};

struct Verifier {
  struct Input {
    const ecbench_input& given;
    Owned<EVP_MD_CTX> context;
  };

  [[nodiscard]] std::unique_ptr<Input> load(const ecbench_input& input) const {
    Owned<EVP_MD_CTX> context(EVP_MD_CTX_new());
    const bool ready = EVP_DigestVerifyInit(context.get(), nullptr, nullptr, nullptr,
                                            type.public_key(input.p).get()) == 1;
    return ready ? std::make_unique<Input>(Input{input, std::move(context)}) : nullptr;
  }

  /// A context serves one verification, so a copy is used up.
  int multiply(const Input& input, std::uint8_t* out) const {
    if (EVP_MD_CTX_copy_ex(copy.get(), input.context.get()) != 1) return ECBENCH_ERROR;
    const int holds = EVP_DigestVerify(copy.get(), input.given.signature, 2 * type.bytes,
                                       input.given.message, input.given.message_bytes);
    if (holds != 1) ERR_clear_error();
    return verdict(holds == 1, out);
  }

  KeyType type;
  Owned<EVP_MD_CTX> copy{EVP_MD_CTX_new()};
};

}  // namespace

ContextPtr open_openssl_evp(const ecbench_task& task, ecbench_notes& notes) {
  const Job job = job_of(task);
  if (const bool small = is_curve(task, "Curve25519");
      job == Job::x_only_ecdh && (small || is_curve(task, "Curve448"))) {
    notes = {"EVP_PKEY_derive", "a check that the answer is not zero", nullptr, 1};
    return context_of<Exchange>(
        Exchange{small ? KeyType{EVP_PKEY_X25519, 32} : KeyType{EVP_PKEY_X448, 56}});
  }
  if (const bool small = is_curve(task, "Ed25519");
      job == Job::eddsa_verify && (small || is_curve(task, "Ed448"))) {
    notes = {"EVP_DigestVerify", small ? "copying a context; SHA-512"
                                       : "copying a context; SHAKE256; decoding R; an isogeny"};
    return context_of<Verifier>(
        Verifier{small ? KeyType{EVP_PKEY_ED25519, 32} : KeyType{EVP_PKEY_ED448, 57}});
  }
  throw Unbuilt(
      "beside Weierstrass curves, OpenSSL has only ecdh on Curve25519 and Curve448, and "
      "eddsa-verify on Ed25519 and Ed448");
}

}  // namespace ecbench
