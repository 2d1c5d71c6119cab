# Each is the limit, at one position of a long scalar.
paper: sun2021
table: lemmaA3
title: Probability of two digits of a NAF
citation: >-
  D.-Z. Sun, J.-D. Zhong, H.-D. Zhang, X.-Y. Guo, On Multi-Scalar Multiplication Algorithms for
  Register-Constrained Environments, Electronics 10, 605 (2021), doi:10.3390/electronics10050605

claims:
  - claim: Digit patterns are as likely as derived

experiments:
  - {name: sun2021, kind: analysis, algorithms: naf, patterns: ["00", "01", "0-1", "10", "-10"]}

expect:
  - field: probability
    cells:
      - {cell: Pr(00), row: {pattern: "00"}, published: 1/3}
      - {cell: Pr(01), row: {pattern: "01"}, published: 1/6}
      - {cell: Pr(0-1), row: {pattern: "0-1"}, published: 1/6}
      - {cell: Pr(10), row: {pattern: "10"}, published: 1/6}
      - {cell: Pr(-10), row: {pattern: "-10"}, published: 1/6}
