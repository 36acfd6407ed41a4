"""A run that is one flat record, such as a sheet's row, turned into our columns."""

import re
from collections.abc import Mapping
from decimal import Decimal

from registry.documents.kinds.measurement_rows import ROW_TYPES, SERVING_PERCENTILES
from registry.documents.yaml.nodes import shown
from registry.domain.format_names import AS_DECLARED, format_in_name, weight_format
from registry.importers.json_values import number_at
from registry.importers.names import part_name
from registry.importers.serving_figures import EVEN, needs, tidy, unstatable
from registry.importers.serving_headings import (
    PREFILL_POOL,
    SPECULATION,
    Trait,
    is_switched_on,
)
from registry.importers.source import Reading, Source, scaled

_COLUMNS = ROW_TYPES["serving"].keys
_PREFILL = ("prefill_replicas", "prefill_tp", "prefill_dp", "prefill_ep")
_TIMES = ("ttft_ms", "tpot_ms", "latency_ms", *SERVING_PERCENTILES)
_UNLIMITED = re.compile(r"|\+?inf(?:inity)?|∞|unlimited|not set|-1|0|default|auto", re.IGNORECASE)
_COUNTED_PART = re.compile(r"(\d{1,4}) ?[x×*] ?(.+)", re.IGNORECASE)
_NOMINAL_TOLERANCE = 0.1
_ROUNDING, _ALL_REQUESTS = 0.005, 0.95
_WHOLE_RUN = 0.85


