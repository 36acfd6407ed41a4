_comment: >-
  NVIDIA H200 SXM: H100 compute with more and faster memory. Peaks are dense.
  https://www.nvidia.com/en-us/data-center/h200/
_comment_source: >-
  Rates and SM count by way of BLIS: inference-sim/inference-sim,
  testdata/catalog/hardware/h200.yaml at commit 8e344596c35272e6f505df65c0935aeb5e0000ec.
Vendor: NVIDIA
Provenance: vendor_spec
FieldProvenance:
  TFlopsPeak: derived
  TFlopsFP8: derived
  IntraNodeBwGBps: derived
TFlopsPeak: 989.5
TFlopsFP8: 1979
BwPeakTBs: 4.8
_comment_memory: The vendor's label, 141 GB, entered as GiB. Drivers report somewhat less.
MemoryGiB: 141
_comment_interconnect: >-
  NVLink 4, one direction: half of the 900 GB/s that NVIDIA quotes for both.
IntraNodeBwGBps: 450
GPUsPerNode: 8
_comment_sm: >-
  The same die and count as the H100 SXM5. Product page:
  https://www.nvidia.com/en-us/data-center/h200/
SMCount: 132
ComputeCapability: "9.0"
