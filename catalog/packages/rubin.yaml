Title: Rubin, in Vera Rubin NVL72
Vendor: NVIDIA
Preliminary: true
Sources:
  vera-rubin-page:
    kind: datasheet
    cite: https://www.nvidia.com/en-us/data-center/vera-rubin-nvl72/
Figures:
  MemoryGB:
    value: 288
    status: vendor_spec
    source: vera-rubin-page
  BwPeakTBs:
    value: 19.2
    status: vendor_spec
    source: vera-rubin-page
    note: Reportedly 22 TB/s elsewhere on NVIDIA's site.
  MemoryStacks:
    status: undisclosed
    source: vera-rubin-page
  MemoryType:
    value: HBM4
    status: vendor_spec
    source: vera-rubin-page
  ComputeDies:
    status: undisclosed
    source: vera-rubin-page
  TransistorsBillion:
    status: undisclosed
    source: vera-rubin-page
  TFlopsPeak:
    value: 4000
    status: vendor_spec
    source: vera-rubin-page
  TFlopsFP8:
    value: 17500
    status: vendor_spec
    source: vera-rubin-page
  IntraNodeBwGBps:
    value: 1500
    status: derived
    source: vera-rubin-page
    note: Half the two-way figure.
  PowerW:
    status: undisclosed
    source: vera-rubin-page
