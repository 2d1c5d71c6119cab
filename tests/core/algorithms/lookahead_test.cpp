#include "core/curve/reference.hpp"
#include "core/kernel/base/random.hpp"
#include "core/recode/parse/table_text.hpp"
#include "core/recode/plan/co_z_plan.hpp"
#include "core/recode/plan/optimal.hpp"
#include "core/recode/plan/point_box.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/multiply.hpp"

using namespace ecbench;

namespace {

std::vector<Column> random_table(Random& random, std::size_t size, int reach) {
  for (;;) {
    std::vector<Column> points;
    const auto coefficient = [&] { return static_cast<int>(random.below(2 * reach + 1)) - reach; };
    while (points.size() < size) {
      const Column point = positive({coefficient(), coefficient()});
      if (!point.is_zero() && code_of(point, points) == 0) points.push_back(point);
    }
    if (!table_defect(points)) return points;
  }
}

}  // namespace

TEST_CASE("any table is built right by one inversion, at the cost that its plan states") {
  const CurvePtr curve = named_curve("P-192");
  const Point q = reference::multiply(*curve, 123456789, curve->generator);
  Random random(1);
  for (const auto& [size, reach] : {std::pair(3, 1), {3, 9}, {4, 2}, {5, 5}, {8, 3}, {12, 7}}) {
    const std::vector<Column> table = random_table(random, size, reach);
    const AlgorithmSpec spec = parse_algorithm("lookahead:bits=4,table=" + table_text(table));
    for (const Shape shape : {Shape::double_scalar, Shape::fixed_double_scalar}) {
      INFO(spec.text() << " with fixed terms: " << shape.fixed);
      Tally tally;
      const auto multiplier =
          test::ready_multiplier({curve, spec, "jacobian", "auto", shape}, &tally);
      const Scalar k = random.below(curve->order), l = random.below(curve->order);
      const Integer sum = to_integer(k) + to_integer(l) * 123456789;
      CHECK((test::product(*multiplier, shape, k, curve->generator, l, q) ==
             reference::multiply(*curve, sum, curve->generator)));

      tally = {};  // with no digits, only the table is left to count
      test::product(*multiplier, shape, {}, curve->generator, {}, q);
      const CoZPlan plan = plan_co_z(table, shape.fixed == 1);
      CHECK(tally.field_inv == 1);
      CHECK(static_cast<int>(tally.field_mul + tally.field_sqr) == plan.products);
      CHECK(static_cast<int>(tally.doublings + tally.additions) == plan.operations());
    }
  }
}
