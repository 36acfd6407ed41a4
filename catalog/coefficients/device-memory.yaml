# The memory that each device reports. Corrected answers use it in place of the vendor's label.
kind: CoefficientSet
name: device-memory
coefficients:
  - device_memory_bytes:
      value: 85899345920
      units: bytes_per_rank
      method: copied
      fitted: false
      scope:
        hardware: [a100-sxm]
      copied_from: A100 80GB PCIe
      sources:
        - kind: publication
          cite: https://github.com/stas00/ml-engineering/blob/744d01e/compute/accelerator/nvidia/debug.md
          role: primary
      rationale: >-
        81,920 MiB, the total that nvidia-smi shows for the 80 GB PCIe card. No reading of the SXM
        module was found.

  - device_memory_bytes:
      value: 48305799168
      units: bytes_per_rank
      method: measured
      fitted: false
      scope:
        hardware: [l40s]
      sources:
        - kind: publication
          cite: https://github.com/cloudrift-ai/server-benchmark/blob/f8e34f1/results/pro6000_l40s_h100_h200/l40s_x_2_QuantTrio_Qwen3-Coder-30B-A3B-Instruct-AWQ_system_info.txt
          role: primary
      rationale: >-
        46,068 MiB, the total that nvidia-smi shows.

  - device_memory_bytes:
      value: 85520809984
      units: bytes_per_rank
      method: measured
      fitted: false
      scope:
        hardware: [h100]
      sources:
        - kind: publication
          cite: https://github.com/dstackai/benchmarks/blob/06c957a/comparison/h100sxm5_vs_mi300x/raw_data/gpu-usage.md
          role: primary
      rationale: >-
        81,559 MiB, the total that nvidia-smi shows. CUDA reports 85,029,158,912 bytes.

  - device_memory_bytes:
      value: 150754820096
      units: bytes_per_rank
      method: measured
      fitted: false
      scope:
        hardware: [h200]
      sources:
        - kind: publication
          cite: https://github.com/cloudrift-ai/server-benchmark/blob/f8e34f1/results/pro6000_l40s_h100_h200/h200_x_1_cpatonn_GLM-4.5-Air-AWQ-4bit_system_info.txt
          role: primary
      rationale: >-
        143,771 MiB, the total that nvidia-smi shows.

  - device_memory_bytes:
      value: 192265846784
      units: bytes_per_rank
      method: measured
      fitted: false
      scope:
        hardware: [b200]
      sources:
        - kind: discussion
          cite: https://github.com/NVIDIA/TensorRT-LLM/issues/10278
          role: primary
      rationale: >-
        183,359 MiB, the total that nvidia-smi shows.

  - device_memory_bytes:
      value: 198674743296
      units: bytes_per_rank
      method: measured
      fitted: false
      scope:
        hardware: [gb200-nvl72]
      sources:
        - kind: publication
          cite: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a/aic-core/src/aiconfigurator_core/systems/gb200.yaml
          role: primary
      rationale: >-
        189,471 MiB, the device's total as NVIDIA's aiconfigurator records it.

  - device_memory_bytes:
      value: 288400343040
      units: bytes_per_rank
      method: measured
      fitted: false
      scope:
        hardware: [b300]
      sources:
        - kind: publication
          cite: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a/aic-core/src/aiconfigurator_core/systems/b300_sxm.yaml
          role: primary
      rationale: >-
        275,040 MiB, the device's total as NVIDIA's aiconfigurator records it.

  - device_memory_bytes:
      value: 298013687808
      units: bytes_per_rank
      method: measured
      fitted: false
      scope:
        hardware: [gb300]
      sources:
        - kind: publication
          cite: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a/aic-core/src/aiconfigurator_core/systems/gb300.yaml
          role: primary
      rationale: >-
        284,208 MiB, the device's total as NVIDIA's aiconfigurator records it.

  - device_memory_bytes:
      value: 102641958912
      units: bytes_per_rank
      method: measured
      fitted: false
      scope:
        hardware: [rtx-pro-6000]
      sources:
        - kind: publication
          cite: https://github.com/ai-dynamo/aiconfigurator/blob/095f58a/aic-core/src/aiconfigurator_core/systems/rtx_pro_6000_server.yaml
          role: primary
      rationale: >-
        97,887 MiB, the device's total as NVIDIA's aiconfigurator records it.

  - device_memory_bytes:
      value: 206141652992
      units: bytes_per_rank
      method: measured
      fitted: false
      scope:
        hardware: [mi300x]
      sources:
        - kind: discussion
          cite: https://github.com/ROCm/legacy-rocm-build/issues/4750
          role: primary
      rationale: >-
        196,592 MiB, the total that rocm-smi shows.

  - device_memory_bytes:
      value: 274856432108
      units: bytes_per_rank
      method: measured
      fitted: false
      scope:
        hardware: [mi325x]
      sources:
        - kind: discussion
          cite: https://github.com/vllm-project/vllm/issues/41963
          role: primary
      rationale: >-
        255.98 GiB, rounded as its reporter gives it, who names no tool.

  - device_memory_bytes:
      value: 309216170476
      units: bytes_per_rank
      method: measured
      fitted: false
      scope:
        hardware: [mi355x]
      sources:
        - kind: discussion
          cite: https://github.com/ROCm/TheRock/issues/2118
          role: primary
      rationale: >-
        287.98 GiB, rounded as a log gives it. The log names only the architecture, gfx950.
