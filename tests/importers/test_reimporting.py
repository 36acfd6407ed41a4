"""`--force` and `--append` keep all that the import does not bring itself."""

import json
from hashlib import sha256

import pytest
import yaml

from registry import UsageError, import_model, init, validate
from tests.importers.support import imported
from tests.support import Repo, edit, files_in, only, write

HEADER = "hardware,dtype,m,n,k,time_us\n"
HEAD = "measurement.yaml"
CONFIG = {
    "model_type": "llama",
    "hidden_size": 64,
    "intermediate_size": 128,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "vocab_size": 100,
}


def gemms(folder, *sizes, file="run.csv", **options):
    rows = "".join(f"h100,bf16,{size},4096,4096,{size + 50}\n" for size in sizes)
    return imported(folder, "csv", write(folder, file, HEADER + rows), type="gemm", **options)


def append(folder, *sizes, **options):
    return gemms(folder, *sizes, force=False, append=True, **options)


@pytest.fixture
def edited(tmp_path):
    """A measurement's folder, to which someone has added all that can be."""
    folder = gemms(tmp_path, 1, 2, cite="Our lab", licence="MIT")[0].folder
    write(folder, "README.md", "Ours")
    write(folder, "raw/server.log", "started")
    listed = f"  server.log: {sha256(b'started').hexdigest()}  # the server's\n"
    edit(
        folder, HEAD, "raw:\n", f"description: >\n  Warm.\n_comment: Ask\nraw:\n  # Logs\n{listed}"
    )
    edit(folder, HEAD, "source: Our lab", "# Why\nsource: Our lab  # rack 4")
    return folder


def comments(folder):
    lines = (folder / HEAD).read_text().splitlines()
    return sorted(line.partition("# ")[2] for line in lines if "# " in line)


