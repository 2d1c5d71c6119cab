// The `claims` of a config: what its paper says, and which cells put that to the test.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/stats/verdict.hpp"
#include "cli/base/pattern.hpp"
#include "cli/config/tree.hpp"

namespace ecbench {

class ClaimList {
 public:
  /// `root` must outlive the list. Throws InputError.
  explicit ClaimList(const Node& root);

  /// The first claim that takes the row's `cell`.
  [[nodiscard]] std::optional<std::string> claim_of(const Row& row) const;
  /// Refuses a claim that no cell is left for.
  void check_all_used(const std::vector<Expectation>& expectations) const;

 private:
  struct Claim {
    const Node* node;
    std::string text;
    std::optional<Pattern> cells;  ///< nothing for all
  };
  std::vector<Claim> claims_;
};

/// Gives the cells of the bundled papers their claims, in a file that is older than those.
void add_bundled_claims(std::vector<Row>& rows);

}  // namespace ecbench
