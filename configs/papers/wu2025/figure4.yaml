# The published points are those of Table 5. Table building is included, and sizes are judged within
# 0.1. Coordinates are affine, as in the code that was published under the paper's title; --quick
# takes Jacobian ones. L is in bytes, cut into blocks of 12, 19 and 26 bytes as that code does. The
# column printed as L = 360 costs what 500 bytes should, so it is set beside both.
paper: wu2025
table: figure4
title: "ElGamal time over double-and-add, against L"
citation: >-
  T. Wu, X. Liu, J. Yang, Y. Zhu, S. Zeng, M. Zhan, M-ary Precomputation-Based Accelerated Scalar
  Multiplication Algorithms for Enhanced Elliptic Curve Cryptography, arXiv:2505.01845v1 (2025)

experiments:
  - name: wu2025 elgamal
    curves: secp256k1
    workloads: elgamal-encrypt
    coordinates: affine
    algorithms: [double-and-add, naf, "2k-ary:w=5", m-ary]
    message_bytes: [100, 300, 360, 500]
    block_bytes: 12
    reference: double-and-add
    measure: time
    time: 250ms
    quick: {time: 5ms, coordinates: jacobian}
  - name: wu2025 elgamal
    curves: P-384
    workloads: elgamal-encrypt
    coordinates: affine
    algorithms: [double-and-add, naf, "2k-ary:w=5", m-ary]
    message_bytes: [100, 300, 360, 500]
    block_bytes: 19
    reference: double-and-add
    measure: time
    time: 250ms
    quick: {time: 5ms, coordinates: jacobian}
  - name: wu2025 elgamal
    curves: P-521
    workloads: elgamal-encrypt
    coordinates: affine
    algorithms: [double-and-add, naf, "2k-ary:w=5", m-ary]
    message_bytes: [100, 300, 360, 500]
    block_bytes: 26
    reference: double-and-add
    measure: time
    time: 250ms
    quick: {time: 5ms, coordinates: jacobian}

