# Each is the limit, at one position of a long scalar.
paper: sun2021
table: lemmaA5
title: Probability of four digits of a NAF
citation: >-
  D.-Z. Sun, J.-D. Zhong, H.-D. Zhang, X.-Y. Guo, On Multi-Scalar Multiplication Algorithms for
  Register-Constrained Environments, Electronics 10, 605 (2021), doi:10.3390/electronics10050605

claims:
  - claim: Digit patterns are as likely as derived

experiments:
  - name: sun2021
    kind: analysis
    algorithms: naf
    patterns:
      - "0000"
      - "0010"
      - "00-10"
      - "0100"
      - "0-100"
      - "0001"
      - "000-1"
      - "1000"
      - "-1000"
      - "0101"
      - "0-101"
      - "010-1"
      - "0-10-1"
      - "1010"
      - "-1010"
      - "-10-10"
      - "1001"
      - "-1001"
      - "100-1"
      - "-100-1"

expect:
  - field: probability
    cells:
      - {cell: Pr(0000), row: {pattern: "0000"}, published: 1/12}
      - {cell: Pr(0010), row: {pattern: "0010"}, published: 1/12}
      - {cell: Pr(00-10), row: {pattern: "00-10"}, published: 1/12}
      - {cell: Pr(0100), row: {pattern: "0100"}, published: 1/12}
      - {cell: Pr(0-100), row: {pattern: "0-100"}, published: 1/12}
      - {cell: Pr(0001), row: {pattern: "0001"}, published: 1/24}
      - {cell: Pr(000-1), row: {pattern: "000-1"}, published: 1/24}
      - {cell: Pr(1000), row: {pattern: "1000"}, published: 1/24}
      - {cell: Pr(-1000), row: {pattern: "-1000"}, published: 1/24}
      - {cell: Pr(0101), row: {pattern: "0101"}, published: 1/24}
      - {cell: Pr(0-101), row: {pattern: "0-101"}, published: 1/24}
      - {cell: Pr(010-1), row: {pattern: "010-1"}, published: 1/24}
      - {cell: Pr(0-10-1), row: {pattern: "0-10-1"}, published: 1/24}
      - {cell: Pr(1010), row: {pattern: "1010"}, published: 1/24}
      - {cell: Pr(-1010), row: {pattern: "-1010"}, published: 1/24}
      - {cell: Pr(-10-10), row: {pattern: "-10-10"}, published: 1/24}
      - {cell: Pr(1001), row: {pattern: "1001"}, published: 1/48}
      - {cell: Pr(-1001), row: {pattern: "-1001"}, published: 1/48}
      - {cell: Pr(100-1), row: {pattern: "100-1"}, published: 1/48}
      - {cell: Pr(-100-1), row: {pattern: "-100-1"}, published: 1/48}
