kind: Scenario
name: sample-replay
model: sample
coefficients: [sample]
engine_version: "0.19.0"
workload: {replay: {workload: sample-replay, concurrency: 1}}
cluster: {hardware: sample, nodes: 1, gpus_per_node: 4}
