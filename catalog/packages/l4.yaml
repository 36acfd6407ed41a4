Title: NVIDIA L4
Vendor: NVIDIA
Preliminary: false
Sources:
  l4-page:
    kind: datasheet
    cite: https://www.nvidia.com/en-us/data-center/l4/
Figures:
  MemoryGB:
    value: 24
    status: vendor_spec
    source: l4-page
  BwPeakTBs:
    value: 0.3
    status: vendor_spec
    source: l4-page
  MemoryType:
    value: GDDR6
    status: vendor_spec
    source: l4-page
  TFlopsPeak:
    value: 121
    status: derived
    source: l4-page
    note: Half the sparse figure.
  TFlopsFP8:
    value: 242.5
    status: derived
    source: l4-page
    note: Half the sparse figure. aiconfigurator says 242.
  IntraNodeBwGBps:
    value: 32
    status: vendor_spec
    source: l4-page
    note: The nominal one-way rate of PCIe 4.0 x16.
  PowerW:
    value: 72
    status: vendor_spec
    source: l4-page
