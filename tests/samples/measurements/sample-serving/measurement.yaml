kind: Measurement
type: serving
