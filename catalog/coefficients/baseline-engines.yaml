# Written by `python -m benchmarks.serving DATA --write`. docs/serving.md explains the terms.
# `<<: *name` takes the keys that an entry does not state from the entry marked `&name`.
kind: CoefficientSet
name: baseline-engines
coefficients:
  - serving_memory_reserve: &evidence1
      value: 2900000000
      units: bytes_per_rank
      method: calibrated
      fitted: true
      scope:
        engine: [vllm]
      sources:
      - {kind: measured_case, cite: 'https://github.com/llm-d-incubation/llm-d-planner/tree/3c876c8/accuracy/results/v0.19.0',
        role: primary}
      rationale: It is memory that the engine keeps back. The median that gives the KV tokens which vLLM
        0.19 reported in 16 starts on H100s.
      validated: On those starts, with each model held out in turn. On no other part.

  - serving_memory_reserve: &evidence2
      value: 2900000000
      units: bytes_per_rank
      method: transferred
      fitted: false
      scope:
        engine: [sglang, trtllm]
      sources:
      - {kind: measured_case, cite: 'https://github.com/llm-d-incubation/llm-d-planner/tree/3c876c8/accuracy/results/v0.19.0',
        role: primary}
      rationale: Theirs were not measured, and no reserve would overstate the cache.
      transferred_from: engine=vllm
      transfer_rule: 'Unchanged: every engine keeps activations and buffers beside the cache.'

  - serving_parallel_reserve: &evidence3
      value: 2150000000
      units: bytes_per_rank
      method: calibrated
      fitted: true
      scope:
        engine: [vllm]
      sources:
      - {kind: measured_case, cite: 'https://github.com/llm-d-incubation/llm-d-planner/tree/3c876c8/accuracy/results/v0.19.0',
        role: primary}
      rationale: It is kept too, if chips communicate. The median that gives the KV tokens which vLLM
        0.19 reported in 16 starts on H100s.
      validated: On those starts, with each model held out in turn. On no other part.

  - serving_parallel_reserve: &evidence4
      value: 2150000000
      units: bytes_per_rank
      method: transferred
      fitted: false
      scope:
        engine: [sglang, trtllm]
      sources:
      - {kind: measured_case, cite: 'https://github.com/llm-d-incubation/llm-d-planner/tree/3c876c8/accuracy/results/v0.19.0',
        role: primary}
      rationale: Theirs were not measured, and no reserve would overstate the cache.
      transferred_from: engine=vllm
      transfer_rule: 'Unchanged: every engine keeps activations and buffers beside the cache.'
