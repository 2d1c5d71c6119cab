# Where the optimal recoding and the online window win and lose, with their recoding included.
# docs/joint.md has the results.
name: open-problems
time: 600ms
workloads: double-scalar
reference: "adaptive-window:recoding=improved-naf,affine=true"
algorithms:   # five registers each, all made affine so that every addition costs the same
  - {name: adaptive-window, recoding: [improved-naf, jsf], affine: true}
  - {name: online-window, affine: true}
  - name: optimal-joint
    affine: true
    table: [P/Q/P+Q/P-Q/2P+Q, P/Q/5P+2Q/4P+5Q/5P-5Q, 5P+2Q/2P+5Q/5P-3Q/5P+4Q/4P-5Q]
experiments:
  - {name: fast-arithmetic, curves: [P-256, P-521]}
  - {name: portable-arithmetic, curves: P-521, backends: portable}
  - {name: affine-points, curves: P-521, coordinates: affine}
