Title: NVIDIA H200 SXM
Vendor: NVIDIA
Preliminary: false
Sources:
  h200-page:
    kind: datasheet
    cite: https://www.nvidia.com/en-us/data-center/h200/
  blackwell-ultra-blog:
    kind: vendor_doc
    cite: https://developer.nvidia.com/blog/inside-nvidia-blackwell-ultra-the-chip-powering-the-ai-factory-era/
Figures:
  MemoryGB:
    value: 141
    status: vendor_spec
    source: h200-page
  BwPeakTBs:
    value: 4.8
    status: vendor_spec
    source: h200-page
  MemoryStacks:
    status: undisclosed
    source: h200-page
  MemoryType:
    value: HBM3E
    status: vendor_spec
    source: blackwell-ultra-blog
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
    source: h200-page
    note: Half the sparse figure.
  TFlopsFP8:
    value: 1979
    status: derived
    source: h200-page
    note: Half the sparse figure.
  TOpsINT8:
    value: 1979
    status: derived
    source: h200-page
    note: Half the sparse figure.
  IntraNodeBwGBps:
    value: 450
    status: derived
    source: h200-page
    note: Half the two-way figure.
  PowerW:
    value: 700
    status: vendor_spec
    source: h200-page
