#include "analysis/markov/linear.hpp"

#include <algorithm>
#include <set>

#include "core/recode/model.hpp"

namespace ecbench::markov {
namespace {

/// In limbs of the fractions updated, so that the limit is the same on every machine.
constexpr std::size_t max_work = 4'000'000;

}  // namespace

std::vector<Fraction> solve_pinned(SparseMatrix matrix, std::vector<Fraction> constants,
                                   const Fraction& first) {
  const int size = static_cast<int>(matrix.size());
  std::vector<std::set<int>> users(size);  // the equations that still hold each unknown
  std::vector<int> left;
  for (int i = 1; i < size; ++i) {
    left.push_back(i);
    for (const auto& [j, factor] : matrix[i]) users[j].insert(i);
  }

  std::vector<int> order;
  std::size_t work = 0;
  while (!left.empty()) {
    // Markowitz's rule: the unknown whose substitution touches the fewest entries.
    const auto cheapest = std::ranges::min_element(
        left, {}, [&](int i) { return matrix[i].size() * users[i].size(); });
    const int pivot = *cheapest;
    left.erase(cheapest);
    order.push_back(pivot);

    auto& equation = matrix[pivot];
    for (const auto& [j, factor] : equation) users[j].erase(pivot);
    if (const auto own = equation.extract(pivot)) {
      const Fraction scale = 1 / (1 - own.mapped());
      for (auto& [j, factor] : equation) factor *= scale;
      constants[pivot] *= scale;
    }
    for (const int i : users[pivot]) {
      const Fraction share = matrix[i].extract(pivot).mapped();
      constants[i] += share * constants[pivot];
      for (const auto& [j, factor] : equation) {
        work += mpz_size((matrix[i][j] += share * factor).get_den_mpz_t());
        users[j].insert(i);
      }
      if (work > max_work) throw ChainTooLarge("its chain is past the limit for exact elimination");
    }
  }

  constants[0] = first;
  for (auto i = order.rbegin(); i != order.rend(); ++i) {
    for (const auto& [j, factor] : matrix[*i]) constants[*i] += factor * constants[j];
  }
  return constants;
}

}  // namespace ecbench::markov
