# The paper fixes the nodes and links, and leaves the traffic open: we send ten encrypted messages
# of 100 bytes along a line, and decrypt what arrives. Encryption includes the tables. Times are set
# over double-and-add, and 3% is a tie. Coordinates are affine, as in the code that was published
# under the paper's title; --quick takes Jacobian ones. The paper gives no window widths; ours are
# 4, and 5 for 2^k-ary, which fits its printed time and memory.
paper: wu2025
table: table6
title: "Encryption, network and total time in ns-3"
citation: >-
  T. Wu, X. Liu, J. Yang, Y. Zhu, S. Zeng, M. Zhan, M-ary Precomputation-Based Accelerated Scalar
  Multiplication Algorithms for Enhanced Elliptic Curve Cryptography, arXiv:2505.01845v1 (2025)

claims:
  - claim: M-ary beats double-and-add in ns-3
    cells: 'M-ary'

experiments:
  - name: wu2025
    kind: network
    curves: [secp256k1, P-384, P-521]
    coordinates: affine
    algorithms:
      - double-and-add
      - naf
      - "2k-ary:w=5"
      - "sliding-window:w=4"
      - montgomery-ladder
      - "wnaf-comb:w=4,v=1"
      - "window:w=4"
      - m-ary
      - m-ary-binary
    topology: line
    nodes: 5
    rate: 5Mbps
    delay: 2ms
    messages: 10
    message_bytes: 100
    measure: time
    time: 250ms
    quick: {time: 5ms, coordinates: jacobian, messages: 2}

