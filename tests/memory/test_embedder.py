import numpy as np
import pytest

from steward.contracts.embedder import EmbedderUnavailable
from steward_integrations.embedder import OnnxEmbedder


@pytest.fixture(scope="module")
def embedder():
    return OnnxEmbedder()


def test_like_meanings_lie_close(embedder):
    vectors = embedder.embed(["what do I drive?", "my car is a Volvo", "my sister is a nurse"])
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.2


def test_a_vector_does_not_depend_on_its_batch(embedder):
    assert np.array_equal(embedder.embed(["tea"])[0], embedder.embed(["tea", "a b " * 900, ""])[0])


def test_a_folder_without_a_model_is_unavailable(tmp_path):
    with pytest.raises(EmbedderUnavailable):
        OnnxEmbedder(str(tmp_path)).embed(["tea"])
