// The choices that fit a budget, in the order of what each should cost.
#pragma once

#include "analysis/advice/advice.hpp"
#include "core/engine/prices.hpp"

namespace ecbench {

struct Candidate {
  Cell cell;  ///< with every parameter and the coordinates spelled out
  std::size_t ram_bytes = 0, rom_bytes = 0;  ///< on a target, roughly, and without stack and code
  double estimate = 0, set_up = 0;           ///< in field products

  [[nodiscard]] std::size_t bytes() const { return ram_bytes + rom_bytes; }
};

using Candidates = std::vector<Candidate>;

/// Of `sorted`, best first, those that need less memory than all better ones.
template <class T, class Bytes>
std::vector<T> pareto_front(const std::vector<T>& sorted, Bytes bytes) {
  std::vector<T> front;
  for (const T& item : sorted) {
    if (front.empty() || std::invoke(bytes, item) < std::invoke(bytes, front.back())) {
      front.push_back(item);
    }
  }
  return front;
}

/// The front of ranked candidates, thinned to a dozen steps of equal ratio in size.
Candidates spread(const Candidates& ranked);

/// Whether the cell's sum has too many terms, or fixed points, for the pool of a multiplication.
bool is_long_sum(const Cell& cell);

// In these, `blank` has the curve, the workload and the options of every candidate.

/// Those that fit, the best first. On the host, it leaves out what is both slow and large.
Candidates ranked_candidates(const Question& question, const Cell& blank);

/// All that the algorithms offer, whatever the budget, the best first.
Candidates candidates_of_any_size(const Question& question, const Cell& blank);

/// Throws the InputError that gives the least budget of these, or says that there is none.
[[noreturn]] void refuse_budget(const Question& question, const Candidates& too_large);

}  // namespace ecbench
