"""The commands that check or write files."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from registry.cli.layouts.problems import ProblemOutput, print_problems, print_validation
from registry.cli.options import At, Db, Folder, KindName, reading
from registry.cli.progress import progress_bar
from registry.cli.render import print_object, say
from registry.documents.json_schema import json_schema
from registry.documents.problems import counted
from registry.documents.validation import check


def init(folder: Folder) -> None:
    """Copy the starter catalog to a new folder."""
    from registry.api import starter

    starter.init(folder)
    say(f"Wrote the starter catalog to {folder}. Next: registry ingest {folder}")


def validate(
    roots: Annotated[
        list[Path] | None,
        Argument(metavar="ROOT...", help="Catalog folders, or single files.", readable=False),
    ] = None,
    deleted: Annotated[
        bool, Option("--deleted", help="Also the documents that have lost a file since git's HEAD.")
    ] = False,
    output: Annotated[
        ProblemOutput, Option("--format", help="How to print the problems.")
    ] = ProblemOutput.table,
) -> None:
    """Report every problem of every file, with no database."""
    paths, gone = roots or [], []
    if deleted:
        from registry.history.git.deletions import deleted_files, left_by

        gone = deleted_files()
        if not (paths := paths + left_by(gone)):
            print_problems([], output)
            say("No document has lost a file.")
            return
    validation = check(paths, progress=progress_bar, deleted=gone)
    print_validation(validation, output)
    raise Exit(0 if validation.valid else 1)


def export(
    folder: Folder,
    canonical: Annotated[
        bool, Option("--canonical", help="Write from the rows, in one layout.")
    ] = False,
    force: Annotated[
        bool, Option("--force", help="Make the documents of a folder that is not empty match.")
    ] = False,
    at: At = None,
    db: Db = None,
) -> None:
    """Write the catalog as YAML, byte for byte as it was ingested."""
    with reading(db, at) as registry:
        paths = registry.export(folder, canonical=canonical, force=force)
    say(f"Wrote {counted(len(paths), 'file')} to {folder}.")


def report(
    folder: Folder,
    force: Annotated[
        bool, Option("--force", help="Write into a folder that holds other files.")
    ] = False,
    at: At = None,
    db: Db = None,
) -> None:
    """Write a static site that works offline."""
    with reading(db, at) as registry:
        say(f"Wrote the report. Open {registry.report(folder, force=force)}")


def schema(kind: KindName) -> None:
    """Print the JSON Schema of a kind of document, for editors."""
    print_object(json_schema(kind))
