name: sample
source: {provider: a, repo: b/c, revision: d, retrieved: 2026-01-02, path: a/config.json}
licence: {id: MIT, evidence: "https://example.org/b/c/d/LICENSE"}
config: {sha256: fdef30e8501cc82343d2fae87a418c0a2ccbf921366672b38ff8d56437ddd086}
shard_index: {path: index.json, sha256: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
headers: [{path: one.safetensors, sha256: bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb}]
drafters: [sample]
targets: [sample]
sizes:
  parameters: 9e6
  layers: 4
  hidden_size: 64
  num_heads: 4
  num_kv_heads: 2
  vocab_size: 100
  head_dim: 8
  kv_layers: 2
  intermediate_size: 256
  tie_word_embeddings: false
  active_parameters: 3e6
  experts: 8
  active_experts: 2
