# The paper rates each method without measuring. We trace the point operations of 256 scalars:
# strong resistance to simple power analysis needs one sequence for all, and none implies several.
# For faults, we corrupt a table entry eight times, or the sum where there is no table, and count
# the refusals. Its "pre-computation
# scheme" is the window tau-NAF, which needs a Koblitz curve. The paper gives no window widths; ours
# are 4, and 5 for 2^k-ary, which fits its printed time and memory.
paper: wu2025
table: table3
title: Resistance to side channels and faults
citation: >-
  T. Wu, X. Liu, J. Yang, Y. Zhu, S. Zeng, M. Zhan, M-ary Precomputation-Based Accelerated Scalar
  Multiplication Algorithms for Enhanced Elliptic Curve Cryptography, arXiv:2505.01845v1 (2025)

claims:
  - claim: M-ary resists SPA, with 1 operation sequence
    cells: 'M-ary, SPA strong'
  - claim: M-ary detects faults in its table
    cells: 'M-ary, faults'

experiments:
  - name: wu2025
    kind: regularity
    curves: secp256k1
    workloads: fixed-base
    algorithms:
      - double-and-add
      - naf
      - "2k-ary:w=5"
      - "sliding-window:w=4"
      - montgomery-ladder
      - "wnaf-comb:w=4,v=1"
      - "m-ary:check=true"
    count_samples: 256
  - name: wu2025
    kind: regularity
    curves: K-283
    workloads: fixed-base
    algorithms: "tnaf:w=4"
    count_samples: 256

expect:
  - field: sequences
    cells:
      - {cell: "Double-and-add, SPA none: sequences", row: {algorithm: double-and-add}, published: ">1", rule: order}
      - {cell: "Montgomery Ladder, SPA strong: sequences", row: {algorithm: montgomery-ladder}, published: 1, rule: ratio, tolerance: 0}
      - {cell: "M-ary, SPA strong: sequences", row: {algorithm: "m-ary:check=true"}, published: 1, rule: ratio, tolerance: 0}
  - field: sequences
    rule: none
    note: The paper does not define partial resistance.
    cells:
      - {cell: "NAF-based, SPA partial: sequences", row: {algorithm: naf}}
      - {cell: "2^k-ary, SPA partial: sequences", row: {algorithm: "2k-ary:w=5"}}
      - {cell: "Sliding Window, SPA partial: sequences", row: {algorithm: "sliding-window:w=4"}}
      - {cell: "Fixed-Base Comb, SPA partial: sequences", row: {algorithm: "wnaf-comb:w=4,v=1"}}
      - {cell: "Pre-computation Scheme, SPA partial: sequences", row: {algorithm: "tnaf:w=4"}}
  - field: reads_vary
    rule: none
    note: Differential power analysis needs traces from hardware.
    cells:
      - {cell: "Double-and-add, DPA none: table reads vary", row: {algorithm: double-and-add}}
      - {cell: "NAF-based, DPA none: table reads vary", row: {algorithm: naf}}
      - {cell: "2^k-ary, DPA none: table reads vary", row: {algorithm: "2k-ary:w=5"}}
      - {cell: "Sliding Window, DPA none: table reads vary", row: {algorithm: "sliding-window:w=4"}}
      - {cell: "Montgomery Ladder, DPA partial: table reads vary", row: {algorithm: montgomery-ladder}}
      - {cell: "Fixed-Base Comb, DPA none: table reads vary", row: {algorithm: "wnaf-comb:w=4,v=1"}}
      - {cell: "Pre-computation Scheme, DPA none: table reads vary", row: {algorithm: "tnaf:w=4"}}
      - {cell: "M-ary, DPA partial: table reads vary", row: {algorithm: "m-ary:check=true"}}
  - field: faults_detected
    cells:
      - {cell: "Double-and-add, faults none: detected", row: {algorithm: double-and-add}, published: 0}
      - {cell: "NAF-based, faults none: detected", row: {algorithm: naf}, published: 0}
      - {cell: "2^k-ary, faults none: detected", row: {algorithm: "2k-ary:w=5"}, published: 0}
      - {cell: "Sliding Window, faults none: detected", row: {algorithm: "sliding-window:w=4"}, published: 0}
      - {cell: "Montgomery Ladder, faults none: detected", row: {algorithm: montgomery-ladder}, published: 0}
      - {cell: "Fixed-Base Comb, faults none: detected", row: {algorithm: "wnaf-comb:w=4,v=1"}, published: 0}
      - {cell: "Pre-computation Scheme, faults none: detected", row: {algorithm: "tnaf:w=4"}, published: 0}
      - {cell: "M-ary, faults partial: detected", row: {algorithm: "m-ary:check=true"}, published: ">1", rule: order}
