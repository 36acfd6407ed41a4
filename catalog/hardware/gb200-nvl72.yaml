_comment: >-
  One GPU of an NVIDIA GB200 NVL72 rack. Peaks are dense.
  https://www.nvidia.com/en-us/data-center/gb200-nvl72/
_comment_source: >-
  Rates and SM count by way of BLIS: inference-sim/inference-sim,
  testdata/catalog/hardware/gb200-nvl72.yaml at commit 0d092d4ef64f605046de1181adf8e2b6ee564725.
Vendor: NVIDIA
Provenance: vendor_spec
FieldProvenance:
  TFlopsPeak: derived
  BwPeakTBs: derived
  MemoryGiB: derived
  IntraNodeBwGBps: derived
  IntraRackBwGBps: derived
  SMCount: published
TFlopsPeak: 2500
TFlopsFP8: 5000
TFlopsNVFP4: 10000
BwPeakTBs: 8
_comment_memory: The vendor's label, 186 GB, entered as GiB. Drivers report somewhat less.
MemoryGiB: 186
_comment_interconnect: >-
  NVLink 5, one direction: half of the 1.8 TB/s that NVIDIA quotes for both. A node is one tray.
  NVLink switches join the trays of a rack at the same rate.
IntraNodeBwGBps: 900
IntraRackBwGBps: 900
GPUsPerNode: 4
GPUsPerRack: 72
_comment_sm: >-
  In no datasheet. Inferred from the B200, which has the same two dies, each reported to use 74 of
  its 80 SMs: https://chipsandcheese.com/p/nvidias-b200-keeping-the-cuda-juggernaut
SMCount: 148
ComputeCapability: "10.0"
