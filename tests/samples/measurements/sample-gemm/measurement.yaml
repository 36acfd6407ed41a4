kind: Measurement
type: gemm
tool: A script
source: A test
licence: MIT
description: Two equal rows.
raw:
  output.txt: fa451cbe4278e07161b63f284f7307485cd45c12188f55bb1f89ecf843833479
