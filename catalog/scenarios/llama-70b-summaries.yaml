# A saved question: `registry calc scenario llama-70b-summaries` answers it.
kind: Scenario
name: llama-70b-summaries
model: llama-3.1-70b
coefficients:
  [device-memory, aiconfigurator-gemm, blis-collectives, blis-primitives, baseline-engines, baseline-serving]
engine: {kind: vllm}
workload: {shape: summarization}
cluster: {hardware: h100, nodes: 1, gpus_per_node: 8}
---
kind: Deployment
name: llama-70b-summaries
pools:
  - role: colocated
    nodes: 1
    parallel: {tp: 4, pp: 1, dp: 1}
    engine:
      quantization: fp8
      gpu_memory_utilization: 0.9
      max_model_len: 10240
      enable_prefix_caching: false
