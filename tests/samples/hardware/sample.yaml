_comment: Every key of a chip. No figure in this catalog is real.
Vendor: NVIDIA
Provenance: derived
TFlopsPeak: 100.5
TFlopsFP8: 201
TFlopsNVFP4: 402
BwPeakTBs: 1.5
MemoryGiB: 40
IntraNodeBwGBps: 300
SMCount: 50
ComputeCapability: "9.0"
GPUsPerNode: 4
GPUsPerRack: 16
IntraRackBwGBps: 200
FieldProvenance:
  TFlopsPeak: datasheet
  TFlopsFP8: published
  TFlopsNVFP4: datasheet
  BwPeakTBs: published
  MemoryGiB: "measured:A"
  IntraNodeBwGBps: datasheet
  SMCount: "measured:B"
  ComputeCapability: "measured:C"
  GPUsPerNode: "measured:D"
  GPUsPerRack: "measured:E"
  IntraRackBwGBps: published
