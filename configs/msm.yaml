# Which method for how many terms? Draw the crossovers with
#   ecbench run configs/msm.yaml -o msm.json
#   ecbench report msm.json --plot terms -o msm.svg
name: msm
curves: BLS12-381
workloads: multi-scalar
measure: [time, memory]
time: 100ms

experiments:
  - terms: [1, 4, 16, 64, 256, 1024]
    algorithms: [wnaf, straus, bos-coster, pippenger, auto]
  - terms: 4096
    algorithms: [straus, bos-coster, pippenger, auto]
  - terms: [16384, 65536]
    algorithms: [pippenger, auto]
