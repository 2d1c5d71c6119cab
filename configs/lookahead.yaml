# lookahead against the papers' methods on their own tables, and against interleave at equal memory.
# Every method has its fastest settings. docs/joint.md has the results.
name: lookahead
time: 600ms
curves: P-256
workloads: double-scalar
experiments:
  - name: twelve-points
    reference: jsf5
    algorithms:
      - jsf5
      - {name: lookahead, bits: [3, 5]}
  - name: five-points
    reference: adaptive-window
    algorithms:
      - {name: adaptive-window, recoding: improved-naf, affine: true, fused: true}
      - {name: lookahead, table: P/Q/P+Q/P-Q/2P+Q, bits: [3, 4, 5]}
  - name: equal-memory
    reference: "interleave:w=5,w2=5"
    algorithms:
      - {name: interleave, w: 3, w2: 3, affine: true, fused: true}
      - {name: interleave, w: 4, w2: [3, 4], affine: true, fused: true}
      - {name: interleave, w: 5, w2: [4, 5], affine: true, fused: true}
      - {name: lookahead, table: P/Q/P+Q/P-Q/2P+Q, bits: 3}
      - {name: lookahead, bits: [3, 5]}