class ServingRecord:
    """`stated` has text by column or fact, as `serving_headings` names them."""

    def __init__(
        self,
        stated: dict[str, str],
        traits: Mapping[Trait, str | None],
        line: int,
        source: Source,
    ) -> None:
        self._stated, self._traits = stated, dict(traits)
        self._line, self._source = line, source
        self._absent: set[str] = set()
        """The columns that the record says do not apply, which no option may fill."""
        self._contradiction = ""
        self._read_device()
        self._read_format()
        self._read_pools()
        self._read_layout()
        self._read_lengths()
        self._read_load()
        self._read_results()

    def reading(self, stamp: str = "") -> Reading:
        cells = {name: text for name, text in self._stated.items() if name in _COLUMNS}
        return Reading(self._line, "serving", cells, stamp, settled=frozenset(self._absent))

    def why_left_out(self) -> str:
        """Why the run would pass for another than it is; or nothing."""
        for trait, heading in self._traits.items():
            if heading and not (trait.column and self._is_stated(trait.column)):
                what = f"{trait.what} (see {heading})"
                return needs(what, trait.column) if trait.column else unstatable(what)
        return self._contradiction or self._why_chips_differ()

    def _is_stated(self, column: str) -> bool:
        return column in self._source.given or is_switched_on(self._stated.get(column, ""))

    def _is_sglang(self) -> bool:
        engine = self._stated.get("engine") or self._source.given.get("engine", "")
        return "sglang" in engine.lower()

    def _number(self, name: str) -> float | None:
        """As the record states it, or else the user."""
        text = self._stated.get(name) or self._source.given.get(name)
        return number_at(text) if text and name not in self._absent else None

    def _fill(self, column: str, value: float | str | None) -> None:
        if value is not None and value != "" and not self._stated.get(column):
            self._stated[column] = value if isinstance(value, str) else f"{value:.12g}"

    def _estimate(self, column: str, value: float | str | None) -> None:
        if column not in self._source.given:
            self._fill(column, value)

    def _read_device(self) -> None:
        """People write `8xH100 FP8` as well as `NVIDIA H100 80GB HBM3`."""
        count = self._stated.get("chips", "")
        label = self._stated.pop("device", "") or (count if _COUNTED_PART.fullmatch(count) else "")
        if not label or label.isdigit() or self._stated.get("hardware"):
            return
        if counted := _COUNTED_PART.fullmatch(label):
            self._stated["chips"] = count if count.isdigit() else counted[1]
            label = counted[2]
        if stated_format := re.search(
            r"[\s_-]+\d?((?:nv|mx)?fp[48]|int[48]|bf16)\b.*", label, re.I
        ):
            self._fill("precision", stated_format[1])
            label = label[: stated_format.start()]
        part, given = part_name(label), self._source.given.get("hardware")
        if not given:
            self._stated["hardware"] = part or label
        elif part and not given.startswith(part) and part_name(given.partition("-")[0]):
            self._contradiction = f"it ran on {part}, and not on {given}"

    def _read_format(self) -> None:
        """A `dtype` of 16 bits is that of the activations, whatever the weights are."""
        stated = self._stated
        if weight_format(stated.get("quantization", "")) == AS_DECLARED:
            stated["quantization"] = ""
        self._fill("quantization", stated.get("precision"))
        if weight_format(stated.get("dtype") or "auto") not in ("bf16", AS_DECLARED):
            self._fill("quantization", stated["dtype"])
        if stated.get("quantization", "").lower() == "fp4":  # Each vendor has its own.
            named = (
                self._source.given.get("quantization"),
                format_in_name(stated.get("model", "")),
            )
            stated["quantization"] = next((f for f in named if f in ("nvfp4", "mxfp4")), "fp4")

    def _read_pools(self) -> None:
        stated, traits = self._stated, self._traits
        for trait in (SPECULATION, PREFILL_POOL):  # An empty cell does not overrule a full one.
            if traits.get(trait, "") is None and is_switched_on(stated.get(trait.column or "", "")):
                del traits[trait]
        if SPECULATION in traits and not traits[SPECULATION]:
            self._rule_out("draft_tokens", "accepted_tokens")
        elif (self._number("accepted_tokens") or 0) > 1 and stated.get("accepted_tokens"):
            traits[SPECULATION] = "accepted_tokens"
        if PREFILL_POOL not in traits:
            signs = (*_PREFILL, "prefill_chips", "prefill_nodes")
            if sign := next((name for name in signs if is_switched_on(stated.get(name, ""))), None):
                traits[PREFILL_POOL] = sign
        elif not traits[PREFILL_POOL]:
            # One pool of many nodes may stand under either name.
            pool = "decode" if is_switched_on(stated.get("decode_tp", "")) else "prefill"
            for name in ("tp", "dp", "ep", "replicas", "dp_attention"):
                if not stated.get("tp") and is_switched_on(stated.get(f"{pool}_{name}", "")):
                    stated[f"decode_{name}"] = stated[f"{pool}_{name}"]
            self._rule_out(*_PREFILL)
        is_split = bool(traits.get(PREFILL_POOL))
        if is_split or not stated.get("tp"):
            for name in ("tp", "dp", "ep", "pp", "replicas", "dp_attention"):
                if is_switched_on(stated.get(f"decode_{name}", "")):
                    stated[name] = stated[f"decode_{name}"]
        if is_split and self._number("prefill_nodes") == 1:
            self._estimate("prefill_replicas", 1)
        if is_split and (self._number("decode_nodes") or 0) > 1 and not self._number("replicas"):
            self._contradiction = needs("several nodes that decode", "replicas")

    def _rule_out(self, *columns: str) -> None:
        self._absent.update(columns)
        for column in self._stated.keys() & columns:
            self._stated[column] = ""

    def _read_layout(self) -> None:
        stated = self._stated
        if (self._number("attn_dp_size") or 1) > 1:
            stated |= {"dp": stated["attn_dp_size"], "dp_attention": "true"}
        elif stated.get("dp_size"):
            # Without DP attention, SGLang's dp_size counts whole copies.
            is_attention = is_switched_on(stated.get("dp_attention", ""))
            are_copies = (self._is_sglang() or "dp_attention" in stated) and not is_attention
            self._fill("replicas" if are_copies else "dp", stated["dp_size"])
        for pool in ("", "prefill_"):
            tp, dp = number_at(stated.get(f"{pool}tp")), number_at(stated.get(f"{pool}dp"))
            # With DP attention, the engines' tp counts all the chips.
            copies = dp if dp and dp > 1 else tp or 1
            if tp and not tp % copies and is_switched_on(stated.get(f"{pool}dp_attention", "")):
                stated |= {f"{pool}tp": f"{tp / copies:g}", f"{pool}dp": f"{copies:g}"}
        if is_switched_on(stated.get("expert_parallel", "")) and (tp := self._number("tp")):
            self._estimate("ep", tp * (self._number("dp") or 1))
        if (chips := self._number("prefill_chips")) and self._number("prefill_tp"):
            width = self._product("prefill_tp", "prefill_dp")
            self._estimate("prefill_replicas", None if chips % width else chips / width)
        for name in stated.keys() & ("max_num_seqs", "max_num_batched_tokens"):
            stated[name] = "" if _UNLIMITED.fullmatch(stated[name]) else stated[name]

    def _product(self, *names: str) -> float:
        product = 1.0
        for name in names:
            product *= self._number(name) or 1
        return product

    def _why_chips_differ(self) -> str:
        """A count of chips that the layout does not reach shows copies which nothing states."""
        if not self._number("tp"):
            return ""
        main, prefill = self._product("tp", "dp", "pp", "replicas"), 0.0
        counts = {"chips": main}
        if self._number("prefill_replicas"):
            prefill = self._product("prefill_tp", "prefill_dp", "prefill_replicas")
            counts = {"decode_chips": main}
            if self._number("prefill_tp"):
                counts |= {"prefill_chips": prefill, "chips": main + prefill}
        for name, of_layout in counts.items():
            if (chips := self._number(name)) and chips != of_layout:
                what = name.replace("_", " ")
                return f"it ran on {chips:g} {what}, but its layout has {of_layout:g}"
        return ""

    def _read_lengths(self) -> None:
        stated = self._stated
        if (completed := self._number("completed")) and completed > 1:  # A 1 may be a flag.
            self._estimate("requests", completed)
        requests = completed if completed and completed > 1 else self._completed() or completed
        for side in ("input_tokens", "output_tokens"):
            if (total := self._number(f"total_{side}")) and requests:
                self._fill(side, total / requests)
            elif f"nominal_{side}" in stated or {f"total_{side}", "completed"} <= stated.keys():
                stated.setdefault(side, "")  # So that an error names the line.
        asked, measured = self._number("nominal_output_tokens"), output_by_times(stated)
        is_off = asked and measured and abs(measured / asked - 1) > _NOMINAL_TOLERANCE
        if is_off and not self._number("output_tokens"):
            self._source.note("outputs were not as long as was asked; their times give the length")
            self._estimate("output_tokens", measured)
        # SGLang draws lengths from this share of the nominal one up to all of it.
        ratio = self._number("range_ratio")
        share = (1 + ratio) / 2 if ratio and self._is_sglang() else 1
        for side in ("input_tokens", "output_tokens"):
            if nominal := self._number(f"nominal_{side}"):
                self._estimate(side, nominal * share)
        if (rate := stated.get("hit_rate")) and (prompt := self._number("input_tokens")):
            self._estimate("cached_tokens", prompt * self._share(rate))

    def _completed(self) -> float | None:
        """Of a record that does not count them. Its rate of requests may have only two decimals."""
        sent, rate, seconds = map(self._number, ("requests", "requests_per_s", "duration_s"))
        if sent and rate and seconds and (rate + _ROUNDING) * seconds < sent * _ALL_REQUESTS:
            self._contradiction = "it failed: its throughput and duration leave requests over"
        return sent or (round(rate * seconds) if rate and seconds and rate >= 1 else None)

    def _share(self, text: str) -> float:
        number = number_at(text.removesuffix("%").replace(",", "."))
        if number is None or not 0 <= number <= 100:
            self._source.refuse(self._line, f"the cache's hit rate, {shown(text)}, is no share")
        return number / 100 if number > 1 or text.endswith("%") else number

    def _read_load(self) -> None:
        stated, requests = self._stated, self._number("requests") or self._number("completed")
        if "cap" in stated:  # Beside its cap, SGLang's `concurrency` is a measured mean.
            cap = "" if _UNLIMITED.fullmatch(stated["cap"]) else stated["cap"]
            is_beyond = requests and requests > 1 and (number_at(cap) or 0) > requests
            if cap or not stated.get("concurrency", "").isdigit():
                stated["concurrency"] = f"{requests:g}" if is_beyond else cap
        is_at_once = bool(
            stated.get("request_rate") and _UNLIMITED.fullmatch(stated["request_rate"])
        )
        if is_at_once:
            stated["request_rate"] = ""
        if stated.get("burstiness", "").lower() in ("inf", "infinity"):
            stated["burstiness"] = str(EVEN)
        if not self._number("request_rate"):
            stated.pop("burstiness", None)
            if (
                requests
                and not self._number("concurrency")
                and (is_at_once or self._was_one_wave())
            ):
                self._source.note("a run sent all its requests at once, so that is its concurrency")
                self._fill("concurrency", requests)

    def _was_one_wave(self) -> bool:
        """If a request lasted for nearly the whole run, none can have come much later."""
        ttft, tpot = self._number("ttft_ms") or 0, self._number("tpot_ms") or 0
        mean_ms = ttft + tpot * ((self._number("output_tokens") or 1) - 1)
        longest_ms = max(mean_ms, self._number("ttft_p99_ms") or 0)
        seconds = self._number("duration_s")
        return bool(seconds and _WHOLE_RUN <= longest_ms / 1000 / seconds < 1 / _WHOLE_RUN)

    def _read_results(self) -> None:
        if per_chip := self._number("output_per_chip"):
            is_split = self._traits.get(PREFILL_POOL)
            chips = self._number("decode_chips") if is_split else self._number("chips")
            chips = chips or self._product("tp", "dp", "pp", "replicas")
            self._fill("output_tokens_per_s", per_chip * chips)
        if (total := self._number("total_output_tokens")) and (
            seconds := self._number("duration_s")
        ):
            self._estimate("output_tokens_per_s", total / seconds)
        if self._are_seconds():
            self._source.note("times under ms were seconds, as the throughput shows; converted")
            for name in self._stated.keys() & _TIMES:
                self._stated[name] = scaled(self._stated[name], Decimal(1000))
        for name in self._stated.keys() & _TIMES:
            if name.startswith("tpot") and self._number("output_tokens") == 1:
                self._stated[name] = ""  # The clients write 0.

    def _are_seconds(self) -> bool:
        """By Little's law, a closed loop's throughput gives the time of a request."""
        names = ("tpot_ms", "output_tokens", "concurrency", "output_tokens_per_s")
        tpot, tokens, clients, tokens_per_s = map(self._number, names)
        if not (tpot and tokens and clients and tokens_per_s) or self._number("request_rate"):
            return False
        latency = (self._number("ttft_ms") or 0) + tpot * (tokens - 1)
        return tpot < 1 and 1 / 3 < latency / (clients * tokens / tokens_per_s) < 3


def output_by_times(stated: Mapping[str, str]) -> float | None:
    """The mean length of an output, from a record's mean latency, TTFT and TPOT."""
    latency, ttft, tpot = (number_at(stated.get(f"{t}_ms")) for t in ("latency", "ttft", "tpot"))
    if latency and ttft and tpot and latency > ttft and stated.get("statistic") == "mean":
        return tidy((latency - ttft) / tpot + 1)
    return None
