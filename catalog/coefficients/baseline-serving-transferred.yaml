# Written by `python -m benchmarks.serving_starter DATA`. docs/serving.md explains the terms.
# `<<: *name` takes the keys that an entry does not state from the entry marked `&name`.
kind: CoefficientSet
name: baseline-serving-transferred
coefficients:
  - serving_gemm_sustain: &evidence1
      value: 0.916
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
      - {dim: requests, low: 4, high: 316}
      - {dim: input_tokens, low: 215, high: 7373}
      - {dim: output_tokens, low: 121, high: 7373}
      - {dim: active_parameters, low: 5750551872, high: 405853388800}
      - {dim: chips, low: 1, high: 8}
      - {dim: dp, low: 1, high: 1}
  - serving_ragged_efficiency: {<<: *evidence1, value: 0.169, units: dimensionless}
  - serving_attention_efficiency: {<<: *evidence1, value: 0.744, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence1, value: 0.732, units: dimensionless}
  - serving_transfer_efficiency: {<<: *evidence1, value: 0.589, units: dimensionless}
  - serving_expert_spread: {<<: *evidence1, value: 0.616, units: dimensionless}
  - serving_activation_passes: {<<: *evidence1, value: 50.3, units: dimensionless}
  - serving_unpack_cost: {<<: *evidence1, value: 1.21, units: dimensionless}
  - serving_special_cache: {<<: *evidence1, value: 122, units: us_per_layer}
  - serving_recurrent: {<<: *evidence1, value: 25.8, units: us_per_layer}
  - serving_index: {<<: *evidence1, value: 34.9, units: us_per_layer}
  - serving_route: {<<: *evidence1, value: 2.18, units: us_per_layer}
  - serving_quantize: {<<: *evidence1, value: 2.31, units: us_per_layer}
  - serving_rescale: {<<: *evidence1, value: 13, units: us_per_layer}
  - serving_unpack: {<<: *evidence1, value: 37.6, units: us_per_layer}
  - serving_exchange: {<<: *evidence1, value: 27.1, units: us_per_transfer}
  - serving_draft_layers: {<<: *evidence1, value: 2.07, units: dimensionless}
  - serving_acceptance: {<<: *evidence1, value: 0.761, units: dimensionless}
  - serving_length_spread: {<<: *evidence1, value: 0.0349, units: dimensionless}
  - serving_weight_efficiency: {<<: *evidence1, value: 0.808, units: dimensionless}
  - serving_cache_efficiency: {<<: *evidence1, value: 0.825, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence1, value: 0.425, units: dimensionless}
  - serving_block: {<<: *evidence1, value: 41.6, units: us_per_layer}
  - serving_reduce: {<<: *evidence1, value: 1.75, units: us_per_transfer}

  - serving_kernel_factor: &evidence2
      value: 1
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
  - serving_prefill_factor: {<<: *evidence2, value: 1, units: dimensionless}
  - serving_step: {<<: *evidence2, value: 503, units: us_per_step}
  - serving_sequence: {<<: *evidence2, value: 8.5, units: us_per_token}
  - serving_prefill_floors: {<<: *evidence2, value: 12, units: dimensionless}
  - serving_launch: {<<: *evidence2, value: 105, units: us_per_layer}
  - serving_request: {<<: *evidence2, value: 26800, units: us_per_request}
  - serving_intake: {<<: *evidence2, value: 1.64, units: us_per_token}
  - serving_wait_steps: {<<: *evidence2, value: 0.76, units: dimensionless}
  - serving_handover: {<<: *evidence2, value: 35900, units: us_per_request}
  - serving_kernel_factor: {<<: *evidence2, value: 0.787, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_prefill_factor: {<<: *evidence2, value: 1.09, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_step: {<<: *evidence2, value: 500, units: us_per_step,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_sequence: {<<: *evidence2, value: 9.38, units: us_per_token,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_prefill_floors: {<<: *evidence2, value: 12.7, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_launch: {<<: *evidence2, value: 112, units: us_per_layer,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_request: {<<: *evidence2, value: 137000, units: us_per_request,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_intake: {<<: *evidence2, value: 2.34, units: us_per_token,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_wait_steps: {<<: *evidence2, value: 0.817, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_handover: {<<: *evidence2, value: 32800, units: us_per_request,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_kernel_factor: {<<: *evidence2, value: 0.694, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_prefill_factor: {<<: *evidence2, value: 0.681, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_step: {<<: *evidence2, value: 502, units: us_per_step,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_sequence: {<<: *evidence2, value: 7.08, units: us_per_token,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_prefill_floors: {<<: *evidence2, value: 19.9, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_launch: {<<: *evidence2, value: 92.4, units: us_per_layer,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_request: {<<: *evidence2, value: 12500, units: us_per_request,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_intake: {<<: *evidence2, value: 1.11, units: us_per_token,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_wait_steps: {<<: *evidence2, value: 1.26, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_handover: {<<: *evidence2, value: 22000, units: us_per_request,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_kernel_factor: {<<: *evidence2, value: 0.815, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_prefill_factor: {<<: *evidence2, value: 0.877, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_step: {<<: *evidence2, value: 622, units: us_per_step,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_sequence: {<<: *evidence2, value: 8.69, units: us_per_token,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_prefill_floors: {<<: *evidence2, value: 9.56, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_launch: {<<: *evidence2, value: 75.2, units: us_per_layer,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_request: {<<: *evidence2, value: 14100, units: us_per_request,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_intake: {<<: *evidence2, value: 1.56, units: us_per_token,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_wait_steps: {<<: *evidence2, value: 0.439, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_handover: {<<: *evidence2, value: 46800, units: us_per_request,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_tpot_borrowed_error: {<<: *evidence2, value: 0.0762, units: dimensionless}
  - serving_tpot_foreign_error: {<<: *evidence2, value: 0.188, units: dimensionless}
  - serving_tpot_near_error: {<<: *evidence2, value: 0.0445, units: dimensionless}
  - serving_tpot_far_error: {<<: *evidence2, value: 0.0484, units: dimensionless}
  - serving_tpot_knee_error: {<<: *evidence2, value: 0.129, units: dimensionless}
  - serving_tpot_queue_error: {<<: *evidence2, value: 0.0409, units: dimensionless}
  - serving_tpot_crowd_error: {<<: *evidence2, value: 0.173, units: dimensionless}
  - serving_tpot_pools_error: {<<: *evidence2, value: 0.0448, units: dimensionless}
  - serving_tpot_drafts_error: {<<: *evidence2, value: 0.142, units: dimensionless}
  - serving_tpot_layers_error: {<<: *evidence2, value: 0.0259, units: dimensionless}
  - serving_tpot_tail_error: {<<: *evidence2, value: 0.451, units: dimensionless}
  - serving_tpot_open_loop: {<<: *evidence2, value: 1.12, units: dimensionless}
  - serving_tpot_margin: {<<: *evidence2, value: 0.9, units: dimensionless}
  - serving_tpot_part_error: {<<: *evidence2, value: 0.0145, units: dimensionless}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.189, units: dimensionless}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.172, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.146, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_tpot_engine_error: {<<: *evidence2, value: 0.118, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
  - serving_ttft_borrowed_error: {<<: *evidence2, value: 0.141, units: dimensionless}
  - serving_ttft_foreign_error: {<<: *evidence2, value: 0.233, units: dimensionless}
  - serving_ttft_near_error: {<<: *evidence2, value: 0.11, units: dimensionless}
  - serving_ttft_far_error: {<<: *evidence2, value: 0.06, units: dimensionless}
  - serving_ttft_knee_error: {<<: *evidence2, value: 0.236, units: dimensionless}
  - serving_ttft_queue_error: {<<: *evidence2, value: 0.722, units: dimensionless}
  - serving_ttft_crowd_error: {<<: *evidence2, value: 0.285, units: dimensionless}
  - serving_ttft_pools_error: {<<: *evidence2, value: 0.561, units: dimensionless}
  - serving_ttft_drafts_error: {<<: *evidence2, value: 0.125, units: dimensionless}
  - serving_ttft_layers_error: {<<: *evidence2, value: 0.2, units: dimensionless}
  - serving_ttft_tail_error: {<<: *evidence2, value: 0.39, units: dimensionless}
  - serving_ttft_open_loop: {<<: *evidence2, value: 1.04, units: dimensionless}
  - serving_ttft_margin: {<<: *evidence2, value: 1.13, units: dimensionless}
  - serving_ttft_part_error: {<<: *evidence2, value: 0.133, units: dimensionless}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.464, units: dimensionless}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.442, units: dimensionless,
      scope: {hardware: [mi325x], engine: [sglang]}}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.336, units: dimensionless,
      scope: {hardware: [mi325x], engine: [trtllm]}}
  - serving_ttft_engine_error: {<<: *evidence2, value: 0.228, units: dimensionless,
      scope: {hardware: [mi325x], engine: [vllm]}}
