# As published, only the JSF rows have an affine table and the fused 2P+Q step; fair.yaml gives them
# to 5-NAF too. The proposed method uses its assembly recoder where the processor has it.
paper: chen2023
table: table19
title: "Time that the proposed method saves, in percent"
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

claims:
  - claim: JSF-5 is faster than the plain rivals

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
  - row: {algorithm: "jsf5:fused=true,coz=true"}
    field: ratio
    as: percent-less
    rule: order
    cells:
      - over: {algorithm: "interleave:w=2,recoder=plain"}
        cells:
          - {cell: "Comet Lake, P-256, NAF", row: {curve: P-256}, published: 27.15}
          - {cell: "Comet Lake, SM2, NAF", row: {curve: SM2}, published: 19.85}
          - {cell: "Coffee Lake, P-256, NAF", row: {curve: P-256}, published: 27.22}
          - {cell: "Coffee Lake, SM2, NAF", row: {curve: SM2}, published: 19.79}
          - {cell: "Raptor Lake, P-256, NAF", row: {curve: P-256}, published: 27.83}
          - {cell: "Raptor Lake, SM2, NAF", row: {curve: SM2}, published: 19.75}
          - {cell: "Zen 4, P-256, NAF", row: {curve: P-256}, published: 26.41}
          - {cell: "Zen 4, SM2, NAF", row: {curve: SM2}, published: 19.65}
      - over: {algorithm: "interleave:w=3,recoder=plain"}
        cells:
          - {cell: "Comet Lake, P-256, 3-NAF", row: {curve: P-256}, published: 16.82}
          - {cell: "Comet Lake, SM2, 3-NAF", row: {curve: SM2}, published: 17.03}
          - {cell: "Coffee Lake, P-256, 3-NAF", row: {curve: P-256}, published: 16.87}
          - {cell: "Coffee Lake, SM2, 3-NAF", row: {curve: SM2}, published: 16.66}
          - {cell: "Raptor Lake, P-256, 3-NAF", row: {curve: P-256}, published: 17.83}
          - {cell: "Raptor Lake, SM2, 3-NAF", row: {curve: SM2}, published: 16.99}
          - {cell: "Zen 4, P-256, 3-NAF", row: {curve: P-256}, published: 16.10}
          - {cell: "Zen 4, SM2, 3-NAF", row: {curve: SM2}, published: 16.59}
      - over: {algorithm: "interleave:w=4,recoder=plain"}
        cells:
          - {cell: "Comet Lake, P-256, 4-NAF", row: {curve: P-256}, published: 8.83}
          - {cell: "Comet Lake, SM2, 4-NAF", row: {curve: SM2}, published: 9.33}
          - {cell: "Coffee Lake, P-256, 4-NAF", row: {curve: P-256}, published: 8.94}
          - {cell: "Coffee Lake, SM2, 4-NAF", row: {curve: SM2}, published: 8.97}
          - {cell: "Raptor Lake, P-256, 4-NAF", row: {curve: P-256}, published: 10.38}
          - {cell: "Raptor Lake, SM2, 4-NAF", row: {curve: SM2}, published: 9.42}
          - {cell: "Zen 4, P-256, 4-NAF", row: {curve: P-256}, published: 8.25}
          - {cell: "Zen 4, SM2, 4-NAF", row: {curve: SM2}, published: 8.88}
      - over: {algorithm: "interleave:w=5,recoder=plain"}
        cells:
          - {cell: "Comet Lake, P-256, 5-NAF", row: {curve: P-256}, published: 2.79}
          - {cell: "Comet Lake, SM2, 5-NAF", row: {curve: SM2}, published: 3.10}
          - {cell: "Coffee Lake, P-256, 5-NAF", row: {curve: P-256}, published: 2.91}
          - {cell: "Coffee Lake, SM2, 5-NAF", row: {curve: SM2}, published: 2.79}
          - {cell: "Raptor Lake, P-256, 5-NAF", row: {curve: P-256}, published: 4.62}
          - {cell: "Raptor Lake, SM2, 5-NAF", row: {curve: SM2}, published: 3.54}
          - {cell: "Zen 4, P-256, 5-NAF", row: {curve: P-256}, published: 2.16}
          - {cell: "Zen 4, SM2, 5-NAF", row: {curve: SM2}, published: 2.95}
      - over: {algorithm: "jsf:affine=true,fused=true"}
        cells:
          - {cell: "Comet Lake, P-256, JSF", row: {curve: P-256}, published: 11.38}
          - {cell: "Comet Lake, SM2, JSF", row: {curve: SM2}, published: 11.42}
          - {cell: "Coffee Lake, P-256, JSF", row: {curve: P-256}, published: 11.43}
          - {cell: "Coffee Lake, SM2, JSF", row: {curve: SM2}, published: 11.11}
          - {cell: "Raptor Lake, P-256, JSF", row: {curve: P-256}, published: 9.57}
          - {cell: "Raptor Lake, SM2, JSF", row: {curve: SM2}, published: 9.91}
          - {cell: "Zen 4, P-256, JSF", row: {curve: P-256}, published: 11.02}
          - {cell: "Zen 4, SM2, JSF", row: {curve: SM2}, published: 11.13}
