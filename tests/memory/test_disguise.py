import numpy as np
import pytest

from steward.domain.memory.obfuscation import Disguise
from steward.store.keys import Key

ANA, BEN = Disguise(Key(b"a" * 32)), Disguise(Key(b"b" * 32))


@pytest.mark.parametrize("width", [384, 768, 7])
def test_turning_keeps_every_dot_product(width):
    vectors = np.random.default_rng(1).normal(size=(5, width))
    turned = ANA.turn(vectors)
    assert np.allclose(turned @ turned.T, vectors @ vectors.T)


def test_one_text_looks_unrelated_under_two_keys():
    axes = np.eye(384)
    assert abs(ANA.turn(axes) @ BEN.turn(axes).T).max() < 0.3
    assert abs(ANA.turn(axes)).max() < 0.3
    assert ANA.term("kiwi") != BEN.term("kiwi")
    assert ANA.point_id("row") != BEN.point_id("row")
