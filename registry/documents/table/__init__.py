"""Table documents: a YAML head and a CSV body."""
