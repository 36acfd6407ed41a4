"""The `registry` command's process."""

import gc
import io
import sys

_INTERRUPTED = 130


def run() -> None:
    try:
        # Imports make no garbage; not looking for any saves a tenth of a command's time.
        gc.disable()
        from registry.cli import main

        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        gc.freeze()
        gc.enable()
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        sys.exit(_INTERRUPTED)


if __name__ == "__main__":
    run()
