#include "cli/commands/command.hpp"

namespace ecbench {

#define ECBENCH_COMMAND(factory) std::unique_ptr<Command> factory();
#include "cli/commands/registry.inc"
#undef ECBENCH_COMMAND

std::vector<std::unique_ptr<Command>> commands() {
  std::vector<std::unique_ptr<Command>> all;
#define ECBENCH_COMMAND(factory) all.push_back(factory());
#include "cli/commands/registry.inc"
#undef ECBENCH_COMMAND
  return all;
}

}  // namespace ecbench
