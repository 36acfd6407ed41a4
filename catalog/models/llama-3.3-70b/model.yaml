# config.json holds the model's Hugging Face id, and the keys that sizing needs. Their values are from
# the table in this source file, and equal Llama 3.1 70B's: configs/recipes/llama3_3/README.md
name: llama-3.3-70b
source:
  provider: github
  repo: oumi-ai/oumi
  revision: 0160cc1009537199188439ee4182958785564a23
