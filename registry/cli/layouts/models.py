"""A model's size, as `show` and `import model` print it."""

from registry.calc.wording import amount
from registry.cli.render import Output, print_line
from registry.domain.models import ModelSize


def print_size(size: ModelSize, output: Output) -> None:
    if size.parameters:
        is_mixture = size.active_parameters != size.parameters
        active = f", of which a token uses {size.active_parameters:,}" if is_mixture else ""
        print_line(f"It has {size.parameters:,} parameters{active}.", output)
    if size.refusal:
        print_line(f"It has no size as stored: {size.refusal}.", output)
    else:
        stored = f"{amount(size.stored_bytes, 'bytes')}, mostly {size.stored_format}"
        print_line(f"As stored it takes {stored}; its cache is {size.kv_dtype}.", output)
    for note in size.notes:
        print_line(note, output)
