_comment: Long prompts and shorter replies. A BLIS preset that cites no trace.
_comment_source: >-
  inference-sim/inference-sim, testdata/catalog/workloads/summarization.yaml at commit
  ced27b603354b119a13eea102d707fe94d777df0
prefix_tokens: 0
prompt:
  tokens: 4096
  tokens_stdev: 500
  tokens_min: 100
  tokens_max: 8192
output:
  tokens: 512
  tokens_stdev: 150
  tokens_min: 10
  tokens_max: 2048
