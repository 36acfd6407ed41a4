"""The maths: pure functions of plain numbers and architectures, with units in their names."""