expect:
  - field: encryption_seconds
    over: {algorithm: double-and-add}
    rule: order
    tolerance: 3%
    cells:
      - row: {algorithm: naf}
        cells:
          - {cell: "secp256k1, NAF-based, encryption", row: {curve: secp256k1}, published: 6.8802/6.8971}
          - {cell: "secp384r1, NAF-based, encryption", row: {curve: P-384}, published: 8.3399/8.5375}
          - {cell: "secp521r1, NAF-based, encryption", row: {curve: P-521}, published: 10.6670/10.9273}
      - row: {algorithm: "2k-ary:w=5"}
        cells:
          - {cell: "secp256k1, 2^k-ary, encryption", row: {curve: secp256k1}, published: 6.8032/6.8971}
          - {cell: "secp384r1, 2^k-ary, encryption", row: {curve: P-384}, published: 7.7314/8.5375}
          - {cell: "secp521r1, 2^k-ary, encryption", row: {curve: P-521}, published: 9.7595/10.9273}
      - row: {algorithm: "sliding-window:w=4"}
        cells:
          - {cell: "secp256k1, Sliding Window, encryption", row: {curve: secp256k1}, published: 6.6316/6.8971}
          - {cell: "secp384r1, Sliding Window, encryption", row: {curve: P-384}, published: 7.9080/8.5375}
          - {cell: "secp521r1, Sliding Window, encryption", row: {curve: P-521}, published: 9.6087/10.9273}
      - row: {algorithm: montgomery-ladder}
        cells:
          - {cell: "secp256k1, Montgomery Ladder, encryption", row: {curve: secp256k1}, published: 7.1261/6.8971}
          - {cell: "secp384r1, Montgomery Ladder, encryption", row: {curve: P-384}, published: 9.2238/8.5375}
          - {cell: "secp521r1, Montgomery Ladder, encryption", row: {curve: P-521}, published: 12.2517/10.9273}
      - row: {algorithm: "wnaf-comb:w=4,v=1"}
        cells:
          - {cell: "secp256k1, Fixed-Base Comb, encryption", row: {curve: secp256k1}, published: 6.7629/6.8971}
          - {cell: "secp384r1, Fixed-Base Comb, encryption", row: {curve: P-384}, published: 7.4359/8.5375}
          - {cell: "secp521r1, Fixed-Base Comb, encryption", row: {curve: P-521}, published: 11.8115/10.9273}
      - row: {algorithm: "window:w=4"}
        cells:
          - {cell: "secp256k1, Fixed-Window, encryption", row: {curve: secp256k1}, published: 6.8547/6.8971}
          - {cell: "secp384r1, Fixed-Window, encryption", row: {curve: P-384}, published: 8.2275/8.5375}
          - {cell: "secp521r1, Fixed-Window, encryption", row: {curve: P-521}, published: 10.4312/10.9273}
      - row: {algorithm: m-ary}
        cells:
          - {cell: "secp256k1, M-ary, encryption", row: {curve: secp256k1}, published: 6.3361/6.8971}
          - {cell: "secp384r1, M-ary, encryption", row: {curve: P-384}, published: 7.0521/8.5375}
          - {cell: "secp521r1, M-ary, encryption", row: {curve: P-521}, published: 8.3926/10.9273}
      - row: {algorithm: m-ary-binary}
        cells:
          - {cell: "secp256k1, M-ary (binary), encryption", row: {curve: secp256k1}, published: 6.61878/6.8971}
          - {cell: "secp384r1, M-ary (binary), encryption", row: {curve: P-384}, published: 7.2438/8.5375}
          - {cell: "secp521r1, M-ary (binary), encryption", row: {curve: P-521}, published: 8.5293/10.9273}
  - field: total_seconds
    over: {algorithm: double-and-add}
    rule: order
    tolerance: 3%
    cells:
      - row: {algorithm: naf}
        cells:
          - {cell: "secp256k1, NAF-based, total", row: {curve: secp256k1}, published: 6.8909/6.9041}
          - {cell: "secp384r1, NAF-based, total", row: {curve: P-384}, published: 8.3483/8.5444}
          - {cell: "secp521r1, NAF-based, total", row: {curve: P-521}, published: 10.7002/10.9376}
      - row: {algorithm: "2k-ary:w=5"}
        cells:
          - {cell: "secp256k1, 2^k-ary, total", row: {curve: secp256k1}, published: 6.8115/6.9041}
          - {cell: "secp384r1, 2^k-ary, total", row: {curve: P-384}, published: 7.7385/8.5444}
          - {cell: "secp521r1, 2^k-ary, total", row: {curve: P-521}, published: 9.7699/10.9376}
      - row: {algorithm: "sliding-window:w=4"}
        cells:
          - {cell: "secp256k1, Sliding Window, total", row: {curve: secp256k1}, published: 6.6397/6.9041}
          - {cell: "secp384r1, Sliding Window, total", row: {curve: P-384}, published: 7.9150/8.5444}
          - {cell: "secp521r1, Sliding Window, total", row: {curve: P-521}, published: 9.6160/10.9376}
      - row: {algorithm: montgomery-ladder}
        cells:
          - {cell: "secp256k1, Montgomery Ladder, total", row: {curve: secp256k1}, published: 7.1360/6.9041}
          - {cell: "secp384r1, Montgomery Ladder, total", row: {curve: P-384}, published: 9.2338/8.5444}
          - {cell: "secp521r1, Montgomery Ladder, total", row: {curve: P-521}, published: 12.2626/10.9376}
      - row: {algorithm: "wnaf-comb:w=4,v=1"}
        cells:
          - {cell: "secp256k1, Fixed-Base Comb, total", row: {curve: secp256k1}, published: 6.7729/6.9041}
          - {cell: "secp384r1, Fixed-Base Comb, total", row: {curve: P-384}, published: 7.4431/8.5444}
          - {cell: "secp521r1, Fixed-Base Comb, total", row: {curve: P-521}, published: 11.8227/10.9376}
      - row: {algorithm: "window:w=4"}
        cells:
          - {cell: "secp256k1, Fixed-Window, total", row: {curve: secp256k1}, published: 6.8618/6.9041}
          - {cell: "secp384r1, Fixed-Window, total", row: {curve: P-384}, published: 8.2345/8.5444}
          - {cell: "secp521r1, Fixed-Window, total", row: {curve: P-521}, published: 10.4416/10.9376}
      - row: {algorithm: m-ary}
        cells:
          - {cell: "secp256k1, M-ary, total", row: {curve: secp256k1}, published: 6.3491/6.9041}
          - {cell: "secp384r1, M-ary, total", row: {curve: P-384}, published: 7.0602/8.5444}
          - {cell: "secp521r1, M-ary, total", row: {curve: P-521}, published: 8.4002/10.9376}
      - row: {algorithm: m-ary-binary}
        cells:
          - {cell: "secp256k1, M-ary (binary), total", row: {curve: secp256k1}, published: 6.6279/6.9041}
          - {cell: "secp384r1, M-ary (binary), total", row: {curve: P-384}, published: 7.25407/8.5444}
          - {cell: "secp521r1, M-ary (binary), total", row: {curve: P-521}, published: 8.5404/10.9376}
  - field: network_seconds
    rule: none
    note: >-
      The printed column exceeds the encryption time by less than one link delay, so it holds no
      time on the network. Ours is the simulated time alone.
    cells:
      - {cell: "secp256k1, Double-and-add, communication", row: {algorithm: double-and-add, curve: secp256k1}, published: 6.8978}
      - {cell: "secp384r1, Double-and-add, communication", row: {algorithm: double-and-add, curve: P-384}, published: 8.5382}
      - {cell: "secp521r1, Double-and-add, communication", row: {algorithm: double-and-add, curve: P-521}, published: 10.9281}
      - {cell: "secp256k1, NAF-based, communication", row: {algorithm: naf, curve: secp256k1}, published: 6.8810}
      - {cell: "secp384r1, NAF-based, communication", row: {algorithm: naf, curve: P-384}, published: 8.3407}
      - {cell: "secp521r1, NAF-based, communication", row: {algorithm: naf, curve: P-521}, published: 10.6679}
      - {cell: "secp256k1, 2^k-ary, communication", row: {algorithm: "2k-ary:w=5", curve: secp256k1}, published: 6.8039}
      - {cell: "secp384r1, 2^k-ary, communication", row: {algorithm: "2k-ary:w=5", curve: P-384}, published: 7.7321}
      - {cell: "secp521r1, 2^k-ary, communication", row: {algorithm: "2k-ary:w=5", curve: P-521}, published: 9.7603}
      - {cell: "secp256k1, Sliding Window, communication", row: {algorithm: "sliding-window:w=4", curve: secp256k1}, published: 6.6324}
      - {cell: "secp384r1, Sliding Window, communication", row: {algorithm: "sliding-window:w=4", curve: P-384}, published: 7.9087}
      - {cell: "secp521r1, Sliding Window, communication", row: {algorithm: "sliding-window:w=4", curve: P-521}, published: 9.6094}
      - {cell: "secp256k1, Montgomery Ladder, communication", row: {algorithm: montgomery-ladder, curve: secp256k1}, published: 7.1268}
      - {cell: "secp384r1, Montgomery Ladder, communication", row: {algorithm: montgomery-ladder, curve: P-384}, published: 9.2245}
      - {cell: "secp521r1, Montgomery Ladder, communication", row: {algorithm: montgomery-ladder, curve: P-521}, published: 12.2525}
      - {cell: "secp256k1, Fixed-Base Comb, communication", row: {algorithm: "wnaf-comb:w=4,v=1", curve: secp256k1}, published: 6.7636}
      - {cell: "secp384r1, Fixed-Base Comb, communication", row: {algorithm: "wnaf-comb:w=4,v=1", curve: P-384}, published: 7.4366}
      - {cell: "secp521r1, Fixed-Base Comb, communication", row: {algorithm: "wnaf-comb:w=4,v=1", curve: P-521}, published: 11.8123}
      - {cell: "secp256k1, Fixed-Window, communication", row: {algorithm: "window:w=4", curve: secp256k1}, published: 6.8554}
      - {cell: "secp384r1, Fixed-Window, communication", row: {algorithm: "window:w=4", curve: P-384}, published: 8.2282}
      - {cell: "secp521r1, Fixed-Window, communication", row: {algorithm: "window:w=4", curve: P-521}, published: 10.4319}
      - {cell: "secp256k1, M-ary, communication", row: {algorithm: m-ary, curve: secp256k1}, published: 6.3369}
      - {cell: "secp384r1, M-ary, communication", row: {algorithm: m-ary, curve: P-384}, published: 7.0528}
      - {cell: "secp521r1, M-ary, communication", row: {algorithm: m-ary, curve: P-521}, published: 8.3934}
      - {cell: "secp256k1, M-ary (binary), communication", row: {algorithm: m-ary-binary, curve: secp256k1}, published: 6.6197}
      - {cell: "secp384r1, M-ary (binary), communication", row: {algorithm: m-ary-binary, curve: P-384}, published: 7.2445}
      - {cell: "secp521r1, M-ary (binary), communication", row: {algorithm: m-ary-binary, curve: P-521}, published: 8.5300}
