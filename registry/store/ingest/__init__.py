"""From checked documents to a revision."""
