// Flags in, and an exit status out. CLI11 stays behind `Options`, so only one file compiles it.
#pragma once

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

}  // namespace ecbench
