Title: Blackwell, in HGX B200
Vendor: NVIDIA
Preliminary: false
Sources:
  blackwell-datasheet:
    kind: datasheet
    cite: https://nvdam.widen.net/s/wwnsxrhm2w/blackwell-datasheet-3384703
  hgx-page:
    kind: datasheet
    cite: https://www.nvidia.com/en-us/data-center/hgx/
Figures:
  MemoryGB:
    value: 180
    status: vendor_spec
    source: hgx-page
    note: Hugging Face's hardware list says 192 GB.
  BwPeakTBs:
    value: 7.7
    status: vendor_spec
    source: blackwell-datasheet
  MemoryType:
    value: HBM3E
    status: vendor_spec
    source: blackwell-datasheet
  TFlopsPeak:
    value: 2250
    status: derived
    source: blackwell-datasheet
    note: Half the sparse figure.
  TFlopsFP8:
    value: 4500
    status: derived
    source: blackwell-datasheet
    note: Half the sparse figure.
  TFlopsNVFP4:
    value: 9000
    status: derived
    source: blackwell-datasheet
    note: Half the sparse figure.
  TOpsINT8:
    value: 4500
    status: derived
    source: hgx-page
    note: Half the sparse figure.
  IntraNodeBwGBps:
    value: 900
    status: derived
    source: blackwell-datasheet
    note: Half the two-way figure.
  PowerW:
    value: 1000
    status: vendor_spec
    source: blackwell-datasheet
