// One line a way to run a plan, as ECBENCH_EXECUTOR(function that returns its kind). A plan goes to
// the first that takes it.
ECBENCH_EXECUTOR(guest_executor)
ECBENCH_EXECUTOR(lane_executor)
ECBENCH_EXECUTOR(scalar_executor)
