"""Other engines' names for the settings that a prediction reads. The format's names are vLLM's."""

_FORMAT_NAMES = {
    "memory_fraction": "gpu_memory_utilization",
    "draft_tokens": "speculative_config.num_speculative_tokens",
    "accepted_tokens": "speculative_config.synthetic_acceptance_length",
}
OWN_NAMES: dict[str, dict[str, tuple[str, ...]]] = {
    "sglang": {
        "max_num_seqs": ("max_running_requests",),
        "max_num_batched_tokens": ("chunked_prefill_size",),
        "memory_fraction": ("mem_fraction_static",),
        "max_model_len": ("context_length",),
        "disable_prefix_caching": ("disable_radix_cache",),
        "tensor_parallel_size": ("tp_size", "tp"),
        "pipeline_parallel_size": ("pp_size",),
        "data_parallel_size": ("dp_size", "dp"),
        "expert_parallel_size": ("ep_size", "ep"),
        "attention_copies": ("attn_dp_size",),
        "copies_attention": ("enable_dp_attention",),
        "speculative_config.method": ("speculative_algorithm",),
        "draft_tokens": ("speculative_num_steps",),
        "verified_tokens": ("speculative_num_draft_tokens",),
    },
    "trtllm": {
        "max_num_seqs": ("max_batch_size",),
        "max_num_batched_tokens": ("max_num_tokens",),
        "memory_fraction": (
            "free_gpu_memory_fraction",
            "kv_cache_free_gpu_memory_fraction",
            "kv_cache_config.free_gpu_memory_fraction",
        ),
        "max_model_len": ("max_seq_len",),
        "kv_cache_dtype": ("kv_cache_config.dtype",),
        "enable_prefix_caching": ("kv_cache_config.enable_block_reuse",),
        "tensor_parallel_size": ("tp_size",),
        "pipeline_parallel_size": ("pp_size",),
        "expert_parallel_size": ("moe_expert_parallel_size", "ep_size"),
        "copies_attention": ("enable_attention_dp",),
        "speculative_config.method": ("speculative_config.decoding_type",),
        "draft_tokens": (
            "speculative_config.max_draft_len",
            "speculative_config.num_nextn_predict_layers",
        ),
    },
}
OWN_KEYS = {
    key
    for settings in OWN_NAMES.values()
    for names in settings.values()
    for name in names
    for key in name.split(".")
}
"""Every key on the way to one of those settings."""


def names_of(engine: str, setting: str) -> tuple[str, ...]:
    """The engine's own, and then the format's."""
    return *OWN_NAMES.get(engine, {}).get(setting, ()), _FORMAT_NAMES.get(setting, setting)
