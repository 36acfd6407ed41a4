"""Small made-up files in each format that is imported."""

import io
import json

NCCL_LOG = """\
# nccl-tests version 2.17.8 nccl-headers=22902 nccl-library=22902
# Collective test starting: all_reduce_perf
# nThread 1 nGpus 2 minBytes 1 maxBytes 1048576 step: 2(factor) iters: 20 validation: 1 graph: 0
#  Rank  0 Group  0 Pid 1 on a device  0 [0000:1b:00] NVIDIA H200
#  Rank  1 Group  0 Pid 2 on a device  1 [0000:43:00] NVIDIA H200
#  Rank  2 Group  0 Pid 3 on b device  0 [0000:1b:00] NVIDIA H200
#  Rank  3 Group  0 Pid 4 on b device  1 [0000:43:00] NVIDIA H200
#     size    count  type  redop  root   time  algbw  busbw  #wrong   time  algbw  busbw  #wrong
         0        0  half    sum    -1   0.13   0.00   0.00       0   0.12   0.00   0.00       0
      1024      512  half    sum    -1  20.00   0.05   0.08       0  21.00   0.05   0.07       0
   1000000   500000  half    sum    -1  40.00  25.00  37.50       0  50.00  20.00  30.00       0
# Out of bounds values : 0 OK
# Avg bus bandwidth    : 11.27
"""

AICONFIGURATOR_TABLE = """\
framework,version,device,op_name,kernel_source,nccl_dtype,num_gpus,message_size,latency
TRTLLM,2.29.2,NVIDIA B200,all_reduce,NCCL,half,2,256,0.00461
TRTLLM,2.29.2,NVIDIA B200,alltoall,NCCL,int8,2,512,1.125
"""

SERVING_CSV = """\
model,hardware,tp,input_tokens,output_tokens,concurrency,ttft_ms,tpot_ms
llama-3.1-8b,h100,1,4000,128,8,1234.5,9.156
llama-3.1-8b,h200,2,922.5,128,16,80.04,
"""

SGLANG_SERVER = {"model_path": "m", "tp_size": 8, "dp_size": 4, "enable_dp_attention": True}


def aiconfigurator_parquet():
    from pyarrow import csv, parquet

    parquet.write_table(
        csv.read_csv(io.BytesIO(AICONFIGURATOR_TABLE.encode())), out := io.BytesIO()
    )
    return out.getvalue()


def vllm_result(**changes):
    run = {"date": "20260513-213714", "model_id": "org/some-8b", "num_prompts": 10, "completed": 10}
    run |= {"request_rate": "inf", "max_concurrency": 4, "output_throughput": 900.5}
    run |= {"total_input_tokens": 1005, "total_output_tokens": 200}
    run |= {"mean_ttft_ms": 30.5, "mean_tpot_ms": 4.25, "p99_ttft_ms": 70, "p99_tpot_ms": 6}
    return json.dumps(run | changes) + "\n"


PRINTED_SUMMARY = """\
============ Serving Benchmark Result ============
Successful requests:                     10
Failed requests:                         0
Maximum request concurrency:             4
Benchmark duration (s):                  0.33
Total input tokens:                      1005
Total generated tokens:                  200
Output token throughput (tok/s):         606.06
Peak output token throughput (tok/s):    736.00
Peak concurrent requests:                8.00
---------------Time to First Token----------------
Mean TTFT (ms):                          30.50
Median TTFT (ms):                        29.00
P99 TTFT (ms):                           70.00
-----Time per Output Token (excl. 1st token)------
Mean TPOT (ms):                          4.25
P99 TPOT (ms):                           6.00
==================================================
"""
