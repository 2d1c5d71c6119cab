# A signed fractional window (Möller) with the digits 0, ±1, ±3 and ±5: three points, between the
# two of wnaf:w=3 and the four of wnaf:w=4. See docs/rules.md.
modulus: 16
digits:      # residue: digit. Even residues that are left out have the digit 0.
  1: 1
  3: 3
  5: 5
  7: -1      # 7 is not in the table, so these two clear three bits instead of four
  9: 1
  11: -5
  13: -3
  15: -1
