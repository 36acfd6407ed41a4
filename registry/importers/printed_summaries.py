"""The summaries that vLLM's and SGLang's clients print, as the results that they would save."""

import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from registry.importers.launches import LAUNCH_LINES, LoggedLaunch, launches_in, without_colours
from registry.importers.names import part_name

# The client prints these before a run, or at the top of its summary.
_OPENING = {
    "Backend": "backend",
    "Traffic request rate": "request_rate",
    "Request rate configured (RPS)": "request_rate",
    "Traffic ramp-up strategy": "ramp_up_strategy",
    "Burstiness factor": "burstiness",
    "Maximum request concurrency": "max_concurrency",
    "Max request concurrency": "max_concurrency",
    "Max reqeuest concurrency": "max_concurrency",  # SGLang spelled it so for a year.
    "Successful requests": "completed",
}
_FIGURES = {
    "Failed requests": "failed",
    "Benchmark duration (s)": "duration",
    "Total input tokens": "total_input_tokens",
    "Total input vision tokens": "total_input_vision_tokens",
    "Total generated tokens": "total_output_tokens",
    "Total generated tokens (retokenized)": "total_output_tokens_retokenized",
    "Total cached tokens": "total_cached_tokens",
    "Output token throughput (tok/s)": "output_throughput",
    "Peak concurrent requests": "max_concurrent_requests",
    "RTFx (Inverse Real-Time Factor)": "rtfx",
    "Accept length": "accept_length",
    "Acceptance length": "spec_decode_acceptance_length",
    "Drafts": "spec_decode_num_drafts",
    "Draft tokens": "spec_decode_draft_tokens",
    "Denoising steps": "diffusion_denoising_steps",
}
_KEYS = {label.lower(): key for label, key in (_OPENING | _FIGURES).items()}
_WORDS = ("backend", "request_rate", "ramp_up_strategy", "burstiness", "max_concurrency")
_LABELS = "|".join(
    re.escape(label).replace(r"\ ", r"[^\S\n]+") for label in sorted(_KEYS, key=len, reverse=True)
)
_FIRST_LETTERS = "".join(label[0] for label in _KEYS)
_ENTRY = re.compile(
    rf"(?=[=SMP{_FIRST_LETTERS}])"  # This spares trying each label at each word.
    r"(?:\b(?:(?P<banner>Serving Benchmark Result)[ =]*|(?P<trace>Self timing is set)"
    rf"|(?:(?<!peak )(?P<label>{_LABELS})|(?P<statistic>Mean|Median|P\d[\d.]*) "
    r"(?P<time>TTFT|TPOT|ITL|E2EL|E2E Latency) \(ms\))(?:\*\*)?(?:[^\S\n]*[:|]|\t)[:|*`\t \xa0]*+"
    r"(?P<value>[\w.,+-]*)(?P<second>[|*`\t \xa0]+\d[\d.,]*(?![^\s|]))?)"
    r"|(?P<rule>={30,}+)(?! ?Serving))",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\d+(?:\.\d+)?|[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
_ESCAPED_BREAK = re.compile(r"(?:\\r)?\\n")
_HARDWARE = re.compile(
    r"\b(?:Hardware|GPUs?|gpu_name)\**: *\** *(?:\d+ ?[x×] ?)?"
    r"([^\n(,*]{2,60}?)(?: GPUs?\b|[(,*\r\n])"
)
_SUMMARY_LINES = (r"\(ms\)", "=" * 30, "Serving Benchmark Result", "Self timing is set")
_HARDWARE_LINES = (r"Hardware\**:", r"GPUs?\**:", "gpu_name")
USED_LINES = tuple(
    re.compile(pattern)
    for pattern in (
        *map(re.escape, _OPENING | _FIGURES),
        *_SUMMARY_LINES,
        *_HARDWARE_LINES,
        *LAUNCH_LINES,
    )
)
_OF_A_CLIENT = (
    *("num_prompts", "request_rate", "max_concurrency", "burstiness", "model", "dataset_name"),
    *("random_input_len", "random_output_len", "random_range_ratio", "random_prefix_len"),
    *("ramp_up_strategy", "best_of", "use_beam_search", "lora_modules"),
)


@dataclass
class PrintedRun:
    """One summary, and what the text above it says of its run."""

    place: int
    line: int = 0
    result: dict[str, Any] = field(default_factory=dict)
    """Under the keys of the client's JSON."""
    fault: str = ""
    """Why the summary cannot be read, if it cannot."""
    client: LoggedLaunch | None = None
    server: LoggedLaunch | None = None
    hardware: str | None = None

    @property
    def asked(self) -> dict[str, str]:
        """The client's arguments that describe its traffic."""
        arguments = self.client.arguments if self.client else {}
        return {name: arguments[name] for name in _OF_A_CLIENT if name in arguments}


def has_printed_runs(text: str) -> bool:
    return bool(
        re.search(r"Successful requests[:|*`\t \xa0]+\d", without_colours(text), re.IGNORECASE)
    )


def printed_runs(text: str) -> list[PrintedRun]:
    """Wherever they stand, and whatever a terminal, a logger or a page has put around each line."""
    text = _ESCAPED_BREAK.sub(" ", without_colours(text))
    text = text if "\n" in text else text.replace("\r", "\n")
    runs = [run for run in _summaries(text) if "completed" in run.result]
    launches = launches_in(text)
    places = [launch.place for launch in launches]
    parts = [(f.start(), name) for f in _HARDWARE.finditer(text) if (name := _device(f[1]))]
    line, previous, server = 1, 0, None
    for run in runs:
        line = run.line = line + text.count("\n", previous, run.place)
        since = launches[bisect(places, previous - 1) : bisect(places, run.place)]
        since = since if runs[1:] else since or launches  # A lone run's may stand below it.
        if servers := [launch for launch in since if launch.is_server]:
            server = _the_one(servers)
        run.server, run.client = server, _the_one([each for each in since if not each.is_server])
        if above := bisect(parts, (run.place,)):
            run.hardware = parts[above - 1][1]
        previous = run.place
    return runs


def _device(label: str) -> str | None:
    """One that is not plainly a part still ends the runs of the part before it."""
    is_device = re.search(r"\b(?:[ABHL]\d{2,3}|G[BH]\d{2,3}|MI\d{3}|RTX)", label)
    return part_name(label) or (label.strip().lower() if is_device else None)


def _the_one(launches: list[LoggedLaunch]) -> LoggedLaunch | None:
    """The last that a program printed, else the command if the text has no other."""
    if printed := [launch for launch in launches if launch.is_printed]:
        return printed[-1]
    is_alone = launches and all(each.arguments == launches[0].arguments for each in launches)
    return launches[0] if is_alone else None


def _summaries(text: str) -> Iterator[PrintedRun]:
    run, is_open = PrintedRun(0), False
    for entry in _ENTRY.finditer(text):
        key = _key_of(entry)
        if entry["rule"]:
            is_open = False
        elif entry["banner"] or entry["trace"] or key in _OPENING.values():
            # vLLM prints its load between the count of requests and the other figures.
            is_load = is_open and key in _WORDS and "duration" not in run.result
            if "completed" in run.result and not is_load:
                yield run
                run, is_open = PrintedRun(0), False
            if key == "completed":
                run.place, is_open = entry.start(), True
            if entry["trace"]:
                run.result["self_timed"] = True
            elif key:
                _take(run, key, entry, text)
        elif is_open and key in run.result:
            run.fault = run.fault or "has a figure twice, as if two clients wrote at once"
        elif is_open:
            _take(run, key, entry, text)
    yield run


def _key_of(entry: re.Match[str]) -> str:
    if entry["time"]:
        time = entry["time"].lower().replace("e2e latency", "e2el")
        return f"{entry['statistic'].lower()}_{time}_ms"
    return _KEYS.get(" ".join((entry["label"] or "").lower().split()), "")


def _take(run: PrintedRun, key: str, entry: re.Match[str], text: str) -> None:
    value = entry["value"].rstrip(".,")
    is_number = _NUMBER.fullmatch(value)
    if key in _WORDS:
        is_unset = key == "max_concurrency" and value.lower() in ("none", "not")
        run.result[key] = None if is_unset else value.replace(",", "") if is_number else value
        return
    run.result[key] = value.replace(",", "")
    # The clients print two decimals, so a time with fewer at the very end has lost some digits.
    if entry.end() == len(text) and entry["time"] and not re.search(r"\.\d\d", value):
        run.fault = "is cut short"
    elif entry["second"]:
        run.fault = f"has two values for {key}, as a table of several runs has"
    elif not is_number:
        run.fault = run.fault or f"has {value[:20]!r} for {key}, which is no number that it prints"
