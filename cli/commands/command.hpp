// What a command file provides. CLI11 stays behind `Options`, so only one file compiles it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ecbench {

enum class Exit { success = 0, check_failed = 1, bad_input = 2, interrupted = 130 };

/// Binds flags to variables. Values arrive as text, and commands read them with the same parsers
/// as configs. `names` is as "-o,--output"; a name without dashes is positional.
class Options {
 public:
  virtual void flag(const std::string& names, bool& target, const std::string& help) = 0;
  virtual void value(const std::string& names, const std::string& placeholder,
                     std::optional<std::string>& target, const std::string& help) = 0;
  /// Repeatable, one value each time; as a positional, all the remaining arguments.
  virtual void values(const std::string& names, const std::string& placeholder,
                      std::vector<std::string>& target, const std::string& help) = 0;

 protected:
  ~Options() = default;
};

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
