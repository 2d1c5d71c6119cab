# The sums of a Groth16 prover, in G1 and G2. Draw them with
#   ecbench run configs/prover.yaml -o prover.json
#   ecbench report prover.json --plot terms -o prover.svg
# Add `--threads 1,8` for your cores, and `--scalars file=witness.txt` for your circuit's witness.
name: prover
curves: [BN254, BN254-G2, BLS12-381, BLS12-381-G2]
workloads: multi-scalar
terms: [1024, 4096, 16384, 65536, 262144, 1048576]
algorithms: auto
measure: [time, memory]
time: 100ms
