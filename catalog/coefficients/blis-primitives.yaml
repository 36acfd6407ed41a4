# GEMM efficiency at a batch of b tokens is gemm_eps_max * b / (b + gemm_m_half).
kind: CoefficientSet
name: blis-primitives
coefficients:
  - gemm_eps_max_bf16:
      value: 1
      units: dimensionless
      method: measured
      fitted: true
      scope:
        hardware: [a100-sxm]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-primitives.yaml at commit
            0bc2e00e3d90835677222caaf7e8b00dfcfec3a6
          role: primary
        - kind: model
          cite: >-
            NVIDIA AISimulate, systems/data/a100_sxm/gemm/vllm/0.14.0/gemm_perf.parquet, as cited by
            BLIS
          role: supporting
      rationale: >-
        Share of the dense BF16 peak that the best-shaped GEMMs approach as the batch grows. The
        BLIS project, not this project, obtained it by fitting NVIDIA's sweep of vLLM kernels
        (residual 0.0673).

  - gemm_m_half_bf16:
      value: 94
      units: tokens
      method: measured
      fitted: true
      scope:
        hardware: [a100-sxm]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-primitives.yaml at commit
            0bc2e00e3d90835677222caaf7e8b00dfcfec3a6
          role: primary
        - kind: model
          cite: >-
            NVIDIA AISimulate, systems/data/a100_sxm/gemm/vllm/0.14.0/gemm_perf.parquet, as cited by
            BLIS
          role: supporting
      rationale: >-
        Batch, in tokens, at which BF16 GEMMs reach half of gemm_eps_max_bf16. The BLIS project, not
        this project, obtained it by fitting NVIDIA's sweep of vLLM kernels (residual 0.0673).

  - hbm_derate:
      value: 0.8
      units: dimensionless
      method: vendor_spec
      fitted: false
      scope:
        hardware: [a100-sxm]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-primitives.yaml at commit
            0bc2e00e3d90835677222caaf7e8b00dfcfec3a6
          role: primary
        - kind: model
          cite: NVIDIA AISimulate, systems/a100_sxm.yaml, as cited by BLIS
          role: supporting
      rationale: >-
        Usable share of the peak memory bandwidth. The BLIS project, not this project, obtained it
        from NVIDIA's simulator, which gives no data for it.

  - host_link_bandwidth:
      value: 32000
      units: bytes_per_us
      method: vendor_spec
      fitted: false
      scope:
        hardware: [a100-sxm]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-primitives.yaml at commit
            0bc2e00e3d90835677222caaf7e8b00dfcfec3a6
          role: primary
        - kind: model
          cite: NVIDIA AISimulate, systems/a100_sxm.yaml, as cited by BLIS
          role: supporting
      rationale: >-
        Nominal CPU-to-GPU rate, 32 GB/s one way; payloads move more slowly. The BLIS project, not
        this project, obtained it from NVIDIA's simulator.

  - gemm_eps_max_bf16:
      value: 1
      units: dimensionless
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-primitives.yaml at commit
            0bc2e00e3d90835677222caaf7e8b00dfcfec3a6
          role: primary
        - kind: model
          cite: >-
            NVIDIA AISimulate, systems/data/h100_sxm/gemm/vllm/0.25.0/gemm_perf.parquet, as cited by
            BLIS
          role: supporting
      rationale: >-
        Share of the dense BF16 peak that the best-shaped GEMMs approach as the batch grows. The
        BLIS project, not this project, obtained it by fitting NVIDIA's sweep of vLLM kernels
        (residual 0.0629).

  - gemm_m_half_bf16:
      value: 170
      units: tokens
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-primitives.yaml at commit
            0bc2e00e3d90835677222caaf7e8b00dfcfec3a6
          role: primary
        - kind: model
          cite: >-
            NVIDIA AISimulate, systems/data/h100_sxm/gemm/vllm/0.25.0/gemm_perf.parquet, as cited by
            BLIS
          role: supporting
      rationale: >-
        Batch, in tokens, at which BF16 GEMMs reach half of gemm_eps_max_bf16. The BLIS project, not
        this project, obtained it by fitting NVIDIA's sweep of vLLM kernels (residual 0.0629).

  - gemm_eps_max_fp8:
      value: 0.648
      units: dimensionless
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-primitives.yaml at commit
            0bc2e00e3d90835677222caaf7e8b00dfcfec3a6
          role: primary
        - kind: model
          cite: >-
            NVIDIA AISimulate, systems/data/h100_sxm/gemm/vllm/0.25.0/gemm_perf.parquet, as cited by
            BLIS
          role: supporting
      rationale: >-
        Share of the dense FP8 peak that the best-shaped GEMMs approach as the batch grows. The BLIS
        project, not this project, obtained it by fitting NVIDIA's sweep of vLLM kernels (residual
        0.0723).

  - gemm_m_half_fp8:
      value: 131
      units: tokens
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-primitives.yaml at commit
            0bc2e00e3d90835677222caaf7e8b00dfcfec3a6
          role: primary
        - kind: model
          cite: >-
            NVIDIA AISimulate, systems/data/h100_sxm/gemm/vllm/0.25.0/gemm_perf.parquet, as cited by
            BLIS
          role: supporting
      rationale: >-
        Batch, in tokens, at which FP8 GEMMs reach half of gemm_eps_max_fp8. The BLIS project, not
        this project, obtained it by fitting NVIDIA's sweep of vLLM kernels (residual 0.0723).

  - hbm_derate:
      value: 0.8
      units: dimensionless
      method: vendor_spec
      fitted: false
      scope:
        hardware: [h100]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-primitives.yaml at commit
            0bc2e00e3d90835677222caaf7e8b00dfcfec3a6
          role: primary
        - kind: model
          cite: NVIDIA AISimulate, systems/h100_sxm.yaml, as cited by BLIS
          role: supporting
      rationale: >-
        Usable share of the peak memory bandwidth. The BLIS project, not this project, obtained it
        from NVIDIA's simulator, which gives no data for it.

  - host_link_bandwidth:
      value: 64000
      units: bytes_per_us
      method: vendor_spec
      fitted: false
      scope:
        hardware: [h100]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-primitives.yaml at commit
            0bc2e00e3d90835677222caaf7e8b00dfcfec3a6
          role: primary
        - kind: model
          cite: NVIDIA AISimulate, systems/h100_sxm.yaml, as cited by BLIS
          role: supporting
      rationale: >-
        Nominal CPU-to-GPU rate, 64 GB/s one way; payloads move more slowly. The BLIS project, not
        this project, obtained it from NVIDIA's simulator.

  - gemm_eps_max_bf16:
      value: 0.992
      units: dimensionless
      method: measured
      fitted: true
      scope:
        hardware: [h200]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-primitives.yaml at commit
            0bc2e00e3d90835677222caaf7e8b00dfcfec3a6
          role: primary
        - kind: model
          cite: >-
            NVIDIA AISimulate, systems/data/h200_sxm/gemm/vllm/0.25.0/gemm_perf.parquet, as cited by
            BLIS
          role: supporting
      rationale: >-
        Share of the dense BF16 peak that the best-shaped GEMMs approach as the batch grows. The
        BLIS project, not this project, obtained it by fitting NVIDIA's sweep of vLLM kernels
        (residual 0.0666).

  - gemm_m_half_bf16:
      value: 110
      units: tokens
      method: measured
      fitted: true
      scope:
        hardware: [h200]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-primitives.yaml at commit
            0bc2e00e3d90835677222caaf7e8b00dfcfec3a6
          role: primary
        - kind: model
          cite: >-
            NVIDIA AISimulate, systems/data/h200_sxm/gemm/vllm/0.25.0/gemm_perf.parquet, as cited by
            BLIS
          role: supporting
      rationale: >-
        Batch, in tokens, at which BF16 GEMMs reach half of gemm_eps_max_bf16. The BLIS project, not
        this project, obtained it by fitting NVIDIA's sweep of vLLM kernels (residual 0.0666).

  - gemm_eps_max_fp8:
      value: 0.736
      units: dimensionless
      method: measured
      fitted: true
      scope:
        hardware: [h200]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-primitives.yaml at commit
            0bc2e00e3d90835677222caaf7e8b00dfcfec3a6
          role: primary
        - kind: model
          cite: >-
            NVIDIA AISimulate, systems/data/h200_sxm/gemm/vllm/0.25.0/gemm_perf.parquet, as cited by
            BLIS
          role: supporting
      rationale: >-
        Share of the dense FP8 peak that the best-shaped GEMMs approach as the batch grows. The BLIS
        project, not this project, obtained it by fitting NVIDIA's sweep of vLLM kernels (residual
        0.0902).

  - gemm_m_half_fp8:
      value: 113
      units: tokens
      method: measured
      fitted: true
      scope:
        hardware: [h200]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-primitives.yaml at commit
            0bc2e00e3d90835677222caaf7e8b00dfcfec3a6
          role: primary
        - kind: model
          cite: >-
            NVIDIA AISimulate, systems/data/h200_sxm/gemm/vllm/0.25.0/gemm_perf.parquet, as cited by
            BLIS
          role: supporting
      rationale: >-
        Batch, in tokens, at which FP8 GEMMs reach half of gemm_eps_max_fp8. The BLIS project, not
        this project, obtained it by fitting NVIDIA's sweep of vLLM kernels (residual 0.0902).

  - hbm_derate:
      value: 0.8
      units: dimensionless
      method: vendor_spec
      fitted: false
      scope:
        hardware: [h200]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-primitives.yaml at commit
            0bc2e00e3d90835677222caaf7e8b00dfcfec3a6
          role: primary
        - kind: model
          cite: NVIDIA AISimulate, systems/h200_sxm.yaml, as cited by BLIS
          role: supporting
      rationale: >-
        Usable share of the peak memory bandwidth. The BLIS project, not this project, obtained it
        from NVIDIA's simulator, which gives no data for it.

  - host_link_bandwidth:
      value: 64000
      units: bytes_per_us
      method: vendor_spec
      fitted: false
      scope:
        hardware: [h200]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-primitives.yaml at commit
            0bc2e00e3d90835677222caaf7e8b00dfcfec3a6
          role: primary
        - kind: model
          cite: NVIDIA AISimulate, systems/h200_sxm.yaml, as cited by BLIS
          role: supporting
      rationale: >-
        Nominal CPU-to-GPU rate, 64 GB/s one way; payloads move more slowly. The BLIS project, not
        this project, obtained it from NVIDIA's simulator.
