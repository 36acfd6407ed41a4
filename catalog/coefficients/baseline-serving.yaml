# Written by `python -m benchmarks.serving DATA --write`. docs/serving.md explains the terms.
# `<<: *name` takes the keys that an entry does not state from the entry marked `&name`.
kind: CoefficientSet
name: baseline-serving
coefficients:
  - serving_weight_efficiency: &evidence1
      value: 0.91
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: publication, cite: 'SemiAnalysis''s InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381;
          SemiAnalysis''s InferenceX runs and NVIDIA''s own, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a',
        role: supporting}
      rationale: 'Fitted with the other serving terms, which overlap it, on 1,912 runs, 285 of them on
        these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 4, high: 64}
      - {dim: input_tokens, low: 922, high: 7373}
      - {dim: output_tokens, low: 922, high: 7373}
      - {dim: chips, low: 1, high: 8}
      - {dim: network_nodes, low: 1, high: 1}
      - {dim: recurrent_or_sparse_layers, low: 0, high: 0}
  - serving_cache_efficiency: {<<: *evidence1, value: 0.675, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence1, value: 0.748, units: dimensionless}
  - serving_ragged_efficiency: {<<: *evidence1, value: 0.194, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence1, value: 0.729, units: dimensionless}
  - serving_expert_spread: {<<: *evidence1, value: 0.74, units: dimensionless}
  - serving_activation_passes: {<<: *evidence1, value: 40.7, units: dimensionless}
  - serving_unpack_cost: {<<: *evidence1, value: 0.967, units: dimensionless}
  - serving_block: {<<: *evidence1, value: 40.6, units: us_per_layer}
  - serving_special_cache: {<<: *evidence1, value: 75.7, units: us_per_layer}
  - serving_route: {<<: *evidence1, value: 3.52, units: us_per_layer}
  - serving_quantize: {<<: *evidence1, value: 2.62, units: us_per_layer}
  - serving_rescale: {<<: *evidence1, value: 10.8, units: us_per_layer}
  - serving_unpack: {<<: *evidence1, value: 36.5, units: us_per_layer}
  - serving_launch_floors: {<<: *evidence1, value: 4.11, units: dimensionless}
  - serving_interference: {<<: *evidence1, value: 0.778, units: dimensionless}
  - serving_request: {<<: *evidence1, value: 39000, units: us_per_request}
  - serving_wait_steps: {<<: *evidence1, value: 0.874, units: dimensionless}
  - serving_burst_share: {<<: *evidence1, value: 0.0582, units: dimensionless}
  - serving_wave_tokens: {<<: *evidence1, value: 214, units: tokens}
  - serving_interference: {<<: *evidence1, value: 0.537, units: dimensionless,
      scope: {hardware: [mi300x, mi355x], engine: [sglang]}}
  - serving_burst_share: {<<: *evidence1, value: 0.15, units: dimensionless,
      scope: {hardware: [mi300x, mi355x], engine: [sglang]}}
  - serving_interference: {<<: *evidence1, value: 0.797, units: dimensionless,
      scope: {hardware: [mi300x, mi355x], engine: [vllm]}}
  - serving_burst_share: {<<: *evidence1, value: 0.0298, units: dimensionless,
      scope: {hardware: [mi300x, mi355x], engine: [vllm]}}

  - serving_tpot_median_error: &evidence2
      value: 0.0941
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: publication, cite: 'SemiAnalysis''s InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381;
          SemiAnalysis''s InferenceX runs and NVIDIA''s own, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a',
        role: supporting}
      rationale: 'Of |predicted / measured − 1|, on runs that the fit did not see. Calibrated with {"hold_out":
        "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
  - serving_tpot_p90_error: {<<: *evidence2, value: 0.246, units: dimensionless}
  - serving_ttft_median_error: {<<: *evidence2, value: 0.453, units: dimensionless}
  - serving_ttft_p90_error: {<<: *evidence2, value: 1.61, units: dimensionless}

  - serving_tpot_median_error: &evidence3
      value: 0.239
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
        engine: [sglang]
      sources:
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: publication, cite: 'SemiAnalysis''s InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381;
          SemiAnalysis''s InferenceX runs and NVIDIA''s own, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a',
        role: supporting}
      rationale: 'Of |predicted / measured − 1|, on runs that the fit did not see. Calibrated with {"hold_out":
        "model"}.'
      validated: On 47 runs, with each model held out of the fit in turn.
  - serving_tpot_p90_error: {<<: *evidence3, value: 0.309, units: dimensionless}
  - serving_ttft_median_error: {<<: *evidence3, value: 1.74, units: dimensionless}
  - serving_ttft_p90_error: {<<: *evidence3, value: 6.4, units: dimensionless}

  - serving_weight_efficiency: &evidence4
      value: 0.931
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: publication, cite: 'SemiAnalysis''s InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381;
          SemiAnalysis''s InferenceX runs and NVIDIA''s own, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a',
        role: supporting}
      rationale: 'Fitted with the other serving terms, which overlap it, on 1,912 runs, 1,627 of them
        on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 1, high: 1024}
      - {dim: input_tokens, low: 922, high: 15000}
      - {dim: output_tokens, low: 100, high: 7373}
      - {dim: chips, low: 1, high: 8}
      - {dim: network_nodes, low: 1, high: 1}
      - {dim: recurrent_or_sparse_layers, low: 0, high: 0}
  - serving_cache_efficiency: {<<: *evidence4, value: 0.706, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence4, value: 0.757, units: dimensionless}
  - serving_ragged_efficiency: {<<: *evidence4, value: 0.331, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence4, value: 0.737, units: dimensionless}
  - serving_expert_spread: {<<: *evidence4, value: 0.676, units: dimensionless}
  - serving_activation_passes: {<<: *evidence4, value: 30.6, units: dimensionless}
  - serving_unpack_cost: {<<: *evidence4, value: 0.535, units: dimensionless}
  - serving_block: {<<: *evidence4, value: 29.4, units: us_per_layer}
  - serving_special_cache: {<<: *evidence4, value: 31.2, units: us_per_layer}
  - serving_route: {<<: *evidence4, value: 2.6, units: us_per_layer}
  - serving_quantize: {<<: *evidence4, value: 2.29, units: us_per_layer}
  - serving_rescale: {<<: *evidence4, value: 9.6, units: us_per_layer}
  - serving_unpack: {<<: *evidence4, value: 33.2, units: us_per_layer}
  - serving_launch_floors: {<<: *evidence4, value: 4.15, units: dimensionless}
  - serving_interference: {<<: *evidence4, value: 0.655, units: dimensionless}
  - serving_request: {<<: *evidence4, value: 15100, units: us_per_request}
  - serving_wait_steps: {<<: *evidence4, value: 0.707, units: dimensionless}
  - serving_burst_share: {<<: *evidence4, value: 0.0938, units: dimensionless}
  - serving_wave_tokens: {<<: *evidence4, value: 188, units: tokens}
  - serving_interference: {<<: *evidence4, value: 0.386, units: dimensionless,
      scope: {hardware: [b200, b300, gb200-nvl72, h100, h200], engine: [sglang]}}
  - serving_burst_share: {<<: *evidence4, value: 0.242, units: dimensionless,
      scope: {hardware: [b200, b300, gb200-nvl72, h100, h200], engine: [sglang]}}
  - serving_interference: {<<: *evidence4, value: 0.627, units: dimensionless,
      scope: {hardware: [b200, b300, gb200-nvl72, h100, h200], engine: [trtllm]}}
  - serving_burst_share: {<<: *evidence4, value: 0.0541, units: dimensionless,
      scope: {hardware: [b200, b300, gb200-nvl72, h100, h200], engine: [trtllm]}}
  - serving_interference: {<<: *evidence4, value: 0.681, units: dimensionless,
      scope: {hardware: [b200, b300, gb200-nvl72, h100, h200], engine: [vllm]}}
  - serving_burst_share: {<<: *evidence4, value: 0.0481, units: dimensionless,
      scope: {hardware: [b200, b300, gb200-nvl72, h100, h200], engine: [vllm]}}

  - serving_tpot_median_error: &evidence5
      value: 0.0877
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: publication, cite: 'SemiAnalysis''s InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381;
          SemiAnalysis''s InferenceX runs and NVIDIA''s own, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a',
        role: supporting}
      rationale: 'Of |predicted / measured − 1|, on runs that the fit did not see. Calibrated with {"hold_out":
        "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
  - serving_tpot_p90_error: {<<: *evidence5, value: 0.281, units: dimensionless}
  - serving_ttft_median_error: {<<: *evidence5, value: 0.278, units: dimensionless}
  - serving_ttft_p90_error: {<<: *evidence5, value: 0.751, units: dimensionless}

  - serving_tpot_median_error: &evidence6
      value: 0.271
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
        engine: [sglang]
      sources:
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: publication, cite: 'SemiAnalysis''s InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381;
          SemiAnalysis''s InferenceX runs and NVIDIA''s own, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a',
        role: supporting}
      rationale: 'Of |predicted / measured − 1|, on runs that the fit did not see. Calibrated with {"hold_out":
        "model"}.'
      validated: On 151 runs, with each model held out of the fit in turn.
  - serving_tpot_p90_error: {<<: *evidence6, value: 0.635, units: dimensionless}
  - serving_ttft_median_error: {<<: *evidence6, value: 0.583, units: dimensionless}
  - serving_ttft_p90_error: {<<: *evidence6, value: 1.67, units: dimensionless}
