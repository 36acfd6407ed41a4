sample: {read_bandwidth_mb_s: 3000, write_bandwidth_mb_s: 2000, base_latency_us: 80.5}
