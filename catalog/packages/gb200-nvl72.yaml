Title: Blackwell, in GB200 NVL72
Vendor: NVIDIA
Preliminary: false
Sources:
  gb200-page:
    kind: datasheet
    cite: https://www.nvidia.com/en-us/data-center/gb200-nvl72/
  blackwell-ultra-blog:
    kind: vendor_doc
    cite: https://developer.nvidia.com/blog/inside-nvidia-blackwell-ultra-the-chip-powering-the-ai-factory-era/
  blackwell-page:
    kind: vendor_doc
    cite: https://www.nvidia.com/en-us/data-center/technologies/blackwell-architecture/
  nvlink-page:
    kind: vendor_doc
    cite: https://www.nvidia.com/en-us/data-center/nvlink/
Figures:
  MemoryGB:
    value: 186
    status: derived
    source: gb200-page
    note: 372 GB a superchip, over its two GPUs.
  BwPeakTBs:
    value: 8
    status: derived
    source: gb200-page
    note: 16 TB/s a superchip, over its two GPUs.
  MemoryStacks:
    status: undisclosed
    source: blackwell-ultra-blog
  MemoryType:
    value: HBM3E
    status: vendor_spec
    source: gb200-page
  ComputeDies:
    value: 2
    status: vendor_spec
    source: blackwell-page
  TransistorsBillion:
    value: 208
    status: vendor_spec
    source: blackwell-page
  TFlopsPeak:
    value: 2500
    status: derived
    source: gb200-page
    note: 10,000 sparse a superchip, over two GPUs, halved for dense.
  TFlopsFP8:
    value: 5000
    status: vendor_spec
    source: blackwell-ultra-blog
  TOpsINT8:
    value: 5000
    status: derived
    source: gb200-page
    note: Half the sparse figure, for one GPU.
  IntraNodeBwGBps:
    value: 900
    status: derived
    source: nvlink-page
    note: Half the two-way figure.
  PowerW:
    value: 1200
    status: vendor_spec
    source: blackwell-ultra-blog
