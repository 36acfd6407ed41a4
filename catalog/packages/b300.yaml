Title: Blackwell Ultra, in HGX B300
Vendor: NVIDIA
Preliminary: false
Sources:
  blackwell-ultra-datasheet:
    kind: datasheet
    cite: https://resources.nvidia.com/en-us-blackwell-architecture/blackwell-ultra-datasheet
  dgx-b300-datasheet:
    kind: datasheet
    cite: https://resources.nvidia.com/en-us-dgx-systems/dgx-b300-datasheet
  hgx-page:
    kind: datasheet
    cite: https://www.nvidia.com/en-us/data-center/hgx/
Figures:
  MemoryGB:
    value: 288
    status: vendor_spec
    source: dgx-b300-datasheet
    note: >-
      Sources disagree: gpuhunt says 270 GB, InferenceX 268, and NVIDIA's HGX page 2.1 TB for eight.
  BwPeakTBs:
    value: 7.75
    status: derived
    source: blackwell-ultra-datasheet
    note: 62 TB/s a board, over its eight GPUs. ml-engineering and InferenceX say 8 TB/s.
  MemoryType:
    value: HBM3E
    status: vendor_spec
    source: hgx-page
  TFlopsPeak:
    value: 2250
    status: derived
    source: blackwell-ultra-datasheet
    note: Half the sparse figure.
  TFlopsFP8:
    value: 4500
    status: derived
    source: blackwell-ultra-datasheet
    note: Half the sparse figure.
  TFlopsNVFP4:
    value: 14000
    status: vendor_spec
    source: blackwell-ultra-datasheet
    note: As aiconfigurator gives it. InferenceX says 13,500 and ml-engineering 15,000.
  IntraNodeBwGBps:
    value: 900
    status: derived
    source: blackwell-ultra-datasheet
    note: Half the two-way figure.
  IntraNodeTopology:
    value: switch
    status: vendor_spec
    source: hgx-page
  GPUsPerNode:
    value: 8
    status: vendor_spec
    source: hgx-page
  PowerW:
    value: 1100
    status: vendor_spec
    source: blackwell-ultra-datasheet
    note: >-
      As aiconfigurator gives it. ml-engineering says 1,000 W, from the DGX guide; others say 1,400
      W, which is the GB300's.
  Cores:
    status: undisclosed
    source: blackwell-ultra-datasheet
    note: No datasheet has the SM count. BLIS says 148; the full die has 160.
