Title: NVIDIA A100 SXM 80GB
Vendor: NVIDIA
Preliminary: false
Sources:
  a100-page:
    kind: datasheet
    cite: https://www.nvidia.com/en-us/data-center/a100/
Figures:
  MemoryGB:
    value: 80
    status: vendor_spec
    source: a100-page
  BwPeakTBs:
    value: 2.039
    status: vendor_spec
    source: a100-page
  MemoryType:
    value: HBM2E
    status: vendor_spec
    source: a100-page
  TFlopsPeak:
    value: 312
    status: vendor_spec
    source: a100-page
  TOpsINT8:
    value: 624
    status: vendor_spec
    source: a100-page
  IntraNodeBwGBps:
    value: 300
    status: derived
    source: a100-page
    note: Half the two-way figure.
  PowerW:
    value: 400
    status: vendor_spec
    source: a100-page
