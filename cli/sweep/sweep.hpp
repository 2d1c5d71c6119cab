// From configs to delivered rows: what `run` and `reproduce` both do.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/base/options.hpp"
#include "cli/config/config.hpp"
#include "cli/output/output.hpp"

namespace ecbench {

class Sweep {
 public:
  /// Adds the flags that choose and deliver rows. Only a command that `judges` heeds expectations.
  void declare(Options& options, bool judges = true);

  /// Checks everything, then measures. Throws InputError.
  Exit run(const std::vector<Node>& configs, Overrides overrides);

 private:
  Output output_;
  std::optional<std::string> filter_;
  std::optional<std::string> shard_;
  bool dry_run_ = false;
  bool resume_ = false;
  bool quick_ = false;
  bool raw_ = false;
  bool summary_ = false;
  bool cells_ = false;
};

}  // namespace ecbench
