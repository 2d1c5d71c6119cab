#include <secp256k1.h>
#include <secp256k1_ecdh.h>

#include <algorithm>
#include <array>

#include "analysis/baselines/adapter.hpp"
#include "analysis/host/secrets.hpp"

namespace ecbench {
namespace {

constexpr std::size_t number_bytes = 32;
constexpr std::size_t xy_bytes = 2 * number_bytes;

class Secp256k1 {
 public:
  struct Input {
    const std::uint8_t *k, *l;
    const std::uint8_t* xy;  ///< of P
    secp256k1_pubkey p, q;
    secp256k1_ecdsa_signature signature;
    Bytes digest;
    std::array<std::uint8_t, xy_bytes> sum;
  };

  Secp256k1(const ecbench_task& task, ecbench_notes& notes)
      : curve_(*task.curve),
        job_(job_of(task)),
        secret_(task.constant_time != 0 && (job_ == Job::variable_base || job_ == Job::ecdh)) {
    static constexpr const char* calls[][2] = {
        {"secp256k1_ec_pubkey_tweak_mul", "a constant-time inversion"},
        {"secp256k1_ec_pubkey_create", "a constant-time inversion"},
        {"secp256k1_ec_pubkey_tweak_mul twice, secp256k1_ec_pubkey_combine", "two more inversions"},
        {"secp256k1_ecdsa_verify", "a scalar inversion; it compares x without an affine result"},
        {"secp256k1_ec_pubkey_parse, secp256k1_ec_pubkey_tweak_mul", "a constant-time inversion"},
        {"secp256k1_ecdsa_sign", "blinding; it picks the lower of s and -s"},
        {"secp256k1_ecdsa_verify", "none"}};
    notes.call = calls[static_cast<int>(job_)][0];
    notes.extra_work = calls[static_cast<int>(job_)][1];
    if (secret_) {
      notes.call =
          job_ == Job::ecdh ? "secp256k1_ec_pubkey_parse, secp256k1_ecdh" : "secp256k1_ecdh";
    }
    notes.constant_time = secret_ || job_ == Job::fixed_base || job_ == Job::ecdsa_sign;
    context_.reset(secp256k1_context_create(SECP256K1_CONTEXT_NONE));
  }

  /// The library has no zero scalar and no point at infinity.
  std::unique_ptr<Input> load(const ecbench_input& input) const {
    auto loaded = std::make_unique<Input>(Input{input.k, input.l, input.p});
    if (input.message != nullptr)
      loaded->digest.assign(input.message, input.message + number_bytes);
    if (job_ == Job::ecdsa_sign) return loaded;
    if (job_ == Job::ecdsa_verify) {
      return parse(loaded->q, input.p) && parse(loaded->signature, input.signature)
                 ? std::move(loaded)
                 : nullptr;
    }
    if (all_zero(input.k, number_bytes) || !parse(loaded->p, input.p)) return nullptr;
    if (job_ != Job::double_scalar && job_ != Job::fixed_double_scalar) return loaded;
    if (all_zero(input.l, number_bytes) || !parse(loaded->q, input.q)) return nullptr;
    if (job_ == Job::double_scalar) return loaded;

    if (two_terms(*loaded, loaded->sum.data()) != ECBENCH_OK) return nullptr;
    const auto made = sign_sum(curve_, input, loaded->sum.data());
    if (!made) return nullptr;
    loaded->digest = big_endian(made->digest, number_bytes);
    const Bytes compact = big_endian((made->r << 8 * number_bytes) + made->s, xy_bytes);
    return parse(loaded->signature, compact.data()) ? std::move(loaded) : nullptr;
  }

  int multiply(const Input& input, std::uint8_t* out) const {
    secp256k1_pubkey r = input.p;
    switch (job_) {
      case Job::variable_base:
        if (secret_) return exchange(r, input.k, out, xy_bytes);
        return write(secp256k1_ec_pubkey_tweak_mul(context_.get(), &r, input.k), r, out);
      case Job::fixed_base:
        return write(secp256k1_ec_pubkey_create(context_.get(), &r, input.k), r, out);
      case Job::double_scalar:
        return two_terms(input, out);
      case Job::fixed_double_scalar:
        std::ranges::copy(input.sum, out);
        return holds(input) ? ECBENCH_OK : ECBENCH_ERROR;
      case Job::ecdh:
        if (!parse(r, input.xy)) return ECBENCH_ERROR;
        if (secret_) return exchange(r, input.k, out, number_bytes);
        return write(secp256k1_ec_pubkey_tweak_mul(context_.get(), &r, input.k), r, out,
                     number_bytes);
      case Job::ecdsa_sign:
        return sign(input, out);
      default:
        return verdict(holds(input), out);
    }
  }

