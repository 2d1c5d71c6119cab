// The protocols of RFC 7748 and RFC 8032.
#include <fmt/format.h>

#include "core/curve/reference.hpp"
#include "core/kernel/base/random.hpp"
#include "core/protocols/rfc7748.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/curves.hpp"
#include "tests/support/multiply.hpp"
#include "tests/support/point_text.hpp"

#ifdef ECBENCH_TEST_OPENSSL
#include <openssl/evp.h>
#endif

using namespace ecbench;
using Bytes = std::vector<std::uint8_t>;

TEST_CASE("the x-only function is right for every u of a tiny curve and of its twist") {
  for (const CurvePtr& curve : test::tiny_curves()) {
    if (!exchanges_x_only({curve})) continue;
    Multiplier ladder({.curve = curve, .shape = Shape::x_only});
    Random random(5);
    int wrong = 0;
    for (Limb bits = 0; bits < Limb{2} << curve->field_bits; bits += 1 + bits % 3) {
      // (u, 1) is on the curve whose B is u^3 + Au^2 + u, which is this one or its twist.
      const Integer u = Integer(bits) % (Integer(1) << curve->field_bits) % curve->p;
      Curve host = *curve;
      host.coefficients[1] = modulo(((u + curve->coefficients[0]) * u + 1) * u, curve->p);
      const Scalar k = random.bits(16);
      const ExactPoint p{u, host.coefficients[1] == 0 ? 0 : 1};
      const FieldInteger x = test::x_function(ladder, k, Scalar{{bits}});
      wrong += to_integer(x) != reference::multiply(host, to_integer(clamped(*curve, k)), p).x;
    }
    INFO(curve->name);
    CHECK(wrong == 0);
  }
}

#ifdef ECBENCH_TEST_OPENSSL
TEST_CASE("X25519 and X448 agree with OpenSSL on any bytes") {
  for (const auto& [name, id] :
       {std::pair("Curve25519", EVP_PKEY_X25519), {"Curve448", EVP_PKEY_X448}}) {
    const CurvePtr curve = named_curve(name);
    for (const std::string& backend : test::backends_of(*curve)) {
      Multiplier ladder({.curve = curve, .backend = backend, .shape = Shape::x_only});
      Random random(6);
      for (int trial = 0; trial < 12; ++trial) {
        Bytes k(curve->field_bytes()), u(k), expected(k), got(k);
        for (std::uint8_t& byte : k) byte = static_cast<std::uint8_t>(random.next());
        for (std::uint8_t& byte : u) byte = trial == 0 ? 0xff : random.next() & 0xff;
        EVP_PKEY* const secret = EVP_PKEY_new_raw_private_key(id, nullptr, k.data(), k.size());
        EVP_PKEY* const peer = EVP_PKEY_new_raw_public_key(id, nullptr, u.data(), u.size());
        EVP_PKEY_CTX* const context = EVP_PKEY_CTX_new(secret, nullptr);
        std::size_t size = expected.size();
        REQUIRE((EVP_PKEY_derive_init(context) == 1 &&
                 EVP_PKEY_derive_set_peer(context, peer) == 1 &&
                 EVP_PKEY_derive(context, expected.data(), &size) == 1));
        EVP_PKEY_CTX_free(context);
        EVP_PKEY_free(peer);
        EVP_PKEY_free(secret);
        const FieldInteger x =
            test::x_function(ladder, read_little_endian(k), read_little_endian(u));
        write_little_endian(got, x);
        INFO(name << " " << backend);
        CHECK(got == expected);
      }
    }
  }
}
#endif

TEST_CASE("RFC 8032 reads just the canonical strings of the subgroup") {
  for (const CurvePtr& curve : test::tiny_curves()) {
    if (curve->form->encoding != "rfc8032") continue;
    PointReader reader(curve, {&find_encoding("rfc8032", *curve)});
    const PointWriter writer(curve, find_encoding("rfc8032", *curve));
    std::size_t accepted = 0, changed = 0;
    for (unsigned bits = 0; bits < 1 << 16; ++bits) {
      if ((bits & 0x70) != 0 && bits % 61 != 0) continue;  // y is far above p
      const std::string text = fmt::format("{:04x}", bits);
      test::message_of<InputError>([&] {
        std::string back;
        writer.append(back, reader.read(text));
        ++accepted;
        changed += back != text;
      });
    }
    INFO(curve->name);
    CHECK(accepted == curve->n);
    CHECK(changed == 0);
  }
}
