"""The sentences that people wrote, as many from each public set as training takes."""

from pathlib import Path
from random import Random

from training import hwu, smcalflow, topv2
from training.sample import Sample

_TOPV2_ROWS = {
    "reminder": 12_000,
    "alarm": 2_400,
    "timer": 1_300,
    "weather": 1_300,
    "event": 1_200,
    "messaging": 1_300,
    "music": 600,
    "navigation": 900,
}
_HWU_OTHER_ROWS = 4_500


def public_samples(folder: Path, random: Random) -> list[Sample]:
    requests = folder / "requests"
    samples = [*smcalflow.read(requests), *hwu.read_intents(folder / "intents.jsonl")]
    for domain, rows in _TOPV2_ROWS.items():
        samples += random.sample(list(topv2.read(requests, domain)), rows)
    spoken = list(hwu.read(requests))
    ours = [each for each in spoken if each.source == "hwu ours"]
    others = [each for each in spoken if each.source != "hwu ours"]
    return samples + ours + random.sample(others, _HWU_OTHER_ROWS)
