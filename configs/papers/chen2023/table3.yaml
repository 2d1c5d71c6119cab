# The largest digit is read from the recoding of that very number, which must be one digit.
paper: chen2023
table: table3
title: Largest digit and weight of the width-w NAF
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

experiments:
  - name: chen2023 exact
    kind: analysis
    algorithms: ["wnaf:w=2", "wnaf:w=3", "wnaf:w=4", "wnaf:w=5"]
    samples: 0
  - name: chen2023
    kind: digits
    algorithms: ["wnaf:w=2", "wnaf:w=3", "wnaf:w=4", "wnaf:w=5"]
    k: [1, 3, 7, 15]

expect:
  - row: {kind: analysis}
    field: density
    cells:
      - {cell: "w = 2, weight a bit", row: {algorithm: "wnaf:w=2"}, published: 1/3}
      - {cell: "w = 3, weight a bit", row: {algorithm: "wnaf:w=3"}, published: 1/4}
      - {cell: "w = 4, weight a bit", row: {algorithm: "wnaf:w=4"}, published: 1/5}
      - {cell: "w = 5, weight a bit", row: {algorithm: "wnaf:w=5"}, published: 1/6}
  - field: text
    cells:
      - {cell: "w = 2, largest digit", row: {algorithm: "wnaf:w=2", k: 1}, published: 1}
      - {cell: "w = 3, largest digit", row: {algorithm: "wnaf:w=3", k: 3}, published: 3}
      - {cell: "w = 4, largest digit", row: {algorithm: "wnaf:w=4", k: 7}, published: 7}
      - {cell: "w = 5, largest digit", row: {algorithm: "wnaf:w=5", k: 15}, published: 15}
