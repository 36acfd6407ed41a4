_comment: Short prompts and short replies. A BLIS preset that cites no trace.
_comment_source: >-
  inference-sim/inference-sim, testdata/catalog/workloads/chatbot.yaml at commit
  8e344596c35272e6f505df65c0935aeb5e0000ec
prefix_tokens: 0
prompt:
  tokens: 256
  tokens_stdev: 100
  tokens_min: 2
  tokens_max: 800
output:
  tokens: 256
  tokens_stdev: 100
  tokens_min: 1
  tokens_max: 1024
