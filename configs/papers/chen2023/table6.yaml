# The final inversion is included. The paper works its counts from a model with rounded weights;
# ours are counted on 256 multiplications. M, S, I and the cases must lie within 5%. The cases weigh
# S, A and I as 0.8, 0.2, 80; 0.8, 0.3, 70; and 0.8, 0.5, 60 multiplications. Where our formulas are
# cheaper than the model by more than that, the cell is shown and not judged.
paper: chen2023
table: table6
title: Field operations of the main loop
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

experiments:
  - name: chen2023 counts
    curves: [P-256, SM2]
    workloads: fixed-double-scalar
    coordinates: jacobian
    algorithms:
      - "interleave:w=2,recoder=plain"
      - "interleave:w=3,recoder=plain"
      - "interleave:w=4,recoder=plain"
      - "interleave:w=5,recoder=plain"
      - "jsf:affine=true,fused=true"
      - "jsf5:fused=true,coz=true"
    measure: counts
    count_samples: 256
    cost: [case1, case2, case3]

expect:
  - row: {curve: P-256}
    tolerance: 5%
    cells:
      - {cell: "NAF, M", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 2396, field: evaluate_mul}
      - {cell: "NAF, S", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 1536, field: evaluate_sqr}
      - {cell: "NAF, I", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 1, field: evaluate_inv}
      - cell: "3-NAF, M"
        row: {algorithm: "interleave:w=3,recoder=plain"}
        published: 2320
        field: evaluate_mul
        rule: none
        tolerance: null
        note: >-
          Ours is 6% lower, outside the 5% that we allow.
          The model charges a full addition for every digit of l. Half of these digits are 1 or
          -1, and add the affine Q.
      - {cell: "3-NAF, S", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 1475, field: evaluate_sqr}
      - {cell: "3-NAF, I", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 1, field: evaluate_inv}
      - {cell: "4-NAF, M", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 2060, field: evaluate_mul}
      - cell: "4-NAF, S"
        row: {algorithm: "interleave:w=4,recoder=plain"}
        published: 1391
        field: evaluate_sqr
        erratum: 1384
        note: The model that gives the other rows gives 1384 here.
      - {cell: "4-NAF, I", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 1, field: evaluate_inv}
      - {cell: "5-NAF, M", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 1880, field: evaluate_mul}
      - {cell: "5-NAF, S", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 1321, field: evaluate_sqr}
      - {cell: "5-NAF, I", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 1, field: evaluate_inv}
      - cell: "JSF, M"
        row: {algorithm: "jsf:affine=true,fused=true"}
        published: 2311
        field: evaluate_mul
        erratum: 2185
        note: "The printed row rests on a joint weight of 143, where the JSF has 129."
      - cell: "JSF, S"
        row: {algorithm: "jsf:affine=true,fused=true"}
        published: 1167
        field: evaluate_sqr
        erratum: 1153
        note: "The printed row rests on a joint weight of 143, where the JSF has 129."
      - {cell: "JSF, I", row: {algorithm: "jsf:affine=true,fused=true"}, published: 1, field: evaluate_inv}
      - {cell: "Proposed, M", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 1951, field: evaluate_mul}
      - {cell: "Proposed, S", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 1127, field: evaluate_sqr}
      - {cell: "Proposed, I", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 1, field: evaluate_inv}
  - row: {curve: P-256}
    tolerance: 5%
    cells:
      - {cell: "NAF, case 1", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 4455.6, field: evaluate_cost_case1}
      - {cell: "NAF, case 2", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 4821, field: evaluate_cost_case2}
      - {cell: "NAF, case 3", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 5561.8, field: evaluate_cost_case3}
      - {cell: "4-NAF, case 1", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 3908.4, field: evaluate_cost_case1}
      - {cell: "5-NAF, case 1", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 3647.2, field: evaluate_cost_case1}
      - {cell: "5-NAF, case 2", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 3952.4, field: evaluate_cost_case2}
      - cell: "JSF, case 1"
        row: {algorithm: "jsf:affine=true,fused=true"}
        published: 3951
        field: evaluate_cost_case1
        erratum: 3802.6
        note: "The printed row rests on a joint weight of 143, where the JSF has 129."
      - cell: "JSF, case 2"
        row: {algorithm: "jsf:affine=true,fused=true"}
        published: 4254.2
        field: evaluate_cost_case2
        erratum: 4100.2
        note: "The printed row rests on a joint weight of 143, where the JSF has 129."
      - cell: "JSF, case 3"
        row: {algorithm: "jsf:affine=true,fused=true"}
        published: 4870.6
        field: evaluate_cost_case3
        erratum: 4705.4
        note: "The printed row rests on a joint weight of 143, where the JSF has 129."
      - {cell: "Proposed, case 1", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 3527, field: evaluate_cost_case1}
      - {cell: "Proposed, case 2", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 3814.2, field: evaluate_cost_case2}
      - {cell: "Proposed, case 3", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 4398.6, field: evaluate_cost_case3}
  - row: {curve: P-256}
    rule: none
    note: "A depends on how a formula is written: our doubling takes 8 where the paper's takes 10."
    cells:
      - {cell: "NAF, A", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 3754, field: evaluate_add}
      - {cell: "3-NAF, A", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 3460, field: evaluate_add}
      - {cell: "4-NAF, A", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 3278, field: evaluate_add}
      - {cell: "5-NAF, A", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 3152, field: evaluate_add}
      - {cell: "JSF, A", row: {algorithm: "jsf:affine=true,fused=true"}, published: 3132, field: evaluate_add}
      - {cell: "Proposed, A", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 2972, field: evaluate_add}
  - row: {curve: P-256}
    rule: none
    note: >-
      Our formulas differ by more than the 5% that we allow: a doubling takes 8 A where the model
      has 10, and a digit of 1 or -1 adds the affine Q where the model has a full addition.
    cells:
      - {cell: "3-NAF, case 1", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 4272, field: evaluate_cost_case1}
      - {cell: "3-NAF, case 2", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 4608, field: evaluate_cost_case2}
      - {cell: "3-NAF, case 3", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 5290, field: evaluate_cost_case3}
      - {cell: "4-NAF, case 2", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 4226.2, field: evaluate_cost_case2}
      - {cell: "4-NAF, case 3", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 4871.8, field: evaluate_cost_case3}
      - {cell: "5-NAF, case 3", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 4572.8, field: evaluate_cost_case3}
