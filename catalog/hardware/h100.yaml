_comment: NVIDIA H100 SXM5. Peaks are dense. https://www.nvidia.com/en-us/data-center/h100/
_comment_source: >-
  Rates and SM count by way of BLIS: inference-sim/inference-sim,
  testdata/catalog/hardware/h100.yaml at commit 8efed332f1790fba3444436fc4e5a9b6436dcce9.
Vendor: NVIDIA
Provenance: vendor_spec
FieldProvenance:
  TFlopsPeak: derived
  TFlopsFP8: derived
  IntraNodeBwGBps: derived
TFlopsPeak: 989.5
TFlopsFP8: 1979
BwPeakTBs: 3.35
_comment_memory: The vendor's label, 80 GB, entered as GiB. Drivers report somewhat less.
MemoryGiB: 80
_comment_interconnect: >-
  NVLink 4, one direction: half of the 900 GB/s that NVIDIA quotes for both.
IntraNodeBwGBps: 450
GPUsPerNode: 8
_comment_sm: >-
  132 of 144 on the GH100 die are in use. Datasheet:
  https://resources.nvidia.com/en-us-tensor-core/nvidia-tensor-core-gpu-datasheet
SMCount: 132
ComputeCapability: "9.0"
