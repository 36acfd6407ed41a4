_comment: NVIDIA A100 SXM, 80 GB. The peak is dense; the part has no FP8.
_comment_source: >-
  Rates and SM count by way of BLIS: inference-sim/inference-sim,
  testdata/catalog/hardware/a100-sxm.yaml at commit b97851073144cc2162c9048d4bb8a0636b817022.
Vendor: NVIDIA
Provenance: vendor_spec
FieldProvenance:
  IntraNodeBwGBps: derived
TFlopsPeak: 312
BwPeakTBs: 2.039
_comment_memory: The vendor's label, 80 GB, entered as GiB. Drivers report somewhat less.
MemoryGiB: 80
_comment_interconnect: >-
  NVLink 3, one direction: half of the 600 GB/s that NVIDIA quotes for both.
IntraNodeBwGBps: 300
GPUsPerNode: 8
_comment_sm: >-
  108 of 128 on the GA100 die are in use. Datasheet:
  https://www.nvidia.com/content/dam/en-zz/Solutions/Data-Center/a100/pdf/nvidia-a100-datasheet-us-nvidia-1758950-r4-web.pdf
SMCount: 108
ComputeCapability: "8.0"
