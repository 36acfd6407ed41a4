Provenance: vendor_spec
InterNodeBwGBps: 12.5
RDMA: false
FieldProvenance: {InterNodeBwGBps: datasheet, RDMA: published}
