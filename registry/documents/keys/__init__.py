"""The types that a document's keys are declared with."""
