kind: Scenario
name: sample-placed
model: sample
coefficients: [sample]
engine: {kind: vllm}
workload: {shape: sample}
cluster: {hardware: sample, nodes: 1, gpus_per_node: 4}
---
kind: Deployment
name: sample-placed
pools:
  - role: colocated
    nodes: 1
    parallel: {tp: 1, pp: 1, dp: 1}
    gpu_placements: [{node: 0, gpu: 3}]
