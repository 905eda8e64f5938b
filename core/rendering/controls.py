"""The cartographer's choices. Unlike the fit, none of them depends on the DEM."""

from __future__ import annotations

from dataclasses import dataclass

from ..defaults import NORTH_WEST
from ..messages import require_between, tr

DEFAULT_FLAT_TONE = 212.0


@dataclass(frozen=True)
class Controls:
    """Each percentage is named as its Processing parameter is."""

    azimuth: float = NORTH_WEST
    micro_generalisation: float = 0.0
    aerial_perspective: float = 50.0
    contrast: float = 100.0
    flat_detail: float = 50.0
    flat_tone: float = DEFAULT_FLAT_TONE  # grey level

    def __post_init__(self) -> None:
        require_between(tr("The azimuth"), self.azimuth, -360, 720)
        require_between(tr("Micro generalisation"), self.micro_generalisation, 0, 100)
        require_between(tr("Aerial perspective"), self.aerial_perspective, 0, 100)
        require_between(tr("Contrast"), self.contrast, 10, 300)
        require_between(tr("Flat-area detail"), self.flat_detail, 0, 100)
        require_between(tr("The flat tone"), self.flat_tone, 100, 255)
