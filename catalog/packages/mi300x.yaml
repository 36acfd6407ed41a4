Title: AMD Instinct MI300X
Vendor: AMD
Preliminary: false
Sources:
  mi300x-page:
    kind: datasheet
    cite: https://www.amd.com/en/products/accelerators/instinct/mi300/mi300x.html
  rocm-mi300:
    kind: vendor_doc
    cite: https://github.com/ROCm/ROCm/blob/e396b48/docs/conceptual/gpu-arch/mi300.md
  rocm-specs:
    kind: vendor_doc
    cite: https://github.com/ROCm/ROCm/blob/e396b48/docs/reference/gpu-arch-specs.rst
Figures:
  MemoryGB:
    value: 192
    status: vendor_spec
    source: mi300x-page
  BwPeakTBs:
    value: 5.3
    status: vendor_spec
    source: mi300x-page
  MemoryType:
    value: HBM3
    status: vendor_spec
    source: mi300x-page
  TFlopsPeak:
    value: 1307.4
    status: vendor_spec
    source: rocm-mi300
  TFlopsFP8:
    value: 2614.9
    status: vendor_spec
    source: rocm-mi300
  TOpsINT8:
    value: 2600
    status: vendor_spec
    source: mi300x-page
    note: Rounded, as ml-engineering gives it.
  IntraNodeBwGBps:
    value: 448
    status: derived
    source: mi300x-page
    note: Seven Infinity Fabric links of 64 GB/s in one direction, one to each other GPU.
  IntraNodeTopology:
    value: mesh
    status: vendor_spec
    source: mi300x-page
  GPUsPerNode:
    value: 8
    status: vendor_spec
    source: mi300x-page
  PowerW:
    value: 750
    status: vendor_spec
    source: mi300x-page
  Cores:
    value: 304
    status: vendor_spec
    source: rocm-specs
    note: Compute units.
