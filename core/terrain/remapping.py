"""The colour paper's two ways of fitting a region's heights to the Swiss colour scheme."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Callable, TypeVar

import numpy as np

from ..defaults import REFERENCE_MAXIMUM, REFERENCE_SNOW_LINE
from ..grid import Dem, Progress, Window, Write, stage
from ..messages import Log, ReliefError, require_between, tr
from .cleaning import value_range

INTERVAL, SNOW_LINE = "interval", "snow line"
_METHOD_TAG, _SNOW_LINE_TAG = "NEURAL_RELIEF_REMAPPED", "NEURAL_RELIEF_REMAPPED_SNOW_LINE"
_BLOCK_ROWS, _BLOCK_COLUMNS = 256, 2048

Heights = TypeVar("Heights", float, np.ndarray)


def compress_interval(heights: Heights, lowest: float, highest: float, reference: float) -> Heights:
    """Equation 3 of the colour paper: `lowest` stays and `highest` comes down to `reference`. Metres."""
    return (heights - lowest) * ((reference - lowest) / (highest - lowest)) + lowest


def match_snow_line(heights: Heights, snow_line: float, reference: float) -> Heights:
    """Equation 4 of the colour paper: sea level stays and `snow_line` moves to `reference`. Metres."""
    return heights * (reference / snow_line)


@dataclass(frozen=True)
class Remapping:
    """What a layer's tags say was done to its heights, so that it is not done twice.

    `snow_line` is where snow begins in the remapped heights, in metres.
    """

    method: str
    snow_line: float

    def tags(self) -> dict[str, str]:
        return {_METHOD_TAG: self.method, _SNOW_LINE_TAG: repr(self.snow_line)}

    @classmethod
    def from_tags(cls, tags: Mapping[str, str]) -> Remapping | None:
        try:
            found = cls(tags[_METHOD_TAG], float(tags[_SNOW_LINE_TAG]))
        except (KeyError, ValueError):
            return None
        return found if math.isfinite(found.snow_line) else None


@dataclass(frozen=True)
class RemapSettings:
    """`snow_line` is the region's own. The interval method can do without it."""

    method: str = INTERVAL
    snow_line: float | None = None
    reference_maximum: float = REFERENCE_MAXIMUM
    reference_snow_line: float = REFERENCE_SNOW_LINE

    def __post_init__(self) -> None:
        require_between(tr("The reference maximum"), self.reference_maximum, 1, 30_000)
        require_between(tr("The reference snow line"), self.reference_snow_line, 1, 30_000)
        if self.snow_line is not None:
            require_between(tr("The snow line"), self.snow_line, 1, 30_000)
        elif self.method == SNOW_LINE:
            raise ReliefError(tr("The snow line method needs the height of the region's snow line."))


def remap(dem: Dem, settings: RemapSettings, write: Write, progress: Progress, log: Log) -> Remapping | None:
    """Write the remapped heights block by block. Gives None if they needed no change."""
    if settings.method == SNOW_LINE and settings.snow_line is not None:
        snow_line, reference = settings.snow_line, settings.reference_snow_line
        log(tr("The snow line moves from {old:g} m to {new:g} m.").format(old=snow_line, new=reference))
        copy_heights(dem, write, progress, lambda heights: match_snow_line(heights, snow_line, reference))
        return Remapping(SNOW_LINE, reference)

    lowest, highest = height_range(dem, stage(progress, 0, 0.3))
    reference, progress = settings.reference_maximum, stage(progress, 0.3, 1)
    if not highest > reference:
        log(tr("No height exceeds {maximum:g} m, so the heights are unchanged.").format(maximum=reference))
        copy_heights(dem, write, progress)
        return None
    if lowest >= reference:
        raise ReliefError(
            tr(
                "The lowest ground, {lowest:g} m, is not below the reference maximum, {maximum:g} m, so the "
                "interval method would flatten or invert the terrain. Use the snow line method instead."
            ).format(lowest=lowest, maximum=reference)
        )
    log(
        tr("Heights of {lowest:g} to {highest:g} m become {lowest:g} to {maximum:g} m.").format(
            lowest=lowest, highest=highest, maximum=reference
        )
    )
    copy_heights(dem, write, progress, lambda heights: compress_interval(heights, lowest, highest, reference))
    if settings.snow_line is None:  # As in the paper, the Swiss colours then apply as they are.
        return Remapping(INTERVAL, settings.reference_snow_line)
    return Remapping(INTERVAL, compress_interval(settings.snow_line, lowest, highest, reference))


def height_range(dem: Dem, progress: Progress) -> tuple[float, float]:
    """The exact lowest and highest ground, or NaN twice if there is none."""
    return value_range(np.array([value_range(dem.read(block)) for block in _blocks(dem, progress)]))


def copy_heights(
    dem: Dem, write: Write, progress: Progress, change: Callable[[np.ndarray], np.ndarray] = np.asarray
) -> None:
    for block in _blocks(dem, progress):
        write(block, change(dem.read(block)))


def _blocks(dem: Dem, progress: Progress) -> Iterator[Window]:
    whole, done = dem.grid.window, 0
    for block in whole.split(_BLOCK_ROWS, _BLOCK_COLUMNS):
        yield block
        done += block.cells
        progress(done / whole.cells)
