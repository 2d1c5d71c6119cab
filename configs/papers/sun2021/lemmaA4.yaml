# Each is the limit, at one position of a long scalar.
paper: sun2021
table: lemmaA4
title: Probability of three digits of a NAF
citation: >-
  D.-Z. Sun, J.-D. Zhong, H.-D. Zhang, X.-Y. Guo, On Multi-Scalar Multiplication Algorithms for
  Register-Constrained Environments, Electronics 10, 605 (2021), doi:10.3390/electronics10050605

claims:
  - claim: Digit patterns are as likely as derived

experiments:
  - name: sun2021
    kind: analysis
    algorithms: naf
    patterns: ["000", "010", "0-10", "001", "00-1", "100", "-100", "-101", "10-1", "-10-1"]

expect:
  - field: probability
    cells:
      - {cell: Pr(000), row: {pattern: "000"}, published: 1/6}
      - {cell: Pr(010), row: {pattern: "010"}, published: 1/6}
      - {cell: Pr(0-10), row: {pattern: "0-10"}, published: 1/6}
      - {cell: Pr(001), row: {pattern: "001"}, published: 1/12}
      - {cell: Pr(00-1), row: {pattern: "00-1"}, published: 1/12}
      - {cell: Pr(100), row: {pattern: "100"}, published: 1/12}
      - {cell: Pr(-100), row: {pattern: "-100"}, published: 1/12}
      - {cell: Pr(-101), row: {pattern: "-101"}, published: 1/24}
      - {cell: Pr(10-1), row: {pattern: "10-1"}, published: 1/24}
      - {cell: Pr(-10-1), row: {pattern: "-10-1"}, published: 1/24}
