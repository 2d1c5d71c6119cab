#include "core/curve/census.hpp"

#include "core/base/notation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/point_text.hpp"
#include "tests/support/small_curves.hpp"

using namespace ecbench;
using test::contains;

namespace {

CurvePtr counted(const Integer& p, const Integer& a, const Integer& b) {
  return make_curve({.p = p, .coefficients = {a, b}, .has_generator = false});
}

std::uint64_t order_by_adding(const Curve& curve, const ExactPoint& p) {
  std::uint64_t order = 1;
  for (ExactPoint sum = p; !sum.neutral; sum = reference::add(curve, sum, p)) ++order;
  return order;
}

}  // namespace

TEST_CASE("a small curve's points, orders and G are those found by brute force") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const CurvePtr curve = test::random_small_curve(seed);
    INFO(curve->name);
    const std::vector<ExactPoint> points = test::points_by_trial(*curve);
    const std::vector<OrderedPoint> listed = Census(*curve).every_point();
    REQUIRE(listed.size() == points.size() + 1);
    if (!curve->form->has_every_point(*curve)) continue;
    CHECK(curve->n * curve->h == listed.size());
    PointReader reader(curve);
    OrderedPoint greatest = listed[0];
    for (std::size_t i = 0; i < points.size(); ++i) {
      CHECK(listed[i + 1].point == points[i]);
      CHECK(listed[i + 1].order == order_by_adding(*curve, points[i]));
      if (listed[i + 1].order > greatest.order) greatest = listed[i + 1];
    }
    CHECK(greatest.point == ExactPoint{curve->gx, curve->gy});
    CHECK(greatest.order == curve->n);
    for (const char* encoding : {"sec1", "compressed", "decimal"}) {
      const PointWriter writer(curve, find_encoding(encoding, *curve));
      for (const ExactPoint& p : points) {
        std::string text;
        writer.append(text, plain(*curve, p));
        CHECK(exact(*curve, reader.read(text)) == p);
      }
    }
  }
}

TEST_CASE("counts by sampling agree with the sum of Legendre symbols") {
  // The first primes are n^2 + 1 and n^2 + n + 1, which have curves with n by n points.
  for (const long p : {1297, 1723, 4357, 8011, 10007}) {
    for (long i = 1; i <= 12; ++i) {
      const long a = i <= 4 ? i : i <= 10 ? 0 : 5, b = i <= 4 ? 0 : i;
      long points = p + 1;
      for (long x = 0; x < p; ++x) {
        points += mpz_si_kronecker((x * x * x + a * x + b) % p, Integer(p).get_mpz_t());
      }
      const CurvePtr curve = counted(p, a, b);
      INFO(p << " " << a << " " << b);
      CHECK(curve->n * curve->h == points);
    }
  }
}

TEST_CASE("counts over fields of 32 bits agree with theory") {
  // y^2 = x^3 + x is supersingular for p = 3 mod 4.
  const CurvePtr supersingular = counted(4294967291, 1, 0);
  CHECK(supersingular->n * supersingular->h == 4294967292);

  // A Koblitz curve's trace follows a Lucas sequence.
  long before = 2, trace = 1;
  for (int m = 1; m < 32; ++m) before = std::exchange(trace, trace - 2 * before);
  const CurvePtr koblitz =
      make_curve({.poly = {32, 7, 3, 2, 0}, .coefficients = {1, 1}, .has_generator = false});
  CHECK(koblitz->n * koblitz->h == (Integer(1) << 32) + 1 - trace);
}

TEST_CASE("a named curve without its G gets a point of order n") {
  for (const char* name : {"P-256", "K-163", "Ed25519", "Curve448", "Bandersnatch", "BLS12-381"}) {
    CurveParameters parameters = *named_curve(name);
    parameters.has_generator = false;
    const CurvePtr curve = make_curve(parameters);
    INFO(name);
    CHECK(!curve->generator.is_infinity());
    CHECK(reference::on_curve(*curve, curve->generator));
    CHECK(reference::multiply(*curve, curve->n, curve->generator).is_infinity());
    parameters.n += 2;
    CHECK_THROWS_AS(make_curve(parameters), InputError);
  }
}

TEST_CASE("constants are read as standards print them") {
  CHECK(parse_constant("2^256 - 2^32 - 977") == named_curve("secp256k1")->p);
  CHECK(parse_constant("2**255 − 19") == named_curve("Ed25519")->p);
  CHECK(parse_constant("-121665/121666", named_curve("Ed25519")->p) ==
        named_curve("Ed25519")->coefficients[1]);
  const std::pair<const char*, int> values[] = {
      {"-2^2", -4},   {"2^3^2", 512}, {"2*(3+4)", 14},   {"1e+3+1", 1001}, {"0x1e+1", 31},
      {"01:00", 256}, {"1 FF", 511},  {"0x10 00", 4096}, {"0000 0007", 7}, {"p - 3", 14}};
  for (const auto& [text, value] : values) CHECK(parse_constant(text, 17) == value);
  const std::pair<const char*, const char*> refusals[] = {
      {"2^2^2^2^2^2", "limit"}, {"10 007", "decimal or hex"},
      {"1/2", "fraction"},      {"1/0", "zero"},
      {"2^", "ends too early"}, {"(1", "ends too early"},
      {"", "not an integer"},   {"ff", "0x"}};
  for (const auto& [text, cause] : refusals) {
    CHECK(contains(test::message_of<InputError>([&, given = text] { parse_constant(given); }),
                   cause));
  }
  CHECK_THROWS_AS(parse_constant(std::string(100000, '(')), InputError);
}
