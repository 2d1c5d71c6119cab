// The configs and flags that choose cells, which `run` and `leak` share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/base/options.hpp"
#include "cli/config/config.hpp"

namespace ecbench {

/// A flag that replaces a config key.
struct KeyFlag {
  std::string flag;
  std::string key;
  const char* placeholder;
  const char* help;
  Node (*node_of)(const std::string& flag,
                  const std::string& text) = flag_node;  ///< of one value of a list
};

class CellFlags {
 public:
  /// With a command's own further flags: those that may be repeated, and the others.
  CellFlags(const std::vector<KeyFlag>& lists, const std::vector<KeyFlag>& singles);

  void declare(Options& options);

  /// Without any, one empty config. Both throw InputError.
  [[nodiscard]] std::vector<Node> configs() const;
  [[nodiscard]] Overrides overrides() const;

 private:
  std::vector<std::string> paths_;
  std::vector<KeyFlag> list_flags_, single_flags_;
  std::vector<std::vector<std::string>> lists_{list_flags_.size()};
  std::vector<std::optional<std::string>> singles_{single_flags_.size()};
};

}  // namespace ecbench
