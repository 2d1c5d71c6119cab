# The bars' heights are not legible, but Table 19 is worked from them, so their ratios are known.
# Here their size is judged, within 5%. As published, only the JSF rows have an affine table and the
# fused 2P+Q step; fair.yaml gives them to 5-NAF too. The proposed method uses its assembly recoder
# where the processor has it.
paper: chen2023
table: figure10
title: "Time of each method over the proposed one, against Coffee Lake"
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

claims:
  - claim: JSF-5's leads have the printed sizes

experiments:
  - name: chen2023 time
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
    reference: "jsf5:fused=true,coz=true"
    measure: time
    time: 1500ms
    quick: {time: 50ms}

expect:
  - field: ratio
    rule: ratio
    tolerance: 5%
    cells:
      - row: {algorithm: "interleave:w=2,recoder=plain"}
        cells:
          - {cell: "P-256, NAF", row: {curve: P-256}, published: 100/72.78}
          - {cell: "SM2, NAF", row: {curve: SM2}, published: 100/80.21}
      - row: {algorithm: "interleave:w=3,recoder=plain"}
        cells:
          - {cell: "P-256, 3-NAF", row: {curve: P-256}, published: 100/83.13}
          - {cell: "SM2, 3-NAF", row: {curve: SM2}, published: 100/83.34}
      - row: {algorithm: "interleave:w=4,recoder=plain"}
        cells:
          - {cell: "P-256, 4-NAF", row: {curve: P-256}, published: 100/91.06}
          - {cell: "SM2, 4-NAF", row: {curve: SM2}, published: 100/91.03}
      - row: {algorithm: "interleave:w=5,recoder=plain"}
        cells:
          - {cell: "P-256, 5-NAF", row: {curve: P-256}, published: 100/97.09}
          - {cell: "SM2, 5-NAF", row: {curve: SM2}, published: 100/97.21}
      - row: {algorithm: "jsf:affine=true,fused=true"}
        cells:
          - {cell: "P-256, JSF", row: {curve: P-256}, published: 100/88.57}
          - {cell: "SM2, JSF", row: {curve: SM2}, published: 100/88.89}
