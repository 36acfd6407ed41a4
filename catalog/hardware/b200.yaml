_comment: >-
  One GPU of an NVIDIA HGX B200. Peaks are dense, half the sparse ones in the Blackwell datasheet:
  https://dam-cdn.nvd.orangelogic.com/AssetLink/01dyp27s6aj4e0483cs5goo15354m438.pdf
_comment_source: >-
  Rates and SM count by way of BLIS: inference-sim/inference-sim,
  testdata/catalog/hardware/b200.yaml at commit 1cc72e386988b16706e6193530b6fa9c37eea58c.
Vendor: NVIDIA
Provenance: vendor_spec
FieldProvenance:
  TFlopsPeak: derived
  TFlopsFP8: derived
  TFlopsNVFP4: derived
  IntraNodeBwGBps: derived
  SMCount: published
TFlopsPeak: 2250
TFlopsFP8: 4500
TFlopsNVFP4: 9000
BwPeakTBs: 7.7
_comment_memory: The vendor's label, 180 GB, entered as GiB. Drivers report somewhat less.
MemoryGiB: 180
_comment_interconnect: >-
  NVLink 5, one direction: half of the 1.8 TB/s that NVIDIA quotes for both.
IntraNodeBwGBps: 900
GPUsPerNode: 8
_comment_sm: >-
  In no datasheet. An NVIDIA blog post gives 148 for this GPU:
  https://developer.nvidia.com/blog/boost-gpu-memory-performance-with-no-code-changes-using-nvidia-cuda-mps
SMCount: 148
ComputeCapability: "10.0"
