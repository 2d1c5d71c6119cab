#include <algorithm>

#include "core/base/heap_arena.hpp"
#include "core/curve/reference.hpp"
#include "core/kernel/base/random.hpp"
#include "core/recode/plan/radix.hpp"
#include "core/recode/plan/tnaf.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/curves.hpp"
#include "tests/support/multiply.hpp"

using namespace ecbench;

namespace {

struct Case {
  Scalar k, l;
  Point q, k_times_g, sum;
};

/// Scalars at both ends, with long carries, and n - 34, whose last signed window adds equal points.
std::vector<Case> edge_cases(const Curve& curve) {
  const Point g = curve.generator;
  const Integer top = Integer(1) << (curve.order_bits - 1);
  const Integer random = to_integer(Random(1).below(curve.order));
  std::vector<Case> cases;
  const auto add = [&](const Integer& k, const Integer& l, int q) {
    const Point k_times_g = reference::multiply(curve, k, g);
    cases.push_back({curve.reduce(k), curve.reduce(l), reference::multiply(curve, q, g), k_times_g,
                     reference::add(curve, k_times_g, reference::multiply(curve, l * q, g))});
  };
  for (const int k : {0, 1, 2, 255, -1, -2, -34}) add(k, -k, 3);
  add(3, 2, 1);
  add(3, 2, -1);
  add(top - 1, 5, 0);
  add(top - (Integer(1) << 63), 0, -3);
  add(random, top + random / 3, 7);
  return cases;
}

bool right_on(const std::vector<Case>& cases, Multiplier& multiplier, Shape shape) {
  const Point g = multiplier.plan().model.back(multiplier.curve().generator);
  return std::all_of(cases.begin(), cases.end(), [&](const Case& c) {
    return test::product(multiplier, shape, c.k, g, c.l, c.q) ==
           (shape.terms == 2 ? c.sum : c.k_times_g);
  });
}

}  // namespace

TEST_CASE("every algorithm is right on the edge scalars of real curves") {
  for (const char* name : {"P-256", "secp256k1", "secp160r1", "secp224k1", "P-521", "K-163",
                           "K-233", "B-163", "Ed25519", "Curve448"}) {
    const CurvePtr curve = named_curve(name);
    const std::vector<Case> cases = edge_cases(*curve);
    std::size_t checked = 0;
    for (const AlgorithmSpec& spec : test::algorithm_variants()) {
      for (const Shape shape : test::shapes) {
        if (shape != made_for(spec) && (curve->name != "secp160r1" && !spec.is_auto())) continue;
        const auto multiplier = test::ready_multiplier(
            {.curve = curve, .algorithm = spec, .shape = shape, .uses = 1000});
        INFO(name << " " << spec.text() << " shape " << shape.terms << ", " << shape.fixed);
        if (!multiplier) continue;
        CHECK(right_on(cases, *multiplier, shape));
        ++checked;
      }
    }
    // tests/fixtures/matrix.txt says which of them run.
    CHECK(checked >= test::algorithm_variants().size() * 2 / 3);
  }
}

TEST_CASE("every curve is right in all its coordinates and back ends") {
  std::vector<CurvePtr> curves = {test::large_curve()};
  for (const std::string& name : curve_names()) curves.push_back(named_curve(name));
  for (const CurvePtr& curve : curves) {
    const Scalar k = Random(2).below(curve->order);
    const Point expected = reference::multiply(*curve, to_integer(k), curve->generator);
    for (const std::string& coordinates : test::coordinates_of(*curve)) {
      for (const std::string& backend : test::backends_of(*curve)) {
        for (const char* text : {"auto", "wnaf"}) {
          if (coordinates == "xz" && !parse_algorithm(text).is_auto()) continue;
          Multiplier multiplier({curve, parse_algorithm(text), coordinates, backend});
          const Point result = test::product(multiplier, {}, k, curve->generator, k, {});
          INFO(curve->name << " " << coordinates << " " << backend << " " << text);
          CHECK((result == expected));
        }
      }
    }
  }
}

