Title: Google TPU v6e (Trillium)
Vendor: Google
Preliminary: false
Sources:
  v6e-page:
    kind: datasheet
    cite: https://docs.cloud.google.com/tpu/docs/v6e
  scaling-book:
    kind: publication
    cite: https://github.com/jax-ml/scaling-book/blob/54e2c43/tpus.md
Figures:
  MemoryGB:
    value: 32
    status: vendor_spec
    source: v6e-page
    note: Google's TPU7x page, and JAX, say 32 GiB.
  BwPeakTBs:
    value: 1.638
    status: vendor_spec
    source: v6e-page
  MemoryType:
    status: undisclosed
    source: v6e-page
  TFlopsPeak:
    value: 918
    status: vendor_spec
    source: v6e-page
  TFlopsFP8:
    value: 918
    status: vendor_spec
    source: v6e-page
    note: FP8 is no faster than BF16.
  TOpsINT8:
    value: 1836
    status: vendor_spec
    source: v6e-page
  IntraNodeBwGBps:
    value: 400
    status: derived
    source: v6e-page
    note: Half the two-way figure. The JAX scaling book says 360 GB/s, four links of 90.
  IntraNodeTopology:
    value: torus
    status: vendor_spec
    source: scaling-book
    note: In two dimensions, over a pod of 256 chips.
  GPUsPerNode:
    value: 8
    status: vendor_spec
    source: scaling-book
    note: Chips on a host.
  PowerW:
    status: undisclosed
    source: v6e-page
  Cores:
    value: 1
    status: vendor_spec
    source: v6e-page
    note: TensorCores.
