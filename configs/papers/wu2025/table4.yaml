# Time is the point operations a scalar, with the table's share, so each law is the paper's over Q.
# Space is the points of the table. Only the growth in Q is fitted: the curve and the width stay
# fixed.
paper: wu2025
table: table4
title: Growth of time and space with the number of scalars Q
citation: >-
  T. Wu, X. Liu, J. Yang, Y. Zhu, S. Zeng, M. Zhan, M-ary Precomputation-Based Accelerated Scalar
  Multiplication Algorithms for Enhanced Elliptic Curve Cryptography, arXiv:2505.01845v1 (2025)

claims:
  - claim: Time and space grow with Q as derived

experiments:
  - name: wu2025 growth
    curves: secp256k1
    workloads: fixed-base
    algorithms:
      - double-and-add
      - naf
      - "2k-ary:w=5"
      - "sliding-window:w=4"
      - montgomery-ladder
      - "wnaf-comb:w=4,v=1"
      - m-ary
      - m-ary-binary
    batch: [10, 100, 1000, 10000, 100000]
    measure: [counts, memory]
  - name: wu2025 growth
    curves: K-283
    workloads: fixed-base
    algorithms: "tnaf:w=4"
    batch: [10, 100, 1000, 10000, 100000]
    measure: [counts, memory]

expect:
  - field: amortized_operations
    fit: batch
    cells:
      - {cell: "Double-and-add, time", row: {algorithm: double-and-add}, published: 1}
      - {cell: "NAF-based, time", row: {algorithm: naf}, published: 1}
      - {cell: "2^k-ary, time", row: {algorithm: "2k-ary:w=5"}, published: 1}
      - {cell: "Sliding Window, time", row: {algorithm: "sliding-window:w=4"}, published: 1}
      - {cell: "Montgomery Ladder, time", row: {algorithm: montgomery-ladder}, published: 1}
      - {cell: "Fixed-Base Comb, time", row: {algorithm: "wnaf-comb:w=4,v=1"}, published: 1}
      - {cell: "M-ary, time", row: {algorithm: m-ary}, published: 1/log x}
      - {cell: "M-ary (binary), time", row: {algorithm: m-ary-binary}, published: 1}
      - {cell: "Window tau-NAF, time", row: {algorithm: "tnaf:w=4"}, published: 1}
  - field: table_points
    fit: batch
    cells:
      - {cell: "Double-and-add, space", row: {algorithm: double-and-add}, published: 1}
      - {cell: "NAF-based, space", row: {algorithm: naf}, published: 1}
      - {cell: "2^k-ary, space", row: {algorithm: "2k-ary:w=5"}, published: 1}
      - {cell: "Sliding Window, space", row: {algorithm: "sliding-window:w=4"}, published: 1}
      - {cell: "Montgomery Ladder, space", row: {algorithm: montgomery-ladder}, published: 1}
      - {cell: "Fixed-Base Comb, space", row: {algorithm: "wnaf-comb:w=4,v=1"}, published: 1}
      - {cell: "M-ary, space", row: {algorithm: m-ary}, published: x/log^2 x}
      - {cell: "M-ary (binary), space", row: {algorithm: m-ary-binary}, published: 1}
      - {cell: "Window tau-NAF, space", row: {algorithm: "tnaf:w=4"}, published: 1}
