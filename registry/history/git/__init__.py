"""Git: where a work tree stands, and importing a repository's past.

- Asking git: `program`, `repository`, `commits`, `objects`, `edits` and `deletions`.
- What the registry remembers of it: `checkouts`, `cursors` and `aliases`.
- Whether a checkout would take a figure back: `guard`, with `news`, `figures` and `losses`.
- A plain ingest starts in `work_trees`, and `staleness` is its guard.
- An import starts in `importing`, which takes `steps` along the `line` of each of its `sources`.
  `catching_up` is its guard.
"""
