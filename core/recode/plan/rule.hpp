#pragma once

#include <string>

namespace ecbench {

/// A right-to-left recoder that is given as a table: a DigitRule or a MixedRule.
class Rule {
 public:
  virtual ~Rule() = default;

  [[nodiscard]] virtual int scalars() const = 0;

  /// For a rule from a file: where a relative path to it starts, so that another process finds it.
  std::string folder;
};

}  // namespace ecbench
