# Each is the limit, at one position of a long scalar.
paper: sun2021
table: lemmaA2
title: Probability of one digit of a NAF
citation: >-
  D.-Z. Sun, J.-D. Zhong, H.-D. Zhang, X.-Y. Guo, On Multi-Scalar Multiplication Algorithms for
  Register-Constrained Environments, Electronics 10, 605 (2021), doi:10.3390/electronics10050605

claims:
  - claim: Digit patterns are as likely as derived

experiments:
  - {name: sun2021, kind: analysis, algorithms: naf, patterns: ["0", "1", "-1"]}

expect:
  - field: probability
    cells:
      - {cell: Pr(0), row: {pattern: "0"}, published: 2/3}
      - {cell: Pr(1), row: {pattern: "1"}, published: 1/6}
      - {cell: Pr(-1), row: {pattern: "-1"}, published: 1/6}
