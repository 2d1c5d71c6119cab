# The paper names no curve, cipher or unit for its "block size". We read it as the length of the
# scalar in bits, on one fixed curve: that fits the near-linear growth of its times. Its formulas
# are the affine ones of a binary curve, so this is one block of ElGamal on B-409 in affine
# coordinates. Two methods within 2% of each other are a tie, which decides no order.
paper: padhy2022
table: table5
title: Decryption time of four recodings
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
    workloads: elgamal-decrypt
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
      - {cell: "160, MOF, over double-and-add", row: {algorithm: mof, scalars: 160-bit}, published: 5.3521/5.52743}
      - cell: "160, Complementary Recoding, over double-and-add"
        row: {algorithm: complementary, scalars: 160-bit}
        published: 5.25452/5.52743
      - {cell: "160, Addition-Subtraction, over double-and-add", row: {algorithm: naf, scalars: 160-bit}, published: 5.17647/5.52743}
      - {cell: "200, MOF, over double-and-add", row: {algorithm: mof, scalars: 200-bit}, published: 6.41964/6.85208}
      - cell: "200, Complementary Recoding, over double-and-add"
        row: {algorithm: complementary, scalars: 200-bit}
        published: 5.71505/6.85208
      - {cell: "200, Addition-Subtraction, over double-and-add", row: {algorithm: naf, scalars: 200-bit}, published: 5.4999/6.85208}
      - {cell: "250, MOF, over double-and-add", row: {algorithm: mof, scalars: 250-bit}, published: 8.24713/8.95709}
      - cell: "250, Complementary Recoding, over double-and-add"
        row: {algorithm: complementary, scalars: 250-bit}
        published: 6.95967/8.95709
      - {cell: "250, Addition-Subtraction, over double-and-add", row: {algorithm: naf, scalars: 250-bit}, published: 6.51633/8.95709}
      - {cell: "300, MOF, over double-and-add", row: {algorithm: mof, scalars: 300-bit}, published: 10.02104/10.73028}
      - cell: "300, Complementary Recoding, over double-and-add"
        row: {algorithm: complementary, scalars: 300-bit}
        published: 8.38191/10.73028
      - {cell: "300, Addition-Subtraction, over double-and-add", row: {algorithm: naf, scalars: 300-bit}, published: 7.77404/10.73028}
      - {cell: "350, MOF, over double-and-add", row: {algorithm: mof, scalars: 350-bit}, published: 12.87886/13.25459}
      - cell: "350, Complementary Recoding, over double-and-add"
        row: {algorithm: complementary, scalars: 350-bit}
        published: 10.29114/13.25459
      - {cell: "350, Addition-Subtraction, over double-and-add", row: {algorithm: naf, scalars: 350-bit}, published: 9.33531/13.25459}
  - row: {algorithm: double-and-add}
    field: cycles
    over: {scalars: 160-bit}
    rule: order
    tolerance: 10%
    cells:
      - {cell: "200, Double and Add, over 160", row: {scalars: 200-bit}, published: 6.85208/5.52743}
      - {cell: "250, Double and Add, over 160", row: {scalars: 250-bit}, published: 8.95709/5.52743}
      - {cell: "300, Double and Add, over 160", row: {scalars: 300-bit}, published: 10.73028/5.52743}
      - {cell: "350, Double and Add, over 160", row: {scalars: 350-bit}, published: 13.25459/5.52743}
  - cell: "160, Double and Add, ns"
    row: {algorithm: double-and-add, scalars: 160-bit}
    published: 5527430
    field: ns
    rule: none
    note: "A time on other hardware cannot be compared; it is the base of the ratios here."
