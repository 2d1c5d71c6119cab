// The fastest calls are deprecated since 3.0, and have no successors.
#define OPENSSL_SUPPRESS_DEPRECATED

#include <openssl/crypto.h>
#include <openssl/ec.h>
#include <openssl/err.h>

#include <algorithm>

#include "analysis/baselines/adapter.hpp"

namespace ecbench {
namespace {

struct Free {
  void operator()(BIGNUM* number) const { BN_free(number); }
  void operator()(BN_CTX* context) const { BN_CTX_free(context); }
  void operator()(EC_GROUP* group) const { EC_GROUP_free(group); }
  void operator()(EC_POINT* point) const { EC_POINT_free(point); }
};
template <class T>
using Owned = std::unique_ptr<T, Free>;

Owned<BIGNUM> number(const std::uint8_t* bytes, std::size_t size) {
  return Owned<BIGNUM>(BN_bin2bn(bytes, static_cast<int>(size), nullptr));
}

class OpenSsl {
 public:
  struct Input {
    Owned<BIGNUM> k, l;
    Owned<EC_POINT> p, q;
  };

  OpenSsl(const ecbench_curve& curve, ecbench_workload workload, ecbench_notes& notes)
      : curve_(curve), workload_(workload) {
    if (!make_group()) {
      ERR_clear_error();
      throw Unsupported("OpenSSL refuses this curve");
    }
    const EC_METHOD* method = EC_GROUP_method_of(group_.get());
    generic_ = method == EC_GFp_mont_method() || method == EC_GFp_nist_method() ||
               method == EC_GFp_simple_method();
    result_.reset(EC_POINT_new(group_.get()));
    second_.reset(EC_POINT_new(group_.get()));
    notes.call = call();
    notes.extra_work = "heap allocation; reading out the coordinates";
    notes.constant_time =
        !generic_ && (workload == ECBENCH_VARIABLE_BASE || workload == ECBENCH_FIXED_BASE);
  }

  /// Curves with code of their own have their tables compiled in.
  int set_up() {
    return !generic_ || EC_GROUP_precompute_mult(group_.get(), context_.get()) == 1 ? ECBENCH_OK
                                                                                    : ECBENCH_ERROR;
  }

  std::unique_ptr<Input> load(const ecbench_input& input) {
    auto loaded = std::make_unique<Input>(Input{number(input.k, curve_.scalar_bytes),
                                                number(input.l, curve_.scalar_bytes),
                                                point(input.p), point(input.q)});
    return loaded->p && loaded->q ? std::move(loaded) : nullptr;
  }

  int multiply(const Input& input, std::uint8_t* out) {
    return product(result_.get(), input) && write(result_.get(), false, out) ? ECBENCH_OK
                                                                             : ECBENCH_ERROR;
  }

  /// The products share one inversion.
  int multiply_batch(const void* const* inputs, std::size_t count, std::uint8_t* out) {
    while (batch_.size() < count) {
      batch_.push_back(batch_owners_.emplace_back(EC_POINT_new(group_.get())).get());
    }
    bool done = true;
    for (std::size_t i = 0; i < count; ++i) {
      done = done && product(batch_[i], *static_cast<const Input*>(inputs[i]));
    }
    done = done && EC_POINTs_make_affine(group_.get(), count, batch_.data(), context_.get()) == 1;
    for (std::size_t i = 0; i < count; ++i) {
      done = done && write(batch_[i], true, out + 2 * i * curve_.field_bytes);
    }
    return done ? ECBENCH_OK : ECBENCH_ERROR;
  }

 private:
  /// The specialised curves invert Z even where it is 1, so such a point is read as it is stored.
  bool write(const EC_POINT* p, bool z_is_one, std::uint8_t* out) {
    const int size = static_cast<int>(curve_.field_bytes);
    if (EC_POINT_is_at_infinity(group_.get(), p) == 1) {
      std::fill_n(out, 2 * size, 0);
      return true;
    }
    const int read =
        z_is_one && curve_.binary == 0
            ? EC_POINT_get_Jprojective_coordinates_GFp(group_.get(), p, x_.get(), y_.get(), nullptr,
                                                       context_.get())
            : EC_POINT_get_affine_coordinates(group_.get(), p, x_.get(), y_.get(), context_.get());
    return read == 1 && BN_bn2binpad(x_.get(), out, size) == size &&
           BN_bn2binpad(y_.get(), out + size, size) == size;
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
    if (workload_ == ECBENCH_DOUBLE_SCALAR) {
      return curve_.binary != 0 ? "EC_POINT_mul twice, EC_POINT_add" : "EC_POINTs_mul";
    }
    if (!generic_) return "EC_POINT_mul";
    if (workload_ == ECBENCH_VARIABLE_BASE) return "EC_POINT_mul with a zero second scalar";
    return workload_ == ECBENCH_FIXED_BASE
               ? "EC_POINT_mul with a zero second scalar, after EC_GROUP_precompute_mult"
               : "EC_POINT_mul after EC_GROUP_precompute_mult";
  }

  /// With one scalar the generic prime code takes its ladder; a second, l = 0, gets its faster
  /// wNAF.
  bool product(EC_POINT* r, const Input& input) {
    EC_GROUP* group = group_.get();
    const BIGNUM *k = input.k.get(), *l = input.l.get();
    const auto mul = [&](EC_POINT* to, const BIGNUM* g, const EC_POINT* p, const BIGNUM* m) {
      return EC_POINT_mul(group, to, g, p, m, context_.get()) == 1;
    };
    switch (workload_) {
      case ECBENCH_VARIABLE_BASE:
        return mul(r, generic_ ? l : nullptr, input.p.get(), k);
      case ECBENCH_FIXED_BASE:
        return generic_ ? mul(r, k, input.p.get(), l) : mul(r, k, nullptr, nullptr);
      case ECBENCH_FIXED_DOUBLE_SCALAR:
        return mul(r, k, input.q.get(), l);
      case ECBENCH_DOUBLE_SCALAR:
        break;
    }
    if (curve_.binary != 0) {  // two ladders beat its affine wNAF
      return mul(r, nullptr, input.p.get(), k) && mul(second_.get(), nullptr, input.q.get(), l) &&
             EC_POINT_add(group, r, r, second_.get(), context_.get()) == 1;
    }
    const EC_POINT* points[] = {input.p.get(), input.q.get()};
    const BIGNUM* scalars[] = {k, l};
    return EC_POINTs_mul(group, r, nullptr, 2, points, scalars, context_.get()) == 1;
  }

  const ecbench_curve& curve_;
  ecbench_workload workload_;
  bool generic_ = false;  ///< a prime curve that has no code of its own
  Owned<BN_CTX> context_{BN_CTX_new()};
  Owned<BIGNUM> x_{BN_new()}, y_{BN_new()};
  Owned<EC_GROUP> group_;
  Owned<EC_POINT> result_, second_;
  std::vector<Owned<EC_POINT>> batch_owners_;
  std::vector<EC_POINT*> batch_;
};

}  // namespace

BaselineCode openssl_code() {
  static const auto plugin = plugin_of<OpenSsl>("openssl", OpenSSL_version(OPENSSL_VERSION_STRING));
  return {&plugin,
          [](void* self, const void* const* inputs, std::size_t count, std::uint8_t* out) {
            return static_cast<OpenSsl*>(self)->multiply_batch(inputs, count, out);
          },
          "EC_POINTs_make_affine"};
}

}  // namespace ecbench
