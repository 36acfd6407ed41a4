_comment: >-
  One GPU of an NVIDIA GB300 NVL72 rack. Peaks are dense. Datasheet:
  https://resources.nvidia.com/en-us-blackwell-architecture/blackwell-ultra-datasheet
_comment_source: >-
  Rates and SM count by way of BLIS: inference-sim/blis-catalog, hardware/gb300.yaml at commit
  a8377a9a2714fcf0872878dbf4c56b303cfc6cae.
Vendor: NVIDIA
Provenance: vendor_spec
FieldProvenance:
  TFlopsPeak: derived
  IntraNodeBwGBps: derived
  IntraRackBwGBps: derived
  SMCount: published
TFlopsPeak: 2500
TFlopsFP8: 5000
TFlopsNVFP4: 15000
BwPeakTBs: 8
_comment_memory: The vendor's label, 279 GB, entered as GiB. Drivers report somewhat less.
MemoryGiB: 279
_comment_interconnect: >-
  NVLink 5, one direction: half of the 1.8 TB/s that NVIDIA quotes for both. A node is one tray.
  NVLink switches join the trays of a rack at the same rate.
IntraNodeBwGBps: 900
IntraRackBwGBps: 900
GPUsPerNode: 4
GPUsPerRack: 72
_comment_sm: >-
  In no datasheet, and not from NVIDIA, which gives only the full design's 160. FlashInfer's tests
  publish 152 as the count read from GB300 devices:
  https://github.com/flashinfer-ai/flashinfer/blob/26fe42d91acc1d56bd27560f64e9bf727d623cca/tests/experimental/test_cake_kimi_k3_fp8_projection.py#L65-L66
SMCount: 152
ComputeCapability: "10.3"
