# Each point is the cycles a scalar with the table's share; times Q, it is the paper's total.
# Coordinates are affine, as in the code that was published under the paper's title; --quick takes
# Jacobian ones.
paper: wu2025
table: figure2
title: Time against the number of scalars Q
citation: >-
  T. Wu, X. Liu, J. Yang, Y. Zhu, S. Zeng, M. Zhan, M-ary Precomputation-Based Accelerated Scalar
  Multiplication Algorithms for Enhanced Elliptic Curve Cryptography, arXiv:2505.01845v1 (2025)

experiments:
  - name: wu2025 batches
    curves: [secp256k1, P-384, P-521]
    workloads: fixed-base
    coordinates: affine
    algorithms: [double-and-add, naf, "2k-ary:w=5", m-ary]
    batch: [1, 10, 100, 1000]
    reference: double-and-add
    measure: time
    time: 250ms
    quick: {time: 5ms, coordinates: jacobian}

expect:
  - field: amortized_cycles
    x: batch
    x_label: Scalars Q
    y_label: Cycles a scalar
    rule: none
    note: The value is not printed.
    cells:
      - {cell: "secp256k1, Double-and-add", row: {algorithm: double-and-add, curve: secp256k1}, series: "secp256k1, Double-and-add"}
      - {cell: "secp256k1, NAF-based", row: {algorithm: naf, curve: secp256k1}, series: "secp256k1, NAF-based"}
      - {cell: "secp256k1, 2^k-ary", row: {algorithm: "2k-ary:w=5", curve: secp256k1}, series: "secp256k1, 2^k-ary"}
      - {cell: "secp256k1, M-ary", row: {algorithm: m-ary, curve: secp256k1}, series: "secp256k1, M-ary"}
      - {cell: "secp384r1, Double-and-add", row: {algorithm: double-and-add, curve: P-384}, series: "secp384r1, Double-and-add"}
      - {cell: "secp384r1, NAF-based", row: {algorithm: naf, curve: P-384}, series: "secp384r1, NAF-based"}
      - {cell: "secp384r1, 2^k-ary", row: {algorithm: "2k-ary:w=5", curve: P-384}, series: "secp384r1, 2^k-ary"}
      - {cell: "secp384r1, M-ary", row: {algorithm: m-ary, curve: P-384}, series: "secp384r1, M-ary"}
      - {cell: "secp521r1, Double-and-add", row: {algorithm: double-and-add, curve: P-521}, series: "secp521r1, Double-and-add"}
      - {cell: "secp521r1, NAF-based", row: {algorithm: naf, curve: P-521}, series: "secp521r1, NAF-based"}
      - {cell: "secp521r1, 2^k-ary", row: {algorithm: "2k-ary:w=5", curve: P-521}, series: "secp521r1, 2^k-ary"}
      - {cell: "secp521r1, M-ary", row: {algorithm: m-ary, curve: P-521}, series: "secp521r1, M-ary"}
