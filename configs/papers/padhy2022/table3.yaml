# The paper gives each count as a part of the length n. The average is checked as a density, and the
# others on scalars of exactly n = 240 bits, within the one digit that a carry adds.
paper: padhy2022
table: table3
title: "Worst, average and best numbers of additions"
citation: >-
  S. Padhy, T. N. Shankar, S. Dash, A Comparison among Fast Point Multiplication Algorithms in
  Elliptic Curve Cryptosystem, Research Square preprint, doi:10.21203/rs.3.rs-862241/v1

claims:
  - claim: NAF averages n/3 additions, the others n/2
    cells: 'average'
  - claim: Worst and best cases are as printed
    cells: 'worst|best'

experiments:
  - name: padhy2022
    kind: analysis
    algorithms: [double-and-add, mof, complementary, naf]
    bits: 240
    exact_length: true
    samples: 0
  - name: padhy2022 counts
    curves: B-409
    workloads: variable-base
    algorithms: [double-and-add, mof, complementary, naf]
    scalars: {bits: 240}
    measure: counts

expect:
  - row: {kind: analysis}
    field: density
    cells:
      - {cell: "Double and Add, average a bit", row: {algorithm: double-and-add}, published: 1/2}
      - {cell: "MOF, average a bit", row: {algorithm: mof}, published: 1/2}
      - {cell: "Complementary Recoding, average a bit", row: {algorithm: complementary}, published: 1/2}
      - {cell: "Addition-Subtraction, average a bit", row: {algorithm: naf}, published: 1/3}
  - row: {kind: analysis}
    field: max_weight
    tolerance: 1
    cells:
      - {cell: "Double and Add, worst", row: {algorithm: double-and-add}, published: 240}
      - cell: "MOF, worst"
        row: {algorithm: mof}
        published: 120
        erratum: 240
        note: Some scalars make every digit of this form non-zero.
      - cell: "Complementary Recoding, worst"
        row: {algorithm: complementary}
        published: 120
        erratum: 240
        note: Some scalars make every digit of this form non-zero.
      - {cell: "Addition-Subtraction, worst", row: {algorithm: naf}, published: 120}
  - row: {kind: analysis}
    field: min_weight
    note: "The best case does not grow with n: a power of two, or one less, has one or two digits."
    cells:
      - {cell: "Double and Add, best", row: {algorithm: double-and-add}, published: 120, erratum: 1}
      - {cell: "MOF, best", row: {algorithm: mof}, published: 80, erratum: 2}
      - {cell: "Complementary Recoding, best", row: {algorithm: complementary}, published: 80, erratum: 2}
      - {cell: "Addition-Subtraction, best", row: {algorithm: naf}, published: 80, erratum: 1}
  - row: {kind: benchmark}
    field: doublings
    tolerance: 1
    cells:
      - {cell: "Double and Add, doublings", row: {algorithm: double-and-add}, published: 240}
      - {cell: "MOF, doublings", row: {algorithm: mof}, published: 240}
      - {cell: "Complementary Recoding, doublings", row: {algorithm: complementary}, published: 240}
      - {cell: "Addition-Subtraction, doublings", row: {algorithm: naf}, published: 240}
