// One line a command, as ECBENCH_COMMAND(function that its file defines), in the order of --help.
