"""Drawing with torch on a CPU. Importing this module imports torch."""

from __future__ import annotations

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Callable

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ..cores import usable_cores
from .numpy_backend import NumpyBackend
from .torch_backend import TorchBackend

# OpenMP's own call affects only the calling thread, whereas `torch.set_num_threads` would also
# reach other plugins. Windows does not look for it in the libraries that torch links to.
_set_own_threads = getattr(ctypes.CDLL(torch._C.__file__), "omp_set_num_threads", None)
VECTOR_FLOATS = 8


@contextmanager
def own_threads(most: int) -> Iterator[None]:
    """Limit the threads that torch starts for the calling thread."""
    usual = torch.get_num_threads()
    if _set_own_threads:
        _set_own_threads(min(most, usual))
    try:
        yield
    finally:
        if _set_own_threads:
            _set_own_threads(usual)


class _Engine(TorchBackend):
    def convolve(
        self, image: Tensor, weight: Tensor, bias: Tensor | None, rectify: bool, padded: bool
    ) -> Tensor:
        channels, padding = len(weight), weight.shape[-1] // 2 if padded else 0
        # Four channels would half fill the vector registers, so two columns are done at once.
        paired = 2 * channels <= VECTOR_FLOATS and image.shape[-1] % 2 == 0
        if paired:
            weight = torch.cat([functional.pad(weight, (0, 1)), functional.pad(weight, (1, 0))])
            bias = None if bias is None else bias.repeat(2)
        # Dilating a 1 x 1 kernel changes nothing, but keeps it from BLAS, whose threads would fight ours.
        dilation = 2 if weight.shape[-2:] == (1, 1) else 1
        out = functional.conv2d(image, weight, bias, (1, 1 + paired), padding, dilation)
        if paired:
            out = out.permute(0, 2, 3, 1).reshape(len(out), out.shape[2], -1, channels).permute(0, 3, 1, 2)
        return out.relu_() if rectify else out


class TorchCpuBackend(NumpyBackend):
    """torch runs only the network, because NumPy is twice as quick with single planes."""

    def __init__(self, precision: str | None = None) -> None:
        super().__init__()
        self.engine = _Engine("cpu", precision)
        self.name = self.engine.name
        if not _set_own_threads:  # each worker would use every core
            self.workers = self.engine.workers

    def run(self, network: Callable[[Any], Any], inputs: np.ndarray) -> np.ndarray:
        with own_threads(usable_cores() // self.workers or 1):
            tone: Tensor = self.engine.run(network, torch.from_numpy(np.require(inputs, requirements="W")))
        return tone.numpy()
