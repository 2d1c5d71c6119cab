// What a command file provides.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/base/options.hpp"

namespace ecbench {

struct CommandHelp {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;  ///< whole command lines
  bool hidden = false;                ///< for commands that only ecbench itself starts
};

class Command {
 public:
  virtual ~Command() = default;

  [[nodiscard]] virtual CommandHelp help() const = 0;
  virtual void declare(Options& options) = 0;
  /// Throws InputError or Unsupported for Exit::bad_input.
  virtual Exit run() = 0;
};

/// Every command, in the order of `--help`.
std::vector<std::unique_ptr<Command>> commands();

}  // namespace ecbench
