# Table building is included. The text gives three values "for large Q", which are judged at Q =
# 1,000. Coordinates are affine, as in the code that was published under the paper's title; --quick
# takes Jacobian ones.
paper: wu2025
table: figure3
title: "Time over double-and-add, against Q"
citation: >-
  T. Wu, X. Liu, J. Yang, Y. Zhu, S. Zeng, M. Zhan, M-ary Precomputation-Based Accelerated Scalar
  Multiplication Algorithms for Enhanced Elliptic Curve Cryptography, arXiv:2505.01845v1 (2025)

claims:
  - claim: M-ary takes a tenth of the time at large Q
    cells: 'M-ary, large Q'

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
    over: {algorithm: double-and-add}
    cells:
      - x: batch
        x_label: Scalars Q
        y_label: Time over double-and-add
        rule: none
        note: The value is not printed.
        cells:
          - {cell: "secp256k1, NAF-based", row: {algorithm: naf, curve: secp256k1}, series: "secp256k1, NAF-based"}
          - {cell: "secp256k1, 2^k-ary", row: {algorithm: "2k-ary:w=5", curve: secp256k1}, series: "secp256k1, 2^k-ary"}
          - {cell: "secp256k1, M-ary", row: {algorithm: m-ary, curve: secp256k1}, series: "secp256k1, M-ary"}
          - {cell: "secp384r1, NAF-based", row: {algorithm: naf, curve: P-384}, series: "secp384r1, NAF-based"}
          - {cell: "secp384r1, 2^k-ary", row: {algorithm: "2k-ary:w=5", curve: P-384}, series: "secp384r1, 2^k-ary"}
          - {cell: "secp384r1, M-ary", row: {algorithm: m-ary, curve: P-384}, series: "secp384r1, M-ary"}
          - {cell: "secp521r1, NAF-based", row: {algorithm: naf, curve: P-521}, series: "secp521r1, NAF-based"}
          - {cell: "secp521r1, 2^k-ary", row: {algorithm: "2k-ary:w=5", curve: P-521}, series: "secp521r1, 2^k-ary"}
          - {cell: "secp521r1, M-ary", row: {algorithm: m-ary, curve: P-521}, series: "secp521r1, M-ary"}
      - row: {batch: 1000}
        rule: ratio
        tolerance: 0.05
        cells:
          - {cell: "secp256k1, NAF-based, large Q", row: {algorithm: naf, curve: secp256k1}, published: 0.90}
          - {cell: "secp256k1, 2^k-ary, large Q", row: {algorithm: "2k-ary:w=5", curve: secp256k1}, published: 0.79}
          - {cell: "secp256k1, M-ary, large Q", row: {algorithm: m-ary, curve: secp256k1}, published: 0.10}
          - {cell: "secp384r1, NAF-based, large Q", row: {algorithm: naf, curve: P-384}, published: 0.90}
          - {cell: "secp384r1, 2^k-ary, large Q", row: {algorithm: "2k-ary:w=5", curve: P-384}, published: 0.79}
          - {cell: "secp384r1, M-ary, large Q", row: {algorithm: m-ary, curve: P-384}, published: 0.10}
          - {cell: "secp521r1, NAF-based, large Q", row: {algorithm: naf, curve: P-521}, published: 0.90}
          - {cell: "secp521r1, 2^k-ary, large Q", row: {algorithm: "2k-ary:w=5", curve: P-521}, published: 0.79}
          - {cell: "secp521r1, M-ary, large Q", row: {algorithm: m-ary, curve: P-521}, published: 0.10}
