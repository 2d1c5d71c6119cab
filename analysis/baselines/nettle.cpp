#include <nettle/ecc-curve.h>
#include <nettle/ecc.h>
#include <nettle/ecdsa.h>

#include <algorithm>

#include "analysis/baselines/adapter.hpp"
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

const KnownCurve& known_curve(const ecbench_curve& curve) {
  static constexpr KnownCurve known[] = {{"P-192", nettle_get_secp_192r1},
                                         {"P-224", nettle_get_secp_224r1},
                                         {"P-256", nettle_get_secp_256r1},
                                         {"P-384", nettle_get_secp_384r1},
                                         {"P-521", nettle_get_secp_521r1}};
  for (const KnownCurve& entry : known) {
    if (is_named_curve(curve, entry.name)) return entry;
  }
  throw Unsupported("nettle has only P-192, P-224, P-256, P-384 and P-521");
}

class Nettle {
 public:
  struct Input {
    explicit Input(const ecc_curve* curve) : k(curve), l(curve), p(curve), q(curve) {}

    NettleScalar k, l;
    NettlePoint p, q;
    NettleSignature signature;
    Bytes digest, sum;
  };

  Nettle(const ecbench_curve& curve, ecbench_workload workload, ecbench_notes& notes)
      : curve_(curve),
        workload_(workload),
        parameters_(named_curve(known_curve(curve).name)),
        result_(known_curve(curve).get()) {
    static constexpr const char* calls[][2] = {
        {"ecc_point_mul", "heap allocation"},
        {"ecc_point_mul_g", "heap allocation"},
        {"ecc_point_mul twice", "nettle has no public addition, so GMP adds the affine products"},
        {"ecdsa_verify", "heap allocation; a scalar inversion; only x is made affine"}};
    notes.call = calls[workload][0];
    notes.extra_work = calls[workload][1];
    notes.constant_time = workload == ECBENCH_VARIABLE_BASE || workload == ECBENCH_FIXED_BASE;
  }

  /// The library has no zero scalar and no point at infinity.
  std::unique_ptr<Input> load(const ecbench_input& input) {
    auto loaded = std::make_unique<Input>(result_.ecc);
    if (!set(loaded->k, input.k, loaded->p, input.p)) return nullptr;
    if (workload_ == ECBENCH_VARIABLE_BASE || workload_ == ECBENCH_FIXED_BASE) return loaded;
    if (!set(loaded->l, input.l, loaded->q, input.q)) return nullptr;
    if (workload_ == ECBENCH_DOUBLE_SCALAR) return loaded;

    loaded->sum = two_terms(*loaded);
    const auto made = sign_sum(curve_, input, loaded->sum.data());
    if (!made) return nullptr;
    mpz_set(loaded->signature.r, made->r.get_mpz_t());
    mpz_set(loaded->signature.s, made->s.get_mpz_t());
    // A verifier reads the digest's leftmost bits.
    const std::size_t spare_bits = 8 * curve_.scalar_bytes - parameters_->order_bits;
    loaded->digest = big_endian(made->digest << spare_bits, curve_.scalar_bytes);
    return loaded;
  }

  int multiply(const Input& input, std::uint8_t* out) {
    if (workload_ == ECBENCH_FIXED_DOUBLE_SCALAR) {
      std::ranges::copy(input.sum, out);
      return ecdsa_verify(&input.q, input.digest.size(), input.digest.data(), &input.signature) == 1
                 ? ECBENCH_OK
                 : ECBENCH_ERROR;
    }
    if (workload_ == ECBENCH_DOUBLE_SCALAR) {
      std::ranges::copy(two_terms(input), out);
      return ECBENCH_OK;
    }
    product(input.k, workload_ == ECBENCH_FIXED_BASE ? nullptr : &input.p);
    write_big_endian(out, curve_.field_bytes, x_);
    write_big_endian(out + curve_.field_bytes, curve_.field_bytes, y_);
    return ECBENCH_OK;
  }

 private:
  bool set(ecc_scalar& k, const std::uint8_t* scalar, ecc_point& p, const std::uint8_t* xy) const {
    const std::size_t size = curve_.field_bytes;
    return ecc_scalar_set(&k, from_big_endian(scalar, curve_.scalar_bytes).get_mpz_t()) == 1 &&
           ecc_point_set(&p, from_big_endian(xy, size).get_mpz_t(),
                         from_big_endian(xy + size, size).get_mpz_t()) == 1;
  }

  /// Leaves kP, or kG for a null P, in x_ and y_.
  void product(const ecc_scalar& k, const ecc_point* p) {
    p != nullptr ? ecc_point_mul(&result_, &k, p) : ecc_point_mul_g(&result_, &k);
    ecc_point_get(&result_, x_.get_mpz_t(), y_.get_mpz_t());
  }

  Bytes two_terms(const Input& input) {
    product(input.k, workload_ == ECBENCH_DOUBLE_SCALAR ? &input.p : nullptr);
    const Point first{to_field_integer(x_), to_field_integer(y_)};
    product(input.l, &input.q);
    const Point second{to_field_integer(x_), to_field_integer(y_)};
    return point_bytes(reference::add(*parameters_, first, second), curve_.field_bytes);
  }

  const ecbench_curve& curve_;
  ecbench_workload workload_;
  CurvePtr parameters_;
  NettlePoint result_;
  Integer x_, y_;
};

}  // namespace

const ecbench_plugin* nettle_plugin() {
  static const auto plugin = plugin_of<Nettle>("nettle", ECBENCH_LIBRARY_VERSION);
  return &plugin;
}

}  // namespace ecbench
