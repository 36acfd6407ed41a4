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
  - serving_cache_efficiency: {<<: *evidence1, value: 0.708, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence1, value: 0.753, units: dimensionless}
  - serving_ragged_efficiency: {<<: *evidence1, value: 0.324, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence1, value: 0.726, units: dimensionless}
  - serving_expert_spread: {<<: *evidence1, value: 0.674, units: dimensionless}
  - serving_activation_passes: {<<: *evidence1, value: 30.2, units: dimensionless}
  - serving_unpack_cost: {<<: *evidence1, value: 0.535, units: dimensionless}
  - serving_block: {<<: *evidence1, value: 29.4, units: us_per_layer}
  - serving_special_cache: {<<: *evidence1, value: 31.1, units: us_per_layer}
  - serving_route: {<<: *evidence1, value: 2.61, units: us_per_layer}
  - serving_quantize: {<<: *evidence1, value: 2.31, units: us_per_layer}
  - serving_rescale: {<<: *evidence1, value: 9.58, units: us_per_layer}
  - serving_unpack: {<<: *evidence1, value: 33.3, units: us_per_layer}
  - serving_launch_floors: {<<: *evidence1, value: 4.13, units: dimensionless}
  - serving_interference: {<<: *evidence1, value: 0.655, units: dimensionless}
  - serving_request: {<<: *evidence1, value: 14300, units: us_per_request}
  - serving_wait_steps: {<<: *evidence1, value: 0.729, units: dimensionless}
  - serving_burst_share: {<<: *evidence1, value: 0.09, units: dimensionless}
  - serving_wave_tokens: {<<: *evidence1, value: 243, units: tokens}
  - serving_interference: {<<: *evidence1, value: 0.386, units: dimensionless,
      scope: {hardware: [gb300], engine: [sglang]}}
  - serving_burst_share: {<<: *evidence1, value: 0.23, units: dimensionless,
      scope: {hardware: [gb300], engine: [sglang]}}
  - serving_wave_tokens: {<<: *evidence1, value: 333, units: tokens,
      scope: {hardware: [gb300], engine: [sglang]}}
  - serving_interference: {<<: *evidence1, value: 0.626, units: dimensionless,
      scope: {hardware: [gb300], engine: [trtllm]}}
  - serving_burst_share: {<<: *evidence1, value: 0.0467, units: dimensionless,
      scope: {hardware: [gb300], engine: [trtllm]}}
  - serving_wave_tokens: {<<: *evidence1, value: 451, units: tokens,
      scope: {hardware: [gb300], engine: [trtllm]}}
  - serving_interference: {<<: *evidence1, value: 0.679, units: dimensionless,
      scope: {hardware: [gb300], engine: [vllm]}}
  - serving_burst_share: {<<: *evidence1, value: 0.0514, units: dimensionless,
      scope: {hardware: [gb300], engine: [vllm]}}
  - serving_wave_tokens: {<<: *evidence1, value: 81.1, units: tokens,
      scope: {hardware: [gb300], engine: [vllm]}}

  - serving_tpot_median_error: &evidence2
      value: 0.0872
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
      transferred_from: hardware=b200,b300,h100
      transfer_rule: The larger of the errors with each model held out, and with each part.
  - serving_tpot_p90_error: {<<: *evidence2, value: 0.281, units: dimensionless}
  - serving_ttft_median_error: {<<: *evidence2, value: 0.271, units: dimensionless}
  - serving_ttft_p90_error: {<<: *evidence2, value: 0.732, units: dimensionless}

  - serving_tpot_median_error: &evidence3
      value: 0.281
      units: dimensionless
      method: transferred
      fitted: false
      scope:
        hardware: [gb300]
        engine: [sglang]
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
  - serving_tpot_p90_error: {<<: *evidence3, value: 0.651, units: dimensionless}
  - serving_ttft_median_error: {<<: *evidence3, value: 0.584, units: dimensionless}
  - serving_ttft_p90_error: {<<: *evidence3, value: 1.59, units: dimensionless}

  - serving_weight_efficiency: &evidence4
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
  - serving_cache_efficiency: {<<: *evidence4, value: 0.677, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence4, value: 0.74, units: dimensionless}
  - serving_ragged_efficiency: {<<: *evidence4, value: 0.194, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence4, value: 0.719, units: dimensionless}
  - serving_expert_spread: {<<: *evidence4, value: 0.739, units: dimensionless}
  - serving_activation_passes: {<<: *evidence4, value: 40.2, units: dimensionless}
  - serving_unpack_cost: {<<: *evidence4, value: 0.965, units: dimensionless}
  - serving_block: {<<: *evidence4, value: 40.5, units: us_per_layer}
  - serving_special_cache: {<<: *evidence4, value: 75.4, units: us_per_layer}
  - serving_route: {<<: *evidence4, value: 3.54, units: us_per_layer}
  - serving_quantize: {<<: *evidence4, value: 2.64, units: us_per_layer}
  - serving_rescale: {<<: *evidence4, value: 10.8, units: us_per_layer}
  - serving_unpack: {<<: *evidence4, value: 36.8, units: us_per_layer}
  - serving_launch_floors: {<<: *evidence4, value: 4.29, units: dimensionless}
  - serving_interference: {<<: *evidence4, value: 0.776, units: dimensionless}
  - serving_request: {<<: *evidence4, value: 40200, units: us_per_request}
  - serving_wait_steps: {<<: *evidence4, value: 0.913, units: dimensionless}
  - serving_burst_share: {<<: *evidence4, value: 0.0596, units: dimensionless}
  - serving_wave_tokens: {<<: *evidence4, value: 255, units: tokens}
  - serving_interference: {<<: *evidence4, value: 0.535, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_burst_share: {<<: *evidence4, value: 0.153, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_wave_tokens: {<<: *evidence4, value: 349, units: tokens,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_interference: {<<: *evidence4, value: 0.795, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_burst_share: {<<: *evidence4, value: 0.0341, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_wave_tokens: {<<: *evidence4, value: 85.1, units: tokens,
      scope: {hardware: [mi325x], engine: [vllm]}}

  - serving_tpot_median_error: &evidence5
      value: 0.0914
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
  - serving_tpot_p90_error: {<<: *evidence5, value: 0.245, units: dimensionless}
  - serving_ttft_median_error: {<<: *evidence5, value: 0.443, units: dimensionless}
  - serving_ttft_p90_error: {<<: *evidence5, value: 1.53, units: dimensionless}
  - serving_tpot_median_error: {<<: *evidence5, value: 0.239, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_tpot_p90_error: {<<: *evidence5, value: 0.309, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_ttft_median_error: {<<: *evidence5, value: 1.76, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_ttft_p90_error: {<<: *evidence5, value: 7.48, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
