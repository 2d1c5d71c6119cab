# A pattern gives the two scalars' digits, most significant first, with * for any digit but 0. The
# lemma's columns with one digit are those that stand below a column of zeros.
paper: sun2021
table: lemmaA6
title: Probability of the columns of a JSF
citation: >-
  D.-Z. Sun, J.-D. Zhong, H.-D. Zhang, X.-Y. Guo, On Multi-Scalar Multiplication Algorithms for
  Register-Constrained Environments, Electronics 10, 605 (2021), doi:10.3390/electronics10050605

claims:
  - claim: Digit patterns are as likely as derived

experiments:
  - name: sun2021
    kind: analysis
    algorithms: jsf
    patterns:
      - "0/0"
      - "0*/00"
      - "00/0*"
      - "*/*"
      - "10/01"
      - "10/0-1"
      - "-10/01"
      - "-10/0-1"
      - "01/10"
      - "01/-10"
      - "0-1/10"
      - "0-1/-10"
      - "11/10"
      - "11/-10"
      - "-1-1/10"
      - "-1-1/-10"
      - "10/11"
      - "-10/11"
      - "10/-1-1"
      - "-10/-1-1"

expect:
  - field: probability
    cells:
      - {cell: Pr(0/0), row: {pattern: "0/0"}, published: 1/2}
      - {cell: "Pr(0*/00)", row: {pattern: "0*/00"}, published: 3/32}
      - {cell: "Pr(00/0*)", row: {pattern: "00/0*"}, published: 3/32}
      - {cell: "Pr(*/*)", row: {pattern: "*/*"}, published: 3/16}
      - {cell: Pr(10/01), row: {pattern: "10/01"}, published: 1/128}
      - {cell: Pr(10/0-1), row: {pattern: "10/0-1"}, published: 1/128}
      - {cell: Pr(-10/01), row: {pattern: "-10/01"}, published: 1/128}
      - {cell: Pr(-10/0-1), row: {pattern: "-10/0-1"}, published: 1/128}
      - {cell: Pr(01/10), row: {pattern: "01/10"}, published: 1/128}
      - {cell: Pr(01/-10), row: {pattern: "01/-10"}, published: 1/128}
      - {cell: Pr(0-1/10), row: {pattern: "0-1/10"}, published: 1/128}
      - {cell: Pr(0-1/-10), row: {pattern: "0-1/-10"}, published: 1/128}
      - {cell: Pr(11/10), row: {pattern: "11/10"}, published: 1/128}
      - {cell: Pr(11/-10), row: {pattern: "11/-10"}, published: 1/128}
      - {cell: Pr(-1-1/10), row: {pattern: "-1-1/10"}, published: 1/128}
      - {cell: Pr(-1-1/-10), row: {pattern: "-1-1/-10"}, published: 1/128}
      - {cell: Pr(10/11), row: {pattern: "10/11"}, published: 1/128}
      - {cell: Pr(-10/11), row: {pattern: "-10/11"}, published: 1/128}
      - {cell: Pr(10/-1-1), row: {pattern: "10/-1-1"}, published: 1/128}
      - {cell: Pr(-10/-1-1), row: {pattern: "-10/-1-1"}, published: 1/128}
