#include "core/curve/reference.hpp"
#include "core/kernel/base/random.hpp"
#include "core/protocols/ecdh.hpp"
#include "core/protocols/ecdsa.hpp"
#include "core/protocols/elgamal.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/multiply.hpp"
#include "tests/support/point_text.hpp"

#ifdef ECBENCH_TEST_OPENSSL
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/ec.h>
#include <openssl/objects.h>
#endif

using namespace ecbench;

namespace {

using Bytes = std::vector<std::uint8_t>;

Bytes random_bytes(Random& random, std::size_t count) {
  Bytes bytes(count);
  for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.next());
  return bytes;
}

Point times_g(const Curve& curve, const Scalar& k) {
  return reference::multiply(curve, to_integer(k), curve.generator);
}

Bytes round_trip(const CurvePtr& curve, const char* algorithm, const Bytes& message,
                 std::size_t block_bytes) {
  Random random(message.size());
  const Scalar secret = to_scalar(Integer(0x123456789));
  const std::size_t blocks = block_count(*curve, message.size(), block_bytes);
  const Request fixed{.curve = curve,
                      .algorithm = parse_algorithm(algorithm),
                      .shape = Shape::fixed_base,
                      .batch = blocks,
                      .uses = blocks};
  Multiplier generator(fixed), key(fixed), decrypting({.curve = curve});
  generator.set_up(curve->generator);
  key.set_up(times_g(*curve, secret));
  std::vector<Scalar> nonces(blocks);
  for (Scalar& nonce : nonces) nonce = random.below(curve->order);
  std::vector<Point> c1(blocks), c2(blocks);
  elgamal_encrypt(generator, key, message, block_bytes, nonces, {c1, c2});
  Bytes returned(message.size(), 0x55);
  elgamal_decrypt(decrypting, secret, {c1, c2}, block_bytes, returned);
  return returned;
}

}  // namespace

TEST_CASE("both sides of ECDH agree, and a peer off the curve is refused") {
  for (const char* name : {"P-256", "K-163"}) {
    const CurvePtr curve = named_curve(name);
    Random random(1);
    const Scalar a = random.below(curve->order), b = random.below(curve->order);
    Multiplier multiplier({.curve = curve});
    FieldInteger shared;
    REQUIRE(ecdh(shared, multiplier, a, times_g(*curve, b)));
    CHECK((shared == reference::multiply(*curve, to_integer(b), times_g(*curve, a)).x));
    CHECK_FALSE(ecdh(shared, multiplier, a, Point{{2}, {1}}));
    CHECK_FALSE(ecdh(shared, multiplier, a, Point{}));
  }
}

TEST_CASE("ElGamal returns every message") {
  Random random(2);
  for (const char* name : {"secp256k1", "P-224", "P-521", "Wei25519", "K-163"}) {
    const CurvePtr curve = named_curve(name);
    const std::size_t usual = default_block_bytes(*curve),
                      largest = (curve->field_bits - 1) / 8 - 1;
    for (const Bytes& message :
         {Bytes(), Bytes(1), Bytes(2 * usual), Bytes(70, 0xff), random_bytes(random, 37)}) {
      for (const char* algorithm : {"auto", "m-ary", "signed-window"}) {
        for (const std::size_t block_bytes : {std::size_t{2}, usual, largest}) {
          INFO(name << " " << algorithm << " " << message.size() << " bytes in blocks of "
                    << block_bytes);
          CHECK((round_trip(curve, algorithm, message, block_bytes) == message));
        }
      }
    }
    CHECK_THROWS_AS(block_count(*curve, 1, curve->field_bytes()), Unsupported);
  }
  CHECK(default_block_bytes(*named_curve("secp256k1")) == 12);
  CHECK(default_block_bytes(*named_curve("P-384")) == 19);
  CHECK(default_block_bytes(*named_curve("P-521")) == 26);
}

#ifdef ECBENCH_TEST_OPENSSL
namespace {

bool openssl_accepts(const char* name, const std::string& point, const Bytes& digest,
                     const Signature& signature) {
  const auto number = [](const Scalar& value) {
    BIGNUM* converted = nullptr;
    BN_hex2bn(&converted, to_integer(value).get_str(16).c_str());
    return converted;
  };
  EC_KEY* key = EC_KEY_new_by_curve_name(OBJ_sn2nid(name));
  EC_POINT* public_point =
      EC_POINT_hex2point(EC_KEY_get0_group(key), point.c_str(), nullptr, nullptr);
  EC_KEY_set_public_key(key, public_point);
  ECDSA_SIG* pair = ECDSA_SIG_new();
  ECDSA_SIG_set0(pair, number(signature.r), number(signature.s));
  const bool accepted =
      ECDSA_do_verify(digest.data(), static_cast<int>(digest.size()), pair, key) == 1;
  ECDSA_SIG_free(pair);
  EC_POINT_free(public_point);
  EC_KEY_free(key);
  return accepted;
}

}  // namespace

TEST_CASE("ECDSA verification agrees with OpenSSL on good and bad signatures") {
  Random random(3);
  for (const char* name :
       {"prime256v1", "secp256k1", "secp160r1", "secp521r1", "sect233k1", "sect163r2"}) {
    const CurvePtr curve = named_curve(name);
    const auto multiplier =
        test::ready_multiplier({.curve = curve, .shape = Shape::fixed_double_scalar, .uses = 30});
    for (const Bytes& digest :
         {random_bytes(random, 20), random_bytes(random, 64), Bytes(32), Bytes(70, 0xff)}) {
      const Scalar secret = random.below(curve->order), nonce = random.below(curve->order);
      const Point key = times_g(*curve, secret);
      Integer whole;  // OpenSSL takes its leftmost bits, as many as n has
      mpz_import(whole.get_mpz_t(), digest.size(), 1, 1, 0, 0, digest.data());
      const int excess = 8 * static_cast<int>(digest.size()) - curve->order_bits;
      const Scalar e = curve->reduce(whole >> std::max(excess, 0));
      const Signature good = ecdsa_sign(*curve, secret, e, nonce, times_g(*curve, nonce)).value();
      const Integer r = to_integer(good.r), s = to_integer(good.s);
      const std::vector<Signature> signatures = {good,
                                                 {good.r, curve->reduce(-s)},
                                                 {good.s, good.r},
                                                 {good.r, curve->reduce(s + 1)},
                                                 {{}, good.s},
                                                 {good.r, {}},
                                                 {to_scalar(r + curve->n), good.s},
                                                 {good.r, to_scalar(s + curve->n)}};
      for (std::size_t i = 0; i < signatures.size(); ++i) {
        INFO(name << " signature " << i);
        const bool accepted = ecdsa_verify(*multiplier, key, e, signatures[i]);
        CHECK(accepted == (i < 2));
        CHECK(accepted ==
              openssl_accepts(name, test::point_text(*curve, key), digest, signatures[i]));
      }
    }
  }
}
#endif
