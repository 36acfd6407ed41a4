kind: EvaluationRun
name: sample
scenario: sample
harness: A script
harness_version: "1.0"
engine_version: "0.19.0"
date: 2026-01-02
points:
  - {concurrency: 1, completed_requests: 2, output_tokens_per_sec: 3.5, input_tokens_per_sec: 4,
     ttft_ms: 5, itl_ms: 6, e2e_ms: 7, mean_isl: 8, mean_osl: 9, preemptions: 10,
     kv_utilization: 0.25, prefix_cache_hit_rate: 0.5}
