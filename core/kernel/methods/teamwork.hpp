#pragma once

#include "core/kernel/methods/method.hpp"

namespace ecbench {

/// The windows from `first` up to `end`.
struct Windows {
  std::size_t first, end;
};

/// The pieces of a sum by buckets. Each thread has a method of its own, and all of them share their
/// tables and their Purpose::term_scratch.
class Teamwork {
 public:
  /// Recodes these terms, and reads their points if they are fresh. Returns the bits of the longest
  /// scalar that the windows then see.
  virtual int load(const Terms& terms, std::size_t first, std::size_t count) = 0;

  /// How many windows such scalars have, and how many of them a pass over the terms can take.
  [[nodiscard]] virtual std::pair<std::size_t, std::size_t> windows_for(int bits) const = 0;
  /// Fewer take less time than a pass spends on its buckets.
  [[nodiscard]] virtual std::size_t terms_worth_a_pass() const = 0;

  /// A pass: r becomes what these windows of the terms that it was filled with add to the sum.
  virtual void open(const ScalarsIn& scalars) = 0;
  virtual void fill(Windows windows, std::size_t first, std::size_t count) = 0;
  virtual void close(Accumulator r, Windows windows) = 0;

 protected:
  ~Teamwork() = default;
};

}  // namespace ecbench
