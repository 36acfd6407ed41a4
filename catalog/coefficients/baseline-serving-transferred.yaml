# Written by `python -m benchmarks.serving_starter DATA`. docs/serving.md explains the terms.
# `<<: *name` takes the keys that an entry does not state from the entry marked `&name`.
kind: CoefficientSet
name: baseline-serving-transferred
coefficients:
  - serving_ragged_efficiency: &evidence1
      value: 0.125
      units: dimensionless
      method: transferred
      fitted: false
      scope:
        hardware: [mi325x]
      sources:
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      rationale: No serving run on mi325x was fitted.
      transferred_from: hardware=mi300x
      transfer_rule: Unchanged, since mi325x runs the kernels of mi300x.
      fit_range:
      - {dim: requests, low: 4, high: 319}
      - {dim: input_tokens, low: 215, high: 7373}
      - {dim: output_tokens, low: 121, high: 7373}
      - {dim: active_parameters, low: 5750551872, high: 405853388800}
      - {dim: chips, low: 1, high: 8}
      - {dim: dp, low: 1, high: 1}
  - serving_attention_efficiency: {<<: *evidence1, value: 0.789, units: dimensionless}
  - serving_transfer_efficiency: {<<: *evidence1, value: 0.595, units: dimensionless}
  - serving_expert_spread: {<<: *evidence1, value: 0.726, units: dimensionless}
  - serving_activation_passes: {<<: *evidence1, value: 16, units: dimensionless}
  - serving_route_passes: {<<: *evidence1, value: 10.6, units: dimensionless}
  - serving_unpack_cost: {<<: *evidence1, value: 0.621, units: dimensionless}
  - serving_special_cache: {<<: *evidence1, value: 75.3, units: us_per_layer}
  - serving_recurrent: {<<: *evidence1, value: 28.5, units: us_per_layer}
  - serving_index: {<<: *evidence1, value: 34.5, units: us_per_layer}
  - serving_route: {<<: *evidence1, value: 1.92, units: us_per_layer}
  - serving_quantize: {<<: *evidence1, value: 1.66, units: us_per_layer}
  - serving_rescale: {<<: *evidence1, value: 10.4, units: us_per_layer}
  - serving_unpack: {<<: *evidence1, value: 38.1, units: us_per_layer}
  - serving_exchange: {<<: *evidence1, value: 26.3, units: us_per_transfer}
  - serving_draft_layers: {<<: *evidence1, value: 1.99, units: dimensionless}
  - serving_acceptance: {<<: *evidence1, value: 0.798, units: dimensionless}
  - serving_length_spread: {<<: *evidence1, value: 0.051, units: dimensionless}
  - serving_drift_tokens: {<<: *evidence1, value: 843, units: tokens}
  - serving_weight_efficiency: {<<: *evidence1, value: 0.716, units: dimensionless}
  - serving_cache_efficiency: {<<: *evidence1, value: 0.561, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence1, value: 0.26, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence1, value: 0.793, units: dimensionless}
  - serving_block: {<<: *evidence1, value: 31.3, units: us_per_layer}
  - serving_reduce: {<<: *evidence1, value: 1.82, units: us_per_transfer}

  - serving_step: &evidence2
      value: 286
      units: us_per_step
      method: transferred
      fitted: false
      scope:
        hardware: [mi325x]
      sources:
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      rationale: No serving run on mi325x was fitted.
      transferred_from: hardware=mi300x
      transfer_rule: Unchanged, since mi325x runs the kernels of mi300x.
  - serving_sequence: {<<: *evidence2, value: 9.55, units: us_per_token}
  - serving_prefill_floors: {<<: *evidence2, value: 1.64, units: dimensionless}
  - serving_launch_floors: {<<: *evidence2, value: 16.1, units: dimensionless}
  - serving_request: {<<: *evidence2, value: 15200, units: us_per_request}
  - serving_intake: {<<: *evidence2, value: 0.887, units: us_per_token}
  - serving_wait_steps: {<<: *evidence2, value: 0.474, units: dimensionless}
  - serving_handover: {<<: *evidence2, value: 72100, units: us_per_request}
  - serving_pool_factor: {<<: *evidence2, value: 1.01, units: dimensionless}
  - serving_step: {<<: *evidence2, value: 258, units: us_per_step,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_sequence: {<<: *evidence2, value: 12.2, units: us_per_token,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_prefill_floors: {<<: *evidence2, value: 2.13, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_launch_floors: {<<: *evidence2, value: 16.6, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_request: {<<: *evidence2, value: 56400, units: us_per_request,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_intake: {<<: *evidence2, value: 0.962, units: us_per_token,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_wait_steps: {<<: *evidence2, value: 0.624, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_handover: {<<: *evidence2, value: 84800, units: us_per_request,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_pool_factor: {<<: *evidence2, value: 1, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_step: {<<: *evidence2, value: 231, units: us_per_step,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_sequence: {<<: *evidence2, value: 6.25, units: us_per_token,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_prefill_floors: {<<: *evidence2, value: 1.45, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_launch_floors: {<<: *evidence2, value: 19.5, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_request: {<<: *evidence2, value: 8700, units: us_per_request,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_intake: {<<: *evidence2, value: 0.717, units: us_per_token,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_wait_steps: {<<: *evidence2, value: 0.42, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_handover: {<<: *evidence2, value: 43100, units: us_per_request,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_pool_factor: {<<: *evidence2, value: 0.834, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_step: {<<: *evidence2, value: 341, units: us_per_step,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_sequence: {<<: *evidence2, value: 9.89, units: us_per_token,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_prefill_floors: {<<: *evidence2, value: 1.91, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_launch_floors: {<<: *evidence2, value: 16, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_request: {<<: *evidence2, value: 7580, units: us_per_request,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_intake: {<<: *evidence2, value: 0.701, units: us_per_token,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_wait_steps: {<<: *evidence2, value: 0.346, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_handover: {<<: *evidence2, value: 74700, units: us_per_request,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_pool_factor: {<<: *evidence2, value: 1.27, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_tpot_borrowed_error: {<<: *evidence2, value: 0.106, units: dimensionless}
  - serving_tpot_foreign_error: {<<: *evidence2, value: 0.236, units: dimensionless}
  - serving_tpot_near_error: {<<: *evidence2, value: 0.0586, units: dimensionless}
  - serving_tpot_far_error: {<<: *evidence2, value: 0.0647, units: dimensionless}
  - serving_tpot_knee_error: {<<: *evidence2, value: 0.0484, units: dimensionless}
  - serving_tpot_queue_error: {<<: *evidence2, value: 0.044, units: dimensionless}
  - serving_tpot_crowd_error: {<<: *evidence2, value: 0.142, units: dimensionless}
  - serving_tpot_burst_error: {<<: *evidence2, value: 0.0988, units: dimensionless}
  - serving_tpot_pools_error: {<<: *evidence2, value: 0.0279, units: dimensionless}
  - serving_tpot_drafts_error: {<<: *evidence2, value: 0.0748, units: dimensionless}
  - serving_tpot_layers_error: {<<: *evidence2, value: 0.0257, units: dimensionless}
  - serving_tpot_open_loop: {<<: *evidence2, value: 1.41, units: dimensionless}
  - serving_tpot_margin: {<<: *evidence2, value: 1.13, units: dimensionless}
  - serving_tpot_tail: {<<: *evidence2, value: 2.34, units: dimensionless}
  - serving_tpot_part_error: {<<: *evidence2, value: 0.0147, units: dimensionless}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.159, units: dimensionless}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.0995, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.118, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.0887, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_ttft_borrowed_error: {<<: *evidence2, value: 0.145, units: dimensionless}
  - serving_ttft_foreign_error: {<<: *evidence2, value: 0.47, units: dimensionless}
  - serving_ttft_near_error: {<<: *evidence2, value: 0.0786, units: dimensionless}
  - serving_ttft_far_error: {<<: *evidence2, value: 0.132, units: dimensionless}
  - serving_ttft_knee_error: {<<: *evidence2, value: 0.226, units: dimensionless}
  - serving_ttft_queue_error: {<<: *evidence2, value: 0.438, units: dimensionless}
  - serving_ttft_crowd_error: {<<: *evidence2, value: 0.245, units: dimensionless}
  - serving_ttft_burst_error: {<<: *evidence2, value: 0.415, units: dimensionless}
  - serving_ttft_pools_error: {<<: *evidence2, value: 0.569, units: dimensionless}
  - serving_ttft_drafts_error: {<<: *evidence2, value: 0.149, units: dimensionless}
  - serving_ttft_layers_error: {<<: *evidence2, value: 0.178, units: dimensionless}
  - serving_ttft_open_loop: {<<: *evidence2, value: 0.77, units: dimensionless}
  - serving_ttft_margin: {<<: *evidence2, value: 1.4, units: dimensionless}
  - serving_ttft_tail: {<<: *evidence2, value: 1.75, units: dimensionless}
  - serving_ttft_part_error: {<<: *evidence2, value: 0.0502, units: dimensionless}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.435, units: dimensionless}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.411, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.317, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.227, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
