kind: Plan
model: sample
dtype: bf16
workload: sample
concurrency: 64
tpot_ms: 50
