# The final inversion is included. The cases weigh S, A and I as 0.8, 0.2, 80; 0.8, 0.3, 70; and
# 0.8, 0.5, 60 multiplications. Our figures are counted on 256 multiplications. The paper's come from
# a model: 255 doublings, a mixed addition for each digit of k and a full one for each digit of l
# (mixed for the plain NAF); or for a JSF, 256 steps of which one a nonzero column is a fused 2P+Q.
#
# A cell within 5% is reproduced. The others, the A column and the errata are accounted for, and must
# then lie within 0.3%, about three standard errors of our mean. The differences are:
#   doubling      ours takes 8 A, and the model's 10
#   affine Q      a digit of l that is 1 or -1, one in 2^(w-2), adds Q itself, for 4M + 1S less
#   steps         the model rounds the weights, and charges for the first digit, which is a copy
#   negation      1 A for each negative digit, which is half of them
#   conversion    3M + 1S after the final inversion
#   misprinted S  the 4-NAF's cases rest on its 1391 S
# tests/e2e/test_chen2023_account.py derives each amount.
paper: chen2023
table: table6
title: Field operations of the main loop
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

claims:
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
      - {cell: "NAF, M", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 2396, field: evaluate_mul}
      - {cell: "NAF, S", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 1536, field: evaluate_sqr}
      - {cell: "NAF, I", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 1, field: evaluate_inv}
      - {cell: "3-NAF, S", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 1475, field: evaluate_sqr}
      - {cell: "3-NAF, I", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 1, field: evaluate_inv}
      - {cell: "4-NAF, M", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 2060, field: evaluate_mul}
      - {cell: "4-NAF, I", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 1, field: evaluate_inv}
      - {cell: "5-NAF, M", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 1880, field: evaluate_mul}
      - {cell: "5-NAF, S", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 1321, field: evaluate_sqr}
      - {cell: "5-NAF, I", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 1, field: evaluate_inv}
      - {cell: "JSF, I", row: {algorithm: "jsf:affine=true,fused=true"}, published: 1, field: evaluate_inv}
      - {cell: "Proposed, M", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 1951, field: evaluate_mul}
      - {cell: "Proposed, S", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 1127, field: evaluate_sqr}
      - {cell: "Proposed, I", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 1, field: evaluate_inv}
      - {cell: "NAF, case 1", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 4455.6, field: evaluate_cost_case1}
      - {cell: "NAF, case 2", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 4821, field: evaluate_cost_case2}
      - {cell: "NAF, case 3", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 5561.8, field: evaluate_cost_case3}
      - {cell: "4-NAF, case 1", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 3908.4, field: evaluate_cost_case1}
      - {cell: "5-NAF, case 1", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 3647.2, field: evaluate_cost_case1}
      - {cell: "5-NAF, case 2", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 3952.4, field: evaluate_cost_case2}
      - {cell: "Proposed, case 1", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 3527, field: evaluate_cost_case1}
      - {cell: "Proposed, case 2", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 3814.2, field: evaluate_cost_case2}
      - {cell: "Proposed, case 3", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 4398.6, field: evaluate_cost_case3}
  - row: {curve: P-256}
    tolerance: 0.3%
    cells:
      - {cell: "NAF, A", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 3754, field: evaluate_add,
         differences: {doubling: -510, steps: -6.6, negation: 85.3}}
      - {cell: "3-NAF, M", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 2320, field: evaluate_mul,
         differences: {affine Q: -130, steps: -18.5, conversion: 3}}
      - {cell: "3-NAF, A", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 3460, field: evaluate_add,
         differences: {doubling: -510, steps: -13.9, negation: 64}}
      - {cell: "3-NAF, case 1", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 4272, field: evaluate_cost_case1,
         differences: {doubling: -102, affine Q: -156, steps: -26.4, negation: 12.8, conversion: 3.8}}
      - {cell: "3-NAF, case 2", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 4608, field: evaluate_cost_case2,
         differences: {doubling: -153, affine Q: -156, steps: -27.8, negation: 19.2, conversion: 3.8}}
      - {cell: "3-NAF, case 3", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 5290, field: evaluate_cost_case3,
         differences: {doubling: -255, affine Q: -156, steps: -30.6, negation: 32, conversion: 3.8}}
      - {cell: "4-NAF, S", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 1391, field: evaluate_sqr,
         erratum: 1384, note: "The model that gives the other rows gives 1384 here.",
         differences: {affine Q: -13, steps: -6.5, conversion: 1}}
      - {cell: "4-NAF, A", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 3278, field: evaluate_add,
         differences: {doubling: -510, steps: -13.5, negation: 51.1}}
      - {cell: "4-NAF, case 2", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 4226.2, field: evaluate_cost_case2,
         differences: {doubling: -153, affine Q: -62.4, steps: -26.2, negation: 15.3, conversion: 3.8, misprinted S: -5.6}}
      - {cell: "4-NAF, case 3", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 4871.8, field: evaluate_cost_case3,
         differences: {doubling: -255, affine Q: -62.4, steps: -28.9, negation: 25.6, conversion: 3.8, misprinted S: -5.6}}
      - {cell: "5-NAF, A", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 3152, field: evaluate_add,
         differences: {doubling: -510, steps: -9.7, negation: 42.6}}
      - {cell: "5-NAF, case 3", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 4572.8, field: evaluate_cost_case3,
         differences: {doubling: -255, affine Q: -25.8, steps: -17.9, negation: 21.3, conversion: 3.8}}
      - {cell: "JSF, M", row: {algorithm: "jsf:affine=true,fused=true"}, published: 2311, field: evaluate_mul,
         erratum: 2185, note: "The printed row rests on a joint weight of 143, where the JSF has 129.",
         differences: {steps: -14.5, conversion: 3}}
      - {cell: "JSF, S", row: {algorithm: "jsf:affine=true,fused=true"}, published: 1167, field: evaluate_sqr,
         erratum: 1153, note: "The printed row rests on a joint weight of 143, where the JSF has 129.",
         differences: {steps: -4.1, conversion: 1}}
      - {cell: "JSF, A", row: {algorithm: "jsf:affine=true,fused=true"}, published: 3132, field: evaluate_add,
         erratum: 3076, note: "The printed row rests on a joint weight of 143, where the JSF has 129.",
         differences: {doubling: -254, steps: -13.4, negation: 63.9}}
      - {cell: "JSF, case 1", row: {algorithm: "jsf:affine=true,fused=true"}, published: 3951, field: evaluate_cost_case1,
         erratum: 3802.6, note: "The printed row rests on a joint weight of 143, where the JSF has 129.",
         differences: {doubling: -50.8, steps: -20.5, negation: 12.8, conversion: 3.8}}
      - {cell: "JSF, case 2", row: {algorithm: "jsf:affine=true,fused=true"}, published: 4254.2, field: evaluate_cost_case2,
         erratum: 4100.2, note: "The printed row rests on a joint weight of 143, where the JSF has 129.",
         differences: {doubling: -76.2, steps: -21.8, negation: 19.2, conversion: 3.8}}
      - {cell: "JSF, case 3", row: {algorithm: "jsf:affine=true,fused=true"}, published: 4870.6, field: evaluate_cost_case3,
         erratum: 4705.4, note: "The printed row rests on a joint weight of 143, where the JSF has 129.",
         differences: {doubling: -127, steps: -24.5, negation: 31.9, conversion: 3.8}}
      - {cell: "Proposed, A", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 2972, field: evaluate_add,
         differences: {doubling: -306, steps: -13.4, negation: 51}}
