// Every kind of cell, as ECBENCH_KIND(function that a file here defines).
ECBENCH_KIND(benchmark_kind)
ECBENCH_KIND(regularity_kind)
ECBENCH_KIND(leak_kind)
ECBENCH_KIND(network_kind)
