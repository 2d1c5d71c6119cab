#include <nettle/bignum.h>
#include <nettle/curve25519.h>
#include <nettle/curve448.h>
#include <nettle/ecc-curve.h>
#include <nettle/ecc.h>
#include <nettle/ecdsa.h>
#include <nettle/eddsa.h>

#include <algorithm>

#include "analysis/baselines/adapter.hpp"
#include "analysis/host/secrets.hpp"
#include "core/curve/reference.hpp"

namespace ecbench {
namespace {

/// One of nettle's types, initialised and cleared.
template <class T, auto init, auto clear>
struct Held : T {
  template <class... Arguments>
  explicit Held(Arguments... arguments) : T{} {
    init(this, arguments...);
  }
  Held(const Held&) = delete;
  Held& operator=(const Held&) = delete;
  ~Held() { clear(this); }
};
using NettlePoint = Held<ecc_point, ecc_point_init, ecc_point_clear>;
using NettleScalar = Held<ecc_scalar, ecc_scalar_init, ecc_scalar_clear>;
using NettleSignature = Held<dsa_signature, dsa_signature_init, dsa_signature_clear>;

struct KnownCurve {
  const char* name;
  const ecc_curve* (*get)();
};

const KnownCurve& known_curve(const ecbench_task& task) {
  static constexpr KnownCurve known[] = {{"P-192", nettle_get_secp_192r1},
                                         {"P-224", nettle_get_secp_224r1},
                                         {"P-256", nettle_get_secp_256r1},
                                         {"P-384", nettle_get_secp_384r1},
                                         {"P-521", nettle_get_secp_521r1}};
  for (const KnownCurve& entry : known) {
    if (is_curve(task, entry.name)) return entry;
  }
  throw Unbuilt(
      "nettle has only P-192, P-224, P-256, P-384 and P-521; ecdh on Curve25519 and Curve448; and "
      "eddsa-verify on Ed25519 and Ed448");
}

class Nettle {
 public:
  struct Input {
    explicit Input(const ecc_curve* curve) : k(curve), l(curve), p(curve), q(curve) {}

    NettleScalar k, l;
    NettlePoint p, q;
    NettleSignature signature;
    Bytes digest, sum, nonce;
    Integer x, y;  ///< of P
  };

  Nettle(const ecbench_task& task, ecbench_notes& notes)
      : curve_(*task.curve),
        job_(job_of(task)),
        parameters_(named_curve(known_curve(task).name)),
        result_(known_curve(task).get()) {
    if (job_ > Job::ecdsa_verify) throw Unbuilt("nettle has no call for this workload");
    static constexpr const char* calls[][2] = {
        {"ecc_point_mul", "heap allocation"},
        {"ecc_point_mul_g", "heap allocation"},
        {"ecc_point_mul twice", "nettle has no public addition, so GMP adds the affine products"},
        {"ecdsa_verify", "heap allocation; a scalar inversion; only x is made affine"},
        {"ecc_point_set, ecc_point_mul", "heap allocation; y is made affine too"},
        {"ecdsa_sign", "heap allocation"},
        {"ecdsa_verify", "heap allocation"}};
    notes.call = calls[static_cast<int>(job_)][0];
    notes.extra_work = calls[static_cast<int>(job_)][1];
    notes.constant_time = has_one_term() || job_ == Job::ecdsa_sign;
  }

  /// The library has no zero scalar and no point at infinity.
  std::unique_ptr<Input> load(const ecbench_input& input) {
    auto loaded = std::make_unique<Input>(result_.ecc);
    const std::size_t size = curve_.scalar_bytes;
    if (job_ == Job::ecdsa_sign) {
      loaded->digest.assign(input.message, input.message + input.message_bytes);
      loaded->nonce.assign(input.k, input.k + size);
      return set(loaded->l, input.l) ? std::move(loaded) : nullptr;
    }
    loaded->x = from_big_endian(input.p, curve_.field_bytes);
    loaded->y = from_big_endian(input.p + curve_.field_bytes, curve_.field_bytes);
    if (job_ == Job::ecdsa_verify) {
      mpz_set(loaded->signature.r, from_big_endian(input.signature, size).get_mpz_t());
      mpz_set(loaded->signature.s, from_big_endian(input.signature + size, size).get_mpz_t());
      loaded->digest.assign(input.message, input.message + input.message_bytes);
      return set(loaded->q, loaded->x, loaded->y) ? std::move(loaded) : nullptr;
    }
    if (!set(loaded->k, input.k, loaded->p, input.p)) return nullptr;
    if (has_one_term()) return loaded;
    if (!set(loaded->l, input.l, loaded->q, input.q)) return nullptr;
    if (job_ == Job::double_scalar) return loaded;

    loaded->sum = two_terms(*loaded);
    const auto made = sign_sum(curve_, input, loaded->sum.data());
    if (!made) return nullptr;
    mpz_set(loaded->signature.r, made->r.get_mpz_t());
    mpz_set(loaded->signature.s, made->s.get_mpz_t());
    loaded->digest = digest_bytes(made->digest, parameters_->order_bits);
    return loaded;
  }

