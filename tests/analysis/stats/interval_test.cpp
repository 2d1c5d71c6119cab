#include "analysis/stats/interval.hpp"

#include <cmath>
#include <numeric>

#include "analysis/host/stack.hpp"
#include "analysis/timing/rounds.hpp"
#include "tests/support/catch.hpp"

namespace ecbench {
namespace {

Estimate of_ranks(std::size_t count) {
  std::vector<double> ranks(count);
  std::iota(ranks.rbegin(), ranks.rend(), 1);
  return median_estimate(ranks);
}

TEST_CASE("a median's interval has the ranks of the sign test") {
  CHECK(of_ranks(1).value == 1);
  CHECK_FALSE(of_ranks(5).low);
  // The largest r with P(Binomial(n, 1/2) < r) <= 0.025, by exact summation.
  for (const auto& [count, rank] : {std::pair{6, 1}, {8, 1}, {9, 2}, {20, 6}, {100, 40}}) {
    const Estimate estimate = of_ranks(count);
    CHECK(estimate.value == (count + 1) / 2.0);
    CHECK(*estimate.low == rank);
    CHECK(*estimate.high == count + 1 - rank);
  }
}

TEST_CASE("a mean's interval is Student's") {
  CHECK_FALSE(mean_estimate(std::vector{1.0}, 0.05).low);
  // With one degree of freedom the distribution is Cauchy's, whose quantiles are tangents.
  const Estimate estimate = mean_estimate(std::vector{1.0, 3.0}, 0.05);
  CHECK(std::abs(*estimate.high - 2 - std::tan(0.475 * std::acos(-1.0))) < 1e-9);
}

TEST_CASE("a trimmed mean drops outliers and keeps a cost that a third of the samples pay") {
  CHECK(trimmed_mean({-90, 0, 0, 0, 0, 0, 8, 8, 8, 90}) == 3);
}

TEST_CASE("rounds' common factors are found beside an outlier and a series with gaps") {
  const std::vector<Series> all = {{{0, 10}, {1, 20}, {2, 10}, {3, 20}, {4, 10}},
                                   {{0, 30}, {1, 60}, {2, 99}, {3, 60}, {4, 30}},
                                   {{0, 50}, {1, 100}, {2, 50}, {3, 100}, {4, 50}},
                                   {{1, 14}, {3, 14}}};
  for (const auto& [round, factor] : common_factors(all)) CHECK(factor == Approx(1 + round % 2));
}

TEST_CASE("a heat on a machine at half its speed is levelled by the subject that ran before") {
  const Series steady = {{0, 1}, {1, 1}};
  std::vector<Timings> heat = {{.cycles = {{0, 200}, {1, 200}}, .slowness = steady},
                               {.cycles = {{0, 600}, {1, 600}}, .slowness = steady}};
  level_with_earlier(heat, {{0, 100}});
  CHECK(heat[1].estimate().value == 300);
  CHECK(heat[1].ratio_to(heat[0]).value == 3);
}

template <std::size_t size>
[[gnu::noinline, gnu::no_sanitize_address]] void use_stack() {
  volatile char area[size];
  for (volatile char& byte : area) byte = 0;
}

TEST_CASE("a painted stack shows the depth of each call alone") {
  const std::size_t deep = stack_depth(use_stack<50000>), shallow = stack_depth(use_stack<10000>);
  CHECK(deep - shallow == 40000);
  CHECK(shallow - 10000 < 2000);
}

}  // namespace
}  // namespace ecbench
