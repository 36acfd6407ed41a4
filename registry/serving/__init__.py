"""Predicting a serving system: a run is costed, its steps are timed, and its traffic is replayed."""
