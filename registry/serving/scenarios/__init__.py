"""From a scenario and its deployment to one run, with each difference on record."""
