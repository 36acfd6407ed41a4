import dataclasses
import subprocess
import sys

import pytest

from registry.calc import TensorShardSpec
from registry.errors import RegistryError

LLAMA_70B = {"num_heads": 64, "num_kv_heads": 8, "intermediate_size": 28672}
QWEN = {
    "num_heads": 24,
    "num_kv_heads": 4,
    "intermediate_size": 17408,
    "linear_num_key_heads": 16,
    "linear_num_value_heads": 48,
}


def test_each_count_is_divided():
    spec = TensorShardSpec.for_rank(tp_size=4, tp_rank=3, **QWEN)
    assert dataclasses.astuple(spec) == (4, 3, 6, 1, 4352, 4, 12)


def test_single_is_the_only_rank_of_one():
    assert TensorShardSpec.single(**LLAMA_70B) == TensorShardSpec.for_rank(1, 0, **LLAMA_70B)


def test_a_spec_is_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        TensorShardSpec.single(**LLAMA_70B).num_heads = 1


@pytest.mark.parametrize("name", QWEN)
def test_the_error_names_the_count_its_value_and_the_sizes_that_work(name):
    counts = QWEN | {name: QWEN[name] + 2}
    with pytest.raises(RegistryError, match=rf"^{name} .* is {counts[name]},.*work: 1, 2\b(?!,)"):
        TensorShardSpec.for_rank(4, 0, **counts)


def test_kv_heads_are_replicated_only_on_request():
    with pytest.raises(RegistryError, match=r"16, 32, 64 with `replicate_kv`"):
        TensorShardSpec.for_rank(16, 0, **LLAMA_70B)
    assert TensorShardSpec.for_rank(16, 0, **LLAMA_70B, replicate_kv=True).num_kv_heads == 1


def test_replication_needs_a_multiple_of_the_kv_heads():
    with pytest.raises(RegistryError, match="num_kv_heads"):
        TensorShardSpec.for_rank(12, 0, 48, 8, 1200, replicate_kv=True)


@pytest.mark.parametrize(("size", "rank"), [(0, 0), (-1, 0), (4, 4), (4, -1), (2.0, 0), (True, 0)])
def test_size_and_rank_are_checked(size, rank):
    with pytest.raises(RegistryError, match=r"tp_(size|rank) must be"):
        TensorShardSpec.for_rank(size, rank, **LLAMA_70B)


def test_the_formulas_load_no_database_code():
    code = "import sys, registry.calc.formulas.roofline; sys.exit('sqlalchemy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
