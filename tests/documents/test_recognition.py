import pytest

from registry import FaultError, validate
from registry.documents.recognition import NotOurs, by_kind
from registry.documents.yaml.outline import outline_of
from tests.support import write

recognize = by_kind("Scenario", "Deployment")


@pytest.mark.parametrize(
    "content",
    [
        b"kind: Scenario\n---\napiVersion: v1\n",
        b"\xef\xbb\xbfa: {kind: Other}\r\n'kind': \"Deployment\"  # ours\r\n",
        b'{"a": [1, {"b": 2}], "kind": "Scenario"}',
        "kind: Scenario\n".encode("utf-16"),
        b"a: [unclosed\nkind: Scenario\n",
        b"kind: Scenario\na: \xff",
        b"kind: Scenario\na: " + b"[" * 100_000,
    ],
    ids=range(7),
)
def test_our_kind_is_recognized_however_it_is_written_or_broken(content):
    assert recognize(outline_of(content)) is None


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"apiVersion: apps/v1\nkind: Deployment\n", ""),
        (b"kind: Deployment\nspec: {{ .Values }}: {\napiVersion: apps/v1\n", ""),
        (b"kind: EndpointPickerConfig\n", ""),
        (b"kind: scenario\n", "its kind is 'scenario'; did you mean 'Scenario'?"),
        (b"a:\n  kind: Scenario\n", "it does not say 'kind: Scenario'"),
        (b"[kind, Scenario]", "it does not say 'kind: Scenario'"),
        (b"", "it does not say 'kind: Scenario'"),
        (b"\0\xff", "it does not say 'kind: Scenario'"),
    ],
)
def test_any_other_file_gets_at_most_a_warning(content, reason):
    assert recognize(outline_of(content)) == NotOurs(reason)


def test_a_pyyaml_without_libyaml_is_named_in_a_shared_folder_too(tmp_path, monkeypatch):
    write(tmp_path, "prices/ours.yaml", "kind: PriceList\n")
    monkeypatch.delattr("yaml.CBaseLoader")
    with pytest.raises(FaultError, match="without libyaml"):
        validate(tmp_path)
