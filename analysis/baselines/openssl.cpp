// The fastest calls are deprecated since 3.0, and have no successors.
#define OPENSSL_SUPPRESS_DEPRECATED

#include <openssl/crypto.h>
#include <openssl/ec.h>
#include <openssl/err.h>

#include <algorithm>

#include "analysis/baselines/openssl_evp.hpp"
#include "analysis/baselines/openssl_nonce.hpp"
#include "analysis/host/secrets.hpp"

namespace ecbench {
namespace {

struct Free {
  void operator()(BIGNUM* number) const { BN_free(number); }
  void operator()(BN_CTX* context) const { BN_CTX_free(context); }
  void operator()(EC_GROUP* group) const { EC_GROUP_free(group); }
  void operator()(EC_POINT* point) const { EC_POINT_free(point); }
  void operator()(EC_KEY* key) const { EC_KEY_free(key); }
  void operator()(ECDSA_SIG* signature) const { ECDSA_SIG_free(signature); }
};
template <class T>
using Owned = std::unique_ptr<T, Free>;

Owned<BIGNUM> number(const std::uint8_t* bytes, std::size_t size) {
  return Owned<BIGNUM>(BN_bin2bn(bytes, static_cast<int>(size), nullptr));
}

/// As the calls for many take them.
template <class T>
struct List {
  void add(Owned<T> value) { all.push_back(owners.emplace_back(std::move(value)).get()); }
  T* operator[](std::size_t i) const { return all[i]; }
  [[nodiscard]] const T** data() const { return const_cast<const T**>(all.data()); }

  std::vector<Owned<T>> owners;
  std::vector<T*> all;
};

/// On Weierstrass curves.
class OpenSsl {
 public:
  struct Input {
    List<BIGNUM> k;
    List<EC_POINT> p;  ///< none where the bases are the task's
    Owned<EC_KEY> key;
    Owned<ECDSA_SIG> signature;
    Bytes digest, nonce;
  };

  OpenSsl(const ecbench_task& task, ecbench_notes& notes)
      : curve_(*task.curve), job_(job_of(task)), terms_(task.terms) {
    if (!make_group()) {
      ERR_clear_error();
      throw Unbuilt("OpenSSL refuses this curve");
    }
    const EC_METHOD* method = EC_GROUP_method_of(group_.get());
    const bool ladder = job_ == Job::ecdsa_sign || (task.constant_time != 0 && terms_ == 1);
    generic_ = !ladder && (method == EC_GFp_mont_method() || method == EC_GFp_nist_method() ||
                           method == EC_GFp_simple_method());
    result_.reset(EC_POINT_new(group_.get()));
    second_.reset(EC_POINT_new(group_.get()));
    for (std::size_t i = 0; task.bases != nullptr && i < terms_; ++i) {
      bases_.add(point(task.bases + 2 * i * curve_.field_bytes));
    }
    call_ = (job_ == Job::ecdh ? "EC_POINT_is_on_curve, " : "") + std::string(call());
    notes.call = call_.c_str();
    notes.extra_work = job_ == Job::ecdsa_verify ? "heap allocation"
                                                 : "heap allocation; reading out the coordinates";
    // OpenSSL promises it for EC_POINT_mul with one scalar, and for nothing around that.
    notes.constant_time = !generic_ && terms_ == 1 && job_ != Job::ecdsa_sign;
  }

  /// Curves with code of their own have their tables compiled in.
  int set_up() {
    return !generic_ || job_ == Job::sum ||
                   EC_GROUP_precompute_mult(group_.get(), context_.get()) == 1
               ? ECBENCH_OK
               : ECBENCH_ERROR;
  }

  std::unique_ptr<Input> load(const ecbench_input& input) {
    if (job_ == Job::ecdsa_verify) return load_signature(input);
    if (job_ == Job::ecdsa_sign) return load_key(input);
    auto loaded = std::make_unique<Input>();
    const std::size_t size = curve_.scalar_bytes;
    for (std::size_t i = 0; i < terms_; ++i) {
      const bool second = i == 1 && job_ != Job::sum;
      loaded->k.add(number(second ? input.l : input.k + i * size, size));
      if (input.p == nullptr) continue;
      loaded->p.add(point(second ? input.q : input.p + 2 * i * curve_.field_bytes));
      if (loaded->p[i] == nullptr) return nullptr;
    }
    return loaded;
  }

  int multiply(const Input& input, std::uint8_t* out) {
    if (job_ == Job::ecdsa_verify) {
      const int holds = ECDSA_do_verify(input.digest.data(), static_cast<int>(input.digest.size()),
                                        input.signature.get(), input.key.get());
      if (holds != 1) ERR_clear_error();
      return verdict(holds == 1, out);
    }
    if (job_ == Job::ecdsa_sign) return sign(input, out) ? ECBENCH_OK : ECBENCH_ERROR;
    if (job_ == Job::ecdh && EC_POINT_is_on_curve(group_.get(), input.p[0], context_.get()) != 1) {
      return ECBENCH_ERROR;
    }
    return product(result_.get(), input) && write(result_.get(), false, out) ? ECBENCH_OK
                                                                             : ECBENCH_ERROR;
  }

