// --filter, which chooses cells by their ids.
#pragma once

#include <string>
#include <vector>

#include "analysis/result/row.hpp"
#include "cli/base/pattern.hpp"

namespace ecbench {

class IdFilter {
 public:
  /// Throws InputError.
  explicit IdFilter(const std::string& text);

  [[nodiscard]] bool keeps(const std::string& id) const { return pattern_.occurs_in(id); }
  /// Takes the other rows out, and refuses to leave none in any of the lists.
  void apply(const std::vector<std::vector<Row>*>& lists) const;
  /// Throws the InputError for a filter that matches nothing.
  [[noreturn]] void refuse(const std::string& example_id) const;

 private:
  std::string text_;
  Pattern pattern_;
};

}  // namespace ecbench
