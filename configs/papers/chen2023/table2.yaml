# Wei25519 has that field. To have a ratio to judge, each time is set over the multiplication that
# Table 18 gives for P-256 on the same processor.
paper: chen2023
table: table2
title: Cycles of a safegcd inversion modulo 2^255 - 19
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

claims:
  - claim: Field operations cost what is printed

experiments:
  - name: chen2023 field
    curves: [Wei25519, P-256]
    workloads: field
    operations: [mul, inv]
    reference: mul
    measure: time
    time: 200ms
    quick: {time: 5ms}

expect:
  - row: {curve: Wei25519, operation: inv}
    field: cycles
    rule: none
    note: Cycles on another processor cannot be compared.
    cells:
      - {cell: "Raptor Lake, cycles", published: 2975}
      - {cell: "Comet Lake, cycles", published: 2876}
      - {cell: "Coffee Lake, cycles", published: 2970}
      - {cell: "Zen 4, cycles", published: 2818}
  - row: {curve: Wei25519, operation: inv}
    field: cycles
    over: {curve: P-256, operation: mul}
    rule: ratio
    tolerance: 30%
    cells:
      - {cell: "Raptor Lake, in multiplications", published: 2975/59.54}
      - {cell: "Comet Lake, in multiplications", published: 2876/75.46}
      - {cell: "Coffee Lake, in multiplications", published: 2970/66.86}
      - {cell: "Zen 4, in multiplications", published: 2818/58.64}
