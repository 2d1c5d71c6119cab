# Each of the paper's states is a step of the scan, named here by the multiples of the two points
# that it adds. No pattern picks P7, printed as 4/34, without P1 and P2.
paper: sun2021
table: equationA16
title: Stationary values of the five-register scan over NAFs
citation: >-
  D.-Z. Sun, J.-D. Zhong, H.-D. Zhang, X.-Y. Guo, On Multi-Scalar Multiplication Algorithms for
  Register-Constrained Environments, Electronics 10, 605 (2021), doi:10.3390/electronics10050605

claims:
  - claim: Digit patterns are as likely as derived

experiments:
  - name: sun2021
    kind: analysis
    algorithms: "adaptive-window:recoding=naf,registers=5"
    patterns: ["0/0", "2/1", "-2/-1", "1/0", "-1/0", "0/1", "0/-1", "*/*"]

expect:
  - field: step_probability
    cells:
      - {cell: P0, row: {pattern: "0/0"}, published: 16/34}
      - {cell: P1, row: {pattern: "2/1"}, published: 1/34}
      - {cell: P2, row: {pattern: "-2/-1"}, published: 1/34}
      - {cell: P3, row: {pattern: "1/0"}, published: 3/34}
      - {cell: P4, row: {pattern: "-1/0"}, published: 3/34}
      - {cell: P5, row: {pattern: "0/1"}, published: 3/34}
      - {cell: P6, row: {pattern: "0/-1"}, published: 3/34}
      - {cell: P1 + P2 + P7, row: {pattern: "*/*"}, published: 6/34}
