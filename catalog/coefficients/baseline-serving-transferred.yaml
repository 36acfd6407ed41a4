# Written by `python -m benchmarks.serving DATA --write`. docs/serving.md explains the terms.
# `<<: *name` takes the keys that an entry does not state from the entry marked `&name`.
kind: CoefficientSet
name: baseline-serving-transferred
coefficients:
  - serving_weight_efficiency: &evidence1
      value: 0.931
      units: dimensionless
      method: transferred
      fitted: false
      scope:
        hardware: [gb300]
      sources:
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      rationale: No serving run on gb300 was fitted.
      transferred_from: hardware=b200,b300,gb200-nvl72,h100,h200
      transfer_rule: Unchanged, since gb300 runs the kernels of b300.
      fit_range:
      - {dim: requests, low: 1, high: 1024}
      - {dim: input_tokens, low: 922, high: 15000}
      - {dim: output_tokens, low: 100, high: 7373}
      - {dim: chips, low: 1, high: 8}
      - {dim: network_nodes, low: 1, high: 1}
      - {dim: recurrent_or_sparse_layers, low: 0, high: 0}
  - serving_cache_efficiency: {<<: *evidence1, value: 0.706, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence1, value: 0.757, units: dimensionless}
  - serving_ragged_efficiency: {<<: *evidence1, value: 0.331, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence1, value: 0.737, units: dimensionless}
  - serving_expert_spread: {<<: *evidence1, value: 0.676, units: dimensionless}
  - serving_activation_passes: {<<: *evidence1, value: 30.6, units: dimensionless}
  - serving_unpack_cost: {<<: *evidence1, value: 0.535, units: dimensionless}
  - serving_block: {<<: *evidence1, value: 29.4, units: us_per_layer}
  - serving_special_cache: {<<: *evidence1, value: 31.2, units: us_per_layer}
  - serving_route: {<<: *evidence1, value: 2.6, units: us_per_layer}
  - serving_quantize: {<<: *evidence1, value: 2.29, units: us_per_layer}
  - serving_rescale: {<<: *evidence1, value: 9.6, units: us_per_layer}
  - serving_unpack: {<<: *evidence1, value: 33.2, units: us_per_layer}
  - serving_launch_floors: {<<: *evidence1, value: 4.15, units: dimensionless}
  - serving_interference: {<<: *evidence1, value: 0.655, units: dimensionless}
  - serving_request: {<<: *evidence1, value: 15100, units: us_per_request}
  - serving_wait_steps: {<<: *evidence1, value: 0.707, units: dimensionless}
  - serving_burst_share: {<<: *evidence1, value: 0.0938, units: dimensionless}
  - serving_wave_tokens: {<<: *evidence1, value: 188, units: tokens}
  - serving_interference: {<<: *evidence1, value: 0.386, units: dimensionless,
      scope: {hardware: [gb300], engine: [sglang]}}
  - serving_burst_share: {<<: *evidence1, value: 0.242, units: dimensionless,
      scope: {hardware: [gb300], engine: [sglang]}}
  - serving_interference: {<<: *evidence1, value: 0.627, units: dimensionless,
      scope: {hardware: [gb300], engine: [trtllm]}}
  - serving_burst_share: {<<: *evidence1, value: 0.0541, units: dimensionless,
      scope: {hardware: [gb300], engine: [trtllm]}}
  - serving_interference: {<<: *evidence1, value: 0.681, units: dimensionless,
      scope: {hardware: [gb300], engine: [vllm]}}
  - serving_burst_share: {<<: *evidence1, value: 0.0481, units: dimensionless,
      scope: {hardware: [gb300], engine: [vllm]}}

  - serving_tpot_median_error: &evidence2
      value: 0.0877
      units: dimensionless
      method: transferred
      fitted: false
      scope:
        hardware: [gb300]
      sources:
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      rationale: No serving run on gb300 was fitted.
      transferred_from: hardware=b200,b300,gb200-nvl72,h100,h200
      transfer_rule: The larger of the errors with each model held out, and with each part.
  - serving_tpot_p90_error: {<<: *evidence2, value: 0.281, units: dimensionless}
  - serving_ttft_median_error: {<<: *evidence2, value: 0.278, units: dimensionless}
  - serving_ttft_p90_error: {<<: *evidence2, value: 0.751, units: dimensionless}
  - serving_tpot_median_error: {<<: *evidence2, value: 0.278, units: dimensionless,
      scope: {hardware: [gb300], engine: [sglang]}}
  - serving_tpot_p90_error: {<<: *evidence2, value: 0.648, units: dimensionless,
      scope: {hardware: [gb300], engine: [sglang]}}
  - serving_ttft_median_error: {<<: *evidence2, value: 0.591, units: dimensionless,
      scope: {hardware: [gb300], engine: [sglang]}}
  - serving_ttft_p90_error: {<<: *evidence2, value: 1.67, units: dimensionless,
      scope: {hardware: [gb300], engine: [sglang]}}

  - serving_weight_efficiency: &evidence3
      value: 0.91
      units: dimensionless
      method: transferred
      fitted: false
      scope:
        hardware: [mi325x]
      sources:
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      rationale: No serving run on mi325x was fitted.
      transferred_from: hardware=mi300x,mi355x
      transfer_rule: Unchanged, since mi325x runs the kernels of mi300x.
      fit_range:
      - {dim: requests, low: 4, high: 64}
      - {dim: input_tokens, low: 922, high: 7373}
      - {dim: output_tokens, low: 922, high: 7373}
      - {dim: chips, low: 1, high: 8}
      - {dim: network_nodes, low: 1, high: 1}
      - {dim: recurrent_or_sparse_layers, low: 0, high: 0}
  - serving_cache_efficiency: {<<: *evidence3, value: 0.675, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence3, value: 0.748, units: dimensionless}
  - serving_ragged_efficiency: {<<: *evidence3, value: 0.194, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence3, value: 0.729, units: dimensionless}
  - serving_expert_spread: {<<: *evidence3, value: 0.74, units: dimensionless}
  - serving_activation_passes: {<<: *evidence3, value: 40.7, units: dimensionless}
  - serving_unpack_cost: {<<: *evidence3, value: 0.967, units: dimensionless}
  - serving_block: {<<: *evidence3, value: 40.6, units: us_per_layer}
  - serving_special_cache: {<<: *evidence3, value: 75.7, units: us_per_layer}
  - serving_route: {<<: *evidence3, value: 3.52, units: us_per_layer}
  - serving_quantize: {<<: *evidence3, value: 2.62, units: us_per_layer}
  - serving_rescale: {<<: *evidence3, value: 10.8, units: us_per_layer}
  - serving_unpack: {<<: *evidence3, value: 36.5, units: us_per_layer}
  - serving_launch_floors: {<<: *evidence3, value: 4.11, units: dimensionless}
  - serving_interference: {<<: *evidence3, value: 0.778, units: dimensionless}
  - serving_request: {<<: *evidence3, value: 39000, units: us_per_request}
  - serving_wait_steps: {<<: *evidence3, value: 0.874, units: dimensionless}
  - serving_burst_share: {<<: *evidence3, value: 0.0582, units: dimensionless}
  - serving_wave_tokens: {<<: *evidence3, value: 214, units: tokens}
  - serving_interference: {<<: *evidence3, value: 0.537, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_burst_share: {<<: *evidence3, value: 0.15, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_interference: {<<: *evidence3, value: 0.797, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_burst_share: {<<: *evidence3, value: 0.0298, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}

  - serving_tpot_median_error: &evidence4
      value: 0.0941
      units: dimensionless
      method: transferred
      fitted: false
      scope:
        hardware: [mi325x]
      sources:
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      rationale: No serving run on mi325x was fitted.
      transferred_from: hardware=mi300x,mi355x
      transfer_rule: The larger of the errors with each model held out, and with each part.
  - serving_tpot_p90_error: {<<: *evidence4, value: 0.246, units: dimensionless}
  - serving_ttft_median_error: {<<: *evidence4, value: 0.453, units: dimensionless}
  - serving_ttft_p90_error: {<<: *evidence4, value: 1.61, units: dimensionless}
  - serving_tpot_median_error: {<<: *evidence4, value: 0.239, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_tpot_p90_error: {<<: *evidence4, value: 0.309, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_ttft_median_error: {<<: *evidence4, value: 1.74, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_ttft_p90_error: {<<: *evidence4, value: 7.2, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