expect:
  - field: amortized_cycles
    over: {algorithm: double-and-add}
    rule: ratio
    tolerance: 0.1
    x_label: Message bytes L
    y_label: Time over double-and-add
    cells:
      - row: {algorithm: naf, curve: secp256k1}
        series: "secp256k1, NAF-based"
        cells:
          - {cell: "secp256k1, NAF-based, L = 100", row: {message_bytes: 100}, published: 0.16/0.18, x: 100}
          - {cell: "secp256k1, NAF-based, L = 300", row: {message_bytes: 300}, published: 0.44/0.49, x: 300}
          - {cell: "secp256k1, NAF-based, L = 360", row: {message_bytes: 360}, published: 0.72/0.79, x: 360}
          - {cell: "secp256k1, NAF-based, L = 500", row: {message_bytes: 500}, published: 0.72/0.79, x: 500}
      - row: {algorithm: "2k-ary:w=5", curve: secp256k1}
        series: "secp256k1, 2^k-ary"
        cells:
          - {cell: "secp256k1, 2^k-ary, L = 100", row: {message_bytes: 100}, published: 0.14/0.18, x: 100}
          - {cell: "secp256k1, 2^k-ary, L = 300", row: {message_bytes: 300}, published: 0.40/0.49, x: 300}
          - {cell: "secp256k1, 2^k-ary, L = 360", row: {message_bytes: 360}, published: 0.68/0.79, x: 360}
          - {cell: "secp256k1, 2^k-ary, L = 500", row: {message_bytes: 500}, published: 0.68/0.79, x: 500}
      - row: {algorithm: m-ary, curve: secp256k1}
        series: "secp256k1, M-ary"
        cells:
          - {cell: "secp256k1, M-ary, L = 100", row: {message_bytes: 100}, published: 0.10/0.18, x: 100}
          - {cell: "secp256k1, M-ary, L = 300", row: {message_bytes: 300}, published: 0.24/0.49, x: 300}
          - {cell: "secp256k1, M-ary, L = 360", row: {message_bytes: 360}, published: 0.38/0.79, x: 360}
          - {cell: "secp256k1, M-ary, L = 500", row: {message_bytes: 500}, published: 0.38/0.79, x: 500}
      - row: {algorithm: naf, curve: P-384}
        series: "secp384r1, NAF-based"
        cells:
          - {cell: "secp384r1, NAF-based, L = 100", row: {message_bytes: 100}, published: 0.24/0.26, x: 100}
          - {cell: "secp384r1, NAF-based, L = 300", row: {message_bytes: 300}, published: 0.62/0.71, x: 300}
          - {cell: "secp384r1, NAF-based, L = 360", row: {message_bytes: 360}, published: 0.95/1.16, x: 360}
          - {cell: "secp384r1, NAF-based, L = 500", row: {message_bytes: 500}, published: 0.95/1.16, x: 500}
      - row: {algorithm: "2k-ary:w=5", curve: P-384}
        series: "secp384r1, 2^k-ary"
        cells:
          - {cell: "secp384r1, 2^k-ary, L = 100", row: {message_bytes: 100}, published: 0.22/0.26, x: 100}
          - {cell: "secp384r1, 2^k-ary, L = 300", row: {message_bytes: 300}, published: 0.59/0.71, x: 300}
          - {cell: "secp384r1, 2^k-ary, L = 360", row: {message_bytes: 360}, published: 0.91/1.16, x: 360}
          - {cell: "secp384r1, 2^k-ary, L = 500", row: {message_bytes: 500}, published: 0.91/1.16, x: 500}
      - row: {algorithm: m-ary, curve: P-384}
        series: "secp384r1, M-ary"
        cells:
          - {cell: "secp384r1, M-ary, L = 100", row: {message_bytes: 100}, published: 0.15/0.26, x: 100}
          - {cell: "secp384r1, M-ary, L = 300", row: {message_bytes: 300}, published: 0.35/0.71, x: 300}
          - {cell: "secp384r1, M-ary, L = 360", row: {message_bytes: 360}, published: 0.54/1.16, x: 360}
          - {cell: "secp384r1, M-ary, L = 500", row: {message_bytes: 500}, published: 0.54/1.16, x: 500}
      - row: {algorithm: naf, curve: P-521}
        series: "secp521r1, NAF-based"
        cells:
          - {cell: "secp521r1, NAF-based, L = 100", row: {message_bytes: 100}, published: 0.33/0.36, x: 100}
          - {cell: "secp521r1, NAF-based, L = 300", row: {message_bytes: 300}, published: 0.96/1.10, x: 300}
          - {cell: "secp521r1, NAF-based, L = 360", row: {message_bytes: 360}, published: 1.61/1.83, x: 360}
          - {cell: "secp521r1, NAF-based, L = 500", row: {message_bytes: 500}, published: 1.61/1.83, x: 500}
      - row: {algorithm: "2k-ary:w=5", curve: P-521}
        series: "secp521r1, 2^k-ary"
        cells:
          - {cell: "secp521r1, 2^k-ary, L = 100", row: {message_bytes: 100}, published: 0.30/0.36, x: 100}
          - {cell: "secp521r1, 2^k-ary, L = 300", row: {message_bytes: 300}, published: 0.89/1.10, x: 300}
          - {cell: "secp521r1, 2^k-ary, L = 360", row: {message_bytes: 360}, published: 1.51/1.83, x: 360}
          - {cell: "secp521r1, 2^k-ary, L = 500", row: {message_bytes: 500}, published: 1.51/1.83, x: 500}
      - row: {algorithm: m-ary, curve: P-521}
        series: "secp521r1, M-ary"
        cells:
          - {cell: "secp521r1, M-ary, L = 100", row: {message_bytes: 100}, published: 0.24/0.36, x: 100}
          - {cell: "secp521r1, M-ary, L = 300", row: {message_bytes: 300}, published: 0.57/1.10, x: 300}
          - {cell: "secp521r1, M-ary, L = 360", row: {message_bytes: 360}, published: 0.85/1.83, x: 360}
          - {cell: "secp521r1, M-ary, L = 500", row: {message_bytes: 500}, published: 0.85/1.83, x: 500}
