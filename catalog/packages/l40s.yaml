Title: NVIDIA L40S
Vendor: NVIDIA
Preliminary: false
Sources:
  l40s-page:
    kind: datasheet
    cite: https://www.nvidia.com/en-us/data-center/l40s/
Figures:
  MemoryGB:
    value: 48
    status: vendor_spec
    source: l40s-page
  BwPeakTBs:
    value: 0.864
    status: vendor_spec
    source: l40s-page
  MemoryType:
    value: GDDR6
    status: vendor_spec
    source: l40s-page
  TFlopsPeak:
    value: 362.05
    status: vendor_spec
    source: l40s-page
  TFlopsFP8:
    value: 733
    status: vendor_spec
    source: l40s-page
  TOpsINT8:
    value: 733
    status: vendor_spec
    source: l40s-page
  IntraNodeBwGBps:
    value: 32
    status: vendor_spec
    source: l40s-page
    note: The nominal one-way rate of PCIe 4.0 x16.
  PowerW:
    value: 350
    status: vendor_spec
    source: l40s-page
    note: TechPowerUp's database says 300 W.
