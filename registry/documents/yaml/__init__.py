"""YAML text to a tree of nodes, and plain data back to text."""
