Title: NVIDIA H100 SXM5
Vendor: NVIDIA
Preliminary: false
Sources:
  h100-page:
    kind: datasheet
    cite: https://www.nvidia.com/en-us/data-center/h100/
  hopper-blog:
    kind: vendor_doc
    cite: https://developer.nvidia.com/blog/nvidia-hopper-architecture-in-depth/
  blackwell-ultra-blog:
    kind: vendor_doc
    cite: https://developer.nvidia.com/blog/inside-nvidia-blackwell-ultra-the-chip-powering-the-ai-factory-era/
  nvlink-page:
    kind: vendor_doc
    cite: https://www.nvidia.com/en-us/data-center/nvlink/
Figures:
  MemoryGB:
    value: 80
    status: vendor_spec
    source: h100-page
  BwPeakTBs:
    value: 3.35
    status: vendor_spec
    source: h100-page
  MemoryStacks:
    value: 5
    status: vendor_spec
    source: hopper-blog
    note: The die has six HBM sites and uses five.
  MemoryType:
    value: HBM3
    status: vendor_spec
    source: hopper-blog
  ComputeDies:
    value: 1
    status: vendor_spec
    source: blackwell-ultra-blog
  TransistorsBillion:
    value: 80
    status: vendor_spec
    source: blackwell-ultra-blog
  TFlopsPeak:
    value: 989.5
    status: derived
    source: h100-page
    note: Half the sparse figure.
  TFlopsFP8:
    value: 1979
    status: derived
    source: h100-page
    note: Half the sparse figure.
  TOpsINT8:
    value: 1979
    status: derived
    source: h100-page
    note: Half the sparse figure.
  IntraNodeBwGBps:
    value: 450
    status: derived
    source: nvlink-page
    note: Half the two-way figure.
  PowerW:
    value: 700
    status: vendor_spec
    source: h100-page
