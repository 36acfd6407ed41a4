_comment: NVIDIA L40S. Peaks are dense; the 1,466 TFLOP/s also quoted for FP8 needs sparsity.
_comment_source: >-
  Rates and SM count by way of BLIS: inference-sim/inference-sim,
  testdata/catalog/hardware/l40s.yaml at commit 8efed332f1790fba3444436fc4e5a9b6436dcce9.
Vendor: NVIDIA
Provenance: vendor_spec
TFlopsPeak: 362.05
TFlopsFP8: 733
BwPeakTBs: 0.864
_comment_memory: The vendor's label, 48 GB, entered as GiB. Drivers report somewhat less.
MemoryGiB: 48
_comment_interconnect: One direction of PCIe Gen4 x16. The card lacks NVLink.
IntraNodeBwGBps: 32
_comment_sm: >-
  142 of 144 on the AD102 die are in use. Datasheet:
  https://resources.nvidia.com/en-us-l40s/l40s-datasheet-28413
SMCount: 142
ComputeCapability: "8.9"
