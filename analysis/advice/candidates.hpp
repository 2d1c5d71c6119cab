// The choices that fit a budget, and a quick estimate of what each costs.
#pragma once

#include "analysis/advice/advice.hpp"
#include "analysis/subjects/subject.hpp"

namespace ecbench {

struct Candidate {
  Cell cell;  ///< with every parameter and the coordinates spelled out
  Plan plan;
  /// Its integer parameters alone. The candidates of one family differ in flags and coordinates.
  AlgorithmSpec family;
  std::size_t ram_bytes = 0, rom_bytes = 0;  ///< on a target, roughly, and without stack and code
  double estimate = 0;                       ///< in M, recoding included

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

/// Whether the cell's sum has too many terms, or fixed points, for the pool of a multiplication.
bool is_long_sum(const Cell& cell);

class Catalogue {
 public:
  /// `blank` has the curve, the workload and the options of every candidate.
  Catalogue(const Question& question, Cell blank);

  /// One candidate of each family that has any. Throws InputError when there is none.
  [[nodiscard]] std::vector<Candidate> families() const;

  /// The same, or none.
  [[nodiscard]] std::vector<Candidate> fitting_families() const { return sorted_families().first; }

  /// Every candidate of a family.
  [[nodiscard]] std::vector<Candidate> variants(const AlgorithmSpec& family) const;

  /// What `auto` picks, when it fits. With `uses`, for so many operations with set-up charged.
  [[nodiscard]] std::optional<Candidate> automatic(std::optional<std::size_t> uses) const;

 private:
  /// Those that fit, and those that are too large.
  [[nodiscard]] std::pair<Candidates, Candidates> sorted_families() const;
  [[nodiscard]] std::optional<Candidate> planned(const AlgorithmSpec& family,
                                                 const AlgorithmSpec& spec,
                                                 const std::string& coordinates) const;
  [[nodiscard]] std::vector<Candidate> planned_variants(const AlgorithmSpec& family) const;
  [[nodiscard]] bool fits(const Candidate& candidate, std::size_t slack = 1) const;
  [[noreturn]] void refuse(std::vector<Candidate> too_large) const;

  const Question& question_;
  Cell blank_;
  Shape shape_;
  std::size_t largest_table_ = Question::largest_table;
};

/// Costs in units of one field multiplication.
class Estimator {
 public:
  /// `blank.options` gives the seed.
  Estimator(const Cell& blank, const std::optional<CostModel>& model);

  /// The counted field operations of a few multiplications, and their recoding. A long sum is
  /// modelled, or else counted for one term.
  [[nodiscard]] double total(const Candidate& candidate) const;
  /// The recoding alone, timed more carefully.
  [[nodiscard]] double recoding(const Candidate& candidate) const;

 private:
  [[nodiscard]] double recoding(Multiplier& multiplier, std::size_t samples) const;
  void fill_tables(Multiplier& multiplier) const;

  [[nodiscard]] const Inputs& inputs_for(const Multiplier& multiplier) const;

  Cell blank_;
  mutable std::map<CurvePtr, Inputs> inputs_;  ///< for each model of the curve
  CostModel model_;
  double mul_seconds_ = 0;  ///< 0 for a target, whose recoding is left out
};

/// Sets each `estimate`, and puts the best first.
void rank(Candidates& candidates, const Estimator& estimator);

/// The estimated front of ranked families, thinned to a dozen steps of equal ratio in size.
Candidates spread(const Candidates& families);

}  // namespace ecbench
