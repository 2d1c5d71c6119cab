# What depends on G alone is not counted. The paper works its counts from a model with rounded
# weights; ours are counted on 256 multiplications. M, S, I and the cases must lie within 5%. The
# cases weigh S, A and I as 0.8, 0.2, 80; 0.8, 0.3, 70; and 0.8, 0.5, 60 multiplications.
# A must match exactly, given that our doubling takes 8 A where the paper's takes 10, and our
# tripling 15 where its Table A3 has 12.
paper: chen2023
table: table5
title: Field operations of the table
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
      - {cell: "NAF, M", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 0, field: precompute_mul}
      - {cell: "NAF, S", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 0, field: precompute_sqr}
      - {cell: "NAF, I", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 0, field: precompute_inv}
      - {cell: "3-NAF, M", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 12, field: precompute_mul}
      - {cell: "3-NAF, S", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 7, field: precompute_sqr}
      - {cell: "3-NAF, I", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 0, field: precompute_inv}
      - {cell: "4-NAF, M", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 36, field: precompute_mul}
      - {cell: "4-NAF, S", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 15, field: precompute_sqr}
      - {cell: "4-NAF, I", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 0, field: precompute_inv}
      - {cell: "5-NAF, M", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 84, field: precompute_mul}
      - {cell: "5-NAF, S", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 31, field: precompute_sqr}
      - {cell: "5-NAF, I", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 0, field: precompute_inv}
      - {cell: "JSF, M", row: {algorithm: "jsf:affine=true,fused=true"}, published: 10, field: precompute_mul}
      - {cell: "JSF, S", row: {algorithm: "jsf:affine=true,fused=true"}, published: 4, field: precompute_sqr}
      - {cell: "JSF, I", row: {algorithm: "jsf:affine=true,fused=true"}, published: 1, field: precompute_inv}
      - {cell: "Proposed, M", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 67, field: precompute_mul}
      - {cell: "Proposed, S", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 22, field: precompute_sqr}
      - {cell: "Proposed, I", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 1, field: precompute_inv}
  - row: {curve: P-256}
    tolerance: 5%
    cells:
      - {cell: "NAF, case 1", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 0, field: precompute_cost_case1}
      - {cell: "NAF, case 2", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 0, field: precompute_cost_case2}
      - {cell: "NAF, case 3", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 0, field: precompute_cost_case3}
      - {cell: "3-NAF, case 1", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 21, field: precompute_cost_case1}
      - {cell: "3-NAF, case 2", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 22.7, field: precompute_cost_case2}
      - {cell: "3-NAF, case 3", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 26.1, field: precompute_cost_case3}
      - {cell: "4-NAF, case 1", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 54.2, field: precompute_cost_case1}
      - {cell: "4-NAF, case 2", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 57.3, field: precompute_cost_case2}
      - {cell: "4-NAF, case 3", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 63.5, field: precompute_cost_case3}
      - {cell: "5-NAF, case 1", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 120.6, field: precompute_cost_case1}
      - {cell: "5-NAF, case 2", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 126.5, field: precompute_cost_case2}
      - {cell: "5-NAF, case 3", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 138.3, field: precompute_cost_case3}
      - {cell: "JSF, case 1", row: {algorithm: "jsf:affine=true,fused=true"}, published: 95.4, field: precompute_cost_case1}
      - {cell: "JSF, case 2", row: {algorithm: "jsf:affine=true,fused=true"}, published: 86.5, field: precompute_cost_case2}
      - {cell: "JSF, case 3", row: {algorithm: "jsf:affine=true,fused=true"}, published: 78.7, field: precompute_cost_case3}
      - {cell: "Proposed, case 1", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 175.8, field: precompute_cost_case1}
      - {cell: "Proposed, case 2", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 171.4, field: precompute_cost_case2}
      - {cell: "Proposed, case 3", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 172.6, field: precompute_cost_case3}
  - row: {curve: P-256}
    cells:
      - {cell: "NAF, A", row: {algorithm: "interleave:w=2,recoder=plain"}, published: 0, field: precompute_add}
      - {cell: "3-NAF, A", row: {algorithm: "interleave:w=3,recoder=plain"}, published: 17, field: precompute_add,
         differences: {doubling: -2}}
      - {cell: "4-NAF, A", row: {algorithm: "interleave:w=4,recoder=plain"}, published: 31, field: precompute_add,
         differences: {doubling: -2}}
      - {cell: "5-NAF, A", row: {algorithm: "interleave:w=5,recoder=plain"}, published: 59, field: precompute_add,
         differences: {doubling: -2}}
      - {cell: "JSF, A", row: {algorithm: "jsf:affine=true,fused=true"}, published: 11, field: precompute_add}
      - {cell: "Proposed, A", row: {algorithm: "jsf5:fused=true,coz=true"}, published: 56, field: precompute_add,
         differences: {tripling: 3}}
