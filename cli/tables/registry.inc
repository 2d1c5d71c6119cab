// One line a kind of row, as ECBENCH_LAYOUT(its RowKind, function that a file here defines).
// A kind without a line gets `generic_grid`.
ECBENCH_LAYOUT(benchmark, lay_out_benchmarks)
ECBENCH_LAYOUT(regularity, lay_out_regularity)
ECBENCH_LAYOUT(leak, lay_out_leaks)
ECBENCH_LAYOUT(network, lay_out_networks)
ECBENCH_LAYOUT(analysis, lay_out_analyses)
ECBENCH_LAYOUT(reproduction, lay_out_reproductions)
ECBENCH_LAYOUT(claim, lay_out_claims)
ECBENCH_LAYOUT(comparison, lay_out_comparisons)
ECBENCH_LAYOUT(recoding, lay_out_recodings)
ECBENCH_LAYOUT(curve, lay_out_curves)
ECBENCH_LAYOUT(point, lay_out_points)
ECBENCH_LAYOUT(step, lay_out_steps)
