# The counts are those of the proposed method. The paper's are of its main loop, and ours include the
# table.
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
    note: >-
      The paper's doubling (its Table 1) has one 3X, one 4X and one 8X. Ours is scaled so that it has
      none, and our count includes the table's tripling.
    cells:
      - {cell: 3X, published: 151, field: linear_times3, differences: {doubling: -151, tripling: 1}}
      - {cell: 4X, published: 151, field: linear_times4, differences: {doubling: -151, tripling: 2}}
      - {cell: 8X, published: 151, field: linear_times8, differences: {doubling: -151}}
  - row: {curve: P-256}
    rule: none
    note: >-
      The paper counts its main loop alone, and gives no formula for the fused step in it; our count
      includes the table. Table 6 judges the main loop's A, which it prints as 2972, where these six
      add up to 2985.
    cells:
      - {cell: ADD, published: 418.5, field: linear_add}
      - {cell: SUB, published: 1706.5, field: linear_sub}
      - {cell: 2X, published: 407, field: linear_times2}
