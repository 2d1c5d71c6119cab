#include "core/curve/reference.hpp"
#include "core/kernel/base/random.hpp"
#include "core/protocols/ecdsa.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/curves.hpp"
#include "tests/support/multiply.hpp"

using namespace ecbench;

namespace {

std::unique_ptr<Multiplier> fixed_base(const CurvePtr& curve, const char* algorithm) {
  return test::ready_multiplier({.curve = curve,
                                 .algorithm = parse_algorithm(algorithm),
                                 .shape = Shape::fixed_base,
                                 .uses = 100});
}

}  // namespace

TEST_CASE("RFC 6979's nonces give its signatures") {
  struct Published {
    const char *curve, *key, *digest, *nonce, *r, *s;
  };
  constexpr const char* p256_key =
      "c9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721";
  // Appendix A.2.5 with SHA-256, of "sample" and "test"; A.2.6 with SHA-384, of "sample".
  const Published all[] = {
      {"P-256", p256_key, "af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf",
       "a6e3c57dd01abe90086538398355dd4c3b17aa873382b0f24d6129493d8aad60",
       "efd48b2aacb6a8fd1140dd9cd45e81d69d2c877b56aaf991c34d0ea84eaf3716",
       "f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8"},
      {"P-256", p256_key, "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
       "d16b6ae827f17175e040871a1c7ec3500192c4c92677336ec2537acaee0008e0",
       "f1abb023518351cd71d881567b1ea663ed3efcf6c5132b354f28d3b0b7d38367",
       "019f4113742a2b14bd25926b49c649155f267e60d3814b4c0cc84250e46f0083"},
      {"P-384",
       "6b9d3dad2e1b8c1c05b19875b6659f4de23c3b667bf297ba"
       "9aa47740787137d896d5724e4c70a825f872c9ea60d2edf5",
       "9a9083505bc92276aec4be312696ef7bf3bf603f4bbd3811"
       "96a029f340585312313bca4a9b5b890efee42c77b1ee25fe",
       "94ed910d1a099dad3254e9242ae85abde4ba15168eaf0ca8"
       "7a555fd56d10fbca2907e3e83ba95368623b8c4686915cf9",
       "94edbb92a5ecb8aad4736e56c691916b3f88140666ce9fa7"
       "3d64c4ea95ad133c81a648152e44acf96e36dd1e80fabe46",
       "99ef4aeb15f178cea1fe40db2603138f130e740a19624526"
       "203b6351d0a3a94fa329c145786e679e7b82c71a38628ac8"}};
  const auto number = [](const char* hex) { return to_scalar(Integer(hex, 16)); };
  for (const Published& one : all) {
    for (const char* algorithm : {"auto", "auto:constant-time=true", "montgomery-ladder"}) {
      const auto multiplier = fixed_base(named_curve(one.curve), algorithm);
      const Signature made =
          EcdsaSigner(*multiplier).sign(number(one.key), number(one.digest), number(one.nonce));
      INFO(one.curve << " " << algorithm);
      CHECK((made == Signature{number(one.r), number(one.s)}));
    }
  }
}

TEST_CASE("signatures are the reference's, and verify, whether n is above p or far below it") {
  std::vector<CurvePtr> curves = {test::tiny_curves()[0], test::tiny_curves()[3],
                                  test::large_curve()};
  for (const char* name : {"secp160r1", "secp256k1", "P-521", "BLS12-381", "K-163", "Ed25519"}) {
    curves.push_back(named_curve(name));
  }
  for (const CurvePtr& curve : curves) {
    const auto multiplier = fixed_base(curve, "auto:constant-time=true");
    const auto verifier =
        test::ready_multiplier({.curve = curve, .shape = Shape::fixed_double_scalar, .uses = 3});
    const EcdsaSigner signer(*multiplier);
    Random random(3);
    const Scalar last = curve->reduce(-1), any = random.below(curve->order);
    for (const auto& [key, digest, nonce] : {std::array{last, last, last},
                                             {Scalar{{1}}, Scalar{}, any},
                                             {any, random.below(curve->order), Scalar{{1}}}}) {
      const auto times_g = [&](const Scalar& k) {
        return reference::multiply(*curve, to_integer(k), curve->generator);
      };
      const Signature made = signer.sign(key, digest, nonce);
      const auto expected = ecdsa_sign(*curve, key, digest, nonce, times_g(nonce));
      INFO(curve->name);
      CHECK((expected ? made == *expected : made.s == Scalar{} || made.r == Scalar{}));
      CHECK(ecdsa_verify(*verifier, times_g(key), digest, made) == expected.has_value());
    }
  }
}
