// One line a command, as ECBENCH_COMMAND(function that its file defines), in the order of --help.
ECBENCH_COMMAND(run_command)
ECBENCH_COMMAND(list_command)
ECBENCH_COMMAND(mul_command)
ECBENCH_COMMAND(reproduce_command)
ECBENCH_COMMAND(compare_command)
ECBENCH_COMMAND(merge_command)
ECBENCH_COMMAND(report_command)