 private:
  /// The call's hash is replaced by a copy of the first `wanted` bytes of x and y.
  int exchange(const secp256k1_pubkey& p, const std::uint8_t* k, std::uint8_t* out,
               std::size_t wanted) const {
    const auto copy = [](unsigned char* to, const unsigned char* x, const unsigned char* y,
                         void* size) {
      std::copy_n(y, *static_cast<std::size_t*>(size) - number_bytes,
                  std::copy_n(x, number_bytes, to));
      return 1;
    };
    return outcome(secp256k1_ecdh(context_.get(), out, &p, k, copy, &wanted));
  }

  int sign(const Input& input, std::uint8_t* out) const {
    const auto given = [](unsigned char* nonce, const unsigned char*, const unsigned char*,
                          const unsigned char*, void* k, unsigned attempt) {
      std::copy_n(static_cast<const std::uint8_t*>(k), number_bytes, nonce);
      return attempt == 0 ? 1 : 0;
    };
    secp256k1_ecdsa_signature made;
    const int status =
        secp256k1_ecdsa_sign(context_.get(), &made, input.digest.data(), input.l, given, input.k);
    mark_public(&made, sizeof made);
    secp256k1_ecdsa_signature_serialize_compact(context_.get(), out, &made);
    return outcome(status);
  }

  static int outcome(int status) {
    mark_public(&status, sizeof status);
    return status == 1 ? ECBENCH_OK : ECBENCH_ERROR;
  }

  [[nodiscard]] bool holds(const Input& input) const {
    return secp256k1_ecdsa_verify(context_.get(), &input.signature, input.digest.data(),
                                  &input.q) == 1;
  }

  /// Only the lower of s and -s is accepted; the other negates the sum, at the same cost.
  bool parse(secp256k1_ecdsa_signature& signature, const std::uint8_t* rs) const {
    if (secp256k1_ecdsa_signature_parse_compact(context_.get(), &signature, rs) != 1) return false;
    secp256k1_ecdsa_signature_normalize(context_.get(), &signature, &signature);
    return true;
  }

  bool parse(secp256k1_pubkey& key, const std::uint8_t* xy) const {
    std::array<std::uint8_t, 1 + xy_bytes> encoded{4};
    std::copy_n(xy, xy_bytes, encoded.begin() + 1);
    return secp256k1_ec_pubkey_parse(context_.get(), &key, encoded.data(), encoded.size()) == 1;
  }

  int write(int status, const secp256k1_pubkey& key, std::uint8_t* out,
            std::size_t wanted = xy_bytes) const {
    if (outcome(status) != ECBENCH_OK) return ECBENCH_ERROR;
    mark_public(&key, sizeof key);
    std::array<std::uint8_t, 1 + xy_bytes> encoded;
    std::size_t size = encoded.size();
    secp256k1_ec_pubkey_serialize(context_.get(), encoded.data(), &size, &key,
                                  SECP256K1_EC_UNCOMPRESSED);
    std::copy_n(encoded.begin() + 1, wanted, out);
    return ECBENCH_OK;
  }

  int two_terms(const Input& input, std::uint8_t* out) const {
    secp256k1_pubkey first = input.p, second = input.q, sum;
    if (secp256k1_ec_pubkey_tweak_mul(context_.get(), &first, input.k) != 1 ||
        secp256k1_ec_pubkey_tweak_mul(context_.get(), &second, input.l) != 1) {
      return ECBENCH_ERROR;
    }
    const secp256k1_pubkey* terms[] = {&first, &second};
    if (secp256k1_ec_pubkey_combine(context_.get(), &sum, terms, 2) == 1) return write(1, sum, out);
    std::fill_n(out, xy_bytes, 0);  // it fails only on a sum at infinity
    return ECBENCH_OK;
  }

  const ecbench_curve& curve_;
  Job job_;
  bool secret_;  ///< kP is by secp256k1_ecdh, which is constant time, and slower
  std::unique_ptr<secp256k1_context, void (*)(secp256k1_context*)> context_{
      nullptr, secp256k1_context_destroy};
};

ContextPtr open_task(const ecbench_task& task, ecbench_notes& notes) {
  if (!is_curve(task, "secp256k1")) throw Unbuilt("libsecp256k1 has only secp256k1");
  if (job_of(task) > Job::ecdsa_verify)
    throw Unbuilt("libsecp256k1 has no public call for this workload");
  return context_of<Secp256k1>(task, notes);
}

}  // namespace

BaselineCode secp256k1_code() {
  return code_of<open_task>("libsecp256k1", ECBENCH_SECP256K1_VERSION);
}

}  // namespace ecbench
