# Storage classes for KV-cache offload, by way of the BLIS catalog:
# inference-sim/inference-sim, testdata/catalog/devices/storage.yaml
# at commit 8efed332f1790fba3444436fc4e5a9b6436dcce9

nvme_gen4:
  _comment: An NVMe drive on PCIe Gen4. BLIS simulator defaults, with no product or source named.
  read_bandwidth_mb_s: 7000
  write_bandwidth_mb_s: 5000
  base_latency_us: 80

nvme_gen3:
  _comment: An NVMe drive on PCIe Gen3. BLIS simulator defaults, with no product or source named.
  read_bandwidth_mb_s: 3500
  write_bandwidth_mb_s: 3000
  base_latency_us: 100

sata_ssd:
  _comment: A SATA SSD. BLIS simulator defaults, with no product or source named.
  read_bandwidth_mb_s: 550
  write_bandwidth_mb_s: 500
  base_latency_us: 150

cpu_dram:
  _comment: Host memory. BLIS simulator defaults, with no product or source named.
  read_bandwidth_mb_s: 20000
  write_bandwidth_mb_s: 20000
  base_latency_us: 1

s3:
  _comment: Object storage. BLIS simulator defaults, with no product or source named.
  read_bandwidth_mb_s: 1000
  write_bandwidth_mb_s: 1000
  base_latency_us: 30000
