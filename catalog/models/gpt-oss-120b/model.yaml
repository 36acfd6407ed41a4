# config.json holds the model's Hugging Face id, and the keys that sizing needs from this source file:
# aic-core/src/aiconfigurator_core/model_configs/openai--gpt-oss-120b_config.json
name: gpt-oss-120b
source:
  provider: github
  repo: ai-dynamo/aiconfigurator
  revision: 095f58a51c4ca8e61b66ec108d86f223f8d559ce
