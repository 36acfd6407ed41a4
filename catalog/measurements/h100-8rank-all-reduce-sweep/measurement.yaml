kind: Measurement
type: collective
tool: aiconfigurator (vLLM 0.24.0)
source: >-
  NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce,
  systems/data/h100_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet
licence: Apache-2.0
description: >-
  One sweep quoted from NVIDIA's table: vLLM's custom all-reduce under CUDA graphs on 8 H100s. The
  table counts elements and milliseconds; here they are bytes and microseconds. This project
  measured none of it.