LAYOUTS = {
    "block": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "anchors": lambda text: text.replace("gemm", "&t gemm").replace("Ask", "*t"),
    "json": lambda text: f"# Top\n{json.dumps(yaml.safe_load(text))}  # End\n",
    "no kind": lambda text: text.replace("kind: Measurement\n", "").replace("_comment", "# "),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("again", [gemms, append])
def test_what_was_added_by_hand_is_kept(edited, tmp_path, again, layout):
    (edited / HEAD).write_bytes(LAYOUTS[layout]((edited / HEAD).read_text()).encode())
    before = comments(edited)
    head = again(tmp_path, 3, file="next.csv")[0].measurement
    assert (head.source, head.licence, head.description) == ("Our lab", "MIT", "Warm.\n")
    assert comments(edited) == before
    assert {"README.md", "raw/server.log", "raw/next.csv"} <= files_in(edited).keys()
    assert (validate(tmp_path / "catalog"), "_comment" in head.notes) == ([], layout != "no kind")
    is_known_as_replaced = again is gemms and layout != "no kind"
    assert ("run.csv" in head.raw) != is_known_as_replaced


def test_force_replaces_the_rows_and_what_is_given_and_says_what_it_kept(edited, tmp_path):
    write(edited, "raw/unlisted.txt", "dropped in")
    result, rows = gemms(tmp_path, 3, cite="Their lab", file="server.log")
    assert ([row["m"] for row in rows], result.measurement.source) == ([3], "Their lab")
    assert {*result.measurement.raw} == {"server.log", "2-server.log", "unlisted.txt"}
    assert "keeps its licence, its description, raw/server.log" in result.notes[-1]
    assert "# Why\nsource: Their lab  # rack 4\n" in (edited / HEAD).read_text()


def test_append_adds_only_new_runs_and_replaces_no_raw_file(tmp_path):
    first = append(tmp_path, 1, 2, cite="Our lab")[0]
    raw = (first.folder / "raw/run.csv").read_bytes()
    result, rows = append(tmp_path, 2, 3, file="RUN.csv", cite="Their lab")
    assert ([row["m"] for row in rows], result.added_rows) == ([1, 2, 3], 1)
    assert "left out 1 row that" in result.notes[-1]
    assert result.measurement.source == "Our lab; Their lab"
    assert {*result.measurement.raw} == {"run.csv", "2-RUN.csv"}
    assert (first.folder / "raw/run.csv").read_bytes() == raw

    before = files_in(tmp_path / "catalog")
    assert append(tmp_path, 3, 1, cite="Their lab", kernel="cublas")[0].added_rows == 0
    assert files_in(tmp_path / "catalog") == before
    assert [*gemms(tmp_path, 4)[0].measurement.raw] == ["run.csv"]


@pytest.mark.parametrize("again", [gemms, append])
def test_a_credential_that_an_earlier_release_stored_is_taken_out(edited, tmp_path, again):
    leaky = write(edited, "raw/server.log", "api_key=hunter2hunter2").read_bytes()
    edit(edited, HEAD, sha256(b"started").hexdigest(), sha256(leaky).hexdigest())
    assert "raw/server.log: credentials were removed" in again(tmp_path, 3)[0].notes[-1]
    assert not any(b"hunter2" in data for data in files_in(tmp_path / "catalog").values())
    assert validate(tmp_path / "catalog") == []


def test_the_same_figures_from_another_set_up_are_another_run(tmp_path):
    append(tmp_path, 1, kernel="cublas")
    result, rows = append(tmp_path, 1, kernel="cutlass")
    assert ([row["kernel"] for row in rows], len(result.measurement.raw)) == (
        ["cublas", "cutlass"],
        1,
    )


def test_what_cannot_be_carried_over_is_refused(run, edited, tmp_path):
    other = write(
        tmp_path, "c.csv", "hardware,operation,ranks,bytes,time_us\nh100,all_reduce,2,8,9"
    )
    command = ("import", "csv", other, "--type=collective", "--dtype=fp16", "--name=m")
    command += ("--into", tmp_path / "catalog")
    before = files_in(edited)
    assert "or --append to add" in run(*command).complaint(1)
    assert "has gemm rows, and these are collective" in run(*command, "--append").complaint(1)
    with pytest.raises(UsageError, match="contradict"):
        gemms(tmp_path, 3, append=True)
    assert files_in(edited) == before
    edit(edited, HEAD, "licence", "license")
    assert "measurement.yaml:" in run(*command, "--force").err
    assert (edited / "rows.csv").read_bytes() == before["rows.csv"]


def test_a_replaced_model_keeps_its_graph_keys_and_comments(tmp_path):
    config = write(tmp_path, "config.json", json.dumps(CONFIG))
    options = {"into": tmp_path / "catalog", "name": "m", "repo": "a/b"}
    folder = import_model(config, revision="1", **options).folder
    mine = {"graph.yaml": "name: m\n", "NOTES.md": "Ours"}
    for path, text in mine.items():
        write(folder, path, text)
    pin = sha256(config.read_bytes()).hexdigest()
    edit(
        folder, "model.yaml", "source:", f"drafters: [d] # Fast\nconfig: {{sha256: {pin}}}\nsource:"
    )
    write(tmp_path, "config.json", json.dumps(CONFIG | {"vocab_size": 200}))
    result = import_model(config, revision="2", force=True, **options)
    assert {path: (folder / path).read_text() for path in mine} == mine
    assert (result.model.source.revision, result.model.config_json["vocab_size"]) == ("2", 200)
    assert "drafters: [d] # Fast\n" in (folder / "model.yaml").read_text()
    assert ("kept graph.yaml" in only(result.notes), validate(tmp_path / "catalog")) == (True, [])


@pytest.mark.parametrize("attributes", ["init", None, "* text eol=crlf", "later"])
def test_imports_are_valid_in_a_clone_that_converts_line_endings(tmp_path, attributes):
    repo = Repo(tmp_path)
    catalog = tmp_path / "catalog"
    if attributes in ("init", "later"):
        assert ".gitattributes" in init(catalog)
    if attributes not in ("init", None):
        held = (catalog / ".gitattributes").read_text() if attributes == "later" else ""
        write(catalog, ".gitattributes", held + "* text eol=crlf")
    gemms(tmp_path, 1)
    rules = (catalog / ".gitattributes").read_text()
    append(tmp_path, 2)
    assert (catalog / ".gitattributes").read_text() == rules
    assert ("* text eol=crlf\n" in rules) == (attributes not in ("init", None))
    repo.commit()
    clone = Repo(tmp_path / "clone", repo, "-c", "core.autocrlf=true")
    assert b"\r\n" in (clone.root / "catalog/measurements/m" / HEAD).read_bytes()
    assert validate(clone.root / "catalog") == []
