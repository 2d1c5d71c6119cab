// From the program's arguments to a command that is ready to run.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/commands/command.hpp"

namespace ecbench {

/// The command that `arguments` (without the program's name) ask for, with its options bound. Null
/// when they ask for help or the version, which is then printed. Throws InputError.
std::unique_ptr<Command> parse_command_line(std::vector<std::string> arguments);

}  // namespace ecbench
