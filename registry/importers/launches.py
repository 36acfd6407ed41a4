"""The arguments that a server or a client was started with, as a log or a page shows them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_COMMAND = re.compile(
    r"(?P<sglang>sglang\.launch_server|sglang serve)|(?P<trtllm>trtllm-serve(?: serve)?)"
    r"|(?P<vllm>vllm\.entrypoints\.openai\.api_server|vllm serve"
    # The image starts the server itself, unless a command follows.
    r"|vllm/vllm-openai[\w.:-]*+(?=[\s\\]{1,200}+(?:--model\b|[\w.-]*/)))"
    r"|(?P<client>vllm bench serve|benchmark_serving\.py|sglang\.bench_serving)"
)
_CONTINUED_LINE = re.compile(
    r"(?:[^\n]{0,5000}(?:\\\s{0,200}\n|\n(?=[ \t]*--\w))){0,200}[^\n]{0,5000}"
)
_PRINTED = re.compile(r"(?:Namespace\(|ServerArgs\(|non-default args: \{)([^\n]{0,50000})")
LAUNCH_LINES = (
    *("launch_server", "sglang serve", "trtllm-serve", "api_server(?!\\.py)", "vllm serve"),
    *("vllm-openai", "vllm bench", "benchmark_serving", "bench_serving", r"Namespace\("),
    *(r"ServerArgs\(", "non-default args", r"\\ *\n", r"-(?<=\s-)-?[a-z]"),
)
"""Each line of a launch has one of these. They start with plain text, which is quick to find."""
_COLOUR = re.compile(r"(?:\x1b|\\u001b)\[[\d;]*[A-Za-z]")
_QUOTED = r"'[^']*'|\"[^\"]*\""
_FLAG = re.compile(rf"(?<!\S)--?([a-z][\w.-]*)(?:(?:=| +)({_QUOTED}|(?!-\D)[^\s\\`]+))?")
_KEYWORD = re.compile(rf"\b(\w+)(?:=|': )({_QUOTED}|[^,(){{}}]+|(?=\{{))")
_POSITIONAL_MODEL = re.compile(r"[\s\\]{1,200}+([\w./][\w./-]*)")
_FULL_NAMES = {
    "vllm": {
        "tp": "tensor_parallel_size",
        "dp": "data_parallel_size",
        "pp": "pipeline_parallel_size",
        "q": "quantization",
    },
    "sglang": {
        **{short: f"{short}_size" for short in ("tp", "dp", "ep", "pp")},
        "tensor_parallel_size": "tp_size",
        "data_parallel_size": "dp_size",
        "expert_parallel_size": "ep_size",
        "model_path": "model",
    },
}


class LoggedLaunch(NamedTuple):
    place: int
    is_server: bool
    is_printed: bool
    """Whether the program itself printed them. A command on a page may be only an example."""
    arguments: dict[str, str]
    is_whole: bool = True
    """Whether all that it leaves out has its default, and comes from no variable or file."""


def without_colours(text: str) -> str:
    return _COLOUR.sub("", text)


def launches_in(text: str) -> list[LoggedLaunch]:
    """In the order in which they stand."""
    return sorted([*_commands(text), *_printed(text)], key=lambda launch: launch.place)


def _commands(text: str) -> Iterator[LoggedLaunch]:
    end = 0
    for start in _COMMAND.finditer(text):
        if start.start() < end or not (rest := _CONTINUED_LINE.match(text, start.end())):
            continue
        end, program = rest.end(), str(start.lastgroup)
        flags = {name.replace("-", "_"): value or "true" for name, value in _FLAG.findall(rest[0])}
        model = program in ("vllm", "trtllm") and _POSITIONAL_MODEL.match(rest[0])
        # Without flags, only a path tells a command from a sentence.
        if model and (flags or "/" in model[1]):
            flags["model"] = model[1]
        if flags:
            is_whole = not re.search(r"\$|\.\.\.|…|--config\b|--extra_llm_api", rest[0])
            named = _named(flags, program)
            yield LoggedLaunch(start.start(), program != "client", False, named, is_whole)


def _printed(text: str) -> Iterator[LoggedLaunch]:
    for found in _PRINTED.finditer(text):
        values = {name: value.strip() or "true" for name, value in _KEYWORD.findall(found[1])}
        is_client = "num_prompts" in values
        is_sglang = found[0].startswith("ServerArgs")
        if is_client or not found[0].startswith("Namespace") or "tensor_parallel_size" in values:
            program = "client" if is_client else "sglang" if is_sglang else "vllm"
            yield LoggedLaunch(found.start(), not is_client, True, _named(values, program))


def _named(values: dict[str, str], program: str) -> dict[str, str]:
    """By their full names, without those that a shell had yet to fill in."""
    names = _FULL_NAMES.get(program, {})
    known = {names.get(k, k): v.strip("'\"") for k, v in values.items() if "$" not in v}
    return known | ({} if program == "client" else {"engine": program})
