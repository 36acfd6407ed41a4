Title: AMD Instinct MI355X
Vendor: AMD
Preliminary: false
Sources:
  mi355x-page:
    kind: datasheet
    cite: https://www.amd.com/en/products/accelerators/instinct/mi350/mi355x.html
  rocm-specs:
    kind: vendor_doc
    cite: https://rocm.docs.amd.com/en/7.13.0-preview/reference/gpu-specs.html
Figures:
  MemoryGB:
    value: 288
    status: vendor_spec
    source: mi355x-page
  BwPeakTBs:
    value: 8
    status: vendor_spec
    source: mi355x-page
  MemoryType:
    value: HBM3E
    status: vendor_spec
    source: mi355x-page
  TFlopsPeak:
    value: 2516
    status: vendor_spec
    source: mi355x-page
    note: As InferenceX gives it. ml-engineering says 2,500.
  TFlopsFP8:
    value: 5033
    status: vendor_spec
    source: mi355x-page
    note: As InferenceX gives it. ml-engineering says 5,000.
  TFlopsMXFP4:
    value: 10066
    status: vendor_spec
    source: mi355x-page
    note: As InferenceX gives it. ml-engineering says 10,100, and that it is not NVFP4.
  IntraNodeBwGBps:
    value: 537.6
    status: derived
    source: mi355x-page
    note: >-
      Seven Infinity Fabric links of 76.8 GB/s in one direction, one to each other GPU.
      ml-engineering says 535.5 GB/s; InferenceX's code says 576, against its own docs.
  IntraNodeTopology:
    value: mesh
    status: vendor_spec
    source: mi355x-page
  GPUsPerNode:
    value: 8
    status: vendor_spec
    source: mi355x-page
  PowerW:
    value: 1400
    status: vendor_spec
    source: mi355x-page
  Cores:
    value: 256
    status: vendor_spec
    source: rocm-specs
    note: Compute units.
