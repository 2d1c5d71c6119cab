# Comparisons that docs/performance.md quotes, each within one run.
name: claims
time: 200ms
measure: time

experiments:
  - name: jsf5-recoders
    curves: P-256
    workloads: recode
    algorithms: [{name: jsf5, recoder: [plain, single-array, table, segmented, asm]}]

  - name: m-ary
    curves: secp256k1
    workloads: fixed-base
    algorithms: [double-and-add, m-ary]
    batch: 1000

  - name: koblitz
    curves: K-283
    algorithms: [wnaf, tnaf]

  - name: threads
    curves: P-256
    workloads: fixed-base
    algorithms: signed-table:w=12
    batch: [1000, 10000]
    measure: [time, memory]
    threads: 2
