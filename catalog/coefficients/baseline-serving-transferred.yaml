# Written by `python -m benchmarks.serving_starter DATA`. docs/serving.md explains the terms.
# `<<: *name` takes the keys that an entry does not state from the entry marked `&name`.
kind: CoefficientSet
name: baseline-serving-transferred
coefficients:
  - serving_ragged_efficiency: &evidence1
      value: 0.127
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
      - {dim: requests, low: 4, high: 318}
      - {dim: input_tokens, low: 215, high: 7373}
      - {dim: output_tokens, low: 121, high: 7373}
      - {dim: active_parameters, low: 5750551872, high: 405853388800}
      - {dim: chips, low: 1, high: 8}
      - {dim: dp, low: 1, high: 1}
  - serving_attention_efficiency: {<<: *evidence1, value: 0.79, units: dimensionless}
  - serving_transfer_efficiency: {<<: *evidence1, value: 0.594, units: dimensionless}
  - serving_expert_spread: {<<: *evidence1, value: 0.688, units: dimensionless}
  - serving_activation_passes: {<<: *evidence1, value: 16.7, units: dimensionless}
  - serving_route_passes: {<<: *evidence1, value: 10.3, units: dimensionless}
  - serving_unpack_cost: {<<: *evidence1, value: 0.618, units: dimensionless}
  - serving_special_cache: {<<: *evidence1, value: 80.2, units: us_per_layer}
  - serving_recurrent: {<<: *evidence1, value: 29.1, units: us_per_layer}
  - serving_index: {<<: *evidence1, value: 34.7, units: us_per_layer}
  - serving_route: {<<: *evidence1, value: 1.71, units: us_per_layer}
  - serving_rescale: {<<: *evidence1, value: 11.2, units: us_per_layer}
  - serving_unpack: {<<: *evidence1, value: 35.5, units: us_per_layer}
  - serving_exchange: {<<: *evidence1, value: 26.7, units: us_per_transfer}
  - serving_draft_layers: {<<: *evidence1, value: 2, units: dimensionless}
  - serving_acceptance: {<<: *evidence1, value: 0.799, units: dimensionless}
  - serving_length_spread: {<<: *evidence1, value: 0.0501, units: dimensionless}
  - serving_drift_tokens: {<<: *evidence1, value: 832, units: tokens}
  - serving_weight_efficiency: {<<: *evidence1, value: 0.698, units: dimensionless}
  - serving_cache_efficiency: {<<: *evidence1, value: 0.557, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence1, value: 0.262, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence1, value: 0.787, units: dimensionless}
  - serving_block: {<<: *evidence1, value: 34.1, units: us_per_layer}
  - serving_reduce: {<<: *evidence1, value: 1.93, units: us_per_transfer}

  - serving_step: &evidence2
      value: 270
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
  - serving_sequence: {<<: *evidence2, value: 9.54, units: us_per_token}
  - serving_prefill_floors: {<<: *evidence2, value: 1.58, units: dimensionless}
  - serving_launch_floors: {<<: *evidence2, value: 15.9, units: dimensionless}
  - serving_request: {<<: *evidence2, value: 15400, units: us_per_request}
  - serving_intake: {<<: *evidence2, value: 0.897, units: us_per_token}
  - serving_wait_steps: {<<: *evidence2, value: 0.467, units: dimensionless}
  - serving_handover: {<<: *evidence2, value: 73000, units: us_per_request}
  - serving_pool_factor: {<<: *evidence2, value: 1.01, units: dimensionless}
  - serving_step: {<<: *evidence2, value: 243, units: us_per_step,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_sequence: {<<: *evidence2, value: 12, units: us_per_token,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_prefill_floors: {<<: *evidence2, value: 1.99, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_launch_floors: {<<: *evidence2, value: 16.5, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_request: {<<: *evidence2, value: 56700, units: us_per_request,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_intake: {<<: *evidence2, value: 1.02, units: us_per_token,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_wait_steps: {<<: *evidence2, value: 0.619, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_handover: {<<: *evidence2, value: 86100, units: us_per_request,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_pool_factor: {<<: *evidence2, value: 1, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_step: {<<: *evidence2, value: 210, units: us_per_step,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_sequence: {<<: *evidence2, value: 6.24, units: us_per_token,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_prefill_floors: {<<: *evidence2, value: 1.42, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_launch_floors: {<<: *evidence2, value: 19, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_request: {<<: *evidence2, value: 8710, units: us_per_request,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_intake: {<<: *evidence2, value: 0.694, units: us_per_token,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_wait_steps: {<<: *evidence2, value: 0.381, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_handover: {<<: *evidence2, value: 45000, units: us_per_request,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_pool_factor: {<<: *evidence2, value: 0.824, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_step: {<<: *evidence2, value: 279, units: us_per_step,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_sequence: {<<: *evidence2, value: 9.99, units: us_per_token,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_prefill_floors: {<<: *evidence2, value: 1.62, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_launch_floors: {<<: *evidence2, value: 15.3, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_request: {<<: *evidence2, value: 7900, units: us_per_request,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_intake: {<<: *evidence2, value: 0.734, units: us_per_token,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_wait_steps: {<<: *evidence2, value: 0.351, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_handover: {<<: *evidence2, value: 75600, units: us_per_request,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_pool_factor: {<<: *evidence2, value: 1.32, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_tpot_borrowed_error: {<<: *evidence2, value: 0.102, units: dimensionless}
  - serving_tpot_foreign_error: {<<: *evidence2, value: 0.263, units: dimensionless}
  - serving_tpot_near_error: {<<: *evidence2, value: 0.0488, units: dimensionless}
  - serving_tpot_far_error: {<<: *evidence2, value: 0.078, units: dimensionless}
  - serving_tpot_knee_error: {<<: *evidence2, value: 0.0423, units: dimensionless}
  - serving_tpot_queue_error: {<<: *evidence2, value: 0.0543, units: dimensionless}
  - serving_tpot_crowd_error: {<<: *evidence2, value: 0.143, units: dimensionless}
  - serving_tpot_pools_error: {<<: *evidence2, value: 0.0268, units: dimensionless}
  - serving_tpot_drafts_error: {<<: *evidence2, value: 0.0621, units: dimensionless}
  - serving_tpot_layers_error: {<<: *evidence2, value: 0.0234, units: dimensionless}
  - serving_tpot_open_loop: {<<: *evidence2, value: 1.43, units: dimensionless}
  - serving_tpot_margin: {<<: *evidence2, value: 1.17, units: dimensionless}
  - serving_tpot_tail: {<<: *evidence2, value: 2.41, units: dimensionless}
  - serving_tpot_part_error: {<<: *evidence2, value: 0.0132, units: dimensionless}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.156, units: dimensionless}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.107, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.118, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.0911, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_ttft_borrowed_error: {<<: *evidence2, value: 0.169, units: dimensionless}
  - serving_ttft_foreign_error: {<<: *evidence2, value: 0.464, units: dimensionless}
  - serving_ttft_near_error: {<<: *evidence2, value: 0.103, units: dimensionless}
  - serving_ttft_far_error: {<<: *evidence2, value: 0.104, units: dimensionless}
  - serving_ttft_knee_error: {<<: *evidence2, value: 0.217, units: dimensionless}
  - serving_ttft_queue_error: {<<: *evidence2, value: 0.526, units: dimensionless}
  - serving_ttft_crowd_error: {<<: *evidence2, value: 0.252, units: dimensionless}
  - serving_ttft_pools_error: {<<: *evidence2, value: 0.56, units: dimensionless}
  - serving_ttft_drafts_error: {<<: *evidence2, value: 0.147, units: dimensionless}
  - serving_ttft_layers_error: {<<: *evidence2, value: 0.297, units: dimensionless}
  - serving_ttft_open_loop: {<<: *evidence2, value: 0.739, units: dimensionless}
  - serving_ttft_margin: {<<: *evidence2, value: 1.45, units: dimensionless}
  - serving_ttft_tail: {<<: *evidence2, value: 1.77, units: dimensionless}
  - serving_ttft_part_error: {<<: *evidence2, value: 0.0898, units: dimensionless}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.444, units: dimensionless}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.41, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.307, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.225, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
