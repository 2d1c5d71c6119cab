# The adaptive methods' digits are the multiples added at each step, as the paper's running sums
# give them.
paper: sun2021
table: examples
title: The worked examples of 51A + 169B
citation: >-
  D.-Z. Sun, J.-D. Zhong, H.-D. Zhang, X.-Y. Guo, On Multi-Scalar Multiplication Algorithms for
  Register-Constrained Environments, Electronics 10, 605 (2021), doi:10.3390/electronics10050605

claims:
  - claim: The worked examples follow the rules

experiments:
  - name: sun2021
    kind: digits
    algorithms:
      - shamir
      - shamir-naf
      - "adaptive-window:recoding=naf,registers=5"
      - "adaptive-window:recoding=improved-naf,registers=5"
    k: 51
    l: 169

expect:
  - field: text
    cells:
      - {cell: Binary digits, row: {algorithm: shamir}, published: 00110011/10101001}
      - {cell: NAF digits, row: {algorithm: shamir-naf}, published: 010-1010-1/10101001}
      - {cell: "Adaptive, NAF, digits", row: {algorithm: "adaptive-window:recoding=naf,registers=5"}, published: 002-1010-1/10101001}
      - cell: "Adaptive, improved NAF, digits"
        row: {algorithm: "adaptive-window:recoding=improved-naf,registers=5"}
        published: 0020-1-10-1/10101001
        erratum: 0010210-1/10101001
        note: >-
          The example names rule A3 and applies A2. From the left, A8 matches first and makes 51 =
          0011010-1, whose fourth and fifth columns then join. Both leave five terms.
  - field: weight
    cells:
      - {cell: "Adaptive, NAF, terms", row: {algorithm: "adaptive-window:recoding=naf,registers=5"}, published: 6}
      - {cell: "Adaptive, improved NAF, terms", row: {algorithm: "adaptive-window:recoding=improved-naf,registers=5"}, published: 5}
