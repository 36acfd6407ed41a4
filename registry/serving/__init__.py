"""Predicting a serving system: a run is costed, its steps timed, and its traffic replayed."""
