# Written by `python -m benchmarks.serving_starter DATA`. docs/serving.md explains the terms.
# `<<: *name` takes the keys that an entry does not state from the entry marked `&name`.
kind: CoefficientSet
name: baseline-serving-transferred
coefficients:
  - serving_ragged_efficiency: &evidence1
      value: 0.106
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
      - {dim: requests, low: 4, high: 334}
      - {dim: input_tokens, low: 215, high: 7373}
      - {dim: output_tokens, low: 121, high: 7373}
      - {dim: active_parameters, low: 5750551872, high: 405853388800}
      - {dim: chips, low: 1, high: 8}
      - {dim: dp, low: 1, high: 1}
  - serving_attention_efficiency: {<<: *evidence1, value: 0.815, units: dimensionless}
  - serving_exchange_efficiency: {<<: *evidence1, value: 0.46, units: dimensionless}
  - serving_network_efficiency: {<<: *evidence1, value: 0.218, units: dimensionless}
  - serving_transfer_efficiency: {<<: *evidence1, value: 0.598, units: dimensionless}
  - serving_expert_spread: {<<: *evidence1, value: 0.73, units: dimensionless}
  - serving_activation_passes: {<<: *evidence1, value: 15.5, units: dimensionless}
  - serving_route_passes: {<<: *evidence1, value: 11.3, units: dimensionless}
  - serving_unpack_cost: {<<: *evidence1, value: 0.589, units: dimensionless}
  - serving_special_cache: {<<: *evidence1, value: 80.1, units: us_per_layer}
  - serving_recurrent: {<<: *evidence1, value: 29.3, units: us_per_layer}
  - serving_index: {<<: *evidence1, value: 32.5, units: us_per_layer}
  - serving_eager: {<<: *evidence1, value: 819, units: us_per_layer}
  - serving_route: {<<: *evidence1, value: 1.92, units: us_per_layer}
  - serving_quantize: {<<: *evidence1, value: 1.64, units: us_per_layer}
  - serving_rescale: {<<: *evidence1, value: 10.2, units: us_per_layer}
  - serving_unpack: {<<: *evidence1, value: 39.8, units: us_per_layer}
  - serving_exchange: {<<: *evidence1, value: 26.4, units: us_per_transfer}
  - serving_draft_layers: {<<: *evidence1, value: 2.04, units: dimensionless}
  - serving_acceptance: {<<: *evidence1, value: 0.806, units: dimensionless}
  - serving_length_spread: {<<: *evidence1, value: 0.0648, units: dimensionless}
  - serving_drift_tokens: {<<: *evidence1, value: 742, units: tokens}
  - serving_weight_efficiency: {<<: *evidence1, value: 0.721, units: dimensionless}
  - serving_cache_efficiency: {<<: *evidence1, value: 0.562, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence1, value: 0.216, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence1, value: 0.856, units: dimensionless}
  - serving_block: {<<: *evidence1, value: 31, units: us_per_layer}
  - serving_reduce: {<<: *evidence1, value: 1.78, units: us_per_transfer}

  - serving_step: &evidence2
      value: 291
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
  - serving_sequence: {<<: *evidence2, value: 9.63, units: us_per_token}
  - serving_prefill_floors: {<<: *evidence2, value: 1.8, units: dimensionless}
  - serving_launch_floors: {<<: *evidence2, value: 15.5, units: dimensionless}
  - serving_request: {<<: *evidence2, value: 15600, units: us_per_request}
  - serving_intake: {<<: *evidence2, value: 0.88, units: us_per_token}
  - serving_wait_steps: {<<: *evidence2, value: 0.478, units: dimensionless}
  - serving_handover: {<<: *evidence2, value: 68600, units: us_per_request}
  - serving_pool_factor: {<<: *evidence2, value: 1.01, units: dimensionless}
  - serving_step: {<<: *evidence2, value: 271, units: us_per_step,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_sequence: {<<: *evidence2, value: 12.7, units: us_per_token,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_prefill_floors: {<<: *evidence2, value: 2.53, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_launch_floors: {<<: *evidence2, value: 12.5, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_request: {<<: *evidence2, value: 66400, units: us_per_request,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_intake: {<<: *evidence2, value: 1.07, units: us_per_token,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_wait_steps: {<<: *evidence2, value: 0.738, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_handover: {<<: *evidence2, value: 90200, units: us_per_request,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_pool_factor: {<<: *evidence2, value: 1.04, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_step: {<<: *evidence2, value: 244, units: us_per_step,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_sequence: {<<: *evidence2, value: 6.67, units: us_per_token,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_prefill_floors: {<<: *evidence2, value: 1.56, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_launch_floors: {<<: *evidence2, value: 20.9, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_request: {<<: *evidence2, value: 8720, units: us_per_request,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_intake: {<<: *evidence2, value: 0.668, units: us_per_token,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_wait_steps: {<<: *evidence2, value: 0.382, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_handover: {<<: *evidence2, value: 33800, units: us_per_request,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_pool_factor: {<<: *evidence2, value: 0.816, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_step: {<<: *evidence2, value: 349, units: us_per_step,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_sequence: {<<: *evidence2, value: 9.64, units: us_per_token,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_prefill_floors: {<<: *evidence2, value: 2.26, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_launch_floors: {<<: *evidence2, value: 15.6, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_request: {<<: *evidence2, value: 7270, units: us_per_request,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_intake: {<<: *evidence2, value: 0.717, units: us_per_token,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_wait_steps: {<<: *evidence2, value: 0.35, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_handover: {<<: *evidence2, value: 74700, units: us_per_request,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_pool_factor: {<<: *evidence2, value: 1.27, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_tpot_borrowed_error: {<<: *evidence2, value: 0.101, units: dimensionless}
  - serving_tpot_foreign_error: {<<: *evidence2, value: 0.261, units: dimensionless}
  - serving_tpot_near_error: {<<: *evidence2, value: 0.0543, units: dimensionless}
  - serving_tpot_far_error: {<<: *evidence2, value: 0.0713, units: dimensionless}
  - serving_tpot_knee_error: {<<: *evidence2, value: 0.0475, units: dimensionless}
  - serving_tpot_queue_error: {<<: *evidence2, value: 0.0459, units: dimensionless}
  - serving_tpot_crowd_error: {<<: *evidence2, value: 0.145, units: dimensionless}
  - serving_tpot_burst_error: {<<: *evidence2, value: 0.0888, units: dimensionless}
  - serving_tpot_pools_error: {<<: *evidence2, value: 0.027, units: dimensionless}
  - serving_tpot_drafts_error: {<<: *evidence2, value: 0.0603, units: dimensionless}
  - serving_tpot_layers_error: {<<: *evidence2, value: 0.0249, units: dimensionless}
  - serving_tpot_open_loop: {<<: *evidence2, value: 1.46, units: dimensionless}
  - serving_tpot_margin: {<<: *evidence2, value: 1.16, units: dimensionless}
  - serving_tpot_tail: {<<: *evidence2, value: 1.25, units: dimensionless}
  - serving_tpot_blind_tail: {<<: *evidence2, value: 2.37, units: dimensionless}
  - serving_tpot_part_error: {<<: *evidence2, value: 0.0144, units: dimensionless}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.157, units: dimensionless}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.103, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.12, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.0911, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_ttft_borrowed_error: {<<: *evidence2, value: 0.141, units: dimensionless}
  - serving_ttft_foreign_error: {<<: *evidence2, value: 0.458, units: dimensionless}
  - serving_ttft_near_error: {<<: *evidence2, value: 0.074, units: dimensionless}
  - serving_ttft_far_error: {<<: *evidence2, value: 0.135, units: dimensionless}
  - serving_ttft_knee_error: {<<: *evidence2, value: 0.207, units: dimensionless}
  - serving_ttft_queue_error: {<<: *evidence2, value: 0.403, units: dimensionless}
  - serving_ttft_crowd_error: {<<: *evidence2, value: 0.247, units: dimensionless}
  - serving_ttft_burst_error: {<<: *evidence2, value: 0.438, units: dimensionless}
  - serving_ttft_pools_error: {<<: *evidence2, value: 0.567, units: dimensionless}
  - serving_ttft_drafts_error: {<<: *evidence2, value: 0.15, units: dimensionless}
  - serving_ttft_layers_error: {<<: *evidence2, value: 0.116, units: dimensionless}
  - serving_ttft_open_loop: {<<: *evidence2, value: 0.786, units: dimensionless}
  - serving_ttft_margin: {<<: *evidence2, value: 1.45, units: dimensionless}
  - serving_ttft_tail: {<<: *evidence2, value: 1.25, units: dimensionless}
  - serving_ttft_blind_tail: {<<: *evidence2, value: 1.79, units: dimensionless}
  - serving_ttft_part_error: {<<: *evidence2, value: 0.0462, units: dimensionless}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.408, units: dimensionless}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.382, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.304, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.215, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