  int multiply(const Input& input, std::uint8_t* out) {
    if (job_ == Job::fixed_double_scalar) {
      std::ranges::copy(input.sum, out);
      return holds(input) ? ECBENCH_OK : ECBENCH_ERROR;
    }
    if (job_ == Job::ecdsa_verify) return verdict(holds(input), out);
    if (job_ == Job::ecdsa_sign) return sign(input, out);
    if (job_ == Job::ecdh) {
      if (!set(peer_, input.x, input.y)) return ECBENCH_ERROR;
      product(input.k, &peer_);
      write_big_endian(out, curve_.field_bytes, x_);
      return ECBENCH_OK;
    }
    if (job_ == Job::double_scalar) {
      std::ranges::copy(two_terms(input), out);
      return ECBENCH_OK;
    }
    product(input.k, job_ == Job::fixed_base ? nullptr : &input.p);
    write_big_endian(out, curve_.field_bytes, x_);
    write_big_endian(out + curve_.field_bytes, curve_.field_bytes, y_);
    return ECBENCH_OK;
  }

 private:
  [[nodiscard]] bool has_one_term() const {
    return job_ == Job::variable_base || job_ == Job::fixed_base || job_ == Job::ecdh;
  }

  /// Nettle draws its nonce as one big-endian string of n's length.
  int sign(const Input& input, std::uint8_t* out) {
    const auto draw = [](void* nonce, std::size_t size, std::uint8_t* to) {
      std::copy_n(static_cast<const std::uint8_t*>(nonce), size, to);
    };
    ecdsa_sign(&input.l, const_cast<std::uint8_t*>(input.nonce.data()), draw, input.digest.size(),
               input.digest.data(), &made_);
    const std::size_t size = curve_.scalar_bytes;
    const UnreportedScope finished;
    nettle_mpz_get_str_256(size, out, made_.r);
    nettle_mpz_get_str_256(size, out + size, made_.s);
    return ECBENCH_OK;
  }

  static bool holds(const Input& input) {
    return ecdsa_verify(&input.q, input.digest.size(), input.digest.data(), &input.signature) == 1;
  }

  /// Checks that the point is on the curve.
  static bool set(ecc_point& p, const Integer& x, const Integer& y) {
    return ecc_point_set(&p, x.get_mpz_t(), y.get_mpz_t()) == 1;
  }

  bool set(ecc_scalar& k, const std::uint8_t* scalar) const {
    return ecc_scalar_set(&k, from_big_endian(scalar, curve_.scalar_bytes).get_mpz_t()) == 1;
  }

  bool set(ecc_scalar& k, const std::uint8_t* scalar, ecc_point& p, const std::uint8_t* xy) const {
    const std::size_t size = curve_.field_bytes;
    return set(k, scalar) && set(p, from_big_endian(xy, size), from_big_endian(xy + size, size));
  }

  /// Leaves kP, or kG for a null P, in x_ and y_.
  void product(const ecc_scalar& k, const ecc_point* p) {
    p != nullptr ? ecc_point_mul(&result_, &k, p) : ecc_point_mul_g(&result_, &k);
    mark_public(result_.p, 2 * ecc_size(result_.ecc) * sizeof(mp_limb_t));
    ecc_point_get(&result_, x_.get_mpz_t(), y_.get_mpz_t());
  }

  Bytes two_terms(const Input& input) {
    product(input.k, job_ == Job::double_scalar ? &input.p : nullptr);
    const Point first{to_field_integer(x_), to_field_integer(y_)};
    product(input.l, &input.q);
    const Point second{to_field_integer(x_), to_field_integer(y_)};
    return point_bytes(reference::add(*parameters_, first, second), *parameters_);
  }

  const ecbench_curve& curve_;
  Job job_;
  CurvePtr parameters_;
  NettlePoint result_, peer_{result_.ecc};
  NettleSignature made_;
  Integer x_, y_;
};

template <auto function>
int exchange(const ecbench_input& input, std::uint8_t* out) {
  function(out, input.k, input.p);
  return ECBENCH_OK;
}

template <auto function>
int verify(const ecbench_input& input, std::uint8_t* out) {
  return verdict(function(input.p, input.message_bytes, input.message, input.signature) == 1, out);
}

ContextPtr open_task(const ecbench_task& task, ecbench_notes& notes) {
  static constexpr PlainCall calls[] = {
      {"Curve25519",
       Job::x_only_ecdh,
       {"curve25519_mul", "heap allocation", nullptr, 1},
       exchange<curve25519_mul>},
      {"Curve448",
       Job::x_only_ecdh,
       {"curve448_mul", "heap allocation", nullptr, 1},
       exchange<curve448_mul>},
      {"Ed25519",
       Job::eddsa_verify,
       {"ed25519_sha512_verify", "heap allocation; SHA-512; decoding R"},
       verify<ed25519_sha512_verify>},
      {"Ed448",
       Job::eddsa_verify,
       {"ed448_shake256_verify", "heap allocation; SHAKE256; decoding R"},
       verify<ed448_shake256_verify>}};
  ContextPtr plain = open_plain(calls, task, notes);
  return plain ? std::move(plain) : context_of<Nettle>(task, notes);
}

}  // namespace

BaselineCode nettle_code() { return code_of<open_task>("nettle", ECBENCH_NETTLE_VERSION); }

}  // namespace ecbench
