# Where the optimal recoding and the online window win and lose, with their recoding included.
# docs/joint.md has the results.
name: open-problems
time: 300ms
measure: [time, counts, memory]
curves: [P-192, P-256, P-384, P-521]
workloads: double-scalar
experiments:
  - name: as-published      # only P and Q are affine, as in sun2021
    reference: "adaptive-window:recoding=improved-naf"
    algorithms:
      - "adaptive-window:recoding=improved-naf"
      - "adaptive-window:recoding=jsf"
      - online-window
      - name: optimal-joint
        table: &tables [P/Q/P+Q/P-Q/2P+Q, P/Q/5P+5Q/5P-4Q/2P-5Q, 5P-4Q/5P+Q/4P+3Q/P-5Q/2P+5Q]
  - name: affine-table
    reference: "adaptive-window:recoding=improved-naf,affine=true"
    algorithms:
      - "adaptive-window:recoding=improved-naf,affine=true"
      - "adaptive-window:recoding=jsf,affine=true"
      - "online-window:affine=true"
      - {name: optimal-joint, affine: true, table: *tables}
      - "interleave:w=5,affine=true"      # 16 points, for scale
