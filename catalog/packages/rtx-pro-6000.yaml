Title: NVIDIA RTX PRO 6000 Blackwell Server Edition
Vendor: NVIDIA
Preliminary: false
Sources:
  rtx-pro-6000-page:
    kind: datasheet
    cite: https://www.nvidia.com/en-us/data-center/rtx-pro-6000-blackwell-server-edition/
Figures:
  MemoryGB:
    value: 96
    status: vendor_spec
    source: rtx-pro-6000-page
  BwPeakTBs:
    value: 1.597
    status: vendor_spec
    source: rtx-pro-6000-page
    note: aiconfigurator and TechPowerUp say 1.792 TB/s, reportedly the Workstation card's.
  MemoryType:
    value: GDDR7
    status: vendor_spec
    source: rtx-pro-6000-page
  TFlopsPeak:
    value: 500
    status: derived
    source: rtx-pro-6000-page
    note: Half the page's 1 PFLOPS, taken to be sparse. aiconfigurator says 467.8, at 2,430 MHz.
  TFlopsFP8:
    value: 1000
    status: derived
    source: rtx-pro-6000-page
    note: Half the page's 2 PFLOPS, taken to be sparse. aiconfigurator says 935.6.
  TFlopsNVFP4:
    value: 2000
    status: derived
    source: rtx-pro-6000-page
    note: >-
      Half the page's 4 PFLOPS of FP4, taken to be sparse, and to be NVFP4 as on other Blackwell
      parts; the page names no format. aiconfigurator says 1,871.2.
  IntraNodeBwGBps:
    value: 64
    status: vendor_spec
    source: rtx-pro-6000-page
    note: The nominal one-way rate of PCIe 5.0 x16. ml-engineering gives 63 GB/s for that bus.
  PowerW:
    value: 600
    status: vendor_spec
    source: rtx-pro-6000-page
    note: The greatest setting; it is configurable.
