"""Mutated documents must give located problems, or entities that the store takes and gives back."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

from registry import RegistryError
from registry.api.importing import import_measurement
from registry.documents.folders import scan
from registry.documents.kind import File
from registry.documents.problems import has_errors
from registry.documents.tree import split_key
from registry.store.database import Database
from registry.store.ingest.revising import Tally, revise
from registry.store.ingest.staging import stage, stage_from
from registry.store.ingest.writer import Stamp
from tests.importers import samples
from tests.support import PROJECT

SYNTAX = "| |\n|\r|\t|: |- |? |,|#|[|]|{|}|'|\"|\\|[]|{}|[[]]|[a, b]|{a: b}|~|null|''|>-|---|..."
REFERENCES = "&a |*a|&a [*a]|<<|<<: *a|<<: [1]|!|!!int |!<%00>|!%ff |%TAG"
NUMBERS = f"0|-0.0|1|-1|1.5|1e308|1e-320|1e400|.nan|NaN|1_|0e999999999|{'9' * 19}|{'9' * 5000}"
TEXTS = f"true|on|²|İ|ß|\x85|\u2028|\ufeff|\U0001f600|\0|{'x' * 300}"
ESCAPES = r'"\0"|"\ud800"|"\UFFFFFFFF"|"\e[0m"|" "|"a\n"'
VOCABULARY = "measured|measured:x|not_charged|calibrated|derived|undisclosed"
KEYS = "_comment|name|FieldProvenance|MemoryGiB|replay|acceptance|ci95|validated|tp|model"
CELLS = ";|1,5|1.234|1 000|=1|N/A|Infinity|# size count type time|Test failure|# Avg bus bandwidth"
PIECES = [
    piece.encode()
    for group in (SYNTAX, REFERENCES, NUMBERS, TEXTS, ESCAPES, VOCABULARY, KEYS, CELLS)
    for piece in group.split("|")
] + [b"|", b"\xff", b"\xff\xfe", b"\xc3"]
WORD = re.compile(rb"[\w.+-]+|\[[^][\n]*\]|\{[^{}\n]*\}|\"[^\"\n]*\"")
EXTRA = {
    "workloads/r": b"_comment: [a]\nreplay: &a {seed: 42, mode: 'on', steps: [1.0, {x: ~}]}\n",
    "workloads/s": b"prompt: &p {tokens: 9, _comment: a}\noutput: {<<: *p}\nacceptance: [on, 1]\n",
}
IMPORTS = [
    ("nccl-tests", samples.NCCL_LOG, {}),
    ("aiconfigurator", samples.AICONFIGURATOR_TABLE, {}),
    ("aiconfigurator", samples.aiconfigurator_parquet, {}),
    ("vllm-bench", samples.vllm_result() * 2, {"hardware": "h100", "tp": 1}),
    ("vllm-bench", samples.vllm_result(server_info=samples.SGLANG_SERVER), {"hardware": "h100"}),
    (
        "vllm-bench",
        samples.vllm_result(errors=[""], input_lens=[9] * 10),
        {"hardware": "a", "tp": 1},
    ),
    ("vllm-bench", f"vllm serve m -tp 2 --api-key k\n{samples.PRINTED_SUMMARY}", {"hardware": "a"}),
    ("csv", samples.SERVING_CSV, {"type": "serving"}),
    ("csv", samples.SERVING_CSV.replace(",", ";").replace(".", ","), {"type": "serving"}),
]


def mutate(data, random):
    words, lines = list(WORD.finditer(data)), data.splitlines(keepends=True)
    if not words:
        return data + random.choice(PIECES)
    word, line, at = random.choice(words), random.randrange(len(lines)), random.randrange(len(data))
    before, after = data[: word.start()], data[word.end() :]
    return random.choice(
        [
            *[before + random.choice(PIECES) + after] * 4,
            before + random.choice(words)[0] + after,
            before + random.choice(PIECES) + word[0] + after,
            data[:at] + random.choice(PIECES) + data[at + random.randrange(3) :],
            b"".join(lines[:line] + lines[line + 1 :]),
            b"".join([*lines[:line], random.choice(lines), *lines[line:]]),
            data[:at],
        ]
    )


class Fuzzer:
    def __init__(self, *roots):
        trees = [scan([root]) for root in (PROJECT / "catalog", *roots)]
        self.corpus = [(key, d.load()) for tree in trees for key, d in tree.documents.items()]
        others = scan([PROJECT / "tests/samples"]).documents.items()
        self.corpus += [(key, d.load()) for key, d in others if d.kind.recognize]
        self.corpus += [(key, [File(f"{key}.yaml", key, data)]) for key, data in EXTRA.items()]
        self.database = Database(":memory:")
        self.database.upgrade()
        self.tried = self.valid = 0

    def try_seed(self, seed):
        random = Random(seed)
        key, files = random.choice(self.corpus)
        files = list(files)
        for _ in range(random.choice((1, 1, 2, 4))):
            index = random.randrange(len(files))
            files[index] = replace(files[index], data=mutate(files[index].data, random))
        self.check(key, files)

    def try_import(self, seed, folder: Path):
        """An import is refused in words, or writes a measurement that the store takes."""
        random = Random(seed)
        format, text, options = random.choice(IMPORTS)
        data = text() if callable(text) else text.encode()
        for _ in range(random.choice((1, 1, 2, 4))):
            data = mutate(data, random)
        (file := folder / "input").write_bytes(data)
        try:
            import_measurement(format, file, into=folder, name="m", force=True, **options)
        except RegistryError as error:
            refusal = str(error)
        else:
            valid = self.valid
            self.check("measurements/m", scan([folder]).documents["measurements/m"].load())
            assert self.valid > valid
            return
        self.tried += 1
        assert str(file) in refusal, refusal

    def check(self, key, files):
        kind, name = split_key(key)
        parsed = kind.read(name, files)
        self.tried += 1
        sizes = {file.shown: len(file.data) for file in files}
        for problem in parsed.problems:
            assert 1 <= problem.line <= sizes[problem.file] + 2, problem
            assert problem.column >= 1, problem
            assert len(problem.message.encode()) < 2000, problem
        assert has_errors(parsed.problems) != bool(parsed.entities), parsed.problems
        if parsed.entities:
            self.valid += 1
            stored = self.store(key, files, parsed.entities)
            written = kind.write(name, stored)
            canonical = [
                replace(f, data=written) if kind.is_main_file(f.path) else f for f in files
            ]
            again = kind.read(name, canonical)
            assert rows(key, again.entities) == rows(key, parsed.entities), (
                written,
                again.problems,
            )

    def store(self, key, files, entities):
        with self.database.writing() as head:
            revise(head, {}, [stage(key, files, entities)], Stamp("fuzzer", ""), Tally())
            stored = head.at(1).document(key)
            if table := stage_from(head.at(1), key).table:
                assert table.body.sha256() == entities[0].sha256
            head.connection.rollback()
        return stored


def rows(key, entities):
    return {table: set(held) for table, held in stage(key, [], entities).rows.items()}
