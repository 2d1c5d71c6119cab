# Each peak is set over that of double-and-add, and 5% is a tie. The printed peaks grow by over 100
# bytes a scalar in every row, like a list of results; ours hold tables, scratch and stack. The
# sliding window has width 8, which fits its printed size; 2^k-ary has 5, and the others 4.
paper: wu2025
table: table7
title: Peak memory
citation: >-
  T. Wu, X. Liu, J. Yang, Y. Zhu, S. Zeng, M. Zhan, M-ary Precomputation-Based Accelerated Scalar
  Multiplication Algorithms for Enhanced Elliptic Curve Cryptography, arXiv:2505.01845v1 (2025)

claims:
  - claim: M-ary needs less memory than double-and-add
    cells: 'M-ary'

experiments:
  - name: wu2025 memory
    curves: [secp256k1, P-384, P-521]
    workloads: fixed-base
    coordinates: affine
    algorithms:
      - double-and-add
      - naf
      - "2k-ary:w=5"
      - "sliding-window:w=8"
      - montgomery-ladder
      - "wnaf-comb:w=4,v=1"
      - "window:w=4"
      - m-ary
      - m-ary-binary
    batch: [1, 10, 100, 1000]
    measure: memory
    quick: {coordinates: jacobian}

expect:
  - field: peak_bytes
    over: {algorithm: double-and-add}
    rule: order
    tolerance: 5%
    cells:
      - row: {algorithm: naf}
        cells:
          - {cell: "secp256k1, NAF-based, Q = 1", row: {curve: secp256k1, batch: 1}, published: 0.000931/0.000969}
          - {cell: "secp256k1, NAF-based, Q = 10", row: {curve: secp256k1, batch: 10}, published: 0.002560/0.002602}
          - {cell: "secp256k1, NAF-based, Q = 100", row: {curve: secp256k1, batch: 100}, published: 0.018368/0.018410}
          - {cell: "secp256k1, NAF-based, Q = 1000", row: {curve: secp256k1, batch: 1000}, published: 0.177002/0.177040}
          - {cell: "secp384r1, NAF-based, Q = 1", row: {curve: P-384, batch: 1}, published: 0.001129/0.001152}
          - {cell: "secp384r1, NAF-based, Q = 10", row: {curve: P-384, batch: 10}, published: 0.003036/0.003059}
          - {cell: "secp384r1, NAF-based, Q = 100", row: {curve: P-384, batch: 100}, published: 0.021591/0.021614}
          - {cell: "secp384r1, NAF-based, Q = 1000", row: {curve: P-384, batch: 1000}, published: 0.207687/0.207710}
          - {cell: "secp521r1, NAF-based, Q = 1", row: {curve: P-521, batch: 1}, published: 0.001389/0.001377}
          - {cell: "secp521r1, NAF-based, Q = 10", row: {curve: P-521, batch: 10}, published: 0.003635/0.003628}
          - {cell: "secp521r1, NAF-based, Q = 100", row: {curve: P-521, batch: 100}, published: 0.025627/0.025616}
          - {cell: "secp521r1, NAF-based, Q = 1000", row: {curve: P-521, batch: 1000}, published: 0.246052/0.246044}
      - row: {algorithm: "2k-ary:w=5"}
        cells:
          - {cell: "secp256k1, 2^k-ary, Q = 1", row: {curve: secp256k1, batch: 1}, published: 0.003941/0.000969}
          - {cell: "secp256k1, 2^k-ary, Q = 10", row: {curve: secp256k1, batch: 10}, published: 0.005093/0.002602}
          - {cell: "secp256k1, 2^k-ary, Q = 100", row: {curve: secp256k1, batch: 100}, published: 0.016094/0.018410}
          - {cell: "secp256k1, 2^k-ary, Q = 1000", row: {curve: secp256k1, batch: 1000}, published: 0.126659/0.177040}
          - {cell: "secp384r1, 2^k-ary, Q = 1", row: {curve: P-384, batch: 1}, published: 0.004871/0.001152}
          - {cell: "secp384r1, 2^k-ary, Q = 10", row: {curve: P-384, batch: 10}, published: 0.006298/0.003059}
          - {cell: "secp384r1, 2^k-ary, Q = 100", row: {curve: P-384, batch: 100}, published: 0.020046/0.021614}
          - {cell: "secp384r1, 2^k-ary, Q = 1000", row: {curve: P-384, batch: 1000}, published: 0.158077/0.207710}
          - {cell: "secp521r1, 2^k-ary, Q = 1", row: {curve: P-521, batch: 1}, published: 0.005772/0.001377}
          - {cell: "secp521r1, 2^k-ary, Q = 10", row: {curve: P-521, batch: 10}, published: 0.007542/0.003628}
          - {cell: "secp521r1, 2^k-ary, Q = 100", row: {curve: P-521, batch: 100}, published: 0.024723/0.025616}
          - {cell: "secp521r1, 2^k-ary, Q = 1000", row: {curve: P-521, batch: 1000}, published: 0.197086/0.246044}
      - row: {algorithm: "sliding-window:w=8"}
        cells:
          - {cell: "secp256k1, Sliding Window, Q = 1", row: {curve: secp256k1, batch: 1}, published: 0.032118/0.000969}
          - {cell: "secp256k1, Sliding Window, Q = 10", row: {curve: secp256k1, batch: 10}, published: 0.033269/0.002602}
          - {cell: "secp256k1, Sliding Window, Q = 100", row: {curve: secp256k1, batch: 100}, published: 0.044271/0.018410}
          - {cell: "secp256k1, Sliding Window, Q = 1000", row: {curve: secp256k1, batch: 1000}, published: 0.165089/0.177040}
          - {cell: "secp384r1, Sliding Window, Q = 1", row: {curve: P-384, batch: 1}, published: 0.040190/0.001152}
          - {cell: "secp384r1, Sliding Window, Q = 10", row: {curve: P-384, batch: 10}, published: 0.041616/0.003059}
          - {cell: "secp384r1, Sliding Window, Q = 100", row: {curve: P-384, batch: 100}, published: 0.055364/0.021614}
          - {cell: "secp384r1, Sliding Window, Q = 1000", row: {curve: P-384, batch: 1000}, published: 0.201939/0.207710}
          - {cell: "secp521r1, Sliding Window, Q = 1", row: {curve: P-521, batch: 1}, published: 0.050177/0.001377}
          - {cell: "secp521r1, Sliding Window, Q = 10", row: {curve: P-521, batch: 10}, published: 0.051948/0.003628}
          - {cell: "secp521r1, Sliding Window, Q = 100", row: {curve: P-521, batch: 100}, published: 0.069129/0.025616}
          - {cell: "secp521r1, Sliding Window, Q = 1000", row: {curve: P-521, batch: 1000}, published: 0.248326/0.246044}
      - row: {algorithm: montgomery-ladder}
        cells:
          - {cell: "secp256k1, Montgomery Ladder, Q = 1", row: {curve: secp256k1, batch: 1}, published: 0.001081/0.000969}
          - {cell: "secp256k1, Montgomery Ladder, Q = 10", row: {curve: secp256k1, batch: 10}, published: 0.002232/0.002602}
          - {cell: "secp256k1, Montgomery Ladder, Q = 100", row: {curve: secp256k1, batch: 100}, published: 0.013234/0.018410}
          - {cell: "secp256k1, Montgomery Ladder, Q = 1000", row: {curve: secp256k1, batch: 1000}, published: 0.123797/0.177040}
          - {cell: "secp384r1, Montgomery Ladder, Q = 1", row: {curve: P-384, batch: 1}, published: 0.001370/0.001152}
          - {cell: "secp384r1, Montgomery Ladder, Q = 10", row: {curve: P-384, batch: 10}, published: 0.002797/0.003059}
          - {cell: "secp384r1, Montgomery Ladder, Q = 100", row: {curve: P-384, batch: 100}, published: 0.016544/0.021614}
          - {cell: "secp384r1, Montgomery Ladder, Q = 1000", row: {curve: P-384, batch: 1000}, published: 0.154574/0.207710}
          - {cell: "secp521r1, Montgomery Ladder, Q = 1", row: {curve: P-521, batch: 1}, published: 0.001706/0.001377}
          - {cell: "secp521r1, Montgomery Ladder, Q = 10", row: {curve: P-521, batch: 10}, published: 0.003477/0.003628}
          - {cell: "secp521r1, Montgomery Ladder, Q = 100", row: {curve: P-521, batch: 100}, published: 0.020658/0.025616}
          - {cell: "secp521r1, Montgomery Ladder, Q = 1000", row: {curve: P-521, batch: 1000}, published: 0.193020/0.246044}
      - row: {algorithm: "wnaf-comb:w=4,v=1"}
        cells:
          - {cell: "secp256k1, Fixed-Base Comb, Q = 1", row: {curve: secp256k1, batch: 1}, published: 0.001528/0.000969}
          - {cell: "secp256k1, Fixed-Base Comb, Q = 10", row: {curve: secp256k1, batch: 10}, published: 0.003160/0.002602}
          - {cell: "secp256k1, Fixed-Base Comb, Q = 100", row: {curve: secp256k1, batch: 100}, published: 0.018969/0.018410}
          - {cell: "secp256k1, Fixed-Base Comb, Q = 1000", row: {curve: secp256k1, batch: 1000}, published: 0.161898/0.177040}
          - {cell: "secp384r1, Fixed-Base Comb, Q = 1", row: {curve: P-384, batch: 1}, published: 0.001787/0.001152}
          - {cell: "secp384r1, Fixed-Base Comb, Q = 10", row: {curve: P-384, batch: 10}, published: 0.003695/0.003059}
          - {cell: "secp384r1, Fixed-Base Comb, Q = 100", row: {curve: P-384, batch: 100}, published: 0.022248/0.021614}
          - {cell: "secp384r1, Fixed-Base Comb, Q = 1000", row: {curve: P-384, batch: 1000}, published: 0.192642/0.207710}
          - {cell: "secp521r1, Fixed-Base Comb, Q = 1", row: {curve: P-521, batch: 1}, published: 0.002146/0.001377}
          - {cell: "secp521r1, Fixed-Base Comb, Q = 10", row: {curve: P-521, batch: 10}, published: 0.004439/0.003628}
          - {cell: "secp521r1, Fixed-Base Comb, Q = 100", row: {curve: P-521, batch: 100}, published: 0.026430/0.025616}
          - {cell: "secp521r1, Fixed-Base Comb, Q = 1000", row: {curve: P-521, batch: 1000}, published: 0.231155/0.246044}
      - row: {algorithm: "window:w=4"}
        cells:
          - {cell: "secp256k1, Fixed-Window, Q = 1", row: {curve: secp256k1, batch: 1}, published: 0.007359/0.000969}
          - {cell: "secp256k1, Fixed-Window, Q = 10", row: {curve: secp256k1, batch: 10}, published: 0.008991/0.002602}
          - {cell: "secp256k1, Fixed-Window, Q = 100", row: {curve: secp256k1, batch: 100}, published: 0.020153/0.018410}
          - {cell: "secp256k1, Fixed-Window, Q = 1000", row: {curve: secp256k1, batch: 1000}, published: 0.130718/0.177040}
          - {cell: "secp384r1, Fixed-Window, Q = 1", row: {curve: P-384, batch: 1}, published: 0.009449/0.001152}
          - {cell: "secp384r1, Fixed-Window, Q = 10", row: {curve: P-384, batch: 10}, published: 0.011356/0.003059}
          - {cell: "secp384r1, Fixed-Window, Q = 100", row: {curve: P-384, batch: 100}, published: 0.025265/0.021614}
          - {cell: "secp384r1, Fixed-Window, Q = 1000", row: {curve: P-384, batch: 1000}, published: 0.163296/0.207710}
          - {cell: "secp521r1, Fixed-Window, Q = 1", row: {curve: P-521, batch: 1}, published: 0.011677/0.001377}
          - {cell: "secp521r1, Fixed-Window, Q = 10", row: {curve: P-521, batch: 10}, published: 0.014477/0.003628}
          - {cell: "secp521r1, Fixed-Window, Q = 100", row: {curve: P-521, batch: 100}, published: 0.031818/0.025616}
          - {cell: "secp521r1, Fixed-Window, Q = 1000", row: {curve: P-521, batch: 1000}, published: 0.203709/0.246044}
      - row: {algorithm: m-ary}
        note: >-
          The printed figure is below the size of this method's table alone, so it cannot include
          the table. Ours does.
        cells:
          - {cell: "secp256k1, M-ary, Q = 1", row: {curve: secp256k1, batch: 1}, published: 0.000797/0.000969}
          - {cell: "secp256k1, M-ary, Q = 10", row: {curve: secp256k1, batch: 10}, published: 0.002430/0.002602}
          - {cell: "secp256k1, M-ary, Q = 100", row: {curve: secp256k1, batch: 100}, published: 0.018238/0.018410}
          - {cell: "secp256k1, M-ary, Q = 1000", row: {curve: secp256k1, batch: 1000}, published: 0.144852/0.177040}
          - {cell: "secp384r1, M-ary, Q = 1", row: {curve: P-384, batch: 1}, published: 0.000950/0.001152}
          - {cell: "secp384r1, M-ary, Q = 10", row: {curve: P-384, batch: 10}, published: 0.002857/0.003059}
          - {cell: "secp384r1, M-ary, Q = 100", row: {curve: P-384, batch: 100}, published: 0.021412/0.021614}
          - {cell: "secp384r1, M-ary, Q = 1000", row: {curve: P-384, batch: 1000}, published: 0.186707/0.207710}
          - {cell: "secp521r1, M-ary, Q = 1", row: {curve: P-521, batch: 1}, published: 0.001152/0.001377}
          - {cell: "secp521r1, M-ary, Q = 10", row: {curve: P-521, batch: 10}, published: 0.003403/0.003628}
          - {cell: "secp521r1, M-ary, Q = 100", row: {curve: P-521, batch: 100}, published: 0.025391/0.025616}
          - {cell: "secp521r1, M-ary, Q = 1000", row: {curve: P-521, batch: 1000}, published: 0.236874/0.246044}
      - row: {algorithm: m-ary-binary}
        cells:
          - {cell: "secp256k1, M-ary (binary), Q = 1", row: {curve: secp256k1, batch: 1}, published: 0.000690/0.000969}
          - {cell: "secp256k1, M-ary (binary), Q = 10", row: {curve: secp256k1, batch: 10}, published: 0.001842/0.002602}
          - {cell: "secp256k1, M-ary (binary), Q = 100", row: {curve: secp256k1, batch: 100}, published: 0.012844/0.018410}
          - {cell: "secp256k1, M-ary (binary), Q = 1000", row: {curve: secp256k1, batch: 1000}, published: 0.123409/0.177040}
          - {cell: "secp384r1, M-ary (binary), Q = 1", row: {curve: P-384, batch: 1}, published: 0.000843/0.001152}
          - {cell: "secp384r1, M-ary (binary), Q = 10", row: {curve: P-384, batch: 10}, published: 0.002270/0.003059}
          - {cell: "secp384r1, M-ary (binary), Q = 100", row: {curve: P-384, batch: 100}, published: 0.016018/0.021614}
          - {cell: "secp384r1, M-ary (binary), Q = 1000", row: {curve: P-384, batch: 1000}, published: 0.154049/0.207710}
          - {cell: "secp521r1, M-ary (binary), Q = 1", row: {curve: P-521, batch: 1}, published: 0.001041/0.001377}
          - {cell: "secp521r1, M-ary (binary), Q = 10", row: {curve: P-521, batch: 10}, published: 0.002815/0.003628}
          - {cell: "secp521r1, M-ary (binary), Q = 100", row: {curve: P-521, batch: 100}, published: 0.019997/0.025616}
          - {cell: "secp521r1, M-ary (binary), Q = 1000", row: {curve: P-521, batch: 1000}, published: 0.192360/0.246044}
  - row: {algorithm: double-and-add}
    field: peak_bytes
    rule: none
    note: "Bytes in another language cannot be compared; they are the base of the ratios here."
    cells:
      - {cell: "secp256k1, Double-and-add, Q = 1, bytes", row: {curve: secp256k1, batch: 1}, published: 1016}
      - {cell: "secp256k1, Double-and-add, Q = 10, bytes", row: {curve: secp256k1, batch: 10}, published: 2728}
      - {cell: "secp256k1, Double-and-add, Q = 100, bytes", row: {curve: secp256k1, batch: 100}, published: 19304}
      - {cell: "secp256k1, Double-and-add, Q = 1000, bytes", row: {curve: secp256k1, batch: 1000}, published: 185640}
      - {cell: "secp384r1, Double-and-add, Q = 1, bytes", row: {curve: P-384, batch: 1}, published: 1208}
      - {cell: "secp384r1, Double-and-add, Q = 10, bytes", row: {curve: P-384, batch: 10}, published: 3208}
      - {cell: "secp384r1, Double-and-add, Q = 100, bytes", row: {curve: P-384, batch: 100}, published: 22664}
      - {cell: "secp384r1, Double-and-add, Q = 1000, bytes", row: {curve: P-384, batch: 1000}, published: 217800}
      - {cell: "secp521r1, Double-and-add, Q = 1, bytes", row: {curve: P-521, batch: 1}, published: 1444}
      - {cell: "secp521r1, Double-and-add, Q = 10, bytes", row: {curve: P-521, batch: 10}, published: 3804}
      - {cell: "secp521r1, Double-and-add, Q = 100, bytes", row: {curve: P-521, batch: 100}, published: 26860}
      - {cell: "secp521r1, Double-and-add, Q = 1000, bytes", row: {curve: P-521, batch: 1000}, published: 257996}
