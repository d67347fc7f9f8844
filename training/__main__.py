"""Trains the tagger: `make train DATA=folder`."""

import logging
from pathlib import Path
from random import Random

import click
import platformdirs
import torch

from steward.language.tagger.model import WEIGHTS
from steward_integrations.embedder import OnnxEmbedder
from training.batches import Dataset
from training.corpus import corpus
from training.encoder_cache import EncoderCache
from training.export import export
from training.fit import fit, temperatures

HELD_BACK = 1_500
"""How many public sentences are kept from fitting, to calibrate on."""


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--seed", default=1, show_default=True)
@click.option("--epochs", default=8, show_default=True)
@click.option("--out", type=Path, default=WEIGHTS, help="Default: the packaged weights.")
def train(data: Path, seed: int, epochs: int, out: Path) -> None:
    """Train the tagger on the public sets in DATA and on generated sentences."""
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("training").setLevel(logging.INFO)
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    random = Random(seed)

    samples = corpus(data, seed)
    public = [at for at, each in enumerate(samples) if not each.source.startswith("generated")]
    held_back = set(random.sample(public, HELD_BACK))
    embedder = OnnxEmbedder()
    cache = EncoderCache(embedder, platformdirs.user_cache_path("steward") / "training.sqlite")
    fitted = Dataset((each for at, each in enumerate(samples) if at not in held_back), cache.encode)
    network = fit(fitted, epochs, random)

    unseen = list(Dataset((samples[at] for at in sorted(held_back)), cache.encode).batches(random))
    metadata = {
        "encoder": embedder.name,
        "temperatures": temperatures(network, unseen, has_encoder=True),
        "temperatures_without_encoder": temperatures(network, unseen, has_encoder=False),
    }
    export(network, metadata, out)
    click.echo(f"Trained on {len(samples) - HELD_BACK:,} sentences: {out}")


train()
