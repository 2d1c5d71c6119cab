#include "core/protocols/schnorr.hpp"

#include <fstream>
#include <sstream>

#include "core/curve/reference.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/curves.hpp"
#include "tests/support/multiply.hpp"
#include "tests/support/point_text.hpp"

#ifdef ECBENCH_TEST_OPENSSL
#include <openssl/sha.h>
#endif

using namespace ecbench;

namespace {

struct Signed {
  Integer key, commitment, response, challenge;
};

bool verifies(const CurvePtr& curve, const char* algorithm, const std::vector<Signed>& all) {
  std::array<std::vector<Scalar>, 4> parts;
  for (const Signed& one : all) {
    std::size_t i = 0;
    for (const Integer& value : {one.key, one.commitment, one.response, one.challenge}) {
      parts[i++].push_back(to_scalar(value));
    }
  }
  const auto multiplier = test::ready_multiplier({.curve = curve,
                                                  .algorithm = parse_algorithm(algorithm),
                                                  .shape = SchnorrVerifier::shape_for(all.size()),
                                                  .uses = 1});
  return SchnorrVerifier(*multiplier, 1).verify({parts[0], parts[1], parts[2], parts[3]});
}

Signed sign(const CurvePtr& curve, Random& random) {
  PointReader reader(curve);
  const auto even_multiple = [&](Integer& x) {
    const Integer k = 1 + random.below(1 << 20);
    const Point p = reference::multiply(*curve, k, curve->generator);
    x = to_integer(p.x);
    const std::string even = "02" + test::point_text(*curve, p).substr(2, 2 * curve->field_bytes());
    return reader.read(even) == p ? k : Integer(-k);
  };
  Signed made{.challenge = to_integer(random.below(curve->order))};
  const Integer secret = even_multiple(made.key), nonce = even_multiple(made.commitment);
  made.response = modulo(nonce + made.challenge * secret, curve->n);
  return made;
}

}  // namespace

TEST_CASE("Schnorr signatures pass singly and in a batch, and one forgery anywhere fails it") {
  Random random(10);
  for (const char* name : {"secp256k1", "secp160r1", "K-163"}) {
    const CurvePtr curve = named_curve(name);
    std::vector<Signed> all;
    for (int count = 1; count <= 3; ++count) {
      all.push_back(sign(curve, random));
      for (const char* algorithm : {"auto", "pippenger", "naf"}) {
        INFO(name << " " << algorithm << " " << count);
        CHECK(verifies(curve, algorithm, all));
        for (Signed& one : all) {
          ++one.response;
          CHECK(!verifies(curve, algorithm, all));
          --one.response;
        }
      }
    }
    // These errors would cancel in a plain sum.
    ++all[0].response;
    --all[1].response;
    CHECK(!verifies(curve, "auto", all));
  }
}

#ifdef ECBENCH_TEST_OPENSSL
TEST_CASE("BIP-340's vectors get their verdicts, where that file is at hand") {
  std::ifstream file("../shared/vectors/more/bip340.csv");
  if (!file) return test::skip("the vectors of BIP-340 are not at hand");
  const auto sha256 = [](const std::string& bytes) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest;
    SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
    return std::string(digest.begin(), digest.end());
  };
  const CurvePtr curve = named_curve("secp256k1");
  Random random(11);
  const Signed valid = sign(curve, random);
  std::string line;
  int count = 0;
  for (std::getline(file, line); std::getline(file, line); ++count) {
    std::vector<std::string> cells;
    std::istringstream row(line);
    for (std::string cell; std::getline(row, cell, ',');) cells.push_back(cell);
    const std::string &key = cells[2], r = cells[5].substr(0, 64), hex = r + key + cells[4];
    std::vector<std::uint8_t> bytes(hex.size() / 2);
    read_hex_bytes(bytes, hex);
    const std::string tag = sha256("BIP0340/challenge");
    const std::string digest = sha256(tag + tag + std::string(bytes.begin(), bytes.end()));
    Integer e;
    mpz_import(e.get_mpz_t(), digest.size(), 1, 1, 0, 0, digest.data());
    const Signed one{Integer(key, 16), Integer(r, 16), Integer(cells[5].substr(64), 16),
                     e % curve->n};
    INFO(line);
    CHECK(verifies(curve, "auto", {one}) == (cells[6] == "TRUE"));
    CHECK(verifies(curve, "auto", {valid, one}) == (cells[6] == "TRUE"));
  }
  CHECK(count == 19);
}
#endif
