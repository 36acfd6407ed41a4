# Written by `python -m benchmarks.serving_starter DATA`. docs/serving.md explains the terms.
# `<<: *name` takes the keys that an entry does not state from the entry marked `&name`.
kind: CoefficientSet
name: baseline-serving
coefficients:
  - serving_gemm_sustain: &evidence1
      value: 0.916
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 288 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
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

  - serving_gemm_sustain: &evidence2
      value: 0.916
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [tpu-v6e]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 23 of them in this
        scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 5, high: 36}
      - {dim: input_tokens, low: 1024, high: 8000}
      - {dim: output_tokens, low: 256, high: 1000}
      - {dim: active_parameters, low: 30697345280, high: 30697345280}
      - {dim: chips, low: 4, high: 4}
      - {dim: dp, low: 1, high: 1}
  - serving_ragged_efficiency: {<<: *evidence2, value: 0.201, units: dimensionless}
  - serving_attention_efficiency: {<<: *evidence2, value: 0.74, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence2, value: 0.702, units: dimensionless}
  - serving_transfer_efficiency: {<<: *evidence2, value: 0.589, units: dimensionless}
  - serving_expert_spread: {<<: *evidence2, value: 0.6, units: dimensionless}
  - serving_activation_passes: {<<: *evidence2, value: 47.9, units: dimensionless}
  - serving_unpack_cost: {<<: *evidence2, value: 0.762, units: dimensionless}
  - serving_special_cache: {<<: *evidence2, value: 67.4, units: us_per_layer}
  - serving_recurrent: {<<: *evidence2, value: 25.8, units: us_per_layer}
  - serving_index: {<<: *evidence2, value: 34.9, units: us_per_layer}
  - serving_route: {<<: *evidence2, value: 2.08, units: us_per_layer}
  - serving_quantize: {<<: *evidence2, value: 1.85, units: us_per_layer}
  - serving_rescale: {<<: *evidence2, value: 11.2, units: us_per_layer}
  - serving_unpack: {<<: *evidence2, value: 30.3, units: us_per_layer}
  - serving_exchange: {<<: *evidence2, value: 27.1, units: us_per_transfer}
  - serving_draft_layers: {<<: *evidence2, value: 2.07, units: dimensionless}
  - serving_acceptance: {<<: *evidence2, value: 0.761, units: dimensionless}
  - serving_length_spread: {<<: *evidence2, value: 0.0284, units: dimensionless}

  - serving_gemm_sustain: &evidence3
      value: 0.92
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, rtx-pro-6000]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 2,719 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 1, high: 2048}
      - {dim: input_tokens, low: 51, high: 15000}
      - {dim: output_tokens, low: 63, high: 8000}
      - {dim: active_parameters, low: 494032768, high: 405853388800}
      - {dim: chips, low: 1, high: 48}
      - {dim: decode_dp, low: 1, high: 48}
      - {dim: network_nodes, low: 2, high: 2}
      - {dim: draft_tokens, low: 1, high: 3}
      - {dim: dp, low: 1, high: 4}
      - {dim: recurrent_or_sparse_layers, low: 36, high: 78}
      - {dim: pp, low: 2, high: 4}
  - serving_ragged_efficiency: {<<: *evidence3, value: 0.214, units: dimensionless}
  - serving_attention_efficiency: {<<: *evidence3, value: 0.771, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence3, value: 0.697, units: dimensionless}
  - serving_transfer_efficiency: {<<: *evidence3, value: 0.586, units: dimensionless}
  - serving_expert_spread: {<<: *evidence3, value: 0.523, units: dimensionless}
  - serving_activation_passes: {<<: *evidence3, value: 33.1, units: dimensionless}
  - serving_unpack_cost: {<<: *evidence3, value: 0.604, units: dimensionless}
  - serving_special_cache: {<<: *evidence3, value: 45.5, units: us_per_layer}
  - serving_recurrent: {<<: *evidence3, value: 24.8, units: us_per_layer}
  - serving_index: {<<: *evidence3, value: 30.4, units: us_per_layer}
  - serving_route: {<<: *evidence3, value: 2, units: us_per_layer}
  - serving_quantize: {<<: *evidence3, value: 1.45, units: us_per_layer}
  - serving_rescale: {<<: *evidence3, value: 9.86, units: us_per_layer}
  - serving_unpack: {<<: *evidence3, value: 27.1, units: us_per_layer}
  - serving_exchange: {<<: *evidence3, value: 24.5, units: us_per_transfer}
  - serving_draft_layers: {<<: *evidence3, value: 2.09, units: dimensionless}
  - serving_acceptance: {<<: *evidence3, value: 0.75, units: dimensionless}
  - serving_length_spread: {<<: *evidence3, value: 0.0251, units: dimensionless}

  - serving_weight_efficiency: &evidence4
      value: 0.808
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 106 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 4, high: 316}
      - {dim: input_tokens, low: 215, high: 7373}
      - {dim: output_tokens, low: 121, high: 7373}
      - {dim: active_parameters, low: 5750551872, high: 405853388800}
      - {dim: chips, low: 1, high: 8}
      - {dim: dp, low: 1, high: 1}
  - serving_cache_efficiency: {<<: *evidence4, value: 0.825, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence4, value: 0.425, units: dimensionless}
  - serving_block: {<<: *evidence4, value: 41.6, units: us_per_layer}
  - serving_reduce: {<<: *evidence4, value: 1.75, units: us_per_transfer}

  - serving_weight_efficiency: &evidence5
      value: 0.818
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi355x]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 182 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 4, high: 64}
      - {dim: input_tokens, low: 922, high: 7373}
      - {dim: output_tokens, low: 922, high: 7373}
      - {dim: active_parameters, low: 5750551872, high: 70553706496}
      - {dim: chips, low: 1, high: 8}
      - {dim: dp, low: 1, high: 1}
  - serving_cache_efficiency: {<<: *evidence5, value: 0.826, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence5, value: 0.449, units: dimensionless}
  - serving_block: {<<: *evidence5, value: 40.6, units: us_per_layer}
  - serving_reduce: {<<: *evidence5, value: 1.77, units: us_per_transfer}

  - serving_weight_efficiency: &evidence6
      value: 0.802
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [tpu-v6e]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 23 of them in this
        scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 5, high: 36}
      - {dim: input_tokens, low: 1024, high: 8000}
      - {dim: output_tokens, low: 256, high: 1000}
      - {dim: active_parameters, low: 30697345280, high: 30697345280}
      - {dim: chips, low: 4, high: 4}
      - {dim: dp, low: 1, high: 1}
  - serving_cache_efficiency: {<<: *evidence6, value: 0.828, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence6, value: 0.515, units: dimensionless}
  - serving_block: {<<: *evidence6, value: 33.7, units: us_per_layer}
  - serving_reduce: {<<: *evidence6, value: 1.64, units: us_per_transfer}

  - serving_weight_efficiency: &evidence7
      value: 0.774
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [a100-sxm]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 21 of them in this
        scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 8, high: 179}
      - {dim: input_tokens, low: 1024, high: 8000}
      - {dim: output_tokens, low: 256, high: 1000}
      - {dim: active_parameters, low: 30697345280, high: 30697345280}
      - {dim: chips, low: 2, high: 2}
      - {dim: dp, low: 1, high: 1}
  - serving_cache_efficiency: {<<: *evidence7, value: 0.855, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence7, value: 0.575, units: dimensionless}
  - serving_block: {<<: *evidence7, value: 25.6, units: us_per_layer}
  - serving_reduce: {<<: *evidence7, value: 1.3, units: us_per_transfer}

  - serving_weight_efficiency: &evidence8
      value: 0.71
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [a40]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 231 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 1, high: 200}
      - {dim: input_tokens, low: 128, high: 512}
      - {dim: output_tokens, low: 128, high: 512}
      - {dim: active_parameters, low: 494032768, high: 7615616512}
      - {dim: chips, low: 1, high: 4}
      - {dim: dp, low: 1, high: 1}
      - {dim: pp, low: 2, high: 2}
  - serving_cache_efficiency: {<<: *evidence8, value: 0.854, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence8, value: 0.568, units: dimensionless}
  - serving_block: {<<: *evidence8, value: 50, units: us_per_layer}
  - serving_reduce: {<<: *evidence8, value: 1.31, units: us_per_transfer}

  - serving_weight_efficiency: &evidence9
      value: 0.774
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 788 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 1, high: 543}
      - {dim: input_tokens, low: 922, high: 15000}
      - {dim: output_tokens, low: 500, high: 8000}
      - {dim: active_parameters, low: 5750551872, high: 70553706496}
      - {dim: chips, low: 1, high: 8}
      - {dim: decode_dp, low: 1, high: 8}
      - {dim: draft_tokens, low: 1, high: 3}
      - {dim: dp, low: 1, high: 4}
      - {dim: recurrent_or_sparse_layers, low: 45, high: 78}
  - serving_cache_efficiency: {<<: *evidence9, value: 0.851, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence9, value: 0.572, units: dimensionless}
  - serving_block: {<<: *evidence9, value: 23.3, units: us_per_layer}
  - serving_reduce: {<<: *evidence9, value: 1.29, units: us_per_transfer}

  - serving_weight_efficiency: &evidence10
      value: 0.784
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b300]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 141 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 2, high: 2048}
      - {dim: input_tokens, low: 922, high: 7373}
      - {dim: output_tokens, low: 922, high: 922}
      - {dim: active_parameters, low: 11030537216, high: 37552282624}
      - {dim: chips, low: 1, high: 8}
      - {dim: decode_dp, low: 1, high: 8}
      - {dim: draft_tokens, low: 1, high: 3}
      - {dim: dp, low: 1, high: 2}
      - {dim: recurrent_or_sparse_layers, low: 45, high: 45}
  - serving_cache_efficiency: {<<: *evidence10, value: 0.855, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence10, value: 0.58, units: dimensionless}
  - serving_block: {<<: *evidence10, value: 24.1, units: us_per_layer}
  - serving_reduce: {<<: *evidence10, value: 1.3, units: us_per_transfer}

  - serving_weight_efficiency: &evidence11
      value: 0.78
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [gb200-nvl72]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 142 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 1, high: 807}
      - {dim: input_tokens, low: 922, high: 15000}
      - {dim: output_tokens, low: 500, high: 7373}
      - {dim: active_parameters, low: 5750551872, high: 37552282624}
      - {dim: chips, low: 2, high: 48}
      - {dim: decode_dp, low: 1, high: 48}
      - {dim: draft_tokens, low: 1, high: 3}
      - {dim: dp, low: 1, high: 1}
  - serving_cache_efficiency: {<<: *evidence11, value: 0.853, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence11, value: 0.572, units: dimensionless}
  - serving_block: {<<: *evidence11, value: 21.6, units: us_per_layer}
  - serving_reduce: {<<: *evidence11, value: 1.3, units: us_per_transfer}

  - serving_weight_efficiency: &evidence12
      value: 0.784
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [gb300]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 76 of them in this
        scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 1, high: 768}
      - {dim: input_tokens, low: 922, high: 7373}
      - {dim: output_tokens, low: 922, high: 7373}
      - {dim: active_parameters, low: 37552282624, high: 37552282624}
      - {dim: chips, low: 4, high: 32}
      - {dim: decode_dp, low: 1, high: 32}
      - {dim: draft_tokens, low: 1, high: 3}
  - serving_cache_efficiency: {<<: *evidence12, value: 0.855, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence12, value: 0.582, units: dimensionless}
  - serving_block: {<<: *evidence12, value: 22.5, units: us_per_layer}
  - serving_reduce: {<<: *evidence12, value: 1.3, units: us_per_transfer}

  - serving_weight_efficiency: &evidence13
      value: 0.808
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [h100]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 792 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 1, high: 512}
      - {dim: input_tokens, low: 51, high: 8000}
      - {dim: output_tokens, low: 63, high: 8000}
      - {dim: active_parameters, low: 5750551872, high: 405853388800}
      - {dim: chips, low: 1, high: 16}
      - {dim: decode_dp, low: 1, high: 16}
      - {dim: network_nodes, low: 2, high: 2}
      - {dim: draft_tokens, low: 1, high: 3}
      - {dim: dp, low: 1, high: 4}
  - serving_cache_efficiency: {<<: *evidence13, value: 0.858, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence13, value: 0.575, units: dimensionless}
  - serving_block: {<<: *evidence13, value: 19.9, units: us_per_layer}
  - serving_reduce: {<<: *evidence13, value: 1.3, units: us_per_transfer}

  - serving_weight_efficiency: &evidence14
      value: 0.771
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [h200]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 397 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 1, high: 512}
      - {dim: input_tokens, low: 922, high: 8000}
      - {dim: output_tokens, low: 100, high: 8000}
      - {dim: active_parameters, low: 5750551872, high: 70553706496}
      - {dim: chips, low: 1, high: 8}
      - {dim: decode_dp, low: 8, high: 8}
      - {dim: dp, low: 1, high: 1}
      - {dim: recurrent_or_sparse_layers, low: 45, high: 78}
  - serving_cache_efficiency: {<<: *evidence14, value: 0.856, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence14, value: 0.575, units: dimensionless}
  - serving_block: {<<: *evidence14, value: 24.8, units: us_per_layer}
  - serving_reduce: {<<: *evidence14, value: 1.3, units: us_per_transfer}

  - serving_weight_efficiency: &evidence15
      value: 0.768
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [l40s]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 49 of them in this
        scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 1, high: 200}
      - {dim: input_tokens, low: 465, high: 1410}
      - {dim: output_tokens, low: 170, high: 1000}
      - {dim: active_parameters, low: 3353032704, high: 8030261248}
      - {dim: chips, low: 1, high: 1}
      - {dim: dp, low: 1, high: 1}
  - serving_cache_efficiency: {<<: *evidence15, value: 0.852, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence15, value: 0.574, units: dimensionless}
  - serving_block: {<<: *evidence15, value: 26.1, units: us_per_layer}
  - serving_reduce: {<<: *evidence15, value: 1.3, units: us_per_transfer}

  - serving_weight_efficiency: &evidence16
      value: 0.8
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [rtx-pro-6000]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 82 of them in this
        scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 1, high: 400}
      - {dim: input_tokens, low: 100, high: 8000}
      - {dim: output_tokens, low: 1000, high: 8000}
      - {dim: active_parameters, low: 3353032704, high: 70553706496}
      - {dim: chips, low: 1, high: 4}
      - {dim: dp, low: 1, high: 1}
      - {dim: recurrent_or_sparse_layers, low: 36, high: 36}
      - {dim: pp, low: 4, high: 4}
  - serving_cache_efficiency: {<<: *evidence16, value: 0.859, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence16, value: 0.58, units: dimensionless}
  - serving_block: {<<: *evidence16, value: 23.6, units: us_per_layer}
  - serving_reduce: {<<: *evidence16, value: 1.3, units: us_per_transfer}

  - serving_kernel_factor: &evidence17
      value: 1
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, mi300x, mi355x, rtx-pro-6000,
          tpu-v6e]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 3,030 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
  - serving_prefill_factor: {<<: *evidence17, value: 1, units: dimensionless}
  - serving_step: {<<: *evidence17, value: 503, units: us_per_step}
  - serving_sequence: {<<: *evidence17, value: 8.5, units: us_per_token}
  - serving_prefill_floors: {<<: *evidence17, value: 12, units: dimensionless}
  - serving_launch: {<<: *evidence17, value: 105, units: us_per_layer}
  - serving_request: {<<: *evidence17, value: 26800, units: us_per_request}
  - serving_intake: {<<: *evidence17, value: 1.64, units: us_per_token}
  - serving_wait_steps: {<<: *evidence17, value: 0.76, units: dimensionless}
  - serving_handover: {<<: *evidence17, value: 35900, units: us_per_request}

  - serving_kernel_factor: &evidence18
      value: 0.787
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, mi300x, mi355x, rtx-pro-6000,
          tpu-v6e]
        engine: [sglang]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 439 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
  - serving_prefill_factor: {<<: *evidence18, value: 1.09, units: dimensionless}
  - serving_step: {<<: *evidence18, value: 500, units: us_per_step}
  - serving_sequence: {<<: *evidence18, value: 9.38, units: us_per_token}
  - serving_prefill_floors: {<<: *evidence18, value: 12.7, units: dimensionless}
  - serving_launch: {<<: *evidence18, value: 112, units: us_per_layer}
  - serving_request: {<<: *evidence18, value: 137000, units: us_per_request}
  - serving_intake: {<<: *evidence18, value: 2.34, units: us_per_token}
  - serving_wait_steps: {<<: *evidence18, value: 0.817, units: dimensionless}
  - serving_handover: {<<: *evidence18, value: 32800, units: us_per_request}

  - serving_kernel_factor: &evidence19
      value: 0.694
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, mi300x, mi355x, rtx-pro-6000,
          tpu-v6e]
        engine: [trtllm]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 987 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
  - serving_prefill_factor: {<<: *evidence19, value: 0.681, units: dimensionless}
  - serving_step: {<<: *evidence19, value: 502, units: us_per_step}
  - serving_sequence: {<<: *evidence19, value: 7.08, units: us_per_token}
  - serving_prefill_floors: {<<: *evidence19, value: 19.9, units: dimensionless}
  - serving_launch: {<<: *evidence19, value: 92.4, units: us_per_layer}
  - serving_request: {<<: *evidence19, value: 12500, units: us_per_request}
  - serving_intake: {<<: *evidence19, value: 1.11, units: us_per_token}
  - serving_wait_steps: {<<: *evidence19, value: 1.26, units: dimensionless}
  - serving_handover: {<<: *evidence19, value: 22000, units: us_per_request}

  - serving_kernel_factor: &evidence20
      value: 0.815
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, mi300x, mi355x, rtx-pro-6000,
          tpu-v6e]
        engine: [vllm]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted with the other serving terms, which overlap it, on 3,030 runs, 1,604 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
  - serving_prefill_factor: {<<: *evidence20, value: 0.877, units: dimensionless}
  - serving_step: {<<: *evidence20, value: 622, units: us_per_step}
  - serving_sequence: {<<: *evidence20, value: 8.69, units: us_per_token}
  - serving_prefill_floors: {<<: *evidence20, value: 9.56, units: dimensionless}
  - serving_launch: {<<: *evidence20, value: 75.2, units: us_per_layer}
  - serving_request: {<<: *evidence20, value: 14100, units: us_per_request}
  - serving_intake: {<<: *evidence20, value: 1.56, units: us_per_token}
  - serving_wait_steps: {<<: *evidence20, value: 0.439, units: dimensionless}
  - serving_handover: {<<: *evidence20, value: 46800, units: us_per_request}

  - serving_tpot_borrowed_error: &evidence21
      value: 0.0762
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, mi300x, mi355x, rtx-pro-6000,
          tpu-v6e]
      sources:
      - {kind: measured_case, cite: 'measurement:disaggregated@094389cb79dd6bf67d0e8aacef220aa919dc56f4a69ef239a36c8e57c0b48f77',
        role: primary}
      - {kind: measured_case, cite: 'measurement:hybrid-and-sparse@647ba23db5e41cfaec502ad0869e31ba85d0f7c9719a52b00662f08dad52d2a0',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-a40@89e176cae3b3c1a785d14ca361f6fd0ded573cd860179e468baf45e7ba4b87fc',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-cloudrift@a12cf4155e33478cd9e83d9f42413a67b717cc6ef35bcd0013c4e50c08b1f8ed',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-dstack@c0a88d223d8eaf5f7d9b292eb4cd912f82a6cc7406ba70a30f53f6989492cd2a',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-gemma-tpu-a100@e858057ce35fa39de871fb1809450771ded13301000ad3748dab0102af5f635e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-inferno@dbc45014ff6965fe5bd7887b8fbf87b984c35236d8201adbc37a04a508897172',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-kubecon@8aa9fecb2b90baf5c55b8c5379e5a117a2a1f4aac706adb79de902d2ddc15844',
        role: primary}
      - {kind: measured_case, cite: 'measurement:independent-sonnet@06ccdf859c64f1e57ab26ba360499261f4f0153216c16098719ab1e1d7747e0b',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c',
        role: primary}
      - {kind: measured_case, cite: 'measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63',
        role: primary}
      - {kind: measured_case, cite: 'measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e',
        role: primary}
      - {kind: measured_case, cite: 'measurement:speculative@0168e2af839b58ffb43bdb514173feb8e9f59ae22bb76b5b037de7b47dc46f42',
        role: primary}
      - {kind: publication, cite: 'Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md
          lists them', role: supporting}
      - {kind: model, cite: 'calibrate:{}', role: supporting}
      rationale: Fitted so that nine in ten held-out runs are within the error.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
  - serving_tpot_foreign_error: {<<: *evidence21, value: 0.188, units: dimensionless}
  - serving_tpot_near_error: {<<: *evidence21, value: 0.0445, units: dimensionless}
  - serving_tpot_far_error: {<<: *evidence21, value: 0.0484, units: dimensionless}
  - serving_tpot_knee_error: {<<: *evidence21, value: 0.129, units: dimensionless}
  - serving_tpot_queue_error: {<<: *evidence21, value: 0.0409, units: dimensionless}
  - serving_tpot_crowd_error: {<<: *evidence21, value: 0.173, units: dimensionless}
  - serving_tpot_pools_error: {<<: *evidence21, value: 0.0448, units: dimensionless}
  - serving_tpot_drafts_error: {<<: *evidence21, value: 0.142, units: dimensionless}
  - serving_tpot_layers_error: {<<: *evidence21, value: 0.0259, units: dimensionless}
  - serving_tpot_tail_error: {<<: *evidence21, value: 0.451, units: dimensionless}
  - serving_tpot_open_loop: {<<: *evidence21, value: 1.12, units: dimensionless}
  - serving_tpot_margin: {<<: *evidence21, value: 0.9, units: dimensionless}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0254, units: dimensionless,
      scope: {hardware: [a100-sxm]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0102, units: dimensionless,
      scope: {hardware: [a40]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.00571, units: dimensionless,
      scope: {hardware: [b200]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0128, units: dimensionless,
      scope: {hardware: [b300]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0128, units: dimensionless,
      scope: {hardware: [gb200-nvl72]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0166, units: dimensionless,
      scope: {hardware: [gb300]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0057, units: dimensionless,
      scope: {hardware: [h100]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.00795, units: dimensionless,
      scope: {hardware: [h200]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0195, units: dimensionless,
      scope: {hardware: [l40s]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0145, units: dimensionless,
      scope: {hardware: [mi300x]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0114, units: dimensionless,
      scope: {hardware: [mi355x]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0161, units: dimensionless,
      scope: {hardware: [rtx-pro-6000]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0248, units: dimensionless,
      scope: {hardware: [tpu-v6e]}}
  - serving_tpot_engine_error: {<<: *evidence21, value: 0.189, units: dimensionless}
  - serving_tpot_engine_error: {<<: *evidence21, value: 0.172, units: dimensionless,
      scope: {hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, mi300x, mi355x, rtx-pro-6000,
    tpu-v6e], engine: [sglang]}}
  - serving_tpot_engine_error: {<<: *evidence21, value: 0.146, units: dimensionless,
      scope: {hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, mi300x, mi355x, rtx-pro-6000,
    tpu-v6e], engine: [trtllm]}}
  - serving_tpot_engine_error: {<<: *evidence21, value: 0.118, units: dimensionless,
      scope: {hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, mi300x, mi355x, rtx-pro-6000,
    tpu-v6e], engine: [vllm]}}
  - serving_ttft_borrowed_error: {<<: *evidence21, value: 0.141, units: dimensionless}
  - serving_ttft_foreign_error: {<<: *evidence21, value: 0.233, units: dimensionless}
  - serving_ttft_near_error: {<<: *evidence21, value: 0.11, units: dimensionless}
  - serving_ttft_far_error: {<<: *evidence21, value: 0.06, units: dimensionless}
  - serving_ttft_knee_error: {<<: *evidence21, value: 0.236, units: dimensionless}
  - serving_ttft_queue_error: {<<: *evidence21, value: 0.722, units: dimensionless}
  - serving_ttft_crowd_error: {<<: *evidence21, value: 0.285, units: dimensionless}
  - serving_ttft_pools_error: {<<: *evidence21, value: 0.561, units: dimensionless}
  - serving_ttft_drafts_error: {<<: *evidence21, value: 0.125, units: dimensionless}
  - serving_ttft_layers_error: {<<: *evidence21, value: 0.2, units: dimensionless}
  - serving_ttft_tail_error: {<<: *evidence21, value: 0.39, units: dimensionless}
  - serving_ttft_open_loop: {<<: *evidence21, value: 1.04, units: dimensionless}
  - serving_ttft_margin: {<<: *evidence21, value: 1.13, units: dimensionless}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.234, units: dimensionless,
      scope: {hardware: [a100-sxm]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.0946, units: dimensionless,
      scope: {hardware: [a40]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.0527, units: dimensionless,
      scope: {hardware: [b200]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.118, units: dimensionless,
      scope: {hardware: [b300]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.118, units: dimensionless,
      scope: {hardware: [gb200-nvl72]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.153, units: dimensionless,
      scope: {hardware: [gb300]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.0526, units: dimensionless,
      scope: {hardware: [h100]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.0734, units: dimensionless,
      scope: {hardware: [h200]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.18, units: dimensionless,
      scope: {hardware: [l40s]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.133, units: dimensionless,
      scope: {hardware: [mi300x]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.105, units: dimensionless,
      scope: {hardware: [mi355x]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.148, units: dimensionless,
      scope: {hardware: [rtx-pro-6000]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.229, units: dimensionless,
      scope: {hardware: [tpu-v6e]}}
  - serving_ttft_engine_error: {<<: *evidence21, value: 0.464, units: dimensionless}
  - serving_ttft_engine_error: {<<: *evidence21, value: 0.442, units: dimensionless,
      scope: {hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, mi300x, mi355x, rtx-pro-6000,
    tpu-v6e], engine: [sglang]}}
  - serving_ttft_engine_error: {<<: *evidence21, value: 0.336, units: dimensionless,
      scope: {hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, mi300x, mi355x, rtx-pro-6000,
    tpu-v6e], engine: [trtllm]}}
  - serving_ttft_engine_error: {<<: *evidence21, value: 0.228, units: dimensionless,
      scope: {hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, mi300x, mi355x, rtx-pro-6000,
    tpu-v6e], engine: [vllm]}}
