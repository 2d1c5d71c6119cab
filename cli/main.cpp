#include "cli/commands/command.hpp"

int main() { return ecbench::commands().empty() ? 2 : 0; }
