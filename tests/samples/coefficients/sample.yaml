kind: CoefficientSet
name: sample
coefficients:
  - sample_rate:
      value: 1000.5
      units: bytes_per_us
      method: calibrated
      fitted: true
      scope:
        {hardware: [sample], model: [sample], fabric: [sample], tp: [2, 4], ep: [1],
         nodes_spanned: [2], engine: [vllm]}
      ci95: [900, 1100]
      sources: [{kind: measured_case, cite: A run, role: primary}]
      rationale: A reason.
      supersedes: An earlier fit
      validated: [decode, prefill]
      unsupported: Long contexts
      fit_range: [{dim: tokens, low: 0, high: 4096}, {dim: requests, low: 1, high: 1}]
      rate_basis: work
      measures: {time: device, execution: captured, harness: A script}
  - sample_rate:
      value: 900
      units: bytes_per_token
      method: transferred
      fitted: false
      scope: {hardware: [sample]}
      rationale: Another reason.
      transferred_from: hardware=other
      transfer_rule: Unchanged
      kernel_impls: [{library: a, variant: b, code_hash: "001234567890"}]
      measured_on: [{library: a, variant: c, code_hash: abcdef012345}]
  - sample_rate:
      value: 800
      units: bytes_per_us
      method: copied
      fitted: false
      scope: {hardware: [sample]}
      rationale: A third reason.
      copied_from: hardware=other
