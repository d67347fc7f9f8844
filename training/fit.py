"""Fits the network's weights, then its temperatures."""

import logging
from random import Random

import torch
from torch import Tensor

from training.batches import SIZE, Batch, Dataset
from training.network import TrainableNetwork

log = logging.getLogger(__name__)

LEARNING_RATE = 4e-3
WITHOUT_ENCODER = 0.15
"""The share of sentences shown with no vectors, so that the tagger also works without them."""
ROLE_WEIGHT = 0.4


def fit(data: Dataset, epochs: int, random: Random) -> TrainableNetwork:
    network = TrainableNetwork()
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, LEARNING_RATE, total_steps=epochs * len(data), pct_start=0.1
    )
    for epoch in range(epochs):
        total = 0.0
        for batch in data.batches(random):
            shown = torch.rand(len(batch.goals), 1, 1) > WITHOUT_ENCODER
            goals, roles = network(batch.hashes, batch.vectors * shown)
            loss = (_loss(goals, batch.goals) + ROLE_WEIGHT * _loss(roles, batch.roles)) / SIZE
            optimizer.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.lstm.parameters(), 2)
            optimizer.step()
            schedule.step()
            total += loss.item()
        log.info("Epoch %d: loss %.3f", epoch + 1, total / len(data))
    return network.eval()


@torch.no_grad()
def temperatures(
    network: TrainableNetwork, batches: list[Batch], has_encoder: bool
) -> tuple[float, float]:
    """What to divide the goals' and the roles' logits by, to best fit sentences not trained on."""
    outputs = [network(batch.hashes, batch.vectors * has_encoder) for batch in batches]
    goals = torch.cat([goals for goals, _ in outputs]), torch.cat([b.goals for b in batches])
    roles = (
        torch.cat([roles.flatten(0, 1) for _, roles in outputs]),
        torch.cat([batch.roles.flatten(0, 1) for batch in batches]),
    )
    return _temperature(*goals), _temperature(*roles)


def _temperature(logits: Tensor, allowed: Tensor) -> float:
    best = min((step / 20 for step in range(16, 60)), key=lambda t: _loss(logits / t, allowed))
    right = allowed.gather(1, logits.argmax(1, keepdim=True)).float().mean()
    log.info("Held back: %.1f%% of %d right; temperature %.2f", 100 * right, len(logits), best)
    return best


def _loss(logits: Tensor, allowed: Tensor) -> Tensor:
    """The negative log of the probability that falls on the allowed labels, summed."""
    return (logits.logsumexp(-1) - logits.masked_fill(~allowed, -1e4).logsumexp(-1)).sum()
