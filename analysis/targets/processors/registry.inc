// One line a target, as ECBENCH_PROCESSOR(function that returns it).
ECBENCH_PROCESSOR(cortex_m4_processor)
