"""A whole training run, which can be stopped and resumed."""

from __future__ import annotations

import hashlib
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Callable

import numpy as np

from ..messages import Log
from ..networks.model import Model
from .atlas import Atlas
from .checkpoint import load_checkpoint, save_checkpoint
from .recipe import Recipe
from .trainer import Trainer, training_device

CHECKPOINT_SECONDS = 60
STEPS_AN_ATLAS = 250


def train(
    recipe: Recipe,
    atlas: Atlas,
    start: Model | None,
    checkpoint: Path,
    after_step: Callable[[Trainer], None],
    *,
    later_atlas: Callable[[int], Atlas] | None = None,
    warn: Log = warnings.warn,
    kind: type[Trainer] = Trainer,
) -> Trainer:
    """`after_step` may raise to stop the run. The same call then goes on from `checkpoint`.

    For a drawing that is too large to hold, `later_atlas` gives atlas 1, 2 and so on after `atlas`.
    The checkpoint of a finished run stays, for the caller to remove once the model is safe.
    """
    trainer = kind(recipe, atlas, training_device(), start)
    key = fingerprint(recipe, atlas, start)
    if state := load_checkpoint(key, checkpoint, warn):
        trainer.restore(state)
    saved, held = time.monotonic(), 0

    @contextmanager
    def saving_if_stopped() -> Iterator[None]:
        try:
            yield
        except BaseException:
            save_checkpoint(trainer.state(), key, checkpoint)
            raise

    while trainer.done < recipe.steps:
        if later_atlas and held != trainer.done // STEPS_AN_ATLAS:
            held = trainer.done // STEPS_AN_ATLAS
            with saving_if_stopped():
                trainer.renew(later_atlas(held))
        trainer.step()
        with saving_if_stopped():
            after_step(trainer)
        if time.monotonic() - saved > CHECKPOINT_SECONDS or trainer.done == recipe.steps:
            save_checkpoint(trainer.state(), key, checkpoint)
            saved = time.monotonic()
    return trainer


def fingerprint(recipe: Recipe, atlas: Atlas, start: Model | None) -> str:
    """Runs that share this can go on from each other's checkpoints."""
    facts = recipe, training_device(), atlas.cell_size, atlas.map_scale, atlas.azimuth, atlas.snow_line
    digest = hashlib.sha256(repr(facts).encode())
    for array in (atlas.heights, atlas.drawing, *(start.weights.values() if start else ())):
        digest.update(np.ascontiguousarray(array).data)
    return digest.hexdigest()
