_comment: >-
  RDMA over Converged Ethernet, 200 Gb/s a GPU. The figure is the line rate over eight, one
  direction; payloads move more slowly.
Provenance: vendor_spec
InterNodeBwGBps: 25
RDMA: true
