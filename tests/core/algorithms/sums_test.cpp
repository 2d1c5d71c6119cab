// Sums of any length and any number of fixed bases.
#include "core/curve/reference.hpp"
#include "core/kernel/base/random.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/curves.hpp"
#include "tests/support/multiply.hpp"

using namespace ecbench;

namespace {

/// Of several sums in one call. Points repeat, cancel and are infinity, and some scalars are zero.
int wrong_sums(Multiplier& multiplier, const std::vector<Point>& multiples, std::size_t sums = 12) {
  const Curve& curve = multiplier.curve();
  const Shape shape = multiplier.shape();
  const std::size_t n = multiples.size();
  Random random(shape.terms, shape.fixed);
  const auto logarithm = [&] {
    const std::size_t often[] = {0, 5, n - 5, random.below(n), random.below(n)};
    return often[random.below(std::size(often))];
  };

  std::vector<std::size_t> fixed(shape.fixed), expected(sums);
  PackedPoints bases(curve.limbs), points(curve.limbs), out(curve.limbs, sums);
  for (std::size_t& base : fixed) bases.push_back(multiples[base = logarithm()]);
  if (shape.fixed > 0) multiplier.set_up(bases);
  PackedScalars scalars(curve.order_bits);
  for (std::size_t& sum : expected) {
    for (std::size_t term = 0; term < shape.terms; ++term) {
      const std::size_t k = logarithm(), p = term < shape.fixed ? fixed[term] : logarithm();
      scalars.push_back(curve.reduce(k));
      if (term >= shape.fixed) points.push_back(multiples[p]);
      sum = (sum + k * p) % n;
    }
  }
  multiplier.worker()->multiply(out, {scalars, points});
  int wrong = 0;
  for (std::size_t i = 0; i < sums; ++i) wrong += out.value(i) == multiples[expected[i]] ? 0 : 1;
  return wrong;
}

Request request(const char* algorithm, Shape shape) {
  return {
      .curve = named_curve("secp256k1"), .algorithm = parse_algorithm(algorithm), .shape = shape};
}

}  // namespace

TEST_CASE("every algorithm is right on each sum that it takes") {
  std::map<std::string, int> longer_sums;
  for (const CurvePtr& curve : {test::tiny_curves()[2], test::tiny_curves()[4]}) {
    const std::vector<Point> multiples = test::all_multiples(*curve);
    for (const AlgorithmSpec& spec : test::algorithm_variants()) {
      for (const Shape shape :
           {Shape{2, 2}, Shape{3, 0}, Shape{3, 1}, Shape{5, 2}, Shape{4, 4}, Shape{17, 0}}) {
        INFO(curve->name << " " << spec.text() << " " << shape.terms << ", " << shape.fixed);
        test::message_of<Unsupported>([&] {
          Multiplier multiplier({.curve = curve, .algorithm = spec, .shape = shape, .batch = 5});
          CHECK(wrong_sums(multiplier, multiples) == 0);
          longer_sums[spec.name()] += shape.terms > 2 ? 1 : 0;
        });
      }
    }
  }
  for (const Algorithm& algorithm : algorithms()) {
    const bool two_only = algorithm.made_for.terms == 2 && algorithm.most_terms != any_number;
    INFO(algorithm.name);
    if (!algorithm.needs_file()) CHECK((longer_sums[algorithm.name] == 0) == two_only);
  }
  CHECK(longer_sums["auto"] == 10);
}

TEST_CASE("a method says how many terms it takes") {
  CHECK(test::contains(test::message_of<Unsupported>([] { plan(request("jsf", {3, 0})); }),
                       "at most 2 terms"));
}

TEST_CASE("interleaved terms share their doublings, and others do not") {
  const auto doublings = [](const char* algorithm) {
    Tally tally;
    Multiplier multiplier(request(algorithm, {4, 0}), &tally);
    const std::vector scalars(4, to_scalar(Integer(1) << 200));
    const std::vector points(4, multiplier.curve().generator);
    Point out;
    multiplier.multiply(out, {scalars, points});
    CHECK(multiplier.weight(scalars).additions == 4);
    return tally.doublings;
  };
  // Adding the first two products, which are equal, is one more doubling.
  CHECK(doublings("interleave:w=2") == 200 + 1);
  CHECK(doublings("naf") == 4 * 200 + 1);
}

