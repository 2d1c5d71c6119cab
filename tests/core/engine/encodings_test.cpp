#include "core/base/names.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/point_text.hpp"
#include "tests/support/small_curves.hpp"

using namespace ecbench;

namespace {

/// Checks the encodings that are defined on the curve, and counts them in `tried`.
void check_reading_back(const CurvePtr& curve, const std::vector<Point>& points,
                        std::map<std::string, int>& tried) {
  for (const Encoding& encoding : encodings()) {
    if (!encoding.is_defined_on(*curve) || encoding.x_function) continue;
    ++tried[encoding.name];
    const PointWriter writer(curve, encoding);
    PointReader reader(curve, {&encoding});
    PointReader unasked(curve);
    for (const Point& p : points) {
      const std::string text = writer.text(p);
      INFO(curve->name << " " << encoding.name << " " << text);
      const bool drops_sign = encoding.name == "x-only" && exact(*curve, p).y % 2 == 1;
      const Point expected = drops_sign ? reference::negate(*curve, p) : p;
      CHECK(reader.read(text) == expected);
      if (curve->field_bits <= max_counted_bits) continue;
      // Without the flag it is the same point, or the message names the flag.
      Point read;
      const std::string refusal = test::message_of<InputError>([&] { read = unasked.read(text); });
      CHECK((refusal.empty() ? read == expected
                             : test::contains(refusal, "--encoding " + encoding.name)));
    }
  }
}

}  // namespace

TEST_CASE("every encoding reads back what it prints, on every curve that has it", "[encodings]") {
  std::map<std::string, int> tried;
  Random random(28);
  for (const std::string& name : curve_names()) {
    const CurvePtr curve = named_curve(name);
    const auto k = static_cast<unsigned long>(random.below(1 << 12));
    const Point p = reference::multiply(*curve, k, curve->generator);
    check_reading_back(curve, {Point{}, p, reference::negate(*curve, p)}, tried);
  }
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const CurvePtr curve = test::random_small_curve(seed);
    if (!curve->allows_every_point) continue;
    std::vector<Point> points(1);
    for (const ExactPoint& p : test::points_by_trial(*curve)) points.push_back(plain(*curve, p));
    check_reading_back(curve, points, tried);
  }
  for (const char* name : {"sec1", "compressed", "decimal", "raw", "eip197", "eip2537", "zcash",
                           "x-only", "rfc8032", "iden3"}) {
    INFO(name);
    CHECK(tried[name] > 0);
  }
}

TEST_CASE("zcash's flags must agree with each other", "[encodings]") {
  const CurvePtr curve = named_curve("BLS12-381");
  PointReader reader(curve);
  const auto refusal = [&](const std::string& text) {
    return test::message_of<InputError>([&] { reader.read(text); });
  };
  CHECK(reader.read("c0" + std::string(94, '0')).is_infinity());
  CHECK(reader.read("40" + std::string(190, '0')).is_infinity());
  CHECK(test::contains(refusal("e0" + std::string(94, '0')), "flag for infinity"));
  CHECK(test::contains(refusal("c0" + std::string(93, '0') + "1"), "flag for infinity"));
  CHECK(test::contains(refusal("9f" + std::string(94, 'f')), "outside its field"));
  CHECK(test::contains(refusal("80" + std::string(94, '0')), "--whole-curve"));
  std::string whole = test::point_text(*curve, curve->generator).substr(2);
  CHECK(reader.read(whole) == curve->generator);
  whole[0] = '3';
  CHECK_FALSE(refusal(whole).empty());
}
