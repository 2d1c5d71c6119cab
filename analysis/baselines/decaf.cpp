#include <decaf/ed255.h>
#include <decaf/ed448.h>

#include <string>

#include "analysis/baselines/adapter.hpp"
#include "analysis/host/secrets.hpp"

namespace ecbench {
namespace {

// The library has each name once for each curve.
#define ECBENCH_DECAF_GROUP(Name, bits, eddsa_bits)                                              \
  struct Name {                                                                                  \
    using Element = decaf_##bits##_point_t;                                                      \
    using Number = decaf_##bits##_scalar_t;                                                      \
    static constexpr const char* prefix = "decaf_" #bits "_";                                    \
    static constexpr std::size_t bytes = DECAF_EDDSA_##eddsa_bits##_PUBLIC_BYTES;                \
    static constexpr int encode_ratio = DECAF_##bits##_EDDSA_ENCODE_RATIO;                       \
    static constexpr int decode_ratio = DECAF_##bits##_EDDSA_DECODE_RATIO;                       \
    static constexpr auto read_scalar = decaf_##bits##_scalar_decode_long;                       \
    static constexpr auto halve = decaf_##bits##_scalar_halve;                                   \
    static constexpr auto decode = decaf_##bits##_point_decode_like_eddsa_and_mul_by_ratio;      \
    static constexpr auto encode = decaf_##bits##_point_mul_by_ratio_and_encode_like_eddsa;      \
    static constexpr auto variable_base = decaf_##bits##_point_scalarmul;                        \
    static constexpr auto fixed_base = decaf_##bits##_precomputed_scalarmul;                     \
    static constexpr auto double_scalar = decaf_##bits##_point_double_scalarmul;                 \
    static constexpr auto fixed_double_scalar = decaf_##bits##_base_double_scalarmul_non_secret; \
    static auto table() { return decaf_##bits##_precomputed_base; }                              \
  }

ECBENCH_DECAF_GROUP(Group255, 255, 25519);
ECBENCH_DECAF_GROUP(Group448, 448, 448);

/// The library works on an isogenous curve. Coming and going each multiply a point by a power of
/// two, so the scalars are divided by those first.
template <class G>
class Decaf {
 public:
  struct Input {
    typename G::Element p, q;
    typename G::Number k, l;
  };

  Decaf(Job job, ecbench_notes& notes) : job_(job), call_(G::prefix) {
    static constexpr const char* calls[] = {"point_scalarmul", "precomputed_scalarmul",
                                            "point_double_scalarmul",
                                            "base_double_scalarmul_non_secret"};
    call_ += calls[static_cast<int>(job)];
    notes = {call_.c_str(), "an isogeny; encoding", nullptr, job != Job::fixed_double_scalar,
             "rfc8032"};
  }

  [[nodiscard]] std::unique_ptr<Input> load(const ecbench_input& input) const {
    // Version 1.0.2 gives the neutral element for kG + 0Q.
    if (job_ == Job::fixed_double_scalar && all_zero(input.l, G::bytes)) return nullptr;
    auto loaded = std::make_unique<Input>();
    const bool fixed = job_ == Job::fixed_base || job_ == Job::fixed_double_scalar;
    constexpr int both_ways = G::decode_ratio * G::encode_ratio;
    divide(loaded->k, input.k, fixed ? G::encode_ratio : both_ways);
    divide(loaded->l, input.l, both_ways);
    // The neutral element does not decode.
    const bool has_q = job_ == Job::double_scalar || job_ == Job::fixed_double_scalar;
    const bool read = (fixed || G::decode(loaded->p, input.p) == DECAF_SUCCESS) &&
                      (!has_q || G::decode(loaded->q, input.q) == DECAF_SUCCESS);
    return read ? std::move(loaded) : nullptr;
  }

  int multiply(const Input& input, std::uint8_t* out) const {
    typename G::Element r;
    switch (job_) {
      case Job::variable_base:
        G::variable_base(r, input.p, input.k);
        break;
      case Job::fixed_base:
        G::fixed_base(r, G::table(), input.k);
        break;
      case Job::double_scalar:
        G::double_scalar(r, input.p, input.k, input.q, input.l);
        break;
      default:
        G::fixed_double_scalar(r, input.k, input.q, input.l);
    }
    const UnreportedScope finished;
    G::encode(out, r);
    return ECBENCH_OK;
  }

 private:
  static void divide(typename G::Number k, const std::uint8_t* string, int power_of_two) {
    G::read_scalar(k, string, G::bytes);
    for (; power_of_two > 1; power_of_two /= 2) G::halve(k, k);
  }

  Job job_;
  std::string call_;
};

/// It reports an answer of zero as a failure.
template <auto function>
int exchange(const ecbench_input& input, std::uint8_t* out) {
  return function(out, input.p, input.k) == DECAF_SUCCESS ? ECBENCH_OK : ECBENCH_DECLINED;
}

/// Version 1.0.2 reads the top bit of u, which RFC 7748 ignores.
int exchange_25519(const ecbench_input& input, std::uint8_t* out) {
  if (input.p[DECAF_X25519_PUBLIC_BYTES - 1] >> 7 != 0) return ECBENCH_DECLINED;
  return exchange<decaf_x25519>(input, out);
}

int verify_25519(const ecbench_input& input, std::uint8_t* out) {
  return verdict(decaf_ed25519_verify(input.signature, input.p, input.message, input.message_bytes,
                                      0, DECAF_ED25519_NO_CONTEXT, 0) == DECAF_SUCCESS,
                 out);
}

int verify_448(const ecbench_input& input, std::uint8_t* out) {
  return verdict(decaf_ed448_verify(input.signature, input.p, input.message, input.message_bytes, 0,
                                    nullptr, 0) == DECAF_SUCCESS,
                 out);
}

ContextPtr open_task(const ecbench_task& task, ecbench_notes& notes) {
  static constexpr const char* zero_check = "a check that the answer is not zero";
  static constexpr PlainCall calls[] = {
      {"Curve25519", Job::x_only_ecdh, {"decaf_x25519", zero_check, nullptr, 1}, exchange_25519},
      {"Curve448", Job::x_only_ecdh, {"decaf_x448", zero_check, nullptr, 1}, exchange<decaf_x448>},
      {"Ed25519",
       Job::eddsa_verify,
       {"decaf_ed25519_verify", "SHA-512; decoding R; an isogeny"},
       verify_25519},
      {"Ed448",
       Job::eddsa_verify,
       {"decaf_ed448_verify", "SHAKE256; decoding R; an isogeny"},
       verify_448}};
  if (ContextPtr context = open_plain(calls, task, notes)) return context;
  if (const Job job = job_of(task); job <= Job::fixed_double_scalar) {
    if (is_curve(task, "Ed25519")) return context_of<Decaf<Group255>>(job, notes);
    if (is_curve(task, "Ed448")) return context_of<Decaf<Group448>>(job, notes);
  }
  throw Unbuilt(
      "libdecaf has only ecdh on Curve25519 and Curve448, and the four multiplications and "
      "eddsa-verify on Ed25519 and Ed448");
}

}  // namespace

BaselineCode decaf_code() { return code_of<open_task>("libdecaf", nullptr); }

}  // namespace ecbench
