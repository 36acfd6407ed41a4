"""`calc plan`: the fewest chips of each part that meet limits on latency, and how to prove it."""
