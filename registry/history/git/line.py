"""The first-parent line that an import follows, also across moves of the catalog's folder."""

from collections import Counter
from dataclasses import replace

from registry.documents.tree import claim
from registry.history.git.commits import FILES_FORMAT, Commit, read_files
from registry.history.git.repository import Repository, catalog_paths


class CommitLine:
    def __init__(self, repository: Repository, start: str | None, with_moves: bool) -> None:
        self._repository = repository
        span = [repository.head, *([f"^{start}"] if start else [])]
        self.hashes = repository.git(
            "rev-list", "--first-parent", "--reverse", "--stdin", lines=span
        ).split()
        """Every commit after the start, oldest first."""
        self.changing: dict[str, Commit] = {}
        """The commits that change a document, by hash."""
        self.folders = [repository.folder]
        """Where the catalog is, and then where it was."""
        self._follow(span, with_moves)

    def _follow(self, span: list[str], with_moves: bool) -> None:
        while True:
            commits = self._repository.log(self.folders[-1], "--first-parent", revisions=span)
            arrival = _arrival(commits) if with_moves else None
            former, moves = self._move(commits[arrival:]) if arrival is not None else ("", [])
            if arrival is None or not moves:
                self.changing |= {commit.hash: commit for commit in commits}
                return
            later = [self._as_one(moves), *commits[arrival + len(moves) :]]
            self.changing |= {commit.hash: commit for commit in later}
            self.folders.append(former)
            span = [moves[0].parents[0]]

    def _move(self, commits: list[Commit]) -> tuple[str, list[Commit]]:
        """The folder that the first few of these commits emptied into ours, and those commits."""
        former = self._source_folder(commits[0])
        for count, commit in enumerate(commits, 1):
            if former is None or (count > 1 and self._source_folder(commit) != former):
                break
            if not self._files(commit, former):
                return former, commits[:count]
        return "", []

    def _as_one(self, moves: list[Commit]) -> Commit:
        """Merge a move's commits into one, since no one folder holds the catalog in between."""
        first, last = (self.hashes.index(commit.hash) for commit in (moves[0], moves[-1]))
        del self.hashes[first:last]
        return replace(moves[-1], files={p: how for c in moves for p, how in c.files.items()})

    def _source_folder(self, arrival: Commit) -> str | None:
        """The folder that this commit took files from, if most of those have arrived in ours."""
        if not arrival.parents:
            return None
        fields = self._difference(arrival.parents[0], arrival.hash)
        deleted = [path for how, path in zip(fields[::2], fields[1::2], strict=False) if how == "D"]
        sources = Counter(
            path[:start]
            for path in deleted
            for start in folder_ends(path)
            if path[start:] in arrival.files
        )
        for folder, moved in sources.most_common(1):
            if moved > len(read_files(fields, folder)) / 2:
                return folder
        return None

    def _files(self, commit: Commit, folder: str) -> list[str]:
        options = ("-r", "-z", "--name-only", commit.hash, "--", *catalog_paths(folder))
        paths = self._repository.git("ls-tree", *options).split("\0")
        return [path for path in paths if claim(path.removeprefix(folder))]

    def _difference(self, before: str, after: str) -> list[str]:
        return self._repository.git("diff-tree", "-r", *FILES_FORMAT, before, after).split("\0")

    def descendants(self, commit: str) -> set[str]:
        """The commit, and those of HEAD's history that have it in theirs."""
        span = f"{commit}..{self._repository.head}"
        return {commit, *self._repository.git("rev-list", "--ancestry-path", span, "--").split()}

    def resume_after(self, cursor: str) -> None:
        """Drop the commits up to the cursor. If it is on a branch, resume at that one's merge."""
        following = self.descendants(cursor) - {cursor}
        passed = [self.changing.get(each) for each in self.hashes if each not in following]
        self.hashes = [each for each in self.hashes if each in following]
        if not self.hashes:
            return
        first = self.hashes[0]
        folder = next((each.folder for each in reversed(passed) if each), self.folders[-1])
        step = self.changing.get(first) or self._repository.commit(first, folder)
        if step.parents[0] != cursor:
            files = read_files(self._difference(cursor, first), step.folder)
            self.changing[first] = replace(step, parents=(cursor, *step.parents), files=files)
            if not files:
                del self.changing[first]

    @property
    def pending(self) -> list[Commit]:
        return [self.changing[each] for each in self.hashes if each in self.changing]

    def followers(self, start: str | None) -> dict[str | None, list[str]]:
        """The commits that change no document, after the start and after each pending commit."""
        run: list[str] = []
        followers = {start: run}
        for commit in self.hashes:
            if commit in self.changing:
                run = followers[commit] = []
            else:
                run.append(commit)
        return followers


def _arrival(commits: list[Commit]) -> int | None:
    """Which commit last put documents in a folder that had none."""
    arrival, present = None, set[str]()
    for index, commit in enumerate(commits):
        if not present:
            arrival = index
        present |= commit.files.keys()
        present -= {path for path, how in commit.files.items() if how == "D"}
    return arrival


def folder_ends(path: str) -> list[int]:
    """Where each folder on the way to a path ends, the top included."""
    return [0, *(index + 1 for index, character in enumerate(path) if character == "/")]
