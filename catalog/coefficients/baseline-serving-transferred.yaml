# Written by `python -m benchmarks.serving_starter DATA`. docs/serving.md explains the terms.
# `<<: *name` takes the keys that an entry does not state from the entry marked `&name`.
kind: CoefficientSet
name: baseline-serving-transferred
coefficients:
  - serving_ragged_efficiency: &evidence1
      value: 0.124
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
  - serving_attention_efficiency: {<<: *evidence1, value: 0.79, units: dimensionless}
  - serving_exchange_efficiency: {<<: *evidence1, value: 0.466, units: dimensionless}
  - serving_network_efficiency: {<<: *evidence1, value: 0.232, units: dimensionless}
  - serving_transfer_efficiency: {<<: *evidence1, value: 0.593, units: dimensionless}
  - serving_expert_spread: {<<: *evidence1, value: 0.727, units: dimensionless}
  - serving_activation_passes: {<<: *evidence1, value: 16.1, units: dimensionless}
  - serving_route_passes: {<<: *evidence1, value: 10.6, units: dimensionless}
  - serving_unpack_cost: {<<: *evidence1, value: 0.617, units: dimensionless}
  - serving_special_cache: {<<: *evidence1, value: 76.9, units: us_per_layer}
  - serving_recurrent: {<<: *evidence1, value: 28.5, units: us_per_layer}
  - serving_index: {<<: *evidence1, value: 34.6, units: us_per_layer}
  - serving_route: {<<: *evidence1, value: 1.92, units: us_per_layer}
  - serving_quantize: {<<: *evidence1, value: 1.66, units: us_per_layer}
  - serving_rescale: {<<: *evidence1, value: 10.5, units: us_per_layer}
  - serving_unpack: {<<: *evidence1, value: 37.9, units: us_per_layer}
  - serving_exchange: {<<: *evidence1, value: 26.8, units: us_per_transfer}
  - serving_draft_layers: {<<: *evidence1, value: 2.02, units: dimensionless}
  - serving_acceptance: {<<: *evidence1, value: 0.8, units: dimensionless}
  - serving_length_spread: {<<: *evidence1, value: 0.0637, units: dimensionless}
  - serving_drift_tokens: {<<: *evidence1, value: 872, units: tokens}
  - serving_weight_efficiency: {<<: *evidence1, value: 0.715, units: dimensionless}
  - serving_cache_efficiency: {<<: *evidence1, value: 0.569, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence1, value: 0.259, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence1, value: 0.797, units: dimensionless}
  - serving_block: {<<: *evidence1, value: 31.4, units: us_per_layer}
  - serving_reduce: {<<: *evidence1, value: 1.82, units: us_per_transfer}

  - serving_step: &evidence2
      value: 287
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
  - serving_sequence: {<<: *evidence2, value: 9.68, units: us_per_token}
  - serving_prefill_floors: {<<: *evidence2, value: 1.65, units: dimensionless}
  - serving_launch_floors: {<<: *evidence2, value: 16, units: dimensionless}
  - serving_request: {<<: *evidence2, value: 15800, units: us_per_request}
  - serving_intake: {<<: *evidence2, value: 0.911, units: us_per_token}
  - serving_wait_steps: {<<: *evidence2, value: 0.462, units: dimensionless}
  - serving_handover: {<<: *evidence2, value: 72200, units: us_per_request}
  - serving_pool_factor: {<<: *evidence2, value: 1.02, units: dimensionless}
  - serving_step: {<<: *evidence2, value: 260, units: us_per_step,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_sequence: {<<: *evidence2, value: 12.9, units: us_per_token,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_prefill_floors: {<<: *evidence2, value: 2.14, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_launch_floors: {<<: *evidence2, value: 15.8, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_request: {<<: *evidence2, value: 63900, units: us_per_request,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_intake: {<<: *evidence2, value: 0.995, units: us_per_token,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_wait_steps: {<<: *evidence2, value: 0.56, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_handover: {<<: *evidence2, value: 82800, units: us_per_request,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_pool_factor: {<<: *evidence2, value: 1.03, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_step: {<<: *evidence2, value: 231, units: us_per_step,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_sequence: {<<: *evidence2, value: 6.4, units: us_per_token,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_prefill_floors: {<<: *evidence2, value: 1.47, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_launch_floors: {<<: *evidence2, value: 19.6, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_request: {<<: *evidence2, value: 9500, units: us_per_request,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_intake: {<<: *evidence2, value: 0.748, units: us_per_token,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_wait_steps: {<<: *evidence2, value: 0.402, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_handover: {<<: *evidence2, value: 43700, units: us_per_request,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_pool_factor: {<<: *evidence2, value: 0.846, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_step: {<<: *evidence2, value: 344, units: us_per_step,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_sequence: {<<: *evidence2, value: 9.92, units: us_per_token,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_prefill_floors: {<<: *evidence2, value: 1.93, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_launch_floors: {<<: *evidence2, value: 16.1, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_request: {<<: *evidence2, value: 7710, units: us_per_request,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_intake: {<<: *evidence2, value: 0.766, units: us_per_token,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_wait_steps: {<<: *evidence2, value: 0.342, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_handover: {<<: *evidence2, value: 76200, units: us_per_request,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_pool_factor: {<<: *evidence2, value: 1.27, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_tpot_borrowed_error: {<<: *evidence2, value: 0.103, units: dimensionless}
  - serving_tpot_foreign_error: {<<: *evidence2, value: 0.239, units: dimensionless}
  - serving_tpot_near_error: {<<: *evidence2, value: 0.0587, units: dimensionless}
  - serving_tpot_far_error: {<<: *evidence2, value: 0.066, units: dimensionless}
  - serving_tpot_knee_error: {<<: *evidence2, value: 0.0442, units: dimensionless}
  - serving_tpot_queue_error: {<<: *evidence2, value: 0.0454, units: dimensionless}
  - serving_tpot_crowd_error: {<<: *evidence2, value: 0.142, units: dimensionless}
  - serving_tpot_burst_error: {<<: *evidence2, value: 0.0977, units: dimensionless}
  - serving_tpot_pools_error: {<<: *evidence2, value: 0.0278, units: dimensionless}
  - serving_tpot_drafts_error: {<<: *evidence2, value: 0.064, units: dimensionless}
  - serving_tpot_layers_error: {<<: *evidence2, value: 0.0254, units: dimensionless}
  - serving_tpot_open_loop: {<<: *evidence2, value: 1.41, units: dimensionless}
  - serving_tpot_margin: {<<: *evidence2, value: 1.14, units: dimensionless}
  - serving_tpot_tail: {<<: *evidence2, value: 1.25, units: dimensionless}
  - serving_tpot_blind_tail: {<<: *evidence2, value: 2.42, units: dimensionless}
  - serving_tpot_part_error: {<<: *evidence2, value: 0.0146, units: dimensionless}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.157, units: dimensionless}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.101, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.119, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.0884, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_ttft_borrowed_error: {<<: *evidence2, value: 0.147, units: dimensionless}
  - serving_ttft_foreign_error: {<<: *evidence2, value: 0.47, units: dimensionless}
  - serving_ttft_near_error: {<<: *evidence2, value: 0.074, units: dimensionless}
  - serving_ttft_far_error: {<<: *evidence2, value: 0.132, units: dimensionless}
  - serving_ttft_knee_error: {<<: *evidence2, value: 0.222, units: dimensionless}
  - serving_ttft_queue_error: {<<: *evidence2, value: 0.438, units: dimensionless}
  - serving_ttft_crowd_error: {<<: *evidence2, value: 0.245, units: dimensionless}
  - serving_ttft_burst_error: {<<: *evidence2, value: 0.412, units: dimensionless}
  - serving_ttft_pools_error: {<<: *evidence2, value: 0.567, units: dimensionless}
  - serving_ttft_drafts_error: {<<: *evidence2, value: 0.158, units: dimensionless}
  - serving_ttft_layers_error: {<<: *evidence2, value: 0.165, units: dimensionless}
  - serving_ttft_open_loop: {<<: *evidence2, value: 0.786, units: dimensionless}
  - serving_ttft_margin: {<<: *evidence2, value: 1.42, units: dimensionless}
  - serving_ttft_tail: {<<: *evidence2, value: 1.25, units: dimensionless}
  - serving_ttft_blind_tail: {<<: *evidence2, value: 1.81, units: dimensionless}
  - serving_ttft_part_error: {<<: *evidence2, value: 0.051, units: dimensionless}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.431, units: dimensionless}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.405, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.314, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.217, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
