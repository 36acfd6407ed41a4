"""A module for each question: its request, its result, its function and its `QUESTION`."""
