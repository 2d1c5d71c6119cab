# The sum of Tables 5 and 6. The paper works its counts from a model with rounded weights; ours are
# counted on 256 multiplications. M, S, I and the cases must lie within 5%. The cases weigh S, A and
# I as 0.8, 0.2, 80; 0.8, 0.3, 70; and 0.8, 0.5, 60 multiplications. Where our formulas are cheaper
# than the model by more than that, the cell is shown and not judged.
paper: chen2023
table: table7
title: Field operations in all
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
      - {cell: "NAF, M", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 2396, field: field_mul}
      - {cell: "NAF, S", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 1536, field: field_sqr}
      - {cell: "NAF, I", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 1, field: field_inv}
      - cell: "3-NAF, M"
        row: {algorithm: "interleave:w=3,recoder=plain"}
        published: 2332
        field: field_mul
        rule: none
        tolerance: null
        note: >-
          Ours is 6% lower, outside the 5% that we allow.
          The model charges a full addition for every digit of l. Half of these digits are 1 or
          -1, and add the affine Q.
      - {cell: "3-NAF, S", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 1482, field: field_sqr}
      - {cell: "3-NAF, I", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 1, field: field_inv}
      - {cell: "4-NAF, M", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 2096, field: field_mul}
      - {cell: "4-NAF, S", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 1406, field: field_sqr}
      - {cell: "4-NAF, I", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 1, field: field_inv}
      - {cell: "5-NAF, M", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 1964, field: field_mul}
      - {cell: "5-NAF, S", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 1352, field: field_sqr}
      - {cell: "5-NAF, I", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 1, field: field_inv}
      - cell: "JSF, M"
        row: {algorithm: "jsf:affine=true,fused=true"}
        published: 2321
        field: field_mul
        erratum: 2195
        note: "The printed row rests on a joint weight of 143, where the JSF has 129."
      - cell: "JSF, S"
        row: {algorithm: "jsf:affine=true,fused=true"}
        published: 1171
        field: field_sqr
        erratum: 1157
        note: "The printed row rests on a joint weight of 143, where the JSF has 129."
      - {cell: "JSF, I", row: {algorithm: "jsf:affine=true,fused=true"}, published: 2, field: field_inv}
      - {cell: "Proposed, M", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 2018, field: field_mul}
      - {cell: "Proposed, S", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 1149, field: field_sqr}
      - {cell: "Proposed, I", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 2, field: field_inv}
  - row: {curve: P-256}
    tolerance: 5%
    cells:
      - {cell: "NAF, case 1", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 4455.6, field: cost_case1}
      - {cell: "NAF, case 2", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 4821, field: cost_case2}
      - {cell: "NAF, case 3", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 5561.8, field: cost_case3}
      - {cell: "4-NAF, case 1", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 3962.6, field: cost_case1}
      - {cell: "5-NAF, case 1", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 3767.8, field: cost_case1}
      - {cell: "5-NAF, case 2", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 4078.9, field: cost_case2}
      - cell: "JSF, case 1"
        row: {algorithm: "jsf:affine=true,fused=true"}
        published: 4046.4
        field: cost_case1
        erratum: 3898.0
        note: "The printed row rests on a joint weight of 143, where the JSF has 129."
      - cell: "JSF, case 2"
        row: {algorithm: "jsf:affine=true,fused=true"}
        published: 4340.7
        field: cost_case2
        erratum: 4186.7
        note: "The printed row rests on a joint weight of 143, where the JSF has 129."
      - cell: "JSF, case 3"
        row: {algorithm: "jsf:affine=true,fused=true"}
        published: 4949.3
        field: cost_case3
        erratum: 4784.1
        note: "The printed row rests on a joint weight of 143, where the JSF has 129."
      - {cell: "Proposed, case 1", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 3702.8, field: cost_case1}
      - {cell: "Proposed, case 2", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 3985.6, field: cost_case2}
      - {cell: "Proposed, case 3", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 4571.2, field: cost_case3}
  - row: {curve: P-256}
    rule: none
    note: "A depends on how a formula is written: our doubling takes 8 where the paper's takes 10."
    cells:
      - {cell: "NAF, A", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 3754, field: field_add}
      - {cell: "3-NAF, A", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 3477, field: field_add}
      - {cell: "4-NAF, A", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 3309, field: field_add}
      - {cell: "5-NAF, A", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 3211, field: field_add}
      - {cell: "JSF, A", row: {algorithm: "jsf:affine=true,fused=true"}, published: 3143, field: field_add}
      - {cell: "Proposed, A", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 3028, field: field_add}
  - row: {algorithm: "jsf5:fused=true,coz=true", curve: P-256}
    rule: order
    cells:
      - {cell: "Proposed over NAF, case 1", published: 3702.8/4455.6, field: cost_case1, over: {algorithm: "interleave:w=2,recoder=plain"}}
      - {cell: "Proposed over NAF, case 2", published: 3985.6/4821, field: cost_case2, over: {algorithm: "interleave:w=2,recoder=plain"}}
      - {cell: "Proposed over NAF, case 3", published: 4571.2/5561.8, field: cost_case3, over: {algorithm: "interleave:w=2,recoder=plain"}}
      - cell: "Proposed over 3-NAF, case 1"
        published: 3702.8/4476.6
        field: cost_case1
        over: {algorithm: "interleave:w=3,recoder=plain"}
      - cell: "Proposed over 3-NAF, case 2"
        published: 3985.6/4843.7
        field: cost_case2
        over: {algorithm: "interleave:w=3,recoder=plain"}
      - cell: "Proposed over 3-NAF, case 3"
        published: 4571.2/5587.9
        field: cost_case3
        over: {algorithm: "interleave:w=3,recoder=plain"}
      - cell: "Proposed over 4-NAF, case 1"
        published: 3702.8/3962.6
        field: cost_case1
        over: {algorithm: "interleave:w=4,recoder=plain"}
      - cell: "Proposed over 4-NAF, case 2"
        published: 3985.6/4283.5
        field: cost_case2
        over: {algorithm: "interleave:w=4,recoder=plain"}
      - cell: "Proposed over 4-NAF, case 3"
        published: 4571.2/4935.3
        field: cost_case3
        over: {algorithm: "interleave:w=4,recoder=plain"}
      - cell: "Proposed over 5-NAF, case 1"
        published: 3702.8/3767.8
        field: cost_case1
        over: {algorithm: "interleave:w=5,recoder=plain"}
      - cell: "Proposed over 5-NAF, case 2"
        published: 3985.6/4078.9
        field: cost_case2
        over: {algorithm: "interleave:w=5,recoder=plain"}
      - cell: "Proposed over 5-NAF, case 3"
        published: 4571.2/4711.1
        field: cost_case3
        over: {algorithm: "interleave:w=5,recoder=plain"}
      - {cell: "Proposed over JSF, case 1", published: 3702.8/4046.4, field: cost_case1, over: {algorithm: "jsf:affine=true,fused=true"}}
      - {cell: "Proposed over JSF, case 2", published: 3985.6/4340.7, field: cost_case2, over: {algorithm: "jsf:affine=true,fused=true"}}
      - {cell: "Proposed over JSF, case 3", published: 4571.2/4949.3, field: cost_case3, over: {algorithm: "jsf:affine=true,fused=true"}}
  - row: {curve: P-256}
    rule: none
    note: >-
      Our formulas differ by more than the 5% that we allow: a doubling takes 8 A where the model
      has 10, and a digit of 1 or -1 adds the affine Q where the model has a full addition.
    cells:
      - {cell: "4-NAF, case 2", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 4283.5, field: cost_case2}
      - {cell: "4-NAF, case 3", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 4935.3, field: cost_case3}
      - {cell: "5-NAF, case 3", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 4711.1, field: cost_case3}
      - cell: "3-NAF, case 1"
        row: {algorithm: "interleave:w=3,recoder=plain"}
        published: 4476.6
        field: cost_case1
        note: >-
          The printed cost adds this row's table to the main loop of the plain NAF; the model gives
          4293.0. Ours is over 5% below that too, through cheaper doublings and the affine Q.
      - cell: "3-NAF, case 2"
        row: {algorithm: "interleave:w=3,recoder=plain"}
        published: 4843.7
        field: cost_case2
        note: >-
          The printed cost adds this row's table to the main loop of the plain NAF; the model gives
          4630.7. Ours is over 5% below that too, through cheaper doublings and the affine Q.
      - cell: "3-NAF, case 3"
        row: {algorithm: "interleave:w=3,recoder=plain"}
        published: 5587.9
        field: cost_case3
        note: >-
          The printed cost adds this row's table to the main loop of the plain NAF; the model gives
          5316.1. Ours is over 5% below that too, through cheaper doublings and the affine Q.
