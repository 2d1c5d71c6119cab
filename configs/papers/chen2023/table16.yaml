# Cycles on other processors are judged as multiples of a field multiplication on the same one
# (Table 18), within 30%. A is a mean over Table 15 in which subtraction has more than half the
# weight; we time that.
paper: chen2023
table: table16
title: Cycles of the mean cheap operation A
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

claims:
  - claim: Field operations cost what is printed

experiments:
  - name: chen2023 field
    curves: [P-256, SM2]
    workloads: field
    operations: [mul, sub]
    reference: mul
    measure: time
    time: 200ms
    quick: {time: 5ms}

expect:
  - row: {operation: sub}
    field: ratio
    rule: ratio
    tolerance: 30%
    cells:
      - {cell: "Comet Lake, P-256", row: {curve: P-256}, published: 27.14/75.46}
      - {cell: "Comet Lake, SM2", row: {curve: SM2}, published: 27.50/69.96}
      - {cell: "Coffee Lake, P-256", row: {curve: P-256}, published: 22.93/66.86}
      - {cell: "Coffee Lake, SM2", row: {curve: SM2}, published: 23.98/63.23}
      - {cell: "Raptor Lake, P-256", row: {curve: P-256}, published: 8.30/59.54}
      - {cell: "Raptor Lake, SM2", row: {curve: SM2}, published: 8.28/59.79}
      - {cell: "Zen 4, P-256", row: {curve: P-256}, published: 11.40/58.64}
      - {cell: "Zen 4, SM2", row: {curve: SM2}, published: 10.71/56.70}
