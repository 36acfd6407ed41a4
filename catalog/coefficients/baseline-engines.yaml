kind: CoefficientSet
name: baseline-engines
coefficients:
  - serving_memory_reserve:
      value: 2900000000
      units: bytes_per_rank
      method: calibrated
      fitted: true
      scope:
        engine: [vllm]
      sources:
      - kind: measured_case
        cite: https://github.com/llm-d-incubation/llm-d-planner/tree/3c876c8/accuracy/results/v0.19.0
        role: primary
      rationale: It is memory that the engine keeps back. The median that gives the KV tokens which vLLM 0.19
        reported in 16 starts on H100s.
      validated: On those starts, with each model held out in turn. On no other part.

  - serving_memory_reserve:
      value: 2900000000
      units: bytes_per_rank
      method: transferred
      fitted: false
      scope:
        engine: [sglang, trtllm]
      sources:
      - kind: measured_case
        cite: https://github.com/llm-d-incubation/llm-d-planner/tree/3c876c8/accuracy/results/v0.19.0
        role: primary
      rationale: Their own reserves were not measured, and none at all would overstate the cache.
      transferred_from: engine=vllm
      transfer_rule: 'Unchanged: every engine keeps activations and buffers beside the cache.'

  - serving_parallel_reserve:
      value: 2150000000
      units: bytes_per_rank
      method: calibrated
      fitted: true
      scope:
        engine: [vllm]
      sources:
      - kind: measured_case
        cite: https://github.com/llm-d-incubation/llm-d-planner/tree/3c876c8/accuracy/results/v0.19.0
        role: primary
      rationale: It is kept too, if chips communicate. The median that gives the KV tokens which vLLM 0.19
        reported in 16 starts on H100s.
      validated: On those starts, with each model held out in turn. On no other part.

  - serving_parallel_reserve:
      value: 2150000000
      units: bytes_per_rank
      method: transferred
      fitted: false
      scope:
        engine: [sglang, trtllm]
      sources:
      - kind: measured_case
        cite: https://github.com/llm-d-incubation/llm-d-planner/tree/3c876c8/accuracy/results/v0.19.0
        role: primary
      rationale: Their own reserves were not measured, and none at all would overstate the cache.
      transferred_from: engine=vllm
      transfer_rule: 'Unchanged: every engine keeps activations and buffers beside the cache.'
