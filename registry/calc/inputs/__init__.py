"""Reading a registry for the formulas, and writing down where each value came from."""
