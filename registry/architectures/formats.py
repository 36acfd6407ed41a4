"""How a matrix is stored, and the precision that it multiplies in."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace

WHOLE = 0  # as a side of a block: the whole of that side of the matrix

# For each kind of kernel: a peak that shows the part can run it, and the peak that it then runs at.
# A part with none of them unpacks the weights and multiplies in 16 bits.
_KERNELS: dict[str, dict[str, str]] = {
    "bf16": {},
    "fp8": {"fp8": "fp8"},
    "int8": {"int8": "int8"},
    "nvfp4": {"nvfp4": "nvfp4"},
    "mxfp4": {"mxfp4": "mxfp4", "nvfp4": "nvfp4"},
    "mxfp8": {"mxfp4": "fp8", "nvfp4": "fp8"},
    "mxfp8_on_blackwell": {"nvfp4": "fp8"},
}


@dataclass(frozen=True)
class Format:
    """Weights of `bits` each, and `scale_bytes` for each block of outputs × inputs."""

    name: str
    bits: int
    kernel: str = "bf16"
    block: tuple[int, int] = (WHOLE, WHOLE)
    scale_bytes: float = 0  # with the zero point, if there is one
    tensor_bytes: int = 0
    input_bytes: int = 0  # GPTQ's index of each input's group

    def bytes(self, inputs: int, outputs: int) -> int:
        high, wide = self.block
        blocks = math.ceil(outputs / (high or outputs)) * math.ceil(inputs / (wide or inputs))
        scales = math.ceil(blocks * self.scale_bytes) + self.tensor_bytes
        return (inputs * outputs * self.bits + 7) // 8 + scales + inputs * self.input_bytes

    def multiplies_in(self, peaks: Collection[str]) -> str:
        """Which of a part's peaks (bf16, fp8, int8, nvfp4, mxfp4) it runs at."""
        usable = (peak for sign, peak in _KERNELS[self.kernel].items() if sign in peaks)
        return next((peak for peak in usable if peak in peaks), "bf16")

    def with_kernel(self, kernel: str) -> "Format":
        return replace(self, kernel=kernel)

    @property
    def dtype(self) -> str:
        """The weights' number format, whatever their scales."""
        return self.name.removesuffix("_block")

    @property
    def is_weight_only(self) -> bool:
        """Whether the checkpoint leaves the activations at 16 bits."""
        return self.kernel in ("bf16", "mxfp8_on_blackwell")

    @property
    def is_block_fp8(self) -> bool:
        return self.name == "fp8_block"


BF16 = Format("bf16", 16)
FLOAT32 = Format("float32", 32)
FP8 = Format("fp8", 8, "fp8", tensor_bytes=8)  # a scale for the weights and one for the inputs
MXFP8 = Format("mxfp8", 8, "mxfp8", (1, 32), scale_bytes=1)
NVFP4 = Format("nvfp4", 4, "nvfp4", (1, 16), scale_bytes=1, tensor_bytes=8)
MXFP4 = Format("mxfp4", 4, "mxfp4", (1, 32), scale_bytes=1)


def fp8_blocks(outputs: int, inputs: int, scale_bytes: int = 4) -> Format:
    return Format("fp8_block", 8, "fp8", (outputs, inputs), scale_bytes)


def fp8_channels(scale_bytes: int) -> Format:
    return Format("fp8", 8, "fp8", (1, WHOLE), scale_bytes)


def integers(bits: int, group: int, *, zero_point: bool) -> Format:
    """A 16-bit scale, and perhaps a packed zero point, for each group of a row's weights."""
    scale_bytes = 2 + (bits / 8 if zero_point else 0)
    return Format(f"int{bits}", bits, block=(1, group), scale_bytes=scale_bytes)


def mxfp4_weights(family: str) -> Format:
    """MXFP4 whose activations are not declared, as vLLM runs it."""
    return MXFP4.with_kernel("bf16" if family == "gpt_oss" else "mxfp8_on_blackwell")


USUAL_FORMATS = {
    "fp8": FP8,
    "nvfp4": NVFP4,
    "mxfp4": MXFP4,
    "int4": integers(4, 128, zero_point=True),
}
"""What published checkpoints of each format mostly have."""