TEST_CASE("a sum of 2^24 terms is sized without being built, and as a short one is") {
  for (const char* algorithm : {"wnaf", "interleave", "glv", "split"}) {
    const auto bytes = [&](std::size_t terms) {
      const Footprint sizes = plan(request(algorithm, {terms, 1})).footprint;
      return sizes.table_bytes + sizes.scratch_bytes;
    };
    const Footprint built = Multiplier(request(algorithm, {9, 1})).plan().footprint;
    INFO(algorithm);
    CHECK(built.table_bytes + built.scratch_bytes == bytes(9));
    CHECK(bytes(1 << 24) == bytes(2) + ((1 << 24) - 2) * (bytes(3) - bytes(2)));
  }
}

TEST_CASE("the methods for many terms are right on every form, with crowded buckets") {
  for (const CurvePtr& curve : test::tiny_curves()) {
    const std::vector<Point> multiples = test::all_multiples(*curve);
    for (const std::string& coordinates : test::coordinates_of(*curve)) {
      for (const char* text : {"straus", "pippenger", "pippenger:w=2", "pippenger:affine=false",
                               "bos-coster", "bgmw"}) {
        if (coordinates == "xz") continue;
        for (const Shape shape : {Shape{40, 1}, Shape{700, 700}}) {
          INFO(curve->name << " " << coordinates << " " << text << " " << shape.terms);
          Multiplier multiplier({curve, parse_algorithm(text), coordinates, "auto", shape});
          CHECK(wrong_sums(multiplier, multiples, shape.terms > 100 ? 1 : 3) == 0);
        }
      }
    }
  }
}

TEST_CASE("equal scalars and equal points take no more inversions than a few for each batch") {
  constexpr std::size_t terms = 2048;
  Tally tally;
  Multiplier multiplier(request("pippenger", {terms, 0}), &tally);
  const Curve& curve = multiplier.curve();
  const Scalar k = Random(4).below(curve.order);
  Point out;
  multiplier.multiply(out, {std::vector(terms, k), std::vector(terms, curve.generator)});
  CHECK(out == reference::multiply(curve, to_integer(k) * terms, curve.generator));
  CHECK(tally.field_inv * 200 < tally.doublings + tally.additions);
}

TEST_CASE("straus takes one inversion for all its tables") {
  for (const char* coordinates : {"jacobian", "projective"}) {
    Request asked = request("straus", {6, 0});
    asked.coordinates = coordinates;
    Tally tally;
    Multiplier multiplier(asked, &tally);
    Point out;
    multiplier.multiply(
        out, {std::vector(6, to_scalar(12345)), std::vector(6, multiplier.curve().generator)});
    CHECK(tally.field_inv == 1 + 1);
  }
}

TEST_CASE("a sum in chunks is right with any chunk, and its memory does not grow") {
  for (const CurvePtr& curve : test::tiny_curves()) {
    const std::vector<Point> multiples = test::all_multiples(*curve);
    for (const char* text : {"straus:chunk=1", "straus:chunk=7", "pippenger:chunk=1",
                             "pippenger:chunk=8", "pippenger:affine=false,chunk=23"}) {
      for (const Shape shape : {Shape{24, 0}, Shape{25, 1}, Shape{12, 5}, Shape{9, 9}}) {
        INFO(curve->name << " " << text << " " << shape.terms << ", " << shape.fixed);
        Multiplier multiplier(
            {curve, parse_algorithm(text), test::coordinates_of(*curve).front(), "auto", shape});
        CHECK(wrong_sums(multiplier, multiples, 3) == 0);
      }
    }
  }
  CHECK(plan(request("pippenger:chunk=64", {65, 0})).footprint.peak_bytes() ==
        plan(request("pippenger:chunk=64", {1 << 24, 0})).footprint.peak_bytes());
  CHECK(plan(request("pippenger:chunk=64", {64, 0})).footprint.peak_bytes() ==
        plan(request("pippenger", {64, 0})).footprint.peak_bytes());
}
