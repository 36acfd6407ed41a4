"""How results are laid out for people. JSON and CSV print them as they are."""
