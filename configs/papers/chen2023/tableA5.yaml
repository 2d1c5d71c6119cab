# The paper prints whole numbers, so a mean must lie within 1 of each.
paper: chen2023
table: tableA5
title: Usual weights of 256-bit scalars
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

claims:
  - claim: Weights of 256-bit scalars are as printed
    cells: 'one scalar|joint|^Centre'

experiments:
  - name: chen2023 exact
    kind: analysis
    algorithms: ["wnaf:w=2", "wnaf:w=3", "wnaf:w=4", "wnaf:w=5"]
    samples: 0
  - name: chen2023 joint
    kind: analysis
    algorithms: ["interleave:w=2", "interleave:w=3", "interleave:w=4", "interleave:w=5", jsf, jsf5]
    joint: true
    samples: 1_000_000
    quick: {samples: 10_000}

expect:
  - field: mean_value
    tolerance: 1
    cells:
      - {cell: "NAF, one scalar", row: {algorithm: "wnaf:w=2"}, published: 86}
      - {cell: "3-NAF, one scalar", row: {algorithm: "wnaf:w=3"}, published: 65}
      - {cell: "4-NAF, one scalar", row: {algorithm: "wnaf:w=4"}, published: 52}
      - {cell: "5-NAF, one scalar", row: {algorithm: "wnaf:w=5"}, published: 43}
  - field: sample_mean
    tolerance: 1
    cells:
      - {cell: "NAF, joint", row: {algorithm: "interleave:w=2"}, published: 143}
      - {cell: "3-NAF, joint", row: {algorithm: "interleave:w=3"}, published: 113}
      - {cell: "4-NAF, joint", row: {algorithm: "interleave:w=4"}, published: 93}
      - {cell: "5-NAF, joint", row: {algorithm: "interleave:w=5"}, published: 79}
      - cell: "JSF, joint"
        row: {algorithm: jsf}
        published: 143
        erratum: 128.7
        note: 143 is the joint weight of two separate NAFs. The JSF has one column in two.
      - {cell: "JSF-5, joint", row: {algorithm: jsf5}, published: 103}
