# The counts are those of the proposed method.
paper: chen2023
table: table14
title: "The cheap field operations of one multiplication, by kind"
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

experiments:
  - name: chen2023 counts
    curves: [P-256, SM2]
    workloads: fixed-double-scalar
    coordinates: jacobian
    algorithms: ["jsf5:fused=true,coz=true"]
    measure: counts
    count_samples: 256
    cost: [case1, case2, case3]

expect:
  - row: {curve: P-256}
    rule: none
    note: >-
      The split depends on how each formula writes its small multiples, which the paper does not
      give. Table 7 judges the sum.
    cells:
      - {cell: ADD, published: 418.5, field: linear_add}
      - {cell: SUB, published: 1706.5, field: linear_sub}
      - {cell: 2X, published: 407, field: linear_times2}
      - {cell: 3X, published: 151, field: linear_times3}
      - {cell: 4X, published: 151, field: linear_times4}
      - {cell: 8X, published: 151, field: linear_times8}
