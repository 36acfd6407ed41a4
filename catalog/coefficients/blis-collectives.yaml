# An all-reduce of n bytes takes max(floor + n / transition_rate, n / peak_rate) microseconds.
# The names and the formula are those of BLIS. The values are fitted to NVIDIA's tables by
# benchmarks/refit_starter.py.
kind: CoefficientSet
name: blis-collectives
coefficients:
  - collective_floor_all_reduce_fp16_2rank_b200:
      value: 6.59
      units: us_per_transfer
      method: measured
      fitted: true
      scope:
        hardware: [b200]
      ci95: [6.59, 6.87]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-b200-all-reduce@f1c05399ea48f89d88225cea7950a9cbc5476fca45b37e531a26335b91211116
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/b200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The least time at or below 4 KiB in 23 rows of operation=all_reduce hardware=b200 ranks=2
        dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s curve: median 7%, 90th percentile 47%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_transition_rate_all_reduce_fp16_2rank_b200:
      value: 451800
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [b200]
      ci95: [190800, 537900]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-b200-all-reduce@f1c05399ea48f89d88225cea7950a9cbc5476fca45b37e531a26335b91211116
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/b200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The rate of least mean |log(fit / measured)|, given the floor and the peak, in 23 rows of
        operation=all_reduce hardware=b200 ranks=2 dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s
        curve: median 7%, 90th percentile 47%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_peak_rate_all_reduce_fp16_2rank_b200:
      value: 565300
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [b200]
      ci95: [478600, 565300]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-b200-all-reduce@f1c05399ea48f89d88225cea7950a9cbc5476fca45b37e531a26335b91211116
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/b200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The greatest bytes / time in 23 rows of operation=all_reduce hardware=b200 ranks=2 dtype=bf16
        kernel=vllm_graph. Residuals of the sweep''s curve: median 7%, 90th percentile 47%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_floor_all_reduce_fp16_4rank_b200:
      value: 6.67
      units: us_per_transfer
      method: measured
      fitted: true
      scope:
        hardware: [b200]
      ci95: [6.67, 6.98]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-b200-all-reduce@f1c05399ea48f89d88225cea7950a9cbc5476fca45b37e531a26335b91211116
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/b200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The least time at or below 4 KiB in 23 rows of operation=all_reduce hardware=b200 ranks=4
        dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s curve: median 9%, 90th percentile 47%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_transition_rate_all_reduce_fp16_4rank_b200:
      value: 371300
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [b200]
      ci95: [229500, 418000]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-b200-all-reduce@f1c05399ea48f89d88225cea7950a9cbc5476fca45b37e531a26335b91211116
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/b200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The rate of least mean |log(fit / measured)|, given the floor and the peak, in 23 rows of
        operation=all_reduce hardware=b200 ranks=4 dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s
        curve: median 9%, 90th percentile 47%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_peak_rate_all_reduce_fp16_4rank_b200:
      value: 427500
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [b200]
      ci95: [380400, 427500]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-b200-all-reduce@f1c05399ea48f89d88225cea7950a9cbc5476fca45b37e531a26335b91211116
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/b200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The greatest bytes / time in 23 rows of operation=all_reduce hardware=b200 ranks=4 dtype=bf16
        kernel=vllm_graph. Residuals of the sweep''s curve: median 9%, 90th percentile 47%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_floor_all_reduce_fp16_8rank_b200:
      value: 7.33
      units: us_per_transfer
      method: measured
      fitted: true
      scope:
        hardware: [b200]
      ci95: [7.33, 7.46]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-b200-all-reduce@f1c05399ea48f89d88225cea7950a9cbc5476fca45b37e531a26335b91211116
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/b200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The least time at or below 4 KiB in 23 rows of operation=all_reduce hardware=b200 ranks=8
        dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s curve: median 11%, 90th percentile 37%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_transition_rate_all_reduce_fp16_8rank_b200:
      value: 311500
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [b200]
      ci95: [262900, 403600]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-b200-all-reduce@f1c05399ea48f89d88225cea7950a9cbc5476fca45b37e531a26335b91211116
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/b200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The rate of least mean |log(fit / measured)|, given the floor and the peak, in 23 rows of
        operation=all_reduce hardware=b200 ranks=8 dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s
        curve: median 11%, 90th percentile 37%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_peak_rate_all_reduce_fp16_8rank_b200:
      value: 412300
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [b200]
      ci95: [303400, 412300]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-b200-all-reduce@f1c05399ea48f89d88225cea7950a9cbc5476fca45b37e531a26335b91211116
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/b200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The greatest bytes / time in 23 rows of operation=all_reduce hardware=b200 ranks=8 dtype=bf16
        kernel=vllm_graph. Residuals of the sweep''s curve: median 11%, 90th percentile 37%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_floor_all_reduce_fp16_2rank_h100:
      value: 4.18
      units: us_per_transfer
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      ci95: [4.18, 4.25]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-h100-all-reduce@51badd179bd03c026f11306eb1eeab95116c0bc1dabb6b65e3261dff04d68139
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h100_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The least time at or below 4 KiB in 23 rows of operation=all_reduce hardware=h100 ranks=2
        dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s curve: median 3%, 90th percentile 19%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_transition_rate_all_reduce_fp16_2rank_h100:
      value: 255900
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      ci95: [220500, 304600]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-h100-all-reduce@51badd179bd03c026f11306eb1eeab95116c0bc1dabb6b65e3261dff04d68139
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h100_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The rate of least mean |log(fit / measured)|, given the floor and the peak, in 23 rows of
        operation=all_reduce hardware=h100 ranks=2 dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s
        curve: median 3%, 90th percentile 19%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_peak_rate_all_reduce_fp16_2rank_h100:
      value: 333500
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      ci95: [286300, 333500]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-h100-all-reduce@51badd179bd03c026f11306eb1eeab95116c0bc1dabb6b65e3261dff04d68139
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h100_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The greatest bytes / time in 23 rows of operation=all_reduce hardware=h100 ranks=2 dtype=bf16
        kernel=vllm_graph. Residuals of the sweep''s curve: median 3%, 90th percentile 19%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_floor_all_reduce_fp16_4rank_h100:
      value: 4.52
      units: us_per_transfer
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      ci95: [4.52, 4.58]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-h100-all-reduce@51badd179bd03c026f11306eb1eeab95116c0bc1dabb6b65e3261dff04d68139
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h100_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The least time at or below 4 KiB in 23 rows of operation=all_reduce hardware=h100 ranks=4
        dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s curve: median 7%, 90th percentile 29%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_transition_rate_all_reduce_fp16_4rank_h100:
      value: 179700
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      ci95: [163000, 228300]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-h100-all-reduce@51badd179bd03c026f11306eb1eeab95116c0bc1dabb6b65e3261dff04d68139
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h100_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The rate of least mean |log(fit / measured)|, given the floor and the peak, in 23 rows of
        operation=all_reduce hardware=h100 ranks=4 dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s
        curve: median 7%, 90th percentile 29%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_peak_rate_all_reduce_fp16_4rank_h100:
      value: 236800
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      ci95: [216900, 236800]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-h100-all-reduce@51badd179bd03c026f11306eb1eeab95116c0bc1dabb6b65e3261dff04d68139
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h100_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The greatest bytes / time in 23 rows of operation=all_reduce hardware=h100 ranks=4 dtype=bf16
        kernel=vllm_graph. Residuals of the sweep''s curve: median 7%, 90th percentile 29%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_floor_all_reduce_fp16_8rank_h100:
      value: 4.61
      units: us_per_transfer
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      ci95: [4.61, 4.68]
      sources:
      - kind: measured_case
        cite: measurement:h100-8rank-all-reduce-sweep@7287214acd769ffe00b9dd9fb7cadcc59e1631b76368fda5dd4ccc0657b19fab
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h100_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: calibrate:{}
        role: supporting
      rationale: 'The least time at or below 4 KiB in 23 rows of operation=all_reduce hardware=h100 ranks=8
        dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s curve: median 15%, 90th percentile 37%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_transition_rate_all_reduce_fp16_8rank_h100:
      value: 193800
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      ci95: [160100, 247100]
      sources:
      - kind: measured_case
        cite: measurement:h100-8rank-all-reduce-sweep@7287214acd769ffe00b9dd9fb7cadcc59e1631b76368fda5dd4ccc0657b19fab
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h100_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: calibrate:{}
        role: supporting
      rationale: 'The rate of least mean |log(fit / measured)|, given the floor and the peak, in 23 rows of
        operation=all_reduce hardware=h100 ranks=8 dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s
        curve: median 15%, 90th percentile 37%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_peak_rate_all_reduce_fp16_8rank_h100:
      value: 267800
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [h100]
      ci95: [232500, 267800]
      sources:
      - kind: measured_case
        cite: measurement:h100-8rank-all-reduce-sweep@7287214acd769ffe00b9dd9fb7cadcc59e1631b76368fda5dd4ccc0657b19fab
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h100_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: calibrate:{}
        role: supporting
      rationale: 'The greatest bytes / time in 23 rows of operation=all_reduce hardware=h100 ranks=8 dtype=bf16
        kernel=vllm_graph. Residuals of the sweep''s curve: median 15%, 90th percentile 37%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_floor_all_reduce_fp16_2rank_h200:
      value: 4.38
      units: us_per_transfer
      method: measured
      fitted: true
      scope:
        hardware: [h200]
      ci95: [4.38, 4.42]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-h200-all-reduce@a519099512857cd65da2e96a8472b32d3edafa57174b3f29a9741de4ce9c4960
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The least time at or below 4 KiB in 23 rows of operation=all_reduce hardware=h200 ranks=2
        dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s curve: median 2%, 90th percentile 16%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_transition_rate_all_reduce_fp16_2rank_h200:
      value: 260300
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [h200]
      ci95: [238900, 316600]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-h200-all-reduce@a519099512857cd65da2e96a8472b32d3edafa57174b3f29a9741de4ce9c4960
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The rate of least mean |log(fit / measured)|, given the floor and the peak, in 23 rows of
        operation=all_reduce hardware=h200 ranks=2 dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s
        curve: median 2%, 90th percentile 16%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_peak_rate_all_reduce_fp16_2rank_h200:
      value: 330200
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [h200]
      ci95: [289900, 330200]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-h200-all-reduce@a519099512857cd65da2e96a8472b32d3edafa57174b3f29a9741de4ce9c4960
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The greatest bytes / time in 23 rows of operation=all_reduce hardware=h200 ranks=2 dtype=bf16
        kernel=vllm_graph. Residuals of the sweep''s curve: median 2%, 90th percentile 16%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_floor_all_reduce_fp16_4rank_h200:
      value: 4.43
      units: us_per_transfer
      method: measured
      fitted: true
      scope:
        hardware: [h200]
      ci95: [4.43, 4.49]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-h200-all-reduce@a519099512857cd65da2e96a8472b32d3edafa57174b3f29a9741de4ce9c4960
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The least time at or below 4 KiB in 23 rows of operation=all_reduce hardware=h200 ranks=4
        dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s curve: median 11%, 90th percentile 21%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_transition_rate_all_reduce_fp16_4rank_h200:
      value: 191600
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [h200]
      ci95: [165100, 228100]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-h200-all-reduce@a519099512857cd65da2e96a8472b32d3edafa57174b3f29a9741de4ce9c4960
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The rate of least mean |log(fit / measured)|, given the floor and the peak, in 23 rows of
        operation=all_reduce hardware=h200 ranks=4 dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s
        curve: median 11%, 90th percentile 21%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_peak_rate_all_reduce_fp16_4rank_h200:
      value: 237300
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [h200]
      ci95: [220400, 237300]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-h200-all-reduce@a519099512857cd65da2e96a8472b32d3edafa57174b3f29a9741de4ce9c4960
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The greatest bytes / time in 23 rows of operation=all_reduce hardware=h200 ranks=4 dtype=bf16
        kernel=vllm_graph. Residuals of the sweep''s curve: median 11%, 90th percentile 21%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_floor_all_reduce_fp16_8rank_h200:
      value: 4.71
      units: us_per_transfer
      method: measured
      fitted: true
      scope:
        hardware: [h200]
      ci95: [4.71, 4.78]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-h200-all-reduce@a519099512857cd65da2e96a8472b32d3edafa57174b3f29a9741de4ce9c4960
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The least time at or below 4 KiB in 23 rows of operation=all_reduce hardware=h200 ranks=8
        dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s curve: median 13%, 90th percentile 32%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_transition_rate_all_reduce_fp16_8rank_h200:
      value: 208200
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [h200]
      ci95: [176800, 256200]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-h200-all-reduce@a519099512857cd65da2e96a8472b32d3edafa57174b3f29a9741de4ce9c4960
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The rate of least mean |log(fit / measured)|, given the floor and the peak, in 23 rows of
        operation=all_reduce hardware=h200 ranks=8 dtype=bf16 kernel=vllm_graph. Residuals of the sweep''s
        curve: median 13%, 90th percentile 32%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824

  - collective_peak_rate_all_reduce_fp16_8rank_h200:
      value: 268500
      units: bytes_per_us
      method: measured
      fitted: true
      scope:
        hardware: [h200]
      ci95: [238600, 268500]
      sources:
      - kind: measured_case
        cite: measurement:aiconfigurator-h200-all-reduce@a519099512857cd65da2e96a8472b32d3edafa57174b3f29a9741de4ce9c4960
        role: primary
      - kind: publication
        cite: NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, systems/data/h200_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
        role: supporting
      - kind: model
        cite: 'calibrate:{"where": ["kernel=vllm_graph"]}'
        role: supporting
      rationale: 'The greatest bytes / time in 23 rows of operation=all_reduce hardware=h200 ranks=8 dtype=bf16
        kernel=vllm_graph. Residuals of the sweep''s curve: median 13%, 90th percentile 32%.'
      fit_range:
      - dim: bytes
        low: 256
        high: 1073741824