  /// The products share one inversion.
  int multiply_batch(const void* const* inputs, std::size_t count, std::uint8_t* out) {
    while (batch_.all.size() < count) batch_.add(Owned<EC_POINT>(EC_POINT_new(group_.get())));
    bool done = true;
    for (std::size_t i = 0; i < count; ++i) {
      done = done && product(batch_[i], *static_cast<const Input*>(inputs[i]));
    }
    done =
        done && EC_POINTs_make_affine(group_.get(), count, batch_.all.data(), context_.get()) == 1;
    for (std::size_t i = 0; i < count; ++i) {
      done = done && write(batch_[i], true, out + 2 * i * curve_.field_bytes);
    }
    return done ? ECBENCH_OK : ECBENCH_ERROR;
  }

 private:
  /// A key takes a copy of the group, which shares its table.
  std::unique_ptr<Input> load_signature(const ecbench_input& input) {
    const std::size_t size = curve_.scalar_bytes;
    auto loaded = std::make_unique<Input>();
    loaded->digest.assign(input.message, input.message + input.message_bytes);
    loaded->key.reset(EC_KEY_new());
    loaded->signature.reset(ECDSA_SIG_new());
    const bool done =
        EC_KEY_set_group(loaded->key.get(), group_.get()) == 1 &&
        EC_KEY_set_public_key(loaded->key.get(), point(input.p).get()) == 1 &&
        ECDSA_SIG_set0(loaded->signature.get(), number(input.signature, size).release(),
                       number(input.signature + size, size).release()) == 1;
    return done ? std::move(loaded) : nullptr;
  }

  std::unique_ptr<Input> load_key(const ecbench_input& input) {
    auto loaded = std::make_unique<Input>();
    loaded->digest.assign(input.message, input.message + input.message_bytes);
    loaded->nonce.assign(input.k, input.k + curve_.scalar_bytes);
    loaded->key.reset(EC_KEY_new());
    const bool done =
        EC_KEY_set_group(loaded->key.get(), group_.get()) == 1 &&
        EC_KEY_set_private_key(loaded->key.get(), number(input.l, curve_.scalar_bytes).get()) == 1;
    return done ? std::move(loaded) : nullptr;
  }

  bool sign(const Input& input, std::uint8_t* out) {
    BIGNUM *inverse = nullptr, *r = nullptr;
    if (!set_up_signature(input.key.get(), context_.get(), input.nonce, &inverse, &r)) return false;
    const Owned<BIGNUM> owned[] = {Owned<BIGNUM>(inverse), Owned<BIGNUM>(r)};
    const Owned<ECDSA_SIG> made(ECDSA_do_sign_ex(
        input.digest.data(), static_cast<int>(input.digest.size()), inverse, r, input.key.get()));
    const int size = static_cast<int>(curve_.scalar_bytes);
    const UnreportedScope finished;
    return made && BN_bn2binpad(r, out, size) == size &&
           BN_bn2binpad(ECDSA_SIG_get0_s(made.get()), out + size, size) == size;
  }

  /// The specialised curves invert Z even where it is 1, so such a point is read as it is stored.
  bool write(const EC_POINT* p, bool z_is_one, std::uint8_t* out) {
    const UnreportedScope finished;
    const int size = static_cast<int>(curve_.field_bytes);
    BIGNUM* y = job_ == Job::ecdh ? nullptr : y_.get();
    if (EC_POINT_is_at_infinity(group_.get(), p) == 1) {
      std::fill_n(out, y != nullptr ? 2 * size : size, 0);
      return true;
    }
    const int read =
        z_is_one && curve_.binary == 0
            ? EC_POINT_get_Jprojective_coordinates_GFp(group_.get(), p, x_.get(), y, nullptr,
                                                       context_.get())
            : EC_POINT_get_affine_coordinates(group_.get(), p, x_.get(), y, context_.get());
    return read == 1 && BN_bn2binpad(x_.get(), out, size) == size &&
           (y == nullptr || BN_bn2binpad(y, out + size, size) == size);
  }

