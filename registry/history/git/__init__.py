"""Git: where a work tree stands, and importing a repository's past."""
