# The paper's comparison again, with 5-NAF given a co-Z table made affine, the fused 2P+Q step and a
# fast recoder. The published values are the paper's leads over its plain 5-NAF: the means of its
# conclusion, and Table 7.
paper: chen2023
table: fair
title: "The lead over 5-NAF, once 5-NAF has the same optimisations"
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

claims:
  - claim: JSF-5's lead over 5-NAF lasts on equal terms

experiments:
  - name: chen2023 time
    curves: [P-256, SM2]
    workloads: fixed-double-scalar
    coordinates: jacobian
    algorithms:
      - "jsf5:fused=true,coz=true"
      - "interleave:w=5,affine=true,fused=true,recoder=fast,coz=true"
    reference: "jsf5:fused=true,coz=true"
    measure: time
    time: 1500ms
    quick: {time: 50ms}
  - name: chen2023 counts
    curves: [P-256, SM2]
    workloads: fixed-double-scalar
    coordinates: jacobian
    algorithms:
      - "jsf5:fused=true,coz=true"
      - "interleave:w=5,affine=true,fused=true,recoder=fast,coz=true"
    measure: counts
    count_samples: 256
    cost: [case1, case2, case3]

expect:
  - row: {algorithm: "jsf5:fused=true,coz=true"}
    over: {algorithm: "interleave:w=5,affine=true,fused=true,recoder=fast,coz=true"}
    rule: order
    cells:
      - row: {experiment: chen2023 time}
        field: ratio
        as: percent-less
        cells:
          - {cell: "P-256, time saved", row: {curve: P-256}, published: 3.12}
          - {cell: "SM2, time saved", row: {curve: SM2}, published: 3}
      - row: {experiment: chen2023 counts, curve: P-256}
        cells:
          - {cell: "Cost over 5-NAF, case 1", published: 3702.8/3767.8, field: cost_case1}
          - {cell: "Cost over 5-NAF, case 2", published: 3985.6/4078.9, field: cost_case2}
          - {cell: "Cost over 5-NAF, case 3", published: 4571.2/4711.1, field: cost_case3}
