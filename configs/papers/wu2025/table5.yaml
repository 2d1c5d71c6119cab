# Each time is set over that of double-and-add. The paper does not say whether it times the building
# of tables, so both are given. Coordinates are affine, as in the code that was published under the
# paper's title; --quick takes Jacobian ones. L is in bytes, cut into blocks of 12, 19 and 26 bytes
# as that code does. The column printed as L = 360 costs what 500 bytes should, so it is set beside
# both. The paper gives no window widths; ours are 4, and 5 for 2^k-ary, which fits its printed time
# and memory.
paper: wu2025
table: table5
title: Time of ElGamal encryption
citation: >-
  T. Wu, X. Liu, J. Yang, Y. Zhu, S. Zeng, M. Zhan, M-ary Precomputation-Based Accelerated Scalar
  Multiplication Algorithms for Enhanced Elliptic Curve Cryptography, arXiv:2505.01845v1 (2025)

claims:
  - claim: M-ary speeds up ElGamal encryption
    cells: 'M-ary'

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
    rule: order
    tolerance: 3%
    cells:
      - row: {algorithm: naf, curve: secp256k1}
        cells:
          - {cell: "secp256k1, NAF-based, L = 100, with tables", row: {message_bytes: 100}, published: 0.16/0.18}
          - {cell: "secp256k1, NAF-based, L = 300, with tables", row: {message_bytes: 300}, published: 0.44/0.49}
          - {cell: "secp256k1, NAF-based, L = 360, with tables", row: {message_bytes: 360}, published: 0.72/0.79}
          - {cell: "secp256k1, NAF-based, L = 500, with tables", row: {message_bytes: 500}, published: 0.72/0.79}
      - row: {algorithm: "2k-ary:w=5", curve: secp256k1}
        cells:
          - {cell: "secp256k1, 2^k-ary, L = 100, with tables", row: {message_bytes: 100}, published: 0.14/0.18}
          - {cell: "secp256k1, 2^k-ary, L = 300, with tables", row: {message_bytes: 300}, published: 0.40/0.49}
          - {cell: "secp256k1, 2^k-ary, L = 360, with tables", row: {message_bytes: 360}, published: 0.68/0.79}
          - {cell: "secp256k1, 2^k-ary, L = 500, with tables", row: {message_bytes: 500}, published: 0.68/0.79}
      - row: {algorithm: m-ary, curve: secp256k1}
        cells:
          - {cell: "secp256k1, M-ary, L = 100, with tables", row: {message_bytes: 100}, published: 0.10/0.18}
          - {cell: "secp256k1, M-ary, L = 300, with tables", row: {message_bytes: 300}, published: 0.24/0.49}
          - {cell: "secp256k1, M-ary, L = 360, with tables", row: {message_bytes: 360}, published: 0.38/0.79}
          - {cell: "secp256k1, M-ary, L = 500, with tables", row: {message_bytes: 500}, published: 0.38/0.79}
      - row: {algorithm: naf, curve: P-384}
        cells:
          - {cell: "secp384r1, NAF-based, L = 100, with tables", row: {message_bytes: 100}, published: 0.24/0.26}
          - {cell: "secp384r1, NAF-based, L = 300, with tables", row: {message_bytes: 300}, published: 0.62/0.71}
          - {cell: "secp384r1, NAF-based, L = 360, with tables", row: {message_bytes: 360}, published: 0.95/1.16}
          - {cell: "secp384r1, NAF-based, L = 500, with tables", row: {message_bytes: 500}, published: 0.95/1.16}
      - row: {algorithm: "2k-ary:w=5", curve: P-384}
        cells:
          - {cell: "secp384r1, 2^k-ary, L = 100, with tables", row: {message_bytes: 100}, published: 0.22/0.26}
          - {cell: "secp384r1, 2^k-ary, L = 300, with tables", row: {message_bytes: 300}, published: 0.59/0.71}
          - {cell: "secp384r1, 2^k-ary, L = 360, with tables", row: {message_bytes: 360}, published: 0.91/1.16}
          - {cell: "secp384r1, 2^k-ary, L = 500, with tables", row: {message_bytes: 500}, published: 0.91/1.16}
      - row: {algorithm: m-ary, curve: P-384}
        cells:
          - {cell: "secp384r1, M-ary, L = 100, with tables", row: {message_bytes: 100}, published: 0.15/0.26}
          - {cell: "secp384r1, M-ary, L = 300, with tables", row: {message_bytes: 300}, published: 0.35/0.71}
          - {cell: "secp384r1, M-ary, L = 360, with tables", row: {message_bytes: 360}, published: 0.54/1.16}
          - {cell: "secp384r1, M-ary, L = 500, with tables", row: {message_bytes: 500}, published: 0.54/1.16}
      - row: {algorithm: naf, curve: P-521}
        cells:
          - {cell: "secp521r1, NAF-based, L = 100, with tables", row: {message_bytes: 100}, published: 0.33/0.36}
          - {cell: "secp521r1, NAF-based, L = 300, with tables", row: {message_bytes: 300}, published: 0.96/1.10}
          - {cell: "secp521r1, NAF-based, L = 360, with tables", row: {message_bytes: 360}, published: 1.61/1.83}
          - {cell: "secp521r1, NAF-based, L = 500, with tables", row: {message_bytes: 500}, published: 1.61/1.83}
      - row: {algorithm: "2k-ary:w=5", curve: P-521}
        cells:
          - {cell: "secp521r1, 2^k-ary, L = 100, with tables", row: {message_bytes: 100}, published: 0.30/0.36}
          - {cell: "secp521r1, 2^k-ary, L = 300, with tables", row: {message_bytes: 300}, published: 0.89/1.10}
          - {cell: "secp521r1, 2^k-ary, L = 360, with tables", row: {message_bytes: 360}, published: 1.51/1.83}
          - {cell: "secp521r1, 2^k-ary, L = 500, with tables", row: {message_bytes: 500}, published: 1.51/1.83}
      - row: {algorithm: m-ary, curve: P-521}
        cells:
          - {cell: "secp521r1, M-ary, L = 100, with tables", row: {message_bytes: 100}, published: 0.24/0.36}
          - {cell: "secp521r1, M-ary, L = 300, with tables", row: {message_bytes: 300}, published: 0.57/1.10}
          - {cell: "secp521r1, M-ary, L = 360, with tables", row: {message_bytes: 360}, published: 0.85/1.83}
          - {cell: "secp521r1, M-ary, L = 500, with tables", row: {message_bytes: 500}, published: 0.85/1.83}
  - field: ratio
    rule: order
    cells:
      - row: {algorithm: naf, curve: secp256k1}
        cells:
          - {cell: "secp256k1, NAF-based, L = 100, without tables", row: {message_bytes: 100}, published: 0.16/0.18}
          - {cell: "secp256k1, NAF-based, L = 300, without tables", row: {message_bytes: 300}, published: 0.44/0.49}
          - {cell: "secp256k1, NAF-based, L = 360, without tables", row: {message_bytes: 360}, published: 0.72/0.79}
          - {cell: "secp256k1, NAF-based, L = 500, without tables", row: {message_bytes: 500}, published: 0.72/0.79}
      - row: {algorithm: "2k-ary:w=5", curve: secp256k1}
        cells:
          - {cell: "secp256k1, 2^k-ary, L = 100, without tables", row: {message_bytes: 100}, published: 0.14/0.18}
          - {cell: "secp256k1, 2^k-ary, L = 300, without tables", row: {message_bytes: 300}, published: 0.40/0.49}
          - {cell: "secp256k1, 2^k-ary, L = 360, without tables", row: {message_bytes: 360}, published: 0.68/0.79}
          - {cell: "secp256k1, 2^k-ary, L = 500, without tables", row: {message_bytes: 500}, published: 0.68/0.79}
      - row: {algorithm: m-ary, curve: secp256k1}
        cells:
          - {cell: "secp256k1, M-ary, L = 100, without tables", row: {message_bytes: 100}, published: 0.10/0.18}
          - {cell: "secp256k1, M-ary, L = 300, without tables", row: {message_bytes: 300}, published: 0.24/0.49}
          - {cell: "secp256k1, M-ary, L = 360, without tables", row: {message_bytes: 360}, published: 0.38/0.79}
          - {cell: "secp256k1, M-ary, L = 500, without tables", row: {message_bytes: 500}, published: 0.38/0.79}
      - row: {algorithm: naf, curve: P-384}
        cells:
          - {cell: "secp384r1, NAF-based, L = 100, without tables", row: {message_bytes: 100}, published: 0.24/0.26}
          - {cell: "secp384r1, NAF-based, L = 300, without tables", row: {message_bytes: 300}, published: 0.62/0.71}
          - {cell: "secp384r1, NAF-based, L = 360, without tables", row: {message_bytes: 360}, published: 0.95/1.16}
          - {cell: "secp384r1, NAF-based, L = 500, without tables", row: {message_bytes: 500}, published: 0.95/1.16}
      - row: {algorithm: "2k-ary:w=5", curve: P-384}
        cells:
          - {cell: "secp384r1, 2^k-ary, L = 100, without tables", row: {message_bytes: 100}, published: 0.22/0.26}
          - {cell: "secp384r1, 2^k-ary, L = 300, without tables", row: {message_bytes: 300}, published: 0.59/0.71}
          - {cell: "secp384r1, 2^k-ary, L = 360, without tables", row: {message_bytes: 360}, published: 0.91/1.16}
          - {cell: "secp384r1, 2^k-ary, L = 500, without tables", row: {message_bytes: 500}, published: 0.91/1.16}
      - row: {algorithm: m-ary, curve: P-384}
        cells:
          - {cell: "secp384r1, M-ary, L = 100, without tables", row: {message_bytes: 100}, published: 0.15/0.26}
          - {cell: "secp384r1, M-ary, L = 300, without tables", row: {message_bytes: 300}, published: 0.35/0.71}
          - {cell: "secp384r1, M-ary, L = 360, without tables", row: {message_bytes: 360}, published: 0.54/1.16}
          - {cell: "secp384r1, M-ary, L = 500, without tables", row: {message_bytes: 500}, published: 0.54/1.16}
      - row: {algorithm: naf, curve: P-521}
        cells:
          - {cell: "secp521r1, NAF-based, L = 100, without tables", row: {message_bytes: 100}, published: 0.33/0.36}
          - {cell: "secp521r1, NAF-based, L = 300, without tables", row: {message_bytes: 300}, published: 0.96/1.10}
          - {cell: "secp521r1, NAF-based, L = 360, without tables", row: {message_bytes: 360}, published: 1.61/1.83}
          - {cell: "secp521r1, NAF-based, L = 500, without tables", row: {message_bytes: 500}, published: 1.61/1.83}
      - row: {algorithm: "2k-ary:w=5", curve: P-521}
        cells:
          - {cell: "secp521r1, 2^k-ary, L = 100, without tables", row: {message_bytes: 100}, published: 0.30/0.36}
          - {cell: "secp521r1, 2^k-ary, L = 300, without tables", row: {message_bytes: 300}, published: 0.89/1.10}
          - {cell: "secp521r1, 2^k-ary, L = 360, without tables", row: {message_bytes: 360}, published: 1.51/1.83}
          - {cell: "secp521r1, 2^k-ary, L = 500, without tables", row: {message_bytes: 500}, published: 1.51/1.83}
      - row: {algorithm: m-ary, curve: P-521}
        cells:
          - {cell: "secp521r1, M-ary, L = 100, without tables", row: {message_bytes: 100}, published: 0.24/0.36}
          - {cell: "secp521r1, M-ary, L = 300, without tables", row: {message_bytes: 300}, published: 0.57/1.10}
          - {cell: "secp521r1, M-ary, L = 360, without tables", row: {message_bytes: 360}, published: 0.85/1.83}
          - {cell: "secp521r1, M-ary, L = 500, without tables", row: {message_bytes: 500}, published: 0.85/1.83}
  - row: {algorithm: double-and-add}
    field: cycles
    over: {message_bytes: 300}
    rule: ratio
    tolerance: 15%
    cells:
      - {cell: "secp256k1, Double-and-add, L = 100 over 300", row: {curve: secp256k1, message_bytes: 100}, published: 0.18/0.49}
      - {cell: "secp256k1, Double-and-add, L = 360 over 300", row: {curve: secp256k1, message_bytes: 360}, published: 0.79/0.49}
      - {cell: "secp256k1, Double-and-add, L = 500 over 300", row: {curve: secp256k1, message_bytes: 500}, published: 0.79/0.49}
      - {cell: "secp384r1, Double-and-add, L = 100 over 300", row: {curve: P-384, message_bytes: 100}, published: 0.26/0.71}
      - {cell: "secp384r1, Double-and-add, L = 360 over 300", row: {curve: P-384, message_bytes: 360}, published: 1.16/0.71}
      - {cell: "secp384r1, Double-and-add, L = 500 over 300", row: {curve: P-384, message_bytes: 500}, published: 1.16/0.71}
      - {cell: "secp521r1, Double-and-add, L = 100 over 300", row: {curve: P-521, message_bytes: 100}, published: 0.36/1.10}
      - {cell: "secp521r1, Double-and-add, L = 360 over 300", row: {curve: P-521, message_bytes: 360}, published: 1.83/1.10}
      - {cell: "secp521r1, Double-and-add, L = 500 over 300", row: {curve: P-521, message_bytes: 500}, published: 1.83/1.10}
