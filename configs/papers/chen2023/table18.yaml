# Cycles on other processors are judged as multiples of M on the same one, within 30%. A is a mean
# over Table 15 in which subtraction has more than half the weight; we time that.
paper: chen2023
table: table18
title: "Cycles of A, M, S and I"
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

claims:
  - claim: Field operations cost what is printed

experiments:
  - name: chen2023 field
    curves: [P-256, SM2]
    workloads: field
    operations: [mul, sub, sqr, inv]
    reference: mul
    measure: time
    time: 200ms
    quick: {time: 5ms}

expect:
  - field: ratio
    rule: ratio
    tolerance: 30%
    cells:
      - row: {curve: P-256}
        cells:
          - {cell: "Comet Lake, P-256, A/M", row: {operation: sub}, published: 27.14/75.46}
          - {cell: "Comet Lake, P-256, S/M", row: {operation: sqr}, published: 60.45/75.46}
          - {cell: "Comet Lake, P-256, I/M", row: {operation: inv}, published: 4287.60/75.46}
      - row: {curve: SM2}
        cells:
          - {cell: "Comet Lake, SM2, A/M", row: {operation: sub}, published: 27.50/69.96}
          - {cell: "Comet Lake, SM2, S/M", row: {operation: sqr}, published: 56.48/69.96}
          - {cell: "Comet Lake, SM2, I/M", row: {operation: inv}, published: 4211.25/69.96}
      - row: {curve: P-256}
        cells:
          - {cell: "Coffee Lake, P-256, A/M", row: {operation: sub}, published: 22.93/66.86}
          - {cell: "Coffee Lake, P-256, S/M", row: {operation: sqr}, published: 52.96/66.86}
          - {cell: "Coffee Lake, P-256, I/M", row: {operation: inv}, published: 4133.13/66.86}
      - row: {curve: SM2}
        cells:
          - {cell: "Coffee Lake, SM2, A/M", row: {operation: sub}, published: 23.98/63.23}
          - {cell: "Coffee Lake, SM2, S/M", row: {operation: sqr}, published: 50.40/63.23}
          - {cell: "Coffee Lake, SM2, I/M", row: {operation: inv}, published: 4067.77/63.23}
      - row: {curve: P-256}
        cells:
          - {cell: "Raptor Lake, P-256, A/M", row: {operation: sub}, published: 8.30/59.54}
          - {cell: "Raptor Lake, P-256, S/M", row: {operation: sqr}, published: 58.05/59.54}
          - {cell: "Raptor Lake, P-256, I/M", row: {operation: inv}, published: 4880.29/59.54}
      - row: {curve: SM2}
        cells:
          - {cell: "Raptor Lake, SM2, A/M", row: {operation: sub}, published: 8.28/59.79}
          - {cell: "Raptor Lake, SM2, S/M", row: {operation: sqr}, published: 49.26/59.79}
          - {cell: "Raptor Lake, SM2, I/M", row: {operation: inv}, published: 4873.46/59.79}
      - row: {curve: P-256}
        cells:
          - {cell: "Zen 4, P-256, A/M", row: {operation: sub}, published: 11.40/58.64}
          - {cell: "Zen 4, P-256, S/M", row: {operation: sqr}, published: 57.10/58.64}
          - {cell: "Zen 4, P-256, I/M", row: {operation: inv}, published: 3557.01/58.64}
      - row: {curve: SM2}
        cells:
          - {cell: "Zen 4, SM2, A/M", row: {operation: sub}, published: 10.71/56.70}
          - {cell: "Zen 4, SM2, S/M", row: {operation: sqr}, published: 44.10/56.70}
          - {cell: "Zen 4, SM2, I/M", row: {operation: inv}, published: 3556.65/56.70}
  - row: {operation: mul}
    field: cycles
    rule: none
    note: "A time on other hardware cannot be compared; it is the base of the ratios here."
    cells:
      - {cell: "Comet Lake, P-256, M", row: {curve: P-256}, published: 75.46}
      - {cell: "Comet Lake, SM2, M", row: {curve: SM2}, published: 69.96}
      - {cell: "Coffee Lake, P-256, M", row: {curve: P-256}, published: 66.86}
      - {cell: "Coffee Lake, SM2, M", row: {curve: SM2}, published: 63.23}
      - {cell: "Raptor Lake, P-256, M", row: {curve: P-256}, published: 59.54}
      - {cell: "Raptor Lake, SM2, M", row: {curve: SM2}, published: 59.79}
      - {cell: "Zen 4, P-256, M", row: {curve: P-256}, published: 58.64}
      - {cell: "Zen 4, SM2, M", row: {curve: SM2}, published: 56.70}
