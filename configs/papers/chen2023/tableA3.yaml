# The paper gives the cost without a formula, so the products are judged together, and the cases
# within 5%, as in Table 7.
paper: chen2023
table: tableA3
title: Cost of tripling an affine point
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

claims:
  - claim: Counts of field operations are as printed

experiments:
  - name: chen2023 point
    curves: P-256
    workloads: point
    coordinates: jacobian
    operations: triple
    measure: counts
    cost: [case1, case2, case3, "products:S=1,A=0,I=0"]

expect:
  - {cell: M + S, published: 12, field: cost_products}
  - {cell: I, published: 0, field: field_inv}
  - tolerance: 5%
    cells:
      - {cell: case 1, published: 13.6, field: cost_case1}
      - {cell: case 2, published: 14.8, field: cost_case2}
  - note: >-
      Our tripling takes 7M + 5S + 15A. The paper gives no formula, so the gap cannot be traced to
      any step.
    cells:
      - {cell: M, published: 8, field: field_mul, unexplained: -1}
      - {cell: S, published: 4, field: field_sqr, unexplained: 1}
      - {cell: A, published: 12, field: field_add, unexplained: 3}
      - {cell: case 3, published: 17.2, field: cost_case3, unexplained: 1.3}
