_comment: >-
  Ethernet without RDMA, 100 Gb/s a GPU. The figure is the line rate over eight, one direction;
  payloads move more slowly.
Provenance: vendor_spec
InterNodeBwGBps: 12.5
RDMA: false
