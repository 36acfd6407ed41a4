"""A user's round: hold some runs, calibrate on them, and ask again."""

from tests.serving import LOAD, MODEL, write_runs


class Lab:
    def __init__(self, db, root):
        self.db, self.root = db, root
        db.ingest(root)

    def hold(self, runs, name="ours"):
        write_runs(self.root, name, runs)
        self.db.ingest(self.root)

    def calibrate(self, runs, name="ours", **options):
        self.hold(runs, name)
        fitted = self.db.calibrate(name, into=self.root, set="ours", **options)
        self.db.ingest(self.root)
        return fitted

    def answer(self, model=MODEL, part="h100", **options):
        load = {} if "rate" in options else {"concurrency": 8}
        return self.db.calc.serve(model, part, **{"tp": 2, **LOAD, **load, **options})

    def served(self, **options):
        return self.answer(**options).corrected
