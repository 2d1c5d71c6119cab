# Digits are written most significant first, and must match exactly.
paper: padhy2022
table: table1
title: Binary and NAF digits of eight scalars
citation: >-
  S. Padhy, T. N. Shankar, S. Dash, A Comparison among Fast Point Multiplication Algorithms in
  Elliptic Curve Cryptosystem, Research Square preprint, doi:10.21203/rs.3.rs-862241/v1

claims:
  - claim: The recodings give the printed digits

experiments:
  - name: padhy2022
    kind: digits
    algorithms: [double-and-add, naf]
    k: [29, 131, 515, 687, 2927, 4027, 4195, 48079]

expect:
  - field: text
    cells:
      - {cell: "29, binary", row: {algorithm: double-and-add, k: 29}, published: 11101}
      - cell: "29, NAF"
        row: {algorithm: naf, k: 29}
        published: 1000-101
        erratum: 100-101
        note: "The printed string has one zero too many, and stands for 61."
      - {cell: "131, binary", row: {algorithm: double-and-add, k: 131}, published: 10000011}
      - {cell: "131, NAF", row: {algorithm: naf, k: 131}, published: 1000010-1}
      - {cell: "515, binary", row: {algorithm: double-and-add, k: 515}, published: 1000000011}
      - {cell: "515, NAF", row: {algorithm: naf, k: 515}, published: 100000010-1}
      - {cell: "687, binary", row: {algorithm: double-and-add, k: 687}, published: 1010101111}
      - {cell: "687, NAF", row: {algorithm: naf, k: 687}, published: 10-10-10-1000-1}
      - {cell: "2927, binary", row: {algorithm: double-and-add, k: 2927}, published: 101101101111}
      - {cell: "2927, NAF", row: {algorithm: naf, k: 2927}, published: 10-100-100-1000-1}
      - {cell: "4027, binary", row: {algorithm: double-and-add, k: 4027}, published: 111110111011}
      - {cell: "4027, NAF", row: {algorithm: naf, k: 4027}, published: 100000-1000-10-1}
      - {cell: "4195, binary", row: {algorithm: double-and-add, k: 4195}, published: 1000001100011}
      - {cell: "4195, NAF", row: {algorithm: naf, k: 4195}, published: 1000010-10010-1}
      - {cell: "48079, binary", row: {algorithm: double-and-add, k: 48079}, published: 1011101111001111}
      - {cell: "48079, NAF", row: {algorithm: naf, k: 48079}, published: 10-1000-1000-101000-1}
