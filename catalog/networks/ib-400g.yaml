_comment: >-
  InfiniBand NDR, 400 Gb/s a GPU. The figure is the line rate over eight, one direction; payloads
  move more slowly.
Provenance: vendor_spec
InterNodeBwGBps: 50
RDMA: true
