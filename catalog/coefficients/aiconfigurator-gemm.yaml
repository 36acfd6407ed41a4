# Fitted to NVIDIA's tables by benchmarks/refit_starter.py.
kind: CoefficientSet
name: aiconfigurator-gemm
coefficients:
  - gemm_eps_max_bf16:
      value: 0.941
      units: dimensionless
      method: measured
      fitted: true
      scope:
        hardware: [b200]
      ci95: [0.915, 0.97]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-b200-gemm-bf16@ed7cb091ddfc35c3d96d7ec4f9d4008ececdff39c07cd6996cb0322ddb8a6973
        role: primary
      - kind: publication
        cite: NVIDIA, aisimulate 0.13.0.dev202610270000000085 on PyPI, systems/data/b200_sxm/gemm/vllm/0.27.1/gemm_perf.parquet;
          an excerpt of its shapes, chosen to keep the best at each m
        role: supporting
      - kind: model
        cite: calibrate:{}
        role: supporting
      rationale: 'Least squares of eps_max * m / (m + m_half), with eps_max at most 1, through the best share
        of TFlopsPeak (2250) at each of 74 values of m, among 1924 rows of hardware=b200 dtype=bf16 kernel=torch.nn.functional.linear.
        Other shapes are slower. Residuals: median 12%, 90th percentile 66%.'
      fit_range:
      - dim: tokens
        low: 1
        high: 32768

  - gemm_m_half_bf16:
      value: 172
      units: tokens
      method: measured
      fitted: true
      scope:
        hardware: [b200]
      ci95: [150, 194]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-b200-gemm-bf16@ed7cb091ddfc35c3d96d7ec4f9d4008ececdff39c07cd6996cb0322ddb8a6973
        role: primary
      - kind: publication
        cite: NVIDIA, aisimulate 0.13.0.dev202610270000000085 on PyPI, systems/data/b200_sxm/gemm/vllm/0.27.1/gemm_perf.parquet;
          an excerpt of its shapes, chosen to keep the best at each m
        role: supporting
      - kind: model
        cite: calibrate:{}
        role: supporting
      rationale: 'Least squares of eps_max * m / (m + m_half), with eps_max at most 1, through the best share
        of TFlopsPeak (2250) at each of 74 values of m, among 1924 rows of hardware=b200 dtype=bf16 kernel=torch.nn.functional.linear.
        Other shapes are slower. Residuals: median 12%, 90th percentile 66%.'
      fit_range:
      - dim: tokens
        low: 1
        high: 32768

  - hbm_derate:
      value: 0.843
      units: dimensionless
      method: measured
      fitted: true
      scope:
        hardware: [b200]
      ci95: [0.799, 0.854]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-b200-gemm-bf16@ed7cb091ddfc35c3d96d7ec4f9d4008ececdff39c07cd6996cb0322ddb8a6973
        role: primary
      - kind: publication
        cite: NVIDIA, aisimulate 0.13.0.dev202610270000000085 on PyPI, systems/data/b200_sxm/gemm/vllm/0.27.1/gemm_perf.parquet;
          an excerpt of its shapes, chosen to keep the best at each m
        role: supporting
      - kind: model
        cite: calibrate:{}
        role: supporting
      rationale: 'Median share of BwPeakTBs (7.7) in 19 rows of hardware=b200 dtype=bf16 kernel=torch.nn.functional.linear
        with m = 1 and 256 MiB of weights or more. Smaller matrices are slower. Residuals: median 4%, 90th
        percentile 9%.'
      fit_range:
      - dim: weight_bytes
        low: 268435456
        high: 2147483648

  - gemm_eps_max_fp8:
      value: 0.765
      units: dimensionless
      method: measured
      fitted: true
      scope:
        hardware: [b200]
      ci95: [0.74, 0.787]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-b200-gemm-fp8@3e3bb4f4fa9357c38dd3ac5e8d80a945643aa193ea374ad426e49d411452ff3c
        role: primary
      - kind: publication
        cite: NVIDIA, aisimulate 0.13.0.dev202610270000000085 on PyPI, systems/data/b200_sxm/gemm/vllm/0.27.1/gemm_perf.parquet;
          an excerpt of its shapes, chosen to keep the best at each m
        role: supporting
      - kind: model
        cite: calibrate:{}
        role: supporting
      rationale: 'Least squares of eps_max * m / (m + m_half), with eps_max at most 1, through the best share
        of TFlopsFP8 (4500) at each of 74 values of m, among 962 rows of hardware=b200 dtype=fp8 kernel=CutlassFP8ScaledMMLinearKernel.
        Other shapes are slower. Residuals: median 8%, 90th percentile 41%.'
      fit_range:
      - dim: tokens
        low: 1
        high: 32768

  - gemm_m_half_fp8:
      value: 178
      units: tokens
      method: measured
      fitted: true
      scope:
        hardware: [b200]
      ci95: [159, 203]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-b200-gemm-fp8@3e3bb4f4fa9357c38dd3ac5e8d80a945643aa193ea374ad426e49d411452ff3c
        role: primary
      - kind: publication
        cite: NVIDIA, aisimulate 0.13.0.dev202610270000000085 on PyPI, systems/data/b200_sxm/gemm/vllm/0.27.1/gemm_perf.parquet;
          an excerpt of its shapes, chosen to keep the best at each m
        role: supporting
      - kind: model
        cite: calibrate:{}
        role: supporting
      rationale: 'Least squares of eps_max * m / (m + m_half), with eps_max at most 1, through the best share
        of TFlopsFP8 (4500) at each of 74 values of m, among 962 rows of hardware=b200 dtype=fp8 kernel=CutlassFP8ScaledMMLinearKernel.
        Other shapes are slower. Residuals: median 8%, 90th percentile 41%.'
      fit_range:
      - dim: tokens
        low: 1
        high: 32768
