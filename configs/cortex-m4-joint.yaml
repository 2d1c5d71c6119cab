# Which method for kP + lQ is the fastest on a microcontroller, at equal RAM? `peak_bytes` is the RAM:
# table, scratch and stack. docs/microcontrollers.md has the answer.
name: joint
targets: cortex-m4
curves: P-256
workloads: double-scalar
reference: "adaptive-window:recoding=improved-naf,registers=5,affine=false"
algorithms:
  # Sun et al. (2021): their own methods, and those that they compare with
  - {name: adaptive-window, recoding: improved-naf, registers: [5, 8], affine: [false, true]}
  - {name: adaptive-window, recoding: jsf, registers: [5, 8, 12], affine: true}
  - shamir
  - {name: jsf, affine: [false, true]}
  - {name: interleave, w: [2, 3, 4, 5], coz: true}
  # Chen et al. (2023)
  - jsf5
  # With the tables of both
  - {name: lookahead, table: [P/Q/P+Q/P-Q, P/Q/P+Q/P-Q/2P+Q, P/Q/P+Q/P-Q/2P+Q/2P-Q/P+2Q/P-2Q]}
  - lookahead
