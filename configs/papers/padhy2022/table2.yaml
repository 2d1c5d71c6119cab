# Digits are written most significant first, and must match exactly.
paper: padhy2022
table: table2
title: MOF and complementary digits of the same scalars
citation: >-
  S. Padhy, T. N. Shankar, S. Dash, A Comparison among Fast Point Multiplication Algorithms in
  Elliptic Curve Cryptosystem, Research Square preprint, doi:10.21203/rs.3.rs-862241/v1

claims:
  - claim: The recodings give the printed digits

experiments:
  - name: padhy2022
    kind: digits
    algorithms: [mof, complementary]
    k: [29, 131, 515, 687, 2927, 4027, 4195, 48079]

expect:
  - field: text
    cells:
      - {cell: "29, MOF", row: {algorithm: mof, k: 29}, published: 100-11-1}
      - {cell: "29, complementary", row: {algorithm: complementary, k: 29}, published: 1000-1-1}
      - {cell: "131, MOF", row: {algorithm: mof, k: 131}, published: 1-1000010-1}
      - {cell: "131, complementary", row: {algorithm: complementary, k: 131}, published: 10-1-1-1-1-10-1}
      - {cell: "515, MOF", row: {algorithm: mof, k: 515}, published: 1-100000010-1}
      - {cell: "515, complementary", row: {algorithm: complementary, k: 515}, published: 10-1-1-1-1-1-1-10-1}
      - {cell: "687, MOF", row: {algorithm: mof, k: 687}, published: 1-11-11-11000-1}
      - {cell: "687, complementary", row: {algorithm: complementary, k: 687}, published: 10-10-10-1000-1}
      - {cell: "2927, MOF", row: {algorithm: mof, k: 2927}, published: 1-110-110-11000-1}
      - {cell: "2927, complementary", row: {algorithm: complementary, k: 2927}, published: 10-100-100-1000-1}
      - {cell: "4027, MOF", row: {algorithm: mof, k: 4027}, published: 10000-1100-110-1}
      - {cell: "4027, complementary", row: {algorithm: complementary, k: 4027}, published: 100000-1000-10-1}
      - cell: "4195, MOF"
        row: {algorithm: mof, k: 4195}
        published: 1-1000010-1001-1
        erratum: 1-1000010-10010-1
        note: "The printed string has lost a digit, and stands for 2097."
      - {cell: "4195, complementary", row: {algorithm: complementary, k: 4195}, published: 10-1-1-1-1-100-1-1-10-1}
      - {cell: "48079, MOF", row: {algorithm: mof, k: 48079}, published: 1-1100-11000-101000-1}
      - {cell: "48079, complementary", row: {algorithm: complementary, k: 48079}, published: 10-1000-10000-1-1000-1}