  /// From the parameters, and then by name where OpenSSL knows them: only so does it use its
  /// specialised code.
  bool make_group() {
    const auto modulus = number(curve_.modulus, curve_.modulus_bytes);
    const auto a = number(curve_.a, curve_.field_bytes), b = number(curve_.b, curve_.field_bytes);
    if (curve_.binary == 0) {
      group_.reset(EC_GROUP_new_curve_GFp(modulus.get(), a.get(), b.get(), context_.get()));
    } else {
#ifndef OPENSSL_NO_EC2M
      group_.reset(EC_GROUP_new_curve_GF2m(modulus.get(), a.get(), b.get(), context_.get()));
#endif
    }
    const Owned<EC_POINT> generator = group_ ? point(curve_.generator) : nullptr;
    if (!generator ||
        EC_GROUP_set_generator(group_.get(), generator.get(),
                               number(curve_.order, curve_.scalar_bytes).get(),
                               number(curve_.cofactor, curve_.field_bytes).get()) != 1) {
      return false;
    }
    const int name = EC_GROUP_check_named_curve(group_.get(), 0, context_.get());
    if (name > 0) group_.reset(EC_GROUP_new_by_curve_name(name));
    return group_ != nullptr;
  }

  Owned<EC_POINT> point(const std::uint8_t* bytes) {
    const std::size_t size = curve_.field_bytes;
    Owned<EC_POINT> p(EC_POINT_new(group_.get()));
    const int done =
        all_zero(bytes, 2 * size)
            ? EC_POINT_set_to_infinity(group_.get(), p.get())
            : EC_POINT_set_affine_coordinates(group_.get(), p.get(), number(bytes, size).get(),
                                              number(bytes + size, size).get(), context_.get());
    return done == 1 ? std::move(p) : nullptr;
  }

  [[nodiscard]] const char* call() const {
    if (job_ == Job::ecdsa_sign) return "ECDSA_sign_setup, ECDSA_do_sign_ex";
    if (job_ == Job::ecdsa_verify) {
      return generic_ ? "ECDSA_do_verify after EC_GROUP_precompute_mult" : "ECDSA_do_verify";
    }
    if (terms_ > 1 && job_ != Job::fixed_double_scalar) {
      if (curve_.binary == 0) return "EC_POINTs_mul";
      return terms_ == 2 ? "EC_POINT_mul twice, EC_POINT_add"
                         : "EC_POINT_mul and EC_POINT_add for each term";
    }
    if (!generic_) return "EC_POINT_mul";
    if (job_ == Job::fixed_double_scalar) return "EC_POINT_mul after EC_GROUP_precompute_mult";
    return job_ == Job::fixed_base
               ? "EC_POINT_mul with a zero second scalar, after EC_GROUP_precompute_mult"
               : "EC_POINT_mul with a zero second scalar";
  }

  /// With one scalar the generic prime code takes its ladder; a second, l = 0, gets its faster
  /// wNAF.
  bool product(EC_POINT* r, const Input& input) {
    EC_GROUP* group = group_.get();
    const List<BIGNUM>& k = input.k;
    const List<EC_POINT>& points = bases_.all.empty() ? input.p : bases_;
    const auto mul = [&](EC_POINT* to, const BIGNUM* g, const EC_POINT* p, const BIGNUM* m) {
      return EC_POINT_mul(group, to, g, p, m, context_.get()) == 1;
    };
    if (job_ == Job::fixed_base) {
      return generic_ ? mul(r, k[0], points[0], zero_.get()) : mul(r, k[0], nullptr, nullptr);
    }
    if (job_ == Job::fixed_double_scalar) return mul(r, k[0], points[1], k[1]);
    if (terms_ > 1 && curve_.binary == 0) {
      return EC_POINTs_mul(group, r, nullptr, terms_, points.data(), k.data(), context_.get()) == 1;
    }
    // On a binary curve, a ladder for each term beats its affine wNAF.
    bool done = mul(r, generic_ ? zero_.get() : nullptr, points[0], k[0]);
    for (std::size_t i = 1; done && i < terms_; ++i) {
      done = mul(second_.get(), nullptr, points[i], k[i]) &&
             EC_POINT_add(group, r, r, second_.get(), context_.get()) == 1;
    }
    return done;
  }

  const ecbench_curve& curve_;
  Job job_;
  std::size_t terms_;
  bool generic_ = false;  ///< the wNAF of a prime curve that has no code of its own
  Owned<BN_CTX> context_{BN_CTX_new()};
  Owned<BIGNUM> x_{BN_new()}, y_{BN_new()}, zero_{BN_new()};
  Owned<EC_GROUP> group_;
  Owned<EC_POINT> result_, second_;
  List<EC_POINT> bases_, batch_;
  std::string call_;
};

ContextPtr open_task(const ecbench_task& task, ecbench_notes& notes) {
  if (task.form != std::string_view("weierstrass")) return open_openssl_evp(task, notes);
  if (job_of(task) > Job::sum) throw Unbuilt("OpenSSL has no call for this workload");
  return context_of<OpenSsl>(task, notes);
}

}  // namespace

BaselineCode openssl_code() {
  BaselineCode code = code_of<open_task>("openssl", OpenSSL_version(OPENSSL_VERSION_STRING), true,
                                         "EC_POINTs_make_affine");
  code.batch_keeps_constant_time = false;
  return code;
}

}  // namespace ecbench
