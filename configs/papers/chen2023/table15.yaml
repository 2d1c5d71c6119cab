# Cycles on other processors are judged as multiples of a field multiplication on the same one
# (Table 18), within 30%.
paper: chen2023
table: table15
title: Cycles of the cheap field operations
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

claims:
  - claim: Field operations cost what is printed

experiments:
  - name: chen2023 field
    curves: [P-256, SM2]
    workloads: field
    operations: [mul, add, sub, times2, times3, times4, times8]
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
          - {cell: "Comet Lake, P-256, ADD", row: {operation: add}, published: 24.50/75.46}
          - {cell: "Comet Lake, P-256, SUB", row: {operation: sub}, published: 31.32/75.46}
          - {cell: "Comet Lake, P-256, 2X", row: {operation: times2}, published: 20.08/75.46}
          - {cell: "Comet Lake, P-256, 3X", row: {operation: times3}, published: 20.89/75.46}
          - {cell: "Comet Lake, P-256, 4X", row: {operation: times4}, published: 19.93/75.46}
          - {cell: "Comet Lake, P-256, 8X", row: {operation: times8}, published: 19.69/75.46}
      - row: {curve: SM2}
        cells:
          - {cell: "Comet Lake, SM2, ADD", row: {operation: add}, published: 25.03/69.96}
          - {cell: "Comet Lake, SM2, SUB", row: {operation: sub}, published: 31.52/69.96}
          - {cell: "Comet Lake, SM2, 2X", row: {operation: times2}, published: 20.64/69.96}
          - {cell: "Comet Lake, SM2, 3X", row: {operation: times3}, published: 21.70/69.96}
          - {cell: "Comet Lake, SM2, 4X", row: {operation: times4}, published: 20.42/69.96}
          - {cell: "Comet Lake, SM2, 8X", row: {operation: times8}, published: 20.25/69.96}
      - row: {curve: P-256}
        cells:
          - {cell: "Coffee Lake, P-256, ADD", row: {operation: add}, published: 18.91/66.86}
          - {cell: "Coffee Lake, P-256, SUB", row: {operation: sub}, published: 27.57/66.86}
          - {cell: "Coffee Lake, P-256, 2X", row: {operation: times2}, published: 15.50/66.86}
          - {cell: "Coffee Lake, P-256, 3X", row: {operation: times3}, published: 16.80/66.86}
          - {cell: "Coffee Lake, P-256, 4X", row: {operation: times4}, published: 15.35/66.86}
          - {cell: "Coffee Lake, P-256, 8X", row: {operation: times8}, published: 15.44/66.86}
      - row: {curve: SM2}
        cells:
          - {cell: "Coffee Lake, SM2, ADD", row: {operation: add}, published: 21.44/63.23}
          - {cell: "Coffee Lake, SM2, SUB", row: {operation: sub}, published: 28.46/63.23}
          - {cell: "Coffee Lake, SM2, 2X", row: {operation: times2}, published: 16.40/63.23}
          - {cell: "Coffee Lake, SM2, 3X", row: {operation: times3}, published: 16.66/63.23}
          - {cell: "Coffee Lake, SM2, 4X", row: {operation: times4}, published: 15.96/63.23}
          - {cell: "Coffee Lake, SM2, 8X", row: {operation: times8}, published: 16.12/63.23}
      - row: {curve: P-256}
        cells:
          - {cell: "Raptor Lake, P-256, ADD", row: {operation: add}, published: 6.15/59.54}
          - {cell: "Raptor Lake, P-256, SUB", row: {operation: sub}, published: 6.41/59.54}
          - {cell: "Raptor Lake, P-256, 2X", row: {operation: times2}, published: 12.86/59.54}
          - {cell: "Raptor Lake, P-256, 3X", row: {operation: times3}, published: 15.24/59.54}
          - {cell: "Raptor Lake, P-256, 4X", row: {operation: times4}, published: 12.20/59.54}
          - {cell: "Raptor Lake, P-256, 8X", row: {operation: times8}, published: 12.42/59.54}
      - row: {curve: SM2}
        cells:
          - {cell: "Raptor Lake, SM2, ADD", row: {operation: add}, published: 7.67/59.79}
          - {cell: "Raptor Lake, SM2, SUB", row: {operation: sub}, published: 6.10/59.79}
          - {cell: "Raptor Lake, SM2, 2X", row: {operation: times2}, published: 12.46/59.79}
          - {cell: "Raptor Lake, SM2, 3X", row: {operation: times3}, published: 15.16/59.79}
          - {cell: "Raptor Lake, SM2, 4X", row: {operation: times4}, published: 12.13/59.79}
          - {cell: "Raptor Lake, SM2, 8X", row: {operation: times8}, published: 12.63/59.79}
      - row: {curve: P-256}
        cells:
          - {cell: "Zen 4, P-256, ADD", row: {operation: add}, published: 11.05/58.64}
          - {cell: "Zen 4, P-256, SUB", row: {operation: sub}, published: 11.15/58.64}
          - {cell: "Zen 4, P-256, 2X", row: {operation: times2}, published: 12.25/58.64}
          - {cell: "Zen 4, P-256, 3X", row: {operation: times3}, published: 13.40/58.64}
          - {cell: "Zen 4, P-256, 4X", row: {operation: times4}, published: 11.55/58.64}
          - {cell: "Zen 4, P-256, 8X", row: {operation: times8}, published: 10.80/58.64}
      - row: {curve: SM2}
        cells:
          - {cell: "Zen 4, SM2, ADD", row: {operation: add}, published: 10.7/56.70}
          - {cell: "Zen 4, SM2, SUB", row: {operation: sub}, published: 10.29/56.70}
          - {cell: "Zen 4, SM2, 2X", row: {operation: times2}, published: 11.25/56.70}
          - {cell: "Zen 4, SM2, 3X", row: {operation: times3}, published: 13.30/56.70}
          - {cell: "Zen 4, SM2, 4X", row: {operation: times4}, published: 11.10/56.70}
          - {cell: "Zen 4, SM2, 8X", row: {operation: times8}, published: 11.00/56.70}
