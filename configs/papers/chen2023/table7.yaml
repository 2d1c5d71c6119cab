# The sum of Tables 5 and 6. table6.yaml gives the tolerances and defines the differences. Here a
# w-NAF has one more doubling, in its table, and the proposed method has the tripling of Table A3.
paper: chen2023
table: table7
title: Field operations in all
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

claims:
  - claim: JSF-5 needs less work than the plain rivals
    cells: '^Proposed over'
  - claim: Counts of field operations are as printed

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
      - {cell: "3-NAF, S", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 1482, field: field_sqr}
      - {cell: "3-NAF, I", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 1, field: field_inv}
      - {cell: "4-NAF, M", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 2096, field: field_mul}
      - {cell: "4-NAF, S", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 1406, field: field_sqr}
      - {cell: "4-NAF, I", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 1, field: field_inv}
      - {cell: "5-NAF, M", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 1964, field: field_mul}
      - {cell: "5-NAF, S", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 1352, field: field_sqr}
      - {cell: "5-NAF, I", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 1, field: field_inv}
      - {cell: "JSF, I", row: {algorithm: "jsf:affine=true,fused=true"}, published: 2, field: field_inv}
      - {cell: "Proposed, M", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 2018, field: field_mul}
      - {cell: "Proposed, S", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 1149, field: field_sqr}
      - {cell: "Proposed, I", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 2, field: field_inv}
      - {cell: "NAF, case 1", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 4455.6, field: cost_case1}
      - {cell: "NAF, case 2", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 4821, field: cost_case2}
      - {cell: "NAF, case 3", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 5561.8, field: cost_case3}
      - {cell: "4-NAF, case 1", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 3962.6, field: cost_case1}
      - {cell: "5-NAF, case 1", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 3767.8, field: cost_case1}
      - {cell: "5-NAF, case 2", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 4078.9, field: cost_case2}
      - {cell: "Proposed, case 1", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 3702.8, field: cost_case1}
      - {cell: "Proposed, case 2", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 3985.6, field: cost_case2}
      - {cell: "Proposed, case 3", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 4571.2, field: cost_case3}
  - row: {curve: P-256}
    tolerance: 0.3%
    cells:
      - {cell: "NAF, A", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 3754, field: field_add,
         differences: {doubling: -510, steps: -6.6, negation: 85.3}}
      - {cell: "3-NAF, M", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 2332, field: field_mul,
         differences: {affine Q: -130, steps: -18.5, conversion: 3}}
      - {cell: "3-NAF, A", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 3477, field: field_add,
         differences: {doubling: -512, steps: -13.9, negation: 64}}
      - {cell: "3-NAF, case 1", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 4476.6, field: cost_case1,
         erratum: 4293.0, note: "The printed cost adds this row's table to the main loop of the plain NAF.",
         differences: {doubling: -102.4, affine Q: -156, steps: -26.4, negation: 12.8, conversion: 3.8}}
      - {cell: "3-NAF, case 2", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 4843.7, field: cost_case2,
         erratum: 4630.7, note: "The printed cost adds this row's table to the main loop of the plain NAF.",
         differences: {doubling: -153.6, affine Q: -156, steps: -27.8, negation: 19.2, conversion: 3.8}}
      - {cell: "3-NAF, case 3", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 5587.9, field: cost_case3,
         erratum: 5316.1, note: "The printed cost adds this row's table to the main loop of the plain NAF.",
         differences: {doubling: -256, affine Q: -156, steps: -30.6, negation: 32, conversion: 3.8}}
      - {cell: "4-NAF, A", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 3309, field: field_add,
         differences: {doubling: -512, steps: -13.5, negation: 51.1}}
      - {cell: "4-NAF, case 2", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 4283.5, field: cost_case2,
         differences: {doubling: -153.6, affine Q: -62.4, steps: -26.2, negation: 15.3, conversion: 3.8, misprinted S: -5.6}}
      - {cell: "4-NAF, case 3", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 4935.3, field: cost_case3,
         differences: {doubling: -256, affine Q: -62.4, steps: -28.9, negation: 25.6, conversion: 3.8, misprinted S: -5.6}}
      - {cell: "5-NAF, A", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 3211, field: field_add,
         differences: {doubling: -512, steps: -9.7, negation: 42.6}}
      - {cell: "5-NAF, case 3", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 4711.1, field: cost_case3,
         differences: {doubling: -256, affine Q: -25.8, steps: -17.9, negation: 21.3, conversion: 3.8}}
      - {cell: "JSF, M", row: {algorithm: "jsf:affine=true,fused=true"}, published: 2321, field: field_mul,
         erratum: 2195, note: "The printed row rests on a joint weight of 143, where the JSF has 129.",
         differences: {steps: -14.5, conversion: 3}}
      - {cell: "JSF, S", row: {algorithm: "jsf:affine=true,fused=true"}, published: 1171, field: field_sqr,
         erratum: 1157, note: "The printed row rests on a joint weight of 143, where the JSF has 129.",
         differences: {steps: -4.1, conversion: 1}}
      - {cell: "JSF, A", row: {algorithm: "jsf:affine=true,fused=true"}, published: 3143, field: field_add,
         erratum: 3087, note: "The printed row rests on a joint weight of 143, where the JSF has 129.",
         differences: {doubling: -254, steps: -13.4, negation: 63.9}}
      - {cell: "JSF, case 1", row: {algorithm: "jsf:affine=true,fused=true"}, published: 4046.4, field: cost_case1,
         erratum: 3898.0, note: "The printed row rests on a joint weight of 143, where the JSF has 129.",
         differences: {doubling: -50.8, steps: -20.5, negation: 12.8, conversion: 3.8}}
      - {cell: "JSF, case 2", row: {algorithm: "jsf:affine=true,fused=true"}, published: 4340.7, field: cost_case2,
         erratum: 4186.7, note: "The printed row rests on a joint weight of 143, where the JSF has 129.",
         differences: {doubling: -76.2, steps: -21.8, negation: 19.2, conversion: 3.8}}
      - {cell: "JSF, case 3", row: {algorithm: "jsf:affine=true,fused=true"}, published: 4949.3, field: cost_case3,
         erratum: 4784.1, note: "The printed row rests on a joint weight of 143, where the JSF has 129.",
         differences: {doubling: -127, steps: -24.5, negation: 31.9, conversion: 3.8}}
      - {cell: "Proposed, A", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 3028, field: field_add,
         differences: {doubling: -306, steps: -13.4, negation: 51, tripling: 3}}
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
