Title: Blackwell Ultra, in GB300 NVL72
Vendor: NVIDIA
Preliminary: false
Sources:
  blackwell-ultra-blog:
    kind: vendor_doc
    cite: https://developer.nvidia.com/blog/inside-nvidia-blackwell-ultra-the-chip-powering-the-ai-factory-era/
  gb300-page:
    kind: datasheet
    cite: https://www.nvidia.com/en-us/data-center/gb300-nvl72/
Figures:
  MemoryGB:
    value: 288
    status: vendor_spec
    source: blackwell-ultra-blog
    note: The maximum for Blackwell Ultra. The GB300 datasheet says 279 GB.
  BwPeakTBs:
    value: 8
    status: vendor_spec
    source: blackwell-ultra-blog
  MemoryStacks:
    value: 8
    status: vendor_spec
    source: blackwell-ultra-blog
  MemoryType:
    value: HBM3E
    status: vendor_spec
    source: blackwell-ultra-blog
  ComputeDies:
    value: 2
    status: vendor_spec
    source: blackwell-ultra-blog
  TransistorsBillion:
    value: 208
    status: vendor_spec
    source: blackwell-ultra-blog
  TFlopsPeak:
    value: 2500
    status: derived
    source: gb300-page
    note: 360,000 sparse a rack, over 72 GPUs, halved for dense.
  TFlopsFP8:
    value: 5000
    status: vendor_spec
    source: blackwell-ultra-blog
  IntraNodeBwGBps:
    value: 900
    status: derived
    source: blackwell-ultra-blog
    note: Half the two-way figure.
  PowerW:
    value: 1400
    status: vendor_spec
    source: blackwell-ultra-blog
