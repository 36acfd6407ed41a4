"""How each kind of result is laid out, in each format."""
