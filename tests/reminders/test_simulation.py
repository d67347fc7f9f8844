"""For a long run: STEWARD_SIMULATION_SEEDS=100 pytest tests/reminders/test_simulation.py"""

import os

import pytest

from tests.support.simulation import Simulation

SEEDS = int(os.environ.get("STEWARD_SIMULATION_SEEDS", "2"))


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_no_ring_is_lost_and_each_fault_repeats_at_most_one(storage, seed):
    shared = "database_url" in storage
    simulation = Simulation(seed, storage)
    await simulation.run(days=3 if SEEDS > 2 else 0.5 if shared else 2)
    print(dict(simulation.counts))
    assert simulation.counts["checks"] and simulation.counts["rings"]


async def test_a_seed_always_plays_out_alike(tmp_path):
    first, second = (Simulation(7, {"home": tmp_path / name}) for name in "ab")
    await first.run(days=1)
    await second.run(days=1)
    assert first.counts["crash"] and first.transcript == second.transcript
