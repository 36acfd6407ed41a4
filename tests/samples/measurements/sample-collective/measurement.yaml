kind: Measurement
type: collective
