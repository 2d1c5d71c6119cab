// Sums of many terms, handed straight to the baselines. Those of scripts/peers.sh join in where
// they have been built.
#include <filesystem>

#include "analysis/baselines/session.hpp"
#include "core/base/errors.hpp"
#include "core/curve/reference.hpp"
#include "core/kernel/base/random.hpp"
#include "tests/support/catch.hpp"

namespace ecbench {
namespace {

/// Its points run through small multiples of G, so they repeat, are opposite, and are infinity.
struct Sum {
  Sum(const Curve& curve, std::size_t terms) {
    constexpr int reach = 5;
    std::vector<Point> multiples;
    for (int m = -reach; m <= reach; ++m) {
      multiples.push_back(reference::multiply(curve, m, curve.generator));
    }
    Random random(terms, 1);
    Integer logarithm;
    for (std::size_t i = 0; i < terms; ++i) {
      const std::size_t place = i % multiples.size();
      k.push_back(i % 7 == 3 ? Scalar{} : random.below(curve.order));
      p.push_back(multiples[place]);
      logarithm += to_integer(k[i]) * (static_cast<int>(place) - reach);
    }
    total = reference::multiply(curve, logarithm % curve.n, curve.generator);
  }

  std::vector<Scalar> k;
  std::vector<Point> p;
  Point total;
};

void check_sums(const Baseline& baseline, const char* curve_name,
                std::initializer_list<std::size_t> sizes) {
  const CurvePtr curve = named_curve(curve_name);
  for (const std::size_t terms : sizes) {
    const Sum sum(*curve, terms);
    for (const bool fixed : {false, true}) {
      CAPTURE(baseline.name, curve_name, terms, fixed);
      Session session(baseline, {curve, fixed ? "fixed-multi-scalar" : "multi-scalar", terms,
                                 fixed ? PointsIn(sum.p) : PointsIn()});
      if (fixed) REQUIRE(session.set_up());
      const auto loaded =
          session.load({session.encode(sum.k), fixed ? Bytes() : session.encode(sum.p)});
      REQUIRE(loaded);
      Bytes out(session.point_bytes());
      REQUIRE(session.run(Session::argument(*loaded), out.data()) == Session::Outcome::done);
      CHECK(session.decode(out) == sum.total);
    }
  }
}

TEST_CASE("OpenSSL adds up many terms") {
  const BaselinePtr openssl = find_baseline("openssl");
  if (!openssl->missing.empty()) return test::skip("sums by OpenSSL, which is not installed");
  for (const char* curve : {"P-256", "P-521", "secp160r1", "K-163"})
    check_sums(*openssl, curve, {1, 2, 25});
}

TEST_CASE("blst and the newest libsecp256k1 add up many terms, by each of their methods") {
  for (const auto& [path, curve] : {std::pair{"build/peers/blst.so", "BLS12-381"},
                                    {"build/peers/libsecp256k1-latest.so", "secp256k1"}}) {
    if (std::filesystem::exists(path)) {
      check_sums(*find_baseline(path), curve, {1, 2, 25, 87, 300, 6000});
    } else {
      test::skip(std::string("sums by ") + path + ", which scripts/peers.sh builds");
    }
  }
}

TEST_CASE("a library with no call for sums refuses them") {
  for (const auto& [name, curve] : {std::pair{"nettle", "P-256"},
                                    {"libsecp256k1", "secp256k1"},
                                    {"libsodium", "Ed25519"},
                                    {"libdecaf", "Ed448"},
                                    {"openssl", "Ed25519"}}) {
    CHECK_THROWS_AS(Session(*find_baseline(name), {named_curve(curve), "multi-scalar", 3}),
                    Unsupported);
  }
}

}  // namespace
}  // namespace ecbench
