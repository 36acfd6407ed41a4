# Written by `python -m benchmarks.serving_memory DATA --write`. docs/serving.md explains the terms.
# `<<: *name` takes the keys that an entry does not state from the entry marked `&name`.
kind: CoefficientSet
name: baseline-engines
coefficients:
  - serving_memory_reserve: &evidence1
      value: 2900000000
      units: bytes_per_rank
      method: transferred
      fitted: false
      scope:
        engine: [sglang, trtllm, vllm]
      sources:
      - {kind: publication, cite: 'https://github.com/llm-d-incubation/llm-d-planner/tree/3c876c8/accuracy/results/v0.19.0',
        role: supporting}
      rationale: No other part or engine was measured, and no reserve would overstate the cache.
      transferred_from: engine=vllm hardware=h100
      transfer_rule: 'Unchanged: every engine keeps activations and buffers beside the cache.'
  - serving_parallel_reserve: {<<: *evidence1, value: 2150000000, units: bytes_per_rank}

  - serving_memory_reserve: &evidence2
      value: 2900000000
      units: bytes_per_rank
      method: calibrated
      fitted: true
      scope:
        hardware: [h100]
        engine: [vllm]
      sources:
      - {kind: measured_case, cite: 'measurement:vllm-starts@9c4b2c49a629af94a192304611b4275109177cfc1d64cc68e2a710f43a031e87',
        role: primary}
      - {kind: publication, cite: 'https://github.com/llm-d-incubation/llm-d-planner/tree/3c876c8/accuracy/results/v0.19.0',
        role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: From the median of what gives the cache reported in 16 starts. In all, they kept back
        from 2.8 to 9.4 GB of a chip.
      validated: Only on the starts that it was fitted on.
  - serving_parallel_reserve: {<<: *evidence2, value: 2150000000, units: bytes_per_rank}
