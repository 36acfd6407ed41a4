Title: A sample
Vendor: NVIDIA
Preliminary: true
Sources:
  page: {kind: datasheet, cite: A page}
Figures:
  MemoryGB: {value: 2, status: vendor_spec, source: page}
  MemoryStacks: {value: 3, status: vendor_spec, source: page}
  BwPeakTBs: {value: 4, status: vendor_spec, source: page}
  TFlopsPeak: {value: 50, status: vendor_spec, source: page}
  TFlopsFP8: {value: 60, status: vendor_spec, source: page}
  TFlopsNVFP4: {value: 70, status: vendor_spec, source: page}
  IntraNodeBwGBps: {value: 8, status: vendor_spec, source: page}
  HopLatencyUs: {value: 9, status: vendor_spec, source: page}
  ComputeDies: {value: 10, status: vendor_spec, source: page}
  TransistorsBillion: {value: 11, status: vendor_spec, source: page}
  PowerW: {value: 12, status: vendor_spec, source: page}
  SramMB: {value: 13, status: vendor_spec, source: page}
  Cores: {value: 14, status: vendor_spec, source: page}
  HostCores: {value: 15, status: vendor_spec, source: page}
  TFlopsMXFP4: {value: 20, status: vendor_spec, source: page}
  TOpsINT8: {value: 21, status: vendor_spec, source: page}
  GPUsPerNode: {value: 4, status: vendor_spec, source: page}
  IntraNodeTopology: {value: mesh, status: vendor_spec, source: page}
  MemoryType: {value: HBM, status: derived, source: page, note: From a photograph}
  ClockMHz: {status: undisclosed, source: page}
