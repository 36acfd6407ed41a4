prefix_tokens: 1
prompt: {tokens: 20, tokens_stdev: 3, tokens_min: 4, tokens_max: 50, _comment: A nested note.}
output: {tokens: 60, tokens_stdev: 7, tokens_min: 8, tokens_max: 90}
category: chat
thinking: "on"
acceptance: {rate: 0.5}
