kind: CoefficientSet
name: baseline-serving
coefficients:
  - serving_weight_efficiency:
      value: 0.932
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It multiplies the bandwidth at which weights are read. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_cache_efficiency:
      value: 0.719
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It multiplies the bandwidth at which the cache is read. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_matmul_efficiency:
      value: 0.782
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It multiplies the peak, for dense matrices. Fitted with the other serving terms, which overlap
        it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_ragged_efficiency:
      value: 0.202
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It multiplies the peak, for experts and attention. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_link_efficiency:
      value: 0.725
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It multiplies the bandwidth of a ring over the links. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_activation_passes:
      value: 35.7
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is how often a block moves a token''s hidden state. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_unpack_cost:
      value: 0.672
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the extra time, in reads, to unpack 4-bit weights. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_block:
      value: 44.9
      units: us_per_layer
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the floor of each attention, FFN or recurrent block. Fitted with the other serving
        terms, which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_special_cache:
      value: 95.1
      units: us_per_layer
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is added for each latent, index or recurrent cache. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_route:
      value: 1.14
      units: us_per_layer
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is added for each expert that a token visits. Fitted with the other serving terms, which
        overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_rescale:
      value: 12.1
      units: us_per_layer
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is added for each input of block-scaled FP8 matrices. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_unpack:
      value: 32.7
      units: us_per_layer
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is added for each block that unpacks 4-bit weights. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_sequence:
      value: 10.2
      units: us_per_token
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the time to schedule and sample one token. Fitted with the other serving terms, which
        overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_launch:
      value: 124
      units: us_per_layer
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is added for each block of a step that also prefills. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_interference:
      value: 0.799
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It multiplies the delay that others'' prefills add to a token. Fitted with the other serving
        terms, which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_request:
      value: 43500
      units: us_per_request
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the time to receive and tokenize a request. Fitted with the other serving terms, which
        overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_wait_steps:
      value: 1.93
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the steps that pass between arrival and the first token. Fitted with the other serving
        terms, which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_burst_share:
      value: 0.0646
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the share of others'' prefills that come first. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_wave_tokens:
      value: 208
      units: tokens
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the output length that halves waves of arrivals. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_interference:
      value: 0.551
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
        engine: [sglang]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It multiplies the delay that others'' prefills add to a token. Fitted with the other serving
        terms, which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_burst_share:
      value: 0.175
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
        engine: [sglang]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the share of others'' prefills that come first. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_interference:
      value: 0.835
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
        engine: [vllm]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It multiplies the delay that others'' prefills add to a token. Fitted with the other serving
        terms, which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_burst_share:
      value: 0.0366
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
        engine: [vllm]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the share of others'' prefills that come first. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 285 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 4
        high: 64
      - dim: input_tokens
        low: 922
        high: 7373
      - dim: output_tokens
        low: 922
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_tpot_median_error:
      value: 0.0998
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the median held-out error of TPOT, as a share of the measured time. Calibrated with
        {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.

  - serving_tpot_p90_error:
      value: 0.256
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the 90th-percentile held-out error of TPOT, as a share of the measured time. Calibrated
        with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.

  - serving_ttft_median_error:
      value: 0.42
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the median held-out error of TTFT, as a share of the measured time. Calibrated with
        {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.

  - serving_ttft_p90_error:
      value: 1.05
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [mi300x, mi355x]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the 90th-percentile held-out error of TTFT, as a share of the measured time. Calibrated
        with {"hold_out": "model"}.'
      validated: On 285 runs, with each model held out of the fit in turn.

  - serving_weight_efficiency:
      value: 0.953
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It multiplies the bandwidth at which weights are read. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_cache_efficiency:
      value: 0.756
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It multiplies the bandwidth at which the cache is read. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_matmul_efficiency:
      value: 0.8
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It multiplies the peak, for dense matrices. Fitted with the other serving terms, which overlap
        it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_ragged_efficiency:
      value: 0.329
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It multiplies the peak, for experts and attention. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_link_efficiency:
      value: 0.733
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It multiplies the bandwidth of a ring over the links. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_activation_passes:
      value: 26.5
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is how often a block moves a token''s hidden state. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_unpack_cost:
      value: 0.31
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the extra time, in reads, to unpack 4-bit weights. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_block:
      value: 32.6
      units: us_per_layer
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the floor of each attention, FFN or recurrent block. Fitted with the other serving
        terms, which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out":
        "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_special_cache:
      value: 33.8
      units: us_per_layer
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is added for each latent, index or recurrent cache. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_route:
      value: 1.03
      units: us_per_layer
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is added for each expert that a token visits. Fitted with the other serving terms, which
        overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_rescale:
      value: 10.7
      units: us_per_layer
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is added for each input of block-scaled FP8 matrices. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_unpack:
      value: 28.3
      units: us_per_layer
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is added for each block that unpacks 4-bit weights. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_sequence:
      value: 8.9
      units: us_per_token
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the time to schedule and sample one token. Fitted with the other serving terms, which
        overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_launch:
      value: 104
      units: us_per_layer
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is added for each block of a step that also prefills. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_interference:
      value: 0.683
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It multiplies the delay that others'' prefills add to a token. Fitted with the other serving
        terms, which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out":
        "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_request:
      value: 18600
      units: us_per_request
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the time to receive and tokenize a request. Fitted with the other serving terms, which
        overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_wait_steps:
      value: 1.73
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the steps that pass between arrival and the first token. Fitted with the other serving
        terms, which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out":
        "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_burst_share:
      value: 0.104
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the share of others'' prefills that come first. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_wave_tokens:
      value: 197
      units: tokens
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the output length that halves waves of arrivals. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_interference:
      value: 0.398
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
        engine: [sglang]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It multiplies the delay that others'' prefills add to a token. Fitted with the other serving
        terms, which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out":
        "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_burst_share:
      value: 0.281
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
        engine: [sglang]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the share of others'' prefills that come first. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_interference:
      value: 0.67
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
        engine: [trtllm]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It multiplies the delay that others'' prefills add to a token. Fitted with the other serving
        terms, which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out":
        "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_burst_share:
      value: 0.0571
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
        engine: [trtllm]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the share of others'' prefills that come first. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_interference:
      value: 0.732
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
        engine: [vllm]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It multiplies the delay that others'' prefills add to a token. Fitted with the other serving
        terms, which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out":
        "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_burst_share:
      value: 0.059
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
        engine: [vllm]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the share of others'' prefills that come first. Fitted with the other serving terms,
        which overlap it, on 1,912 runs, 1,627 of them on these parts. Calibrated with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
      fit_range:
      - dim: requests
        low: 1
        high: 1024
      - dim: input_tokens
        low: 922
        high: 15000
      - dim: output_tokens
        low: 100
        high: 7373
      - dim: chips
        low: 1
        high: 8
      - dim: network_nodes
        low: 1
        high: 1

  - serving_tpot_median_error:
      value: 0.11
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the median held-out error of TPOT, as a share of the measured time. Calibrated with
        {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.

  - serving_tpot_p90_error:
      value: 0.312
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the 90th-percentile held-out error of TPOT, as a share of the measured time. Calibrated
        with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.

  - serving_ttft_median_error:
      value: 0.288
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the median held-out error of TTFT, as a share of the measured time. Calibrated with
        {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.

  - serving_ttft_p90_error:
      value: 0.801
      units: dimensionless
      method: calibrated
      fitted: true
      scope:
        hardware: [b200, b300, gb200-nvl72, h100, h200]
      sources:
      - kind: measured_case
        cite: measurement:inferencemax-2025@5e11d02833c5a3ab5485c2a6ae2b75b9f7e35fd12ec07c06ebf8c0e7480ed33c
        role: primary
      - kind: measured_case
        cite: measurement:inferencex-2026@379510d9961f9c46aa6e26e6cb9474d20fadd44c799bb260aaf48eb814efbf63
        role: primary
      - kind: measured_case
        cite: measurement:nvidia@be6d94a93dd04f39e1cf5ed725ab79fe14ed77bfb7637da4bc19442baf27770e
        role: primary
      - kind: publication
        cite: SemiAnalysis's InferenceMAX runs, as copied in https://github.com/denosys/InferenceMAX/tree/f429381
        role: supporting
      - kind: publication
        cite: SemiAnalysis's InferenceX runs, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      - kind: publication
        cite: NVIDIA's runs, in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a
        role: supporting
      rationale: 'It is the 90th-percentile held-out error of TTFT, as a share of the measured time. Calibrated
        with {"hold_out": "model"}.'
      validated: On 1,627 runs, with each model held out of the fit in turn.
