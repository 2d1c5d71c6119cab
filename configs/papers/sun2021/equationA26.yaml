# Each of the paper's states is the pattern of columns that it stands for. A pattern gives the two
# scalars' digits, most significant first, with * for any digit but 0.
paper: sun2021
table: equationA26
title: Stationary values of the JSF's chain
citation: >-
  D.-Z. Sun, J.-D. Zhong, H.-D. Zhang, X.-Y. Guo, On Multi-Scalar Multiplication Algorithms for
  Register-Constrained Environments, Electronics 10, 605 (2021), doi:10.3390/electronics10050605

claims:
  - claim: Digit patterns are as likely as derived

experiments:
  - name: sun2021
    kind: analysis
    algorithms: jsf
    patterns: ["0/0", "00/0*", "*0/0*", "*0/**", "0*/00", "0*/*0", "**/*0", "*/*"]

expect:
  - field: probability
    cells:
      - {cell: S0, row: {pattern: "0/0"}, published: 1/2}
      - {cell: S1, row: {pattern: "00/0*"}, published: 3/32}
      - {cell: S2, row: {pattern: "*0/0*"}, published: 1/32}
      - {cell: S3, row: {pattern: "*0/**"}, published: 1/32}
      - {cell: S4, row: {pattern: "0*/00"}, published: 3/32}
      - {cell: S5, row: {pattern: "0*/*0"}, published: 1/32}
      - {cell: S6, row: {pattern: "**/*0"}, published: 1/32}
      - {cell: S7, row: {pattern: "*/*"}, published: 3/16}
