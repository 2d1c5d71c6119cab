# The paper gives the cost without a formula. Ours is a mixed addition and then a co-Z addition.
paper: chen2023
table: tableA4
title: Cost of the fused step 2P+Q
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
    operations: double-add
    measure: counts
    cost: [case1, case2, case3, "products:S=1,A=0,I=0"]

expect:
  - {cell: M, published: 13, field: field_mul}
  - {cell: S, published: 5, field: field_sqr}
  - {cell: A, published: 14, field: field_add}
  - {cell: I, published: 0, field: field_inv}
  - {cell: case 1, published: 19.8, field: cost_case1}
  - {cell: case 2, published: 21.2, field: cost_case2}
  - {cell: case 3, published: 24, field: cost_case3}
