# The paper's own formulas, run as they are printed but for the misprints in its addition. The
# doubling for any a runs on a curve whose a is a full-sized number.
paper: chen2023
table: table1
title: Cost of the point operations
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

workloads: point
measure: counts
experiments:
  - name: chen2023 formulas
    curves: P-256
    coordinates: "jacobian:double=dbl-chen2023-3,mixed-add=madd-chen2023"
    operations: [double, mixed-add]
  - name: chen2023 any a
    curves: brainpoolP256r1
    coordinates: "jacobian:double=dbl-chen2023"
    operations: double

expect:
  - row: {curve: brainpoolP256r1}
    cells:
      - {cell: "doubling, M", published: 4, field: field_mul}
      - {cell: "doubling, S", published: 6, field: field_sqr}
      - {cell: "doubling, A", published: 9, field: field_add}
  - row: {curve: P-256, operation: double}
    cells:
      - {cell: "doubling for a = -3, M", published: 4, field: field_mul}
      - {cell: "doubling for a = -3, S", published: 4, field: field_sqr}
      - {cell: "doubling for a = -3, A", published: 10, field: field_add}
  - row: {curve: P-256, operation: mixed-add}
    cells:
      - {cell: "mixed addition, M", published: 8, field: field_mul}
      - {cell: "mixed addition, S", published: 3, field: field_sqr}
      - {cell: "mixed addition, A", published: 7, field: field_add}
