// How an expectation picks rows, before they are measured.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "cli/config/config.hpp"

namespace ecbench {

/// Values of the fields that name a row, by lower-case field name.
using Selector = std::map<std::string, std::string>;

/// Sets the entries of a `row` or `over` mapping, in canonical spelling. Throws InputError.
void extend(Selector& selector, const Node& mapping);

std::string describe(const Selector& selector);

class RowIndex {
 public:
  explicit RowIndex(const std::vector<Job>& jobs);

  /// The requests of the jobs that `selector` matches. Throws InputError for a field that no job
  /// has.
  [[nodiscard]] std::vector<const Row*> matching(const Selector& selector) const;

  /// Which value of a selector that matches nothing is to blame, and the nearest that would match.
  [[nodiscard]] std::string explain_no_match(const Selector& selector) const;

 private:
  std::vector<Row> requests_;
  /// Field, then lower-case value: the positions of the requests that have it.
  std::map<std::string, std::map<std::string, std::vector<std::size_t>>> positions_;
};

}  // namespace ecbench
