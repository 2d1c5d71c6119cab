#include "analysis/stats/growth.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ecbench {
namespace {

/// x^power * (log x)^log_power.
struct Law {
  const char* name;
  int power;
  int log_power;
};

constexpr std::array<Law, 9> laws = {{{"1", 0, 0},
                                      {"log x", 0, 1},
                                      {"x", 1, 0},
                                      {"x log x", 1, 1},
                                      {"x/log x", 1, -1},
                                      {"x/log^2 x", 1, -2},
                                      {"1/log x", 0, -1},
                                      {"1/log^2 x", 0, -2},
                                      {"1/x", -1, 0}}};

double squared_error(const Law& law, const std::vector<std::pair<double, double>>& points) {
  double sum = 0;
  double squares = 0;
  for (const auto& [x, y] : points) {
    const double log_c =
        std::log(y) - law.power * std::log(x) - law.log_power * std::log(std::log(x));
    sum += log_c;
    squares += log_c * log_c;
  }
  return squares - sum * sum / static_cast<double>(points.size());
}

}  // namespace

std::vector<std::string> growth_laws() {
  std::vector<std::string> names;
  for (const Law& law : laws) names.emplace_back(law.name);
  return names;
}

std::string best_growth_law(const std::vector<std::pair<double, double>>& points) {
  return std::ranges::min(laws, {}, [&](const Law& law) { return squared_error(law, points); })
      .name;
}

}  // namespace ecbench
