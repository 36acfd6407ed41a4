"""BLIS's run documents: scenarios, their deployments, and evaluation runs."""
