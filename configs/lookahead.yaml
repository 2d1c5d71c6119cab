# lookahead against the papers' methods on their own tables, and against interleave at equal memory.
# docs/joint.md has the results.
name: lookahead
time: 1s
curves: P-256
workloads: double-scalar
experiments:
  - name: twelve-points
    reference: jsf5
    algorithms:
      - jsf5
      - lookahead
  - name: five-points
    reference: adaptive-window
    algorithms:
      - {name: adaptive-window, recoding: improved-naf, affine: true, fused: true}
      - {name: lookahead, table: P/Q/P+Q/P-Q/2P+Q}
  - name: equal-memory
    reference: "interleave:w=5,w2=5"
    algorithms:
      - {name: interleave, w: 3}   # its smallest table and scratch
      - {name: interleave, w: 3, w2: 3, affine: true, fused: true}
      - {name: interleave, w: 4, w2: [3, 4], affine: true, fused: true}
      - {name: interleave, w: 5, w2: [4, 5], affine: true, fused: true}
      - {name: lookahead, table: P/Q/P+Q/P-Q/2P+Q, bits: 3}
      - {name: lookahead, bits: [3, 5]}
      - name: lookahead   # tables of 5, 8 and 12 points from `search --for cycles`
        table:
          - P/Q/3P+Q/3P+2Q/2P+3Q
          - P/Q/P+Q/2P-Q/4P-Q/3P-2Q/2P-3Q/3P-3Q
          - P/Q/3P/3Q/3P+Q/3P-Q/P+3Q/P-3Q/3P+2Q/3P-2Q/2P+3Q/2P-3Q
