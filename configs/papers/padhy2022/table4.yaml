# The paper names no curve, cipher or unit for its "block size". We read it as the length of the
# scalar in bits, on one fixed curve: that fits the near-linear growth of its times. Its formulas
# are the affine ones of a binary curve, so this is one block of ElGamal on B-409 in affine
# coordinates. Two methods within 2% of each other are a tie, which decides no order.
paper: padhy2022
table: table4
title: Encryption time of four recodings
citation: >-
  S. Padhy, T. N. Shankar, S. Dash, A Comparison among Fast Point Multiplication Algorithms in
  Elliptic Curve Cryptosystem, Research Square preprint, doi:10.21203/rs.3.rs-862241/v1

claims:
  - claim: NAF is faster than binary
    cells: 'Addition-Subtraction, over double'
  - claim: MOF and complementary recoding beat binary
    cells: 'over double'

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
  - field: ratio
    rule: order
    tolerance: 2%
    cells:
      - {cell: "160, MOF, over double-and-add", row: {algorithm: mof, scalars: 160-bit}, published: 5.05645/5.74359}
      - cell: "160, Complementary Recoding, over double-and-add"
        row: {algorithm: complementary, scalars: 160-bit}
        published: 4.59849/5.74359
      - {cell: "160, Addition-Subtraction, over double-and-add", row: {algorithm: naf, scalars: 160-bit}, published: 4.31213/5.74359}
      - {cell: "200, MOF, over double-and-add", row: {algorithm: mof, scalars: 200-bit}, published: 5.78066/6.51164}
      - cell: "200, Complementary Recoding, over double-and-add"
        row: {algorithm: complementary, scalars: 200-bit}
        published: 5.13774/6.51164
      - {cell: "200, Addition-Subtraction, over double-and-add", row: {algorithm: naf, scalars: 200-bit}, published: 4.76585/6.51164}
      - {cell: "250, MOF, over double-and-add", row: {algorithm: mof, scalars: 250-bit}, published: 7.87893/8.82456}
      - cell: "250, Complementary Recoding, over double-and-add"
        row: {algorithm: complementary, scalars: 250-bit}
        published: 6.19058/8.82456
      - {cell: "250, Addition-Subtraction, over double-and-add", row: {algorithm: naf, scalars: 250-bit}, published: 5.44693/8.82456}
      - {cell: "300, MOF, over double-and-add", row: {algorithm: mof, scalars: 300-bit}, published: 11.3953/12.79876}
      - cell: "300, Complementary Recoding, over double-and-add"
        row: {algorithm: complementary, scalars: 300-bit}
        published: 7.83431/12.79876
      - {cell: "300, Addition-Subtraction, over double-and-add", row: {algorithm: naf, scalars: 300-bit}, published: 6.5742/12.79876}
      - {cell: "350, MOF, over double-and-add", row: {algorithm: mof, scalars: 350-bit}, published: 15.15613/16.60246}
      - cell: "350, Complementary Recoding, over double-and-add"
        row: {algorithm: complementary, scalars: 350-bit}
        published: 11.76631/16.60246
      - {cell: "350, Addition-Subtraction, over double-and-add", row: {algorithm: naf, scalars: 350-bit}, published: 10.79074/16.60246}
  - row: {algorithm: double-and-add}
    field: cycles
    over: {scalars: 160-bit}
    rule: order
    tolerance: 10%
    cells:
      - {cell: "200, Double and Add, over 160", row: {scalars: 200-bit}, published: 6.51164/5.74359}
      - {cell: "250, Double and Add, over 160", row: {scalars: 250-bit}, published: 8.82456/5.74359}
      - {cell: "300, Double and Add, over 160", row: {scalars: 300-bit}, published: 12.79876/5.74359}
      - {cell: "350, Double and Add, over 160", row: {scalars: 350-bit}, published: 16.60246/5.74359}
  - cell: "160, Double and Add, ns"
    row: {algorithm: double-and-add, scalars: 160-bit}
    published: 5743590
    field: ns
    rule: none
    note: "A time on other hardware cannot be compared; it is the base of the ratios here."
