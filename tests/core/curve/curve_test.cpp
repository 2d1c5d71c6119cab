#include <algorithm>

#include "core/base/errors.hpp"
#include "core/curve/reference.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/curves.hpp"
#include "tests/support/point_text.hpp"

using namespace ecbench;
using test::contains;

namespace {

template <class Change>
std::string refusal_of(const char* name, const Change& change) {
  CurveParameters parameters = *named_curve(name);
  change(parameters);
  return test::message_of<InputError>([&] { make_curve(parameters); });
}

std::string refusal_of_point(const CurvePtr& curve, const std::string& text) {
  return test::message_of<InputError>([&] { PointReader(curve).read(text); });
}

std::string compressed(const Curve& curve, const Point& p) {
  const Integer x = to_integer(p.x), y = to_integer(p.y);
  const Integer sign =
      curve.field->characteristic == 2 ? curve.field->mul(y, curve.field->inv(x)) : y;
  return (sign % 2 == 1 ? "03" : "02") +
         test::point_text(curve, p).substr(2, 2 * curve.field_bytes());
}

}  // namespace

TEST_CASE("integers are read as people write them") {
  CHECK(parse_integer("010") == 10);
  CHECK(parse_integer("-0XfF") == -255);
  for (const char* million : {"1e6", "1_000_000", "+1000000", "1.0E+06"})
    CHECK(parse_integer(million) == 1000000);
  for (const char* bad :
       {"", "-", "0x", "4.5", "1.000", "1.55e1", "1 2", "12a", "1e99999999", "_1"}) {
    INFO(bad);
    CHECK_THROWS_AS(parse_integer(bad), InputError);
  }
  CHECK(bit_length(parse_integer("0x" + std::string(16384, 'f'))) == max_integer_bits);
  CHECK_THROWS_AS(parse_integer("0x1" + std::string(16384, '0')), InputError);
}

TEST_CASE("every named curve passes validation") {
  REQUIRE(curve_names().size() == 54);
  for (const std::string& name : curve_names()) {
    const CurvePtr curve = named_curve(name);
    INFO(name);
    CHECK(make_curve(*curve)->generator == curve->generator);
    const bool has_j_zero = curve->field->characteristic != 2 && curve->coefficients[0] == 0;
    CHECK(curve->has_glv() == (has_j_zero || curve->field->degree > 1 || name == "Bandersnatch"));
    CHECK((curve->frobenius() != nullptr) == name.starts_with("K-"));
  }
}

TEST_CASE("curves answer to aliases, and mistakes get the nearest name") {
  CHECK(named_curve("PRIME256V1") == named_curve("p256"));
  CHECK(contains(test::message_of<InputError>([] { named_curve("P-265"); }), "'P-256'"));
}

TEST_CASE("a bad curve is refused with the failed check") {
  CHECK(contains(refusal_of("P-256", [](auto& c) { c.p += 2; }), "p is not prime"));
  CHECK(contains(refusal_of("P-256", [](auto& c) { c.p <<= 769; }), "limit of 1024"));
  CHECK(contains(refusal_of("P-256", [](auto& c) { c.coefficients[1] = 2; }), "singular"));
  CHECK(contains(refusal_of("P-256", [](auto& c) { c.gy += 1; }), "G is not on the curve"));
  CHECK(contains(refusal_of("P-256", [](auto& c) { c.n += 1; }), "not an odd prime"));
  CHECK(contains(refusal_of("P-256", [](auto& c) { c.n = c.p; }), "n * G is not"));
  CHECK(contains(refusal_of("P-256", [](auto& c) { c.h = 2; }), "cofactor"));
  CHECK(contains(refusal_of("Ed448", [](auto& c) { c.coefficients[1] = 1; }), "a = d"));
  CHECK(contains(refusal_of("Ed448", [](auto& c) { c.coefficients[1] = 0; }), "d = 0"));
  CHECK(contains(refusal_of("Ed448", [](auto& c) { c.gx = c.p - c.gx, c.gy = c.p - c.gy; }),
                 "n * G is not"));
  CHECK(contains(refusal_of("Curve448", [](auto& c) { c.coefficients[0] = -2; }), "A^2 = 4"));
  CHECK(contains(refusal_of("Curve448", [](auto& c) { c.coefficients[1] = 0; }), "B = 0"));
  CHECK(contains(refusal_of("Curve448", [](auto& c) { c.gx = c.gy = 0; }), "n * G is not"));
  CHECK(contains(refusal_of("K-163", [](auto& c) { c.poly = {163, 7, 0}; }), "not irreducible"));
  CHECK(contains(refusal_of("K-163", [](auto& c) { c.poly = {163, 0}; }), "trinomial"));
  CHECK(contains(refusal_of("K-163", [](auto& c) { c.coefficients[1] = 0; }), "singular"));
}

TEST_CASE("a missing cofactor is derived, and a may be negative") {
  CurveParameters parameters = *named_curve("Wei25519");
  parameters.h = 0;
  parameters.coefficients[0] -= parameters.p;
  CHECK(make_curve(parameters)->h == 8);
  CHECK(make_curve(parameters)->coefficients == named_curve("Wei25519")->coefficients);
}

