# Written by `python -m benchmarks.serving_starter DATA`. docs/serving.md explains the terms.
# `<<: *name` takes the keys that an entry does not state from the entry marked `&name`.
kind: CoefficientSet
name: baseline-serving
coefficients:
  - serving_ragged_efficiency: &evidence1
      value: 0.124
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 288 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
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

  - serving_ragged_efficiency: &evidence2
      value: 0.239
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 23 of them in this
        scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 5, high: 36}
      - {dim: input_tokens, low: 1024, high: 8000}
      - {dim: output_tokens, low: 256, high: 1000}
      - {dim: active_parameters, low: 30697345280, high: 30697345280}
      - {dim: chips, low: 4, high: 4}
      - {dim: dp, low: 1, high: 1}
  - serving_attention_efficiency: {<<: *evidence2, value: 0.78, units: dimensionless}
  - serving_exchange_efficiency: {<<: *evidence2, value: 0.466, units: dimensionless}
  - serving_network_efficiency: {<<: *evidence2, value: 0.232, units: dimensionless}
  - serving_transfer_efficiency: {<<: *evidence2, value: 0.593, units: dimensionless}
  - serving_expert_spread: {<<: *evidence2, value: 0.645, units: dimensionless}
  - serving_activation_passes: {<<: *evidence2, value: 14.3, units: dimensionless}
  - serving_route_passes: {<<: *evidence2, value: 9.54, units: dimensionless}
  - serving_unpack_cost: {<<: *evidence2, value: 0.506, units: dimensionless}
  - serving_special_cache: {<<: *evidence2, value: 45.1, units: us_per_layer}
  - serving_recurrent: {<<: *evidence2, value: 28.5, units: us_per_layer}
  - serving_index: {<<: *evidence2, value: 34.6, units: us_per_layer}
  - serving_route: {<<: *evidence2, value: 1.84, units: us_per_layer}
  - serving_quantize: {<<: *evidence2, value: 1.52, units: us_per_layer}
  - serving_rescale: {<<: *evidence2, value: 9.3, units: us_per_layer}
  - serving_unpack: {<<: *evidence2, value: 31.5, units: us_per_layer}
  - serving_exchange: {<<: *evidence2, value: 26.8, units: us_per_transfer}
  - serving_draft_layers: {<<: *evidence2, value: 2.02, units: dimensionless}
  - serving_acceptance: {<<: *evidence2, value: 0.8, units: dimensionless}
  - serving_length_spread: {<<: *evidence2, value: 0.0556, units: dimensionless}
  - serving_drift_tokens: {<<: *evidence2, value: 899, units: tokens}

  - serving_ragged_efficiency: &evidence3
      value: 0.273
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 2,707 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 1, high: 2048}
      - {dim: input_tokens, low: 51, high: 8000}
      - {dim: output_tokens, low: 63, high: 8000}
      - {dim: active_parameters, low: 494032768, high: 405853388800}
      - {dim: chips, low: 1, high: 48}
      - {dim: decode_dp, low: 1, high: 48}
      - {dim: network_nodes, low: 2, high: 2}
      - {dim: draft_tokens, low: 1, high: 3}
      - {dim: dp, low: 1, high: 4}
      - {dim: recurrent_or_sparse_layers, low: 36, high: 78}
      - {dim: pp, low: 2, high: 4}
  - serving_attention_efficiency: {<<: *evidence3, value: 0.884, units: dimensionless}
  - serving_exchange_efficiency: {<<: *evidence3, value: 0.597, units: dimensionless}
  - serving_network_efficiency: {<<: *evidence3, value: 0.133, units: dimensionless}
  - serving_transfer_efficiency: {<<: *evidence3, value: 0.578, units: dimensionless}
  - serving_expert_spread: {<<: *evidence3, value: 0.643, units: dimensionless}
  - serving_activation_passes: {<<: *evidence3, value: 10.5, units: dimensionless}
  - serving_route_passes: {<<: *evidence3, value: 12.2, units: dimensionless}
  - serving_unpack_cost: {<<: *evidence3, value: 0.424, units: dimensionless}
  - serving_special_cache: {<<: *evidence3, value: 33.4, units: us_per_layer}
  - serving_recurrent: {<<: *evidence3, value: 25.9, units: us_per_layer}
  - serving_index: {<<: *evidence3, value: 26, units: us_per_layer}
  - serving_route: {<<: *evidence3, value: 1.49, units: us_per_layer}
  - serving_quantize: {<<: *evidence3, value: 1.42, units: us_per_layer}
  - serving_rescale: {<<: *evidence3, value: 7.17, units: us_per_layer}
  - serving_unpack: {<<: *evidence3, value: 28.9, units: us_per_layer}
  - serving_exchange: {<<: *evidence3, value: 21.5, units: us_per_transfer}
  - serving_draft_layers: {<<: *evidence3, value: 2.06, units: dimensionless}
  - serving_acceptance: {<<: *evidence3, value: 0.799, units: dimensionless}
  - serving_length_spread: {<<: *evidence3, value: 0.0674, units: dimensionless}
  - serving_drift_tokens: {<<: *evidence3, value: 1240, units: tokens}

  - serving_weight_efficiency: &evidence4
      value: 0.715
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 106 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 4, high: 319}
      - {dim: input_tokens, low: 215, high: 7373}
      - {dim: output_tokens, low: 121, high: 7373}
      - {dim: active_parameters, low: 5750551872, high: 405853388800}
      - {dim: chips, low: 1, high: 8}
      - {dim: dp, low: 1, high: 1}
  - serving_cache_efficiency: {<<: *evidence4, value: 0.569, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence4, value: 0.259, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence4, value: 0.797, units: dimensionless}
  - serving_block: {<<: *evidence4, value: 31.4, units: us_per_layer}
  - serving_reduce: {<<: *evidence4, value: 1.82, units: us_per_transfer}

  - serving_weight_efficiency: &evidence5
      value: 0.862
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 182 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 4, high: 64}
      - {dim: input_tokens, low: 922, high: 7373}
      - {dim: output_tokens, low: 922, high: 7373}
      - {dim: active_parameters, low: 5750551872, high: 70553706496}
      - {dim: chips, low: 1, high: 8}
      - {dim: dp, low: 1, high: 1}
  - serving_cache_efficiency: {<<: *evidence5, value: 0.584, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence5, value: 0.4, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence5, value: 0.828, units: dimensionless}
  - serving_block: {<<: *evidence5, value: 33.1, units: us_per_layer}
  - serving_reduce: {<<: *evidence5, value: 1.88, units: us_per_transfer}

  - serving_weight_efficiency: &evidence6
      value: 0.819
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 23 of them in this
        scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 5, high: 36}
      - {dim: input_tokens, low: 1024, high: 8000}
      - {dim: output_tokens, low: 256, high: 1000}
      - {dim: active_parameters, low: 30697345280, high: 30697345280}
      - {dim: chips, low: 4, high: 4}
      - {dim: dp, low: 1, high: 1}
  - serving_cache_efficiency: {<<: *evidence6, value: 0.647, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence6, value: 0.254, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence6, value: 0.632, units: dimensionless}
  - serving_block: {<<: *evidence6, value: 23.4, units: us_per_layer}
  - serving_reduce: {<<: *evidence6, value: 1.85, units: us_per_transfer}

  - serving_weight_efficiency: &evidence7
      value: 0.798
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 21 of them in this
        scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 9, high: 179}
      - {dim: input_tokens, low: 1024, high: 8000}
      - {dim: output_tokens, low: 256, high: 1000}
      - {dim: active_parameters, low: 30697345280, high: 30697345280}
      - {dim: chips, low: 2, high: 2}
      - {dim: dp, low: 1, high: 1}
  - serving_cache_efficiency: {<<: *evidence7, value: 0.789, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence7, value: 0.462, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence7, value: 0.4, units: dimensionless}
  - serving_block: {<<: *evidence7, value: 22.4, units: us_per_layer}
  - serving_reduce: {<<: *evidence7, value: 1.56, units: us_per_transfer}

  - serving_weight_efficiency: &evidence8
      value: 0.695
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 231 of them in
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
  - serving_cache_efficiency: {<<: *evidence8, value: 0.781, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence8, value: 0.61, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence8, value: 0.119, units: dimensionless}
  - serving_block: {<<: *evidence8, value: 54.9, units: us_per_layer}
  - serving_reduce: {<<: *evidence8, value: 1.58, units: us_per_transfer}

  - serving_weight_efficiency: &evidence9
      value: 0.808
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 787 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 1, high: 543}
      - {dim: input_tokens, low: 922, high: 8000}
      - {dim: output_tokens, low: 922, high: 8000}
      - {dim: active_parameters, low: 5750551872, high: 70553706496}
      - {dim: chips, low: 1, high: 8}
      - {dim: decode_dp, low: 1, high: 8}
      - {dim: draft_tokens, low: 1, high: 3}
      - {dim: dp, low: 1, high: 4}
      - {dim: recurrent_or_sparse_layers, low: 45, high: 78}
  - serving_cache_efficiency: {<<: *evidence9, value: 0.748, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence9, value: 0.499, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence9, value: 0.407, units: dimensionless}
  - serving_block: {<<: *evidence9, value: 18.2, units: us_per_layer}
  - serving_reduce: {<<: *evidence9, value: 1.46, units: us_per_transfer}

  - serving_weight_efficiency: &evidence10
      value: 0.86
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 141 of them in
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
  - serving_cache_efficiency: {<<: *evidence10, value: 0.817, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence10, value: 0.538, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence10, value: 0.614, units: dimensionless}
  - serving_block: {<<: *evidence10, value: 18.4, units: us_per_layer}
  - serving_reduce: {<<: *evidence10, value: 1.52, units: us_per_transfer}

  - serving_weight_efficiency: &evidence11
      value: 0.817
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 141 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 1, high: 807}
      - {dim: input_tokens, low: 922, high: 7373}
      - {dim: output_tokens, low: 500, high: 7373}
      - {dim: active_parameters, low: 5750551872, high: 37552282624}
      - {dim: chips, low: 2, high: 48}
      - {dim: decode_dp, low: 1, high: 48}
      - {dim: draft_tokens, low: 1, high: 3}
      - {dim: dp, low: 1, high: 1}
  - serving_cache_efficiency: {<<: *evidence11, value: 0.783, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence11, value: 0.483, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence11, value: 0.436, units: dimensionless}
  - serving_block: {<<: *evidence11, value: 17.5, units: us_per_layer}
  - serving_reduce: {<<: *evidence11, value: 1.46, units: us_per_transfer}

  - serving_weight_efficiency: &evidence12
      value: 0.883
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 76 of them in this
        scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 1, high: 1024}
      - {dim: input_tokens, low: 922, high: 7373}
      - {dim: output_tokens, low: 922, high: 7373}
      - {dim: active_parameters, low: 37552282624, high: 37552282624}
      - {dim: chips, low: 4, high: 32}
      - {dim: decode_dp, low: 1, high: 32}
      - {dim: draft_tokens, low: 1, high: 3}
  - serving_cache_efficiency: {<<: *evidence12, value: 0.821, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence12, value: 0.514, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence12, value: 0.421, units: dimensionless}
  - serving_block: {<<: *evidence12, value: 17.9, units: us_per_layer}
  - serving_reduce: {<<: *evidence12, value: 1.51, units: us_per_transfer}

  - serving_weight_efficiency: &evidence13
      value: 0.852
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 782 of them in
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
  - serving_cache_efficiency: {<<: *evidence13, value: 0.839, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence13, value: 0.736, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence13, value: 0.407, units: dimensionless}
  - serving_block: {<<: *evidence13, value: 20.9, units: us_per_layer}
  - serving_reduce: {<<: *evidence13, value: 1.8, units: us_per_transfer}

  - serving_weight_efficiency: &evidence14
      value: 0.842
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 397 of them in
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
  - serving_cache_efficiency: {<<: *evidence14, value: 0.792, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence14, value: 0.751, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence14, value: 0.407, units: dimensionless}
  - serving_block: {<<: *evidence14, value: 22, units: us_per_layer}
  - serving_reduce: {<<: *evidence14, value: 1.5, units: us_per_transfer}

  - serving_weight_efficiency: &evidence15
      value: 0.757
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 49 of them in this
        scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
      fit_range:
      - {dim: requests, low: 1, high: 200}
      - {dim: input_tokens, low: 465, high: 1410}
      - {dim: output_tokens, low: 170, high: 1000}
      - {dim: active_parameters, low: 3353032704, high: 8030261248}
      - {dim: chips, low: 1, high: 1}
      - {dim: dp, low: 1, high: 1}
  - serving_cache_efficiency: {<<: *evidence15, value: 0.765, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence15, value: 0.4, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence15, value: 0.407, units: dimensionless}
  - serving_block: {<<: *evidence15, value: 22.5, units: us_per_layer}
  - serving_reduce: {<<: *evidence15, value: 1.56, units: us_per_transfer}

  - serving_weight_efficiency: &evidence16
      value: 0.925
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 82 of them in this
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
  - serving_cache_efficiency: {<<: *evidence16, value: 0.881, units: dimensionless}
  - serving_matmul_efficiency: {<<: *evidence16, value: 0.626, units: dimensionless}
  - serving_link_efficiency: {<<: *evidence16, value: 0.436, units: dimensionless}
  - serving_block: {<<: *evidence16, value: 20, units: us_per_layer}
  - serving_reduce: {<<: *evidence16, value: 1.55, units: us_per_transfer}

  - serving_step: &evidence17
      value: 287
      units: us_per_step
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 3,018 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
  - serving_sequence: {<<: *evidence17, value: 9.68, units: us_per_token}
  - serving_prefill_floors: {<<: *evidence17, value: 1.65, units: dimensionless}
  - serving_launch_floors: {<<: *evidence17, value: 16, units: dimensionless}
  - serving_request: {<<: *evidence17, value: 15800, units: us_per_request}
  - serving_intake: {<<: *evidence17, value: 0.911, units: us_per_token}
  - serving_wait_steps: {<<: *evidence17, value: 0.462, units: dimensionless}
  - serving_handover: {<<: *evidence17, value: 72200, units: us_per_request}
  - serving_pool_factor: {<<: *evidence17, value: 1.02, units: dimensionless}

  - serving_step: &evidence18
      value: 260
      units: us_per_step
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 439 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
  - serving_sequence: {<<: *evidence18, value: 12.9, units: us_per_token}
  - serving_prefill_floors: {<<: *evidence18, value: 2.14, units: dimensionless}
  - serving_launch_floors: {<<: *evidence18, value: 15.8, units: dimensionless}
  - serving_request: {<<: *evidence18, value: 63900, units: us_per_request}
  - serving_intake: {<<: *evidence18, value: 0.995, units: us_per_token}
  - serving_wait_steps: {<<: *evidence18, value: 0.56, units: dimensionless}
  - serving_handover: {<<: *evidence18, value: 82800, units: us_per_request}
  - serving_pool_factor: {<<: *evidence18, value: 1.03, units: dimensionless}

  - serving_step: &evidence19
      value: 231
      units: us_per_step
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 985 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
  - serving_sequence: {<<: *evidence19, value: 6.4, units: us_per_token}
  - serving_prefill_floors: {<<: *evidence19, value: 1.47, units: dimensionless}
  - serving_launch_floors: {<<: *evidence19, value: 19.6, units: dimensionless}
  - serving_request: {<<: *evidence19, value: 9500, units: us_per_request}
  - serving_intake: {<<: *evidence19, value: 0.748, units: us_per_token}
  - serving_wait_steps: {<<: *evidence19, value: 0.402, units: dimensionless}
  - serving_handover: {<<: *evidence19, value: 43700, units: us_per_request}
  - serving_pool_factor: {<<: *evidence19, value: 0.846, units: dimensionless}

  - serving_step: &evidence20
      value: 344
      units: us_per_step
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
      rationale: Fitted with the other serving terms, which overlap it, on 3,018 runs, 1,594 of them in
        this scope.
      validated: With each configuration, model, measurement and part held out of the fit in turn.
  - serving_sequence: {<<: *evidence20, value: 9.92, units: us_per_token}
  - serving_prefill_floors: {<<: *evidence20, value: 1.93, units: dimensionless}
  - serving_launch_floors: {<<: *evidence20, value: 16.1, units: dimensionless}
  - serving_request: {<<: *evidence20, value: 7710, units: us_per_request}
  - serving_intake: {<<: *evidence20, value: 0.766, units: us_per_token}
  - serving_wait_steps: {<<: *evidence20, value: 0.342, units: dimensionless}
  - serving_handover: {<<: *evidence20, value: 76200, units: us_per_request}
  - serving_pool_factor: {<<: *evidence20, value: 1.27, units: dimensionless}

  - serving_tpot_borrowed_error: &evidence21
      value: 0.103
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
  - serving_tpot_foreign_error: {<<: *evidence21, value: 0.239, units: dimensionless}
  - serving_tpot_near_error: {<<: *evidence21, value: 0.0587, units: dimensionless}
  - serving_tpot_far_error: {<<: *evidence21, value: 0.066, units: dimensionless}
  - serving_tpot_knee_error: {<<: *evidence21, value: 0.0442, units: dimensionless}
  - serving_tpot_queue_error: {<<: *evidence21, value: 0.0454, units: dimensionless}
  - serving_tpot_crowd_error: {<<: *evidence21, value: 0.142, units: dimensionless}
  - serving_tpot_burst_error: {<<: *evidence21, value: 0.0977, units: dimensionless}
  - serving_tpot_pools_error: {<<: *evidence21, value: 0.0278, units: dimensionless}
  - serving_tpot_drafts_error: {<<: *evidence21, value: 0.064, units: dimensionless}
  - serving_tpot_layers_error: {<<: *evidence21, value: 0.0254, units: dimensionless}
  - serving_tpot_open_loop: {<<: *evidence21, value: 1.41, units: dimensionless}
  - serving_tpot_margin: {<<: *evidence21, value: 1.14, units: dimensionless}
  - serving_tpot_tail: {<<: *evidence21, value: 1.25, units: dimensionless}
  - serving_tpot_blind_tail: {<<: *evidence21, value: 2.42, units: dimensionless}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0256, units: dimensionless,
      scope: {hardware: [a100-sxm]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0103, units: dimensionless,
      scope: {hardware: [a40]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.00577, units: dimensionless,
      scope: {hardware: [b200]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0129, units: dimensionless,
      scope: {hardware: [b300]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0129, units: dimensionless,
      scope: {hardware: [gb200-nvl72]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0167, units: dimensionless,
      scope: {hardware: [gb300]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.00579, units: dimensionless,
      scope: {hardware: [h100]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.00803, units: dimensionless,
      scope: {hardware: [h200]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0197, units: dimensionless,
      scope: {hardware: [l40s]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0146, units: dimensionless,
      scope: {hardware: [mi300x]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0115, units: dimensionless,
      scope: {hardware: [mi355x]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.0162, units: dimensionless,
      scope: {hardware: [rtx-pro-6000]}}
  - serving_tpot_part_error: {<<: *evidence21, value: 0.025, units: dimensionless,
      scope: {hardware: [tpu-v6e]}}
  - serving_tpot_engine_error: {<<: *evidence21, value: 0.157, units: dimensionless}
  - serving_tpot_engine_error: {<<: *evidence21, value: 0.101, units: dimensionless,
      scope: {hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, mi300x, mi355x, rtx-pro-6000,
    tpu-v6e], engine: [sglang]}}
  - serving_tpot_engine_error: {<<: *evidence21, value: 0.119, units: dimensionless,
      scope: {hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, mi300x, mi355x, rtx-pro-6000,
    tpu-v6e], engine: [trtllm]}}
  - serving_tpot_engine_error: {<<: *evidence21, value: 0.0884, units: dimensionless,
      scope: {hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, mi300x, mi355x, rtx-pro-6000,
    tpu-v6e], engine: [vllm]}}
  - serving_ttft_borrowed_error: {<<: *evidence21, value: 0.147, units: dimensionless}
  - serving_ttft_foreign_error: {<<: *evidence21, value: 0.47, units: dimensionless}
  - serving_ttft_near_error: {<<: *evidence21, value: 0.074, units: dimensionless}
  - serving_ttft_far_error: {<<: *evidence21, value: 0.132, units: dimensionless}
  - serving_ttft_knee_error: {<<: *evidence21, value: 0.222, units: dimensionless}
  - serving_ttft_queue_error: {<<: *evidence21, value: 0.438, units: dimensionless}
  - serving_ttft_crowd_error: {<<: *evidence21, value: 0.245, units: dimensionless}
  - serving_ttft_burst_error: {<<: *evidence21, value: 0.412, units: dimensionless}
  - serving_ttft_pools_error: {<<: *evidence21, value: 0.567, units: dimensionless}
  - serving_ttft_drafts_error: {<<: *evidence21, value: 0.158, units: dimensionless}
  - serving_ttft_layers_error: {<<: *evidence21, value: 0.165, units: dimensionless}
  - serving_ttft_open_loop: {<<: *evidence21, value: 0.786, units: dimensionless}
  - serving_ttft_margin: {<<: *evidence21, value: 1.42, units: dimensionless}
  - serving_ttft_tail: {<<: *evidence21, value: 1.25, units: dimensionless}
  - serving_ttft_blind_tail: {<<: *evidence21, value: 1.81, units: dimensionless}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.0893, units: dimensionless,
      scope: {hardware: [a100-sxm]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.0361, units: dimensionless,
      scope: {hardware: [a40]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.0201, units: dimensionless,
      scope: {hardware: [b200]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.0451, units: dimensionless,
      scope: {hardware: [b300]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.0451, units: dimensionless,
      scope: {hardware: [gb200-nvl72]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.0584, units: dimensionless,
      scope: {hardware: [gb300]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.0202, units: dimensionless,
      scope: {hardware: [h100]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.028, units: dimensionless,
      scope: {hardware: [h200]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.0689, units: dimensionless,
      scope: {hardware: [l40s]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.051, units: dimensionless,
      scope: {hardware: [mi300x]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.0402, units: dimensionless,
      scope: {hardware: [mi355x]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.0566, units: dimensionless,
      scope: {hardware: [rtx-pro-6000]}}
  - serving_ttft_part_error: {<<: *evidence21, value: 0.0872, units: dimensionless,
      scope: {hardware: [tpu-v6e]}}
  - serving_ttft_engine_error: {<<: *evidence21, value: 0.431, units: dimensionless}
  - serving_ttft_engine_error: {<<: *evidence21, value: 0.405, units: dimensionless,
      scope: {hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, mi300x, mi355x, rtx-pro-6000,
    tpu-v6e], engine: [sglang]}}
  - serving_ttft_engine_error: {<<: *evidence21, value: 0.314, units: dimensionless,
      scope: {hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, mi300x, mi355x, rtx-pro-6000,
    tpu-v6e], engine: [trtllm]}}
  - serving_ttft_engine_error: {<<: *evidence21, value: 0.217, units: dimensionless,
      scope: {hardware: [a100-sxm, a40, b200, b300, gb200-nvl72, gb300, h100, h200, l40s, mi300x, mi355x, rtx-pro-6000,
    tpu-v6e], engine: [vllm]}}
