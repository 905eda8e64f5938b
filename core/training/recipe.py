"""Everything that decides how a model is trained."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..defaults import L1_WEIGHT, PATCH_FIELD, PATCH_FIELDS
from ..messages import ReliefError, require_between, require_one_of, tr
from ..networks.architecture import Architecture
from ..networks.model import ENHANCEMENTS


@dataclass(frozen=True)
class Sampling:
    batch: int = 16
    crop: int = 128
    cell_mm: tuple[float, float] = (0.125, 0.5)  # printed cell sizes, which teach generalisation
    any_azimuth: bool = True  # turn samples, and tell the network where the light went
    unturned: float = 0.0  # the share of samples that keep the usual light all the same
    augment: bool = True  # mirror about the light, and jitter light, slope, height and noise
    stretch: float = 0.0  # distort samples by up to this share, so that they cannot be learned by heart
    planes: int = 3  # further samples of level ground and of long slopes
    sharpen: float = 0.0  # undoes the scan's blur

    def __post_init__(self) -> None:
        require_between("batch", self.batch, 1, 1024)
        require_between("crop", self.crop, 32, 2048)
        require_between("cell_mm", self.cell_mm[0], 0.02, 2)
        require_between("cell_mm", self.cell_mm[1], self.cell_mm[0], 2)
        require_between("unturned", self.unturned, 0, 1)
        require_between("stretch", self.stretch, 0, 0.5)
        require_between("planes", self.planes, 0, 64)
        require_between("sharpen", self.sharpen, 0, 10)


@dataclass(frozen=True)
class Objective:
    """The grey paper's equation 4, divided by `l1_weight`, plus terms of our own."""

    adversarial: bool = True
    l1_weight: float = L1_WEIGHT
    patch_field: int = PATCH_FIELD
    discriminator_width: int = 16
    adversary_joins: float = 0.33  # the share of the steps that pass first
    ssim: float = 0.2
    edges: float = 0.0  # for as much edge as the drawing has nearby, wherever exactly it lies
    steadiness: float = 0.0  # for the same picture when the ground moves a few cells against the pooling
    registration: bool = True  # learn how far the drawing sits off the DEM
    open_highlights: bool = True  # where the scan is clipped to white, brighter is no error

    def __post_init__(self) -> None:
        require_between(tr("The L1 weight"), self.l1_weight, 0.01, 1e6)
        require_one_of(tr("The PatchGAN field"), self.patch_field, PATCH_FIELDS)
        require_between("discriminator_width", self.discriminator_width, 1, 256)
        require_between("adversary_joins", self.adversary_joins, 0, 1)
        require_between("ssim", self.ssim, 0, 100)
        require_between("steadiness", self.steadiness, 0, 100)
        require_between("edges", self.edges, 0, 100)


@dataclass(frozen=True)
class Recipe:
    architecture: Architecture = field(default_factory=Architecture)
    sampling: Sampling = field(default_factory=Sampling)
    objective: Objective = field(default_factory=Objective)
    steps: int = 4000
    seed: int = 0
    learning_rate: float = 0.004
    colour_rate: float = 0.006  # the colour layer's. Left free, it takes over some of the shading by height
    anneal: bool = True  # warm the rate up, then let it fall along a cosine
    weight_decay: float = 0.05  # decoupled; 0 gives plain Adam
    averaging: float = 0.995  # the model is a running average of the weights
    enhancement: str = "none"

    def __post_init__(self) -> None:
        require_between(tr("The number of steps"), self.steps, 1, 1e8)
        require_between("seed", self.seed, 0, 2**31)
        require_between("learning_rate", self.learning_rate, 1e-7, 1)
        require_between("colour_rate", self.colour_rate, 1e-7, 1)
        require_between("weight_decay", self.weight_decay, 0, 10)
        require_between("averaging", self.averaging, 0, 0.99999)
        require_one_of("enhancement", self.enhancement, ENHANCEMENTS)
        if self.sampling.crop % self.architecture.stride:
            raise ReliefError(
                tr("This network needs crops that are a multiple of {stride} cells.").format(
                    stride=self.architecture.stride
                )
            )
