// One line an algorithm, as ECBENCH_ALGORITHM(function that returns its entry).
