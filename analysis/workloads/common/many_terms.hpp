// What the workloads with the axis `terms` share.
#pragma once

#include "analysis/host/crew.hpp"
#include "analysis/subjects/subject.hpp"

namespace ecbench {

/// An operation has `terms` items: terms of a sum, or signatures.
class ManyTermsWorkload : public Workload {
 public:
  ManyTermsWorkload(WorkloadTraits traits, std::size_t default_terms);

  /// Of the sum for so many items.
  [[nodiscard]] virtual Shape shape_for(std::size_t terms) const = 0;

  [[nodiscard]] Needs needs(const Cell& cell) const override;
  [[nodiscard]] Effort effort(const Cell& cell) const override;
  [[nodiscard]] std::size_t input_bytes(const Cell& cell) const override;
  [[nodiscard]] Request request(const Cell& cell) const override;
  [[nodiscard]] Plan plan(const Cell& cell) const override;
  void set_blanks(Row& row) const override;
  void set_timed(Row& row, const Cell& cell, double cycles) const override;

 protected:
  /// Throws Unsupported when the inputs of one operation and `bytes` more are over the limit.
  void check_memory(const Cell& cell, std::size_t bytes) const;
};

std::size_t terms_of(const Cell& cell);

/// How many different operations the pool of a cell holds: enough for its counts, and too many for
/// a branch predictor to learn. It does not depend on what is timed.
std::size_t pooled_operations(const Cell& cell);

/// The items of each operation that one thread takes.
struct Share {
  std::size_t first, count;
};

/// What the cell's workload asks of the engine for a share. What the cell leaves open, such as a
/// width, is settled for the smaller sum.
Request request_for(const Cell& cell, Share share);

/// `terms` items, dealt to at most `threads` threads.
std::vector<Share> shares_of(std::size_t terms, int threads);

/// A subject for each thread, with its share. `Part` has a constructor for one.
template <class Part>
class Parts {
 public:
  Parts(const Cell& cell, const Inputs& inputs, int threads)
      : parts_(make_parts(cell, inputs, threads)),
        crew(parts_.size(), [this](std::size_t i) { parts_[i]->run(1); }) {}

  [[nodiscard]] auto begin() const { return parts_.begin(); }
  [[nodiscard]] auto end() const { return parts_.end(); }

  [[nodiscard]] std::vector<Multiplier*> multipliers() const {
    std::vector<Multiplier*> all;
    for (const auto& part : parts_) std::ranges::copy(part->multipliers(), std::back_inserter(all));
    return all;
  }

 private:
  static auto make_parts(const Cell& cell, const Inputs& inputs, int threads) {
    std::vector<std::unique_ptr<Part>> parts;
    for (const Share share : shares_of(terms_of(cell), threads)) {
      parts.push_back(std::make_unique<Part>(cell, inputs, nullptr, share));
    }
    return parts;
  }

  std::vector<std::unique_ptr<Part>> parts_;

 public:
  Crew crew;
};

}  // namespace ecbench
