# Each time is set over that of the plain JSF-5 recoder. The paper does not say whether its NAF rows
# recode one scalar or both; a multiplication needs both, and each reading is run. Our JSF recoder
# is a fast one, and has no plain twin.
paper: chen2023
table: table17
title: Cycles of recoding
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

claims:
  - claim: Tables and assembly speed up JSF-5 recoding
    cells: '^Proposed'

experiments:
  - name: chen2023 recode
    curves: P-256
    workloads: recode
    algorithms:
      - "interleave:w=2,recoder=plain"
      - "interleave:w=3,recoder=plain"
      - "interleave:w=4,recoder=plain"
      - "interleave:w=5,recoder=plain"
      - "wnaf:w=2,recoder=plain"
      - "wnaf:w=3,recoder=plain"
      - "wnaf:w=4,recoder=plain"
      - "wnaf:w=5,recoder=plain"
      - jsf
      - "jsf5:recoder=plain"
      - "jsf5:recoder=segmented"
      - "jsf5:recoder=asm"
    reference: "jsf5:recoder=plain"
    measure: time
    time: 500ms
    quick: {time: 20ms}

expect:
  - field: ratio
    rule: order
    cells:
      - row: {algorithm: "interleave:w=2,recoder=plain"}
        cells:
          - {cell: "NAF, Comet Lake", published: 7403.95/12743.82}
          - {cell: "NAF, Coffee Lake", published: 7137.10/12254.46}
          - {cell: "NAF, Raptor Lake", published: 7822.61/12657.90}
          - {cell: "NAF, Zen 4", published: 6352.62/11822.74}
      - row: {algorithm: "interleave:w=3,recoder=plain"}
        cells:
          - {cell: "3-NAF, Comet Lake", published: 6044.00/12743.82}
          - {cell: "3-NAF, Coffee Lake", published: 5821.92/12254.46}
          - {cell: "3-NAF, Raptor Lake", published: 6419.55/12657.90}
          - {cell: "3-NAF, Zen 4", published: 5164.59/11822.74}
      - row: {algorithm: "interleave:w=4,recoder=plain"}
        cells:
          - {cell: "4-NAF, Comet Lake", published: 5213.45/12743.82}
          - {cell: "4-NAF, Coffee Lake", published: 5024.53/12254.46}
          - {cell: "4-NAF, Raptor Lake", published: 5530.54/12657.90}
          - {cell: "4-NAF, Zen 4", published: 4452.62/11822.74}
      - row: {algorithm: "interleave:w=5,recoder=plain"}
        cells:
          - {cell: "5-NAF, Comet Lake", published: 4682.22/12743.82}
          - {cell: "5-NAF, Coffee Lake", published: 4507.97/12254.46}
          - {cell: "5-NAF, Raptor Lake", published: 4945.97/12657.90}
          - {cell: "5-NAF, Zen 4", published: 3960.53/11822.74}
      - row: {algorithm: "wnaf:w=2,recoder=plain"}
        cells:
          - {cell: "NAF, one scalar, Comet Lake", published: 7403.95/12743.82}
          - {cell: "NAF, one scalar, Coffee Lake", published: 7137.10/12254.46}
          - {cell: "NAF, one scalar, Raptor Lake", published: 7822.61/12657.90}
          - {cell: "NAF, one scalar, Zen 4", published: 6352.62/11822.74}
      - row: {algorithm: "wnaf:w=3,recoder=plain"}
        cells:
          - {cell: "3-NAF, one scalar, Comet Lake", published: 6044.00/12743.82}
          - {cell: "3-NAF, one scalar, Coffee Lake", published: 5821.92/12254.46}
          - {cell: "3-NAF, one scalar, Raptor Lake", published: 6419.55/12657.90}
          - {cell: "3-NAF, one scalar, Zen 4", published: 5164.59/11822.74}
      - row: {algorithm: "wnaf:w=4,recoder=plain"}
        cells:
          - {cell: "4-NAF, one scalar, Comet Lake", published: 5213.45/12743.82}
          - {cell: "4-NAF, one scalar, Coffee Lake", published: 5024.53/12254.46}
          - {cell: "4-NAF, one scalar, Raptor Lake", published: 5530.54/12657.90}
          - {cell: "4-NAF, one scalar, Zen 4", published: 4452.62/11822.74}
      - row: {algorithm: "wnaf:w=5,recoder=plain"}
        cells:
          - {cell: "5-NAF, one scalar, Comet Lake", published: 4682.22/12743.82}
          - {cell: "5-NAF, one scalar, Coffee Lake", published: 4507.97/12254.46}
          - {cell: "5-NAF, one scalar, Raptor Lake", published: 4945.97/12657.90}
          - {cell: "5-NAF, one scalar, Zen 4", published: 3960.53/11822.74}
      - row: {algorithm: jsf}
        cells:
          - {cell: "JSF, Comet Lake", published: 14281.36/12743.82}
          - {cell: "JSF, Coffee Lake", published: 13675.65/12254.46}
          - {cell: "JSF, Raptor Lake", published: 13213.60/12657.90}
          - {cell: "JSF, Zen 4", published: 12394.62/11822.74}
      - row: {algorithm: "jsf5:recoder=segmented"}
        cells:
          - {cell: "Proposed (C), Comet Lake", published: 6650.02/12743.82}
          - {cell: "Proposed (C), Coffee Lake", published: 6453.95/12254.46}
          - {cell: "Proposed (C), Raptor Lake", published: 6200.18/12657.90}
          - {cell: "Proposed (C), Zen 4", published: 5598.06/11822.74}
      - row: {algorithm: "jsf5:recoder=asm"}
        cells:
          - {cell: "Proposed (assembly), Comet Lake", published: 3585.34/12743.82}
          - {cell: "Proposed (assembly), Coffee Lake", published: 3447.29/12254.46}
          - {cell: "Proposed (assembly), Raptor Lake", published: 5866.41/12657.90}
          - {cell: "Proposed (assembly), Zen 4", published: 3748.62/11822.74}
  - row: {algorithm: "jsf5:recoder=plain"}
    field: cycles
    rule: none
    note: "A time on other hardware cannot be compared; it is the base of the ratios here."
    cells:
      - {cell: "JSF-5, Comet Lake", published: 12743.82}
      - {cell: "JSF-5, Coffee Lake", published: 12254.46}
      - {cell: "JSF-5, Raptor Lake", published: 12657.90}
      - {cell: "JSF-5, Zen 4", published: 11822.74}
