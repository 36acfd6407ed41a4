# An all-reduce of n bytes takes max(floor + n / transition_rate, n / peak_rate) microseconds.
kind: CoefficientSet
name: blis-collectives
coefficients:
  - collective_floor_all_reduce_fp16_4rank_h100:
      value: 4.52
      units: us_per_transfer
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-collectives.yaml at commit
            762d60be3bedcd7da34b3ff987e557d809e1d181
          role: primary
        - kind: model
          cite: >-
            NVIDIA AISimulate, systems/data/h100_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet,
            as cited by BLIS
          role: supporting
      rationale: >-
        Shortest time of an all-reduce of up to 4 KiB on 4 GPUs. The BLIS project, not this project,
        obtained it from NVIDIA's sweep of vLLM's custom kernel under CUDA graphs (not NCCL).

  - collective_peak_rate_all_reduce_fp16_4rank_h100:
      value: 118380
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-collectives.yaml at commit
            762d60be3bedcd7da34b3ff987e557d809e1d181
          role: primary
        - kind: model
          cite: >-
            NVIDIA AISimulate, systems/data/h100_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet,
            as cited by BLIS
          role: supporting
      rationale: >-
        Highest payload rate seen for an all-reduce on 4 GPUs. The BLIS project, not this project,
        obtained it from NVIDIA's sweep of vLLM's custom kernel under CUDA graphs (not NCCL).

  - collective_transition_rate_all_reduce_fp16_4rank_h100:
      value: 89750
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-collectives.yaml at commit
            762d60be3bedcd7da34b3ff987e557d809e1d181
          role: primary
        - kind: model
          cite: >-
            NVIDIA AISimulate, systems/data/h100_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet,
            as cited by BLIS
          role: supporting
      rationale: >-
        Rate for mid-sized all-reduces on 4 GPUs, added to the floor. The BLIS project, not this
        project, obtained it from NVIDIA's sweep of vLLM's custom kernel under CUDA graphs (not
        NCCL).

  - collective_floor_all_reduce_fp16_8rank_h100:
      value: 4.61
      units: us_per_transfer
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-collectives.yaml at commit
            762d60be3bedcd7da34b3ff987e557d809e1d181
          role: primary
        - kind: model
          cite: >-
            NVIDIA AISimulate, systems/data/h100_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet,
            as cited by BLIS
          role: supporting
      rationale: >-
        Shortest time of an all-reduce of up to 4 KiB on 8 GPUs. The BLIS project, not this project,
        obtained it from NVIDIA's sweep of vLLM's custom kernel under CUDA graphs (not NCCL).

  - collective_peak_rate_all_reduce_fp16_8rank_h100:
      value: 133910
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-collectives.yaml at commit
            762d60be3bedcd7da34b3ff987e557d809e1d181
          role: primary
        - kind: model
          cite: >-
            NVIDIA AISimulate, systems/data/h100_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet,
            as cited by BLIS
          role: supporting
      rationale: >-
        Highest payload rate seen for an all-reduce on 8 GPUs. The BLIS project, not this project,
        obtained it from NVIDIA's sweep of vLLM's custom kernel under CUDA graphs (not NCCL).

  - collective_transition_rate_all_reduce_fp16_8rank_h100:
      value: 97000
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      sources:
        - kind: model
          cite: >-
            inference-sim/blis-registry, coefficients/cost-model-collectives.yaml at commit
            762d60be3bedcd7da34b3ff987e557d809e1d181
          role: primary
        - kind: model
          cite: >-
            NVIDIA AISimulate, systems/data/h100_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet,
            as cited by BLIS
          role: supporting
      rationale: >-
        Rate for mid-sized all-reduces on 8 GPUs, added to the floor. The BLIS project, not this
        project, obtained it from NVIDIA's sweep of vLLM's custom kernel under CUDA graphs (not
        NCCL).
