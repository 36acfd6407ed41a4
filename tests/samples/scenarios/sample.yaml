kind: Scenario
name: sample
model: sample
coefficients: [sample]
engine: {kind: vllm, version: "0.19.0"}
workload:
  trace:
    data: requests.csv
    sha256: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    rows: 10
    token_blocks: {path: blocks.bin, sha256: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    category: chat
    thinking: "off"
    acceptance: {num_spec_tokens: 2, acceptance_rate: 0.5}
    routing: {token_imbalance: 1.5}
    header:
      trace_version: 3
      time_unit: us
      mode: real
      workload_seed: 0
      server: {type: vllm, model: sample, tensor_parallel: 2, max_num_seqs: 3, block_size: 16,
               max_model_len: 4096, gpu_memory_utilization: 0.9}
      goodput_slo_targets: {chat: {ttft_ms: 1, itl_ms: 2, e2e_ms: 3}}
acceptance: {exact_only: true}
routing: {profiles: sample}
cluster:
  hardware: sample
  fabric: sample
  nodes: 2
  gpus_per_node: 4
  gpus_per_rack: 16
  storage: [sample]
  switch_groups: [[0], [1]]
  uplink_oversubscription: 2.5
  pools: [{name: all, hardware: sample}]
---
kind: Deployment
name: sample
offload:
  tiers: [{tier: sample, bytes: 1000}]
  eviction_policy: lru
  connector: a
  spec: b
  prefetch_depth: 2
  connector_options: {port: 1}
pd_transfer: {connector: c}
router: {epp_flags: [--v]}
pools:
  - role: prefill
    nodes: 1
    parallel: {tp: 2, pp: 1, dp: 2, dp_local: 2, pcp: 1, dcp: 2, enable_expert_parallel: true,
               data_parallel_load_balancing: hybrid}
    labels: {team: a}
    offload: {tiers: [{tier: sample, bytes: 2000}]}
    pd_transfer: {connector: d}
    engine:
      cache_dtype: fp8
      cudagraph_mode: FULL
      custom_ops: [all]
      decoder_replay_cudagraph_capture_sizes: [1]
      use_trtllm_attention: false
      mla_prefill_backend: a
      indexer_kv_dtype: fp8
      dbo: {enable_dbo: true, dbo_decode_token_threshold: 0, dbo_prefill_token_threshold: 1}
      eplb: {enable_eplb: true, num_redundant_experts: 1, window_size: 2, step_interval: 3}
      kv_events: {enable_kv_cache_events: true, publisher: zmq, topic: a}
      speculative: {method: eagle, num_spec_tokens: 2, draft_model: sample}
  - role: decode
    nodes: 1
    parallel: {tp: 4, pp: 1, dp: 1}
    engine:
      quantization: fp8
      kv_cache_dtype: fp8
      gpu_memory_utilization: 0.8
      max_model_len: auto
      kv_cache_memory_bytes: 6
      max_num_seqs: 7
      max_num_active_seqs: 8
      max_num_batched_tokens: 9
      max_num_scheduled_tokens: 10
      block_size: 11
      cp_kv_cache_interleave_size: 12
      long_prefill_token_threshold: 13
      dp_sync_interval: 14
      prefill_schedule_interval: 15
      stream_interval: 16
      prefix_match_unit: 17
      max_loras: 18
      max_cpu_loras: 19
      max_cudagraph_capture_size: 20
      prefix_cache_retention_interval: 21
      watermark: 0.1
      all2all_backend: a
      allreduce_backend: a
      dcp_comm_backend: a
      moe_backend: a
      linear_backend: a
      scheduling_policy: a
      mamba_cache_dtype: a
      mamba_ssm_cache_dtype: a
      mamba_cache_mode: a
      frontend: rust
      enable_prefix_caching: false
      enable_chunked_prefill: true
      async_scheduling: false
      disable_cascade_attn: true
      disable_custom_all_reduce: false
      long_prefill_token_threshold_adaptive: true
      enable_scale_out: false
      language_model_only: true
      dcp_q_replicate: false
      swa_bounded_replay: true
      enable_eplb: false
      disable_hybrid_kv_cache_manager: true
      enable_dbo: false
      dbo_decode_token_threshold: 56
      dbo_prefill_token_threshold: 57
      cudagraph_capture_sizes: [1, 2]
      env: {A: "1"}
      compilation_config:
        {cudagraph_mode: FULL, custom_ops: [none], decoder_replay_cudagraph_capture_sizes: [2]}
      attention_config: {use_trtllm_attention: true, mla_prefill_backend: b, indexer_kv_dtype: fp8}
      eplb_config: {num_redundant_experts: 4, window_size: 5, step_interval: 6}
      engram_config: {cpu_offload: true, dp_shared_memory: false, use_thp: true}
      kv_events_config: {enable_kv_cache_events: false, publisher: zmq, topic: b}
      speculative_config:
        {method: eagle, model: sample, num_speculative_tokens: 2, kv_cache_dtype: fp8,
         draft_sample_method: greedy, rejection_sample_method: synthetic,
         enable_adaptive_verification: true, synthetic_acceptance_length: 1.5}