TEST_CASE("points are read back from both encodings") {
  for (const std::string& name : curve_names()) {
    const CurvePtr curve = named_curve(name);
    PointReader reader(curve);
    INFO(name);
    CHECK(reader.read("00").is_infinity());
    for (const int k : {1, -1, 6}) {
      const Point p = reference::multiply(*curve, k, curve->generator);
      CHECK(reader.read(test::point_text(*curve, p)) == p);
      CHECK(reader.read(compressed(*curve, p)) == p);
    }
  }
}

TEST_CASE("on tiny curves just the points of the subgroup are accepted") {
  std::vector<CurvePtr> curves = test::tiny_curves();
  // An even degree, which has no half-trace; and a curve that holds (0, 0).
  curves.push_back(make_curve({.name = "even",
                               .poly = {8, 4, 3, 1, 0},
                               .coefficients = {32, 2},
                               .gx = 61,
                               .gy = 72,
                               .n = 137,
                               .h = 2}));
  curves.push_back(make_curve({.name = "b-zero",
                               .p = 229,
                               .coefficients = {2, 0},
                               .gx = 210,
                               .gy = 120,
                               .n = 113,
                               .h = 2}));
  for (const CurvePtr& curve : curves) {
    PointReader reader(curve);
    const std::vector<Point> subgroup = test::all_multiples(*curve);
    std::size_t accepted = 0, strangers = 0;
    for (Limb x = 0; x < Limb{1} << curve->field_bits; ++x) {
      for (const char* prefix : {"02", "03"}) {
        const std::string digits =
            test::point_text(*curve, {{x}, {1}}).substr(2, 2 * curve->field_bytes());
        test::message_of<InputError>([&] {
          const Point p = reader.read(prefix + digits);
          ++accepted;
          strangers += std::find(subgroup.begin(), subgroup.end(), p) == subgroup.end() ? 1 : 0;
        });
      }
    }
    INFO(curve->name);
    CHECK(accepted == subgroup.size() - (curve->form->neutral.neutral ? 1 : 0));
    CHECK(strangers == 0);
    CHECK(refusal_of_point(curve, "04" + std::string(4 * curve->field_bytes(), '0')) != "");
  }
}

TEST_CASE("a bad point is refused with the cause") {
  const CurvePtr k163 = named_curve("K-163"), p256 = named_curve("P-256");
  CHECK(contains(refusal_of_point(k163, test::point_text(*k163, {{0}, {1}})),
                 "outside the subgroup"));
  CHECK(contains(refusal_of_point(p256, test::point_text(*p256, {{1}, {1}})), "not on the curve"));
  CHECK(contains(refusal_of_point(p256, "04" + std::string(128, 'f')), "outside its field"));
  CHECK(contains(refusal_of_point(p256, "04" + std::string(128, 'x')), "not a hex digit"));
  CHECK(contains(refusal_of_point(p256, "0412"), "has 130"));
  CHECK(contains(refusal_of_point(named_curve("Ed448"), "(1, 0)"), "small order"));
  CHECK(contains(refusal_of_point(named_curve("Curve25519"), "(0, 0)"), "small order"));
  CHECK(contains(refusal_of_point(named_curve("Ed448"), "(0, 0)"), "not on the curve"));
  CHECK(PointReader(named_curve("Ed448")).read("(0, 1)").is_infinity());
  CHECK(contains(refusal_of_point(p256, "H"), "SEC 1"));
}

TEST_CASE("a stated cofactor of 1 is not trusted") {
  // Both curves have 2n points.
  const CurvePtr prime = make_curve({.p = 11, .coefficients = {1, 1}, .gy = 1, .n = 7, .h = 1});
  CHECK(contains(refusal_of_point(prime, "040105"), "outside the subgroup"));
  CHECK(refusal_of_point(prime, "040001") == "");
  const CurvePtr binary =
      make_curve({.poly = {4, 1, 0}, .coefficients = {8, 9}, .gx = 8, .gy = 1, .n = 11, .h = 1});
  CHECK(contains(refusal_of_point(binary, "04000b"), "outside the subgroup"));
  CHECK(named_curve("P-256")->has_prime_order);
}

TEST_CASE("a generator is read modulo p") {
  const CurvePtr curve =
      make_curve({.p = 17, .coefficients = {2, 2}, .gx = 22, .gy = -1, .n = 19, .h = 1});
  CHECK(curve->generator == Point{{5}, {16}});
}

TEST_CASE("no endomorphism is used where a curve may have several subgroups of order n") {
  const CurvePtr koblitz = make_curve(
      {.poly = {8, 4, 3, 1, 0}, .coefficients = {1, 1}, .gx = 177, .gy = 192, .n = 3, .h = 96});
  CHECK(koblitz->frobenius() == nullptr);
  CHECK(contains(koblitz->frobenius_needs, "several subgroups of order n"));
  // y^2 = x^3 + 3 has 49 points mod 43, and the map is a multiplication in two subgroups only.
  for (int x = 0; x < 43; ++x) {
    for (int y = 0; y < 43; ++y) {
      if ((y * y - x * x * x - 3) % 43 != 0) continue;
      CHECK(!make_curve({.p = 43, .coefficients = {0, 3}, .gx = x, .gy = y, .n = 7, .h = 7})
                 ->has_glv());
    }
  }
}
