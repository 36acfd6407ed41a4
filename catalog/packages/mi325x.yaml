Title: AMD Instinct MI325X
Vendor: AMD
Preliminary: false
Sources:
  mi325x-page:
    kind: datasheet
    cite: https://www.amd.com/en/products/accelerators/instinct/mi300/mi325x.html
  rocm-specs:
    kind: vendor_doc
    cite: https://github.com/ROCm/ROCm/blob/e396b48/docs/reference/gpu-arch-specs.rst
Figures:
  MemoryGB:
    value: 256
    status: vendor_spec
    source: mi325x-page
    note: gpuhunt and TechPowerUp say 288 GB.
  BwPeakTBs:
    value: 6
    status: vendor_spec
    source: mi325x-page
  MemoryType:
    value: HBM3E
    status: vendor_spec
    source: mi325x-page
  TFlopsPeak:
    value: 1307
    status: vendor_spec
    source: mi325x-page
    note: As InferenceX gives it. ml-engineering says 1,300.
  TFlopsFP8:
    value: 2615
    status: vendor_spec
    source: mi325x-page
    note: As InferenceX gives it. ml-engineering says 2,610.
  IntraNodeBwGBps:
    value: 448
    status: derived
    source: mi325x-page
    note: Seven Infinity Fabric links of 64 GB/s in one direction, one to each other GPU.
  IntraNodeTopology:
    value: mesh
    status: vendor_spec
    source: mi325x-page
  GPUsPerNode:
    value: 8
    status: vendor_spec
    source: mi325x-page
  PowerW:
    value: 1000
    status: vendor_spec
    source: mi325x-page
  Cores:
    value: 304
    status: vendor_spec
    source: rocm-specs
    note: Compute units.