TEST_CASE("m-ary picks the rows and radix of wu2025's formula, and the true optimum") {
  struct Choice {
    const char* curve;
    std::size_t batch;
    int d;
    unsigned radix;
    int best_d;
    unsigned best_radix;
  };
  const Choice choices[] = {
      {"secp256k1", 1, 139, 4, 128, 4},         {"secp256k1", 10, 83, 9, 81, 9},
      {"secp256k1", 100, 49, 38, 50, 35},       {"secp256k1", 1000, 33, 217, 33, 217},
      {"secp256k1", 10000, 25, 1210, 24, 1626}, {"secp256k1", 1000000, 16, 65536, 16, 65536},
      {"secp384r1", 1, 209, 4, 192, 4},         {"secp384r1", 10, 124, 9, 128, 8},
      {"secp384r1", 100, 74, 37, 75, 35},       {"secp384r1", 1000, 50, 206, 49, 229},
      {"secp384r1", 10000, 37, 1332, 36, 1626}, {"secp384r1", 1000000, 24, 65536, 23, 106144},
      {"secp521r1", 1, 283, 4, 261, 4},         {"secp521r1", 10, 168, 9, 174, 8},
      {"secp521r1", 100, 100, 38, 98, 40},      {"secp521r1", 1000, 67, 220, 66, 238},
      {"secp521r1", 10000, 50, 1371, 49, 1588}, {"secp521r1", 1000000, 32, 79643, 32, 79643},
  };
  HeapArena arena;
  for (const Choice& c : choices) {
    const Curve& curve = *named_curve(c.curve);
    INFO(c.curve << " " << c.batch);
    CHECK(lambert_rows(curve, c.batch, false) == c.d);
    CHECK(plan_radix(arena, curve, c.d, false).radix == c.radix);
    CHECK(best_rows(curve, c.batch, false) == c.best_d);
    CHECK(plan_radix(arena, curve, c.best_d, false).radix == c.best_radix);
    const Plan planned = plan({named_curve(c.curve), parse_algorithm("m-ary"), "auto", "auto",
                               Shape::fixed_base, c.batch});
    CHECK(planned.footprint.table_points == c.d * std::size_t{c.radix - 1});
  }
}

TEST_CASE("blinding changes the digits of one scalar") {
  const Curve& curve = *named_curve("P-256");
  HeapArena arena;
  const RadixRecoder blinded = plan_radix(arena, curve, 40, true);
  std::vector<std::int32_t> first(40), second(40);
  blinded.recode(Scalar{{5}}, 1, first.data());
  blinded.recode(Scalar{{5}}, 0xabcdef, second.data());
  CHECK(first != second);
}

TEST_CASE("a tau-adic NAF has about m digits, w apart, and fits its buffer") {
  Random random(5);
  for (const CurvePtr& curve :
       {named_curve("K-163"), named_curve("K-283"), named_curve("K-571"), test::tiny_curves()[4]}) {
    for (int w = 2; w <= widest_tnaf; ++w) {
      HeapArena arena;
      const TauRecoder digits = plan_tnaf(arena, *curve, w);
      std::vector<PlacedDigit> placed(4 * digits.max_digits());
      int longest = 0, nearest = w;
      for (int trial = 0; trial < 1000; ++trial) {
        const std::size_t count = digits.recode(random.below(curve->order), placed.data());
        for (std::size_t i = 1; i < count; ++i)
          nearest = std::min(nearest, placed[i].position - placed[i - 1].position);
        if (count > 0) longest = std::max<int>(longest, placed[count - 1].position);
      }
      INFO(curve->name << " w=" << w);
      CHECK(nearest == w);
      CHECK(longest <= curve->field_bits + 4);
      CHECK(static_cast<std::size_t>(longest / w + 4) <= digits.max_digits());
    }
  }
}

TEST_CASE("the halves of a split rebuild the scalar and are short, for an order of any length") {
  Random random(6);
  for (int bits = 4; bits <= 1020; bits += bits < 330 ? 3 : 58) {
    // For any lambda, n = lambda^2 + lambda + 1 makes lambda a cube root of 1.
    const Integer lambda = to_integer(random.bits(bits / 2)) + (Integer(1) << (bits - 1) / 2);
    const Integer n = lambda * lambda + lambda + 1;
    HeapArena arena;
    const Endomorphism map{.trace = -1, .norm = 1, .eigenvalue = lambda};
    const Lattice lattice = plan_lattice(arena, n, {&map, 1});
    int wrong = 0;
    for (int trial = 0; trial < 20; ++trial) {
      const Scalar k = trial == 0 ? to_scalar(n - 1) : random.below(to_scalar(n));
      Integer sum, power = 1;
      for (Lattice::Part& half : lattice.split(k)) {
        const bool negative = lattice.take_sign(half);
        sum += (negative ? -1 : 1) * power * to_integer(half);
        power *= lambda;
        wrong += bit_length(to_integer(half)) >= lattice.part_bits ? 1 : 0;
      }
      wrong += modulo(sum, n) == to_integer(k) ? 0 : 1;
    }
    INFO(bit_length(n) << " bits");
    CHECK(wrong == 0);
  }
}
