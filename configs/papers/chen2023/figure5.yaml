# The heights of the bars are not printed, so only the centre, from Table A5, is judged.
paper: chen2023
table: figure5
title: Joint weights of a million pairs in JSF
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

claims:
  - claim: Weights of 256-bit scalars are as printed
    cells: 'one scalar|joint|^Centre'

experiments:
  - name: chen2023 joint
    kind: analysis
    algorithms: jsf
    joint: true
    samples: 1_000_000
    quick: {samples: 10_000}

expect:
  - cell: Centre
    published: 143
    erratum: 128.7
    note: 143 is the joint weight of two separate NAFs. The JSF has one column in two.
    field: sample_mean
    tolerance: 1
  - cell: Share of pairs
    points: distribution
    x: weight
    field: frequency
    series: JSF
    x_label: Non-zero columns
    y_label: Share of pairs
    rule: none
    note: The value is not printed.
