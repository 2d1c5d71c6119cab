# The figure plots Table 4. Each point is a time over that of double-and-add at 160. The paper names
# no curve, cipher or unit for its "block size". We read it as the length of the scalar in bits, on
# one fixed curve: that fits the near-linear growth of its times. Its formulas are the affine ones
# of a binary curve, so this is one block of ElGamal on B-409 in affine coordinates.
paper: padhy2022
table: figure2
title: Encryption time against block size
citation: >-
  S. Padhy, T. N. Shankar, S. Dash, A Comparison among Fast Point Multiplication Algorithms in
  Elliptic Curve Cryptosystem, Research Square preprint, doi:10.21203/rs.3.rs-862241/v1

claims:
  - claim: Time grows with the block size as printed

experiments:
  - name: padhy2022 elgamal
    curves: B-409
    workloads: elgamal-encrypt
    coordinates: affine
    algorithms: [double-and-add, mof, complementary, naf]
    scalars: {bits: [160, 200, 250, 300, 350]}
    message_bytes: 16
    block_bytes: 16
    reference: double-and-add
    measure: time
    time: 400ms
    quick: {time: 10ms}

expect:
  - field: cycles
    over: {algorithm: double-and-add, scalars: 160-bit}
    rule: ratio
    tolerance: 20%
    x_label: Bits of the scalar
    y_label: Time over double-and-add at 160 bits
    cells:
      - row: {algorithm: double-and-add}
        series: Double and Add
        cells:
          - {cell: "Double and Add, 200", row: {scalars: 200-bit}, published: 6.51164/5.74359, x: 200}
          - {cell: "Double and Add, 250", row: {scalars: 250-bit}, published: 8.82456/5.74359, x: 250}
          - {cell: "Double and Add, 300", row: {scalars: 300-bit}, published: 12.79876/5.74359, x: 300}
          - {cell: "Double and Add, 350", row: {scalars: 350-bit}, published: 16.60246/5.74359, x: 350}
      - row: {algorithm: mof}
        series: MOF
        cells:
          - {cell: "MOF, 160", row: {scalars: 160-bit}, published: 5.05645/5.74359, x: 160}
          - {cell: "MOF, 200", row: {scalars: 200-bit}, published: 5.78066/5.74359, x: 200}
          - {cell: "MOF, 250", row: {scalars: 250-bit}, published: 7.87893/5.74359, x: 250}
          - {cell: "MOF, 300", row: {scalars: 300-bit}, published: 11.3953/5.74359, x: 300}
          - {cell: "MOF, 350", row: {scalars: 350-bit}, published: 15.15613/5.74359, x: 350}
      - row: {algorithm: complementary}
        series: Complementary Recoding
        cells:
          - {cell: "Complementary Recoding, 160", row: {scalars: 160-bit}, published: 4.59849/5.74359, x: 160}
          - {cell: "Complementary Recoding, 200", row: {scalars: 200-bit}, published: 5.13774/5.74359, x: 200}
          - {cell: "Complementary Recoding, 250", row: {scalars: 250-bit}, published: 6.19058/5.74359, x: 250}
          - {cell: "Complementary Recoding, 300", row: {scalars: 300-bit}, published: 7.83431/5.74359, x: 300}
          - {cell: "Complementary Recoding, 350", row: {scalars: 350-bit}, published: 11.76631/5.74359, x: 350}
      - row: {algorithm: naf}
        series: Addition-Subtraction
        cells:
          - {cell: "Addition-Subtraction, 160", row: {scalars: 160-bit}, published: 4.31213/5.74359, x: 160}
          - {cell: "Addition-Subtraction, 200", row: {scalars: 200-bit}, published: 4.76585/5.74359, x: 200}
          - {cell: "Addition-Subtraction, 250", row: {scalars: 250-bit}, published: 5.44693/5.74359, x: 250}
          - {cell: "Addition-Subtraction, 300", row: {scalars: 300-bit}, published: 6.5742/5.74359, x: 300}
          - {cell: "Addition-Subtraction, 350", row: {scalars: 350-bit}, published: 10.79074/5.74359, x: 350}
