kind: Measurement
type: memory
