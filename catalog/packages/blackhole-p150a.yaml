Title: Tenstorrent Blackhole p150a
Vendor: Tenstorrent
Preliminary: false
Sources:
  blackhole-page:
    kind: datasheet
    cite: https://tenstorrent.com/hardware/blackhole
Figures:
  MemoryGB:
    value: 32
    status: vendor_spec
    source: blackhole-page
  BwPeakTBs:
    value: 0.512
    status: vendor_spec
    source: blackhole-page
  MemoryType:
    value: GDDR6
    status: vendor_spec
    source: blackhole-page
  TFlopsPeak:
    status: undisclosed
    source: blackhole-page
  TFlopsFP8:
    value: 664
    status: vendor_spec
    source: blackhole-page
    note: This FP8 is a block format.
  IntraNodeBwGBps:
    value: 400
    status: derived
    source: blackhole-page
    note: Four ports of 800 Gb/s, over eight. Both directions together make 800 GB/s.
  PowerW:
    value: 300
    status: vendor_spec
    source: blackhole-page
  SramMB:
    value: 180
    status: vendor_spec
    source: blackhole-page
  Cores:
    value: 120
    status: vendor_spec
    source: blackhole-page
  HostCores:
    value: 16
    status: vendor_spec
    source: blackhole-page
    note: The big RISC-V cores.
  ClockMHz:
    value: 1350
    status: vendor_spec
    source: blackhole-page
  HopLatencyUs:
    status: undisclosed
    source: blackhole-page
