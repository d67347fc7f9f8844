"""One contract, on Qdrant Edge, on the client's local mode, and on a server if one is named."""

import os
import shutil
import socket
from contextlib import closing
from uuid import UUID, uuid4

import pytest

from steward.contracts.index import IndexDamaged, IndexUnavailable, Point, Query
from steward_integrations.qdrant import layout
from steward_integrations.qdrant.edge import EdgeIndex
from steward_integrations.qdrant.server import ServerIndex

pytestmark = pytest.mark.filterwarnings("ignore:Payload indexes", "ignore:Local mode")

SERVER = os.environ.get("STEWARD_TEST_QDRANT_URL")
EAST, NORTH, WEST = [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]


@pytest.fixture(params=["edge", "client", *(["server"] if SERVER else [])])
def index(request, tmp_path):
    collection = f"steward_test_{uuid4().hex}"
    if request.param == "edge":
        index = EdgeIndex(tmp_path)
    else:
        index = ServerIndex(SERVER if request.param == "server" else ":memory:", None, collection)
    with closing(index):
        yield index
        if request.param == "server":
            index._client.delete_collection(collection)


def point(number, dense=EAST, terms=(), kind="fact"):
    return Point(UUID(int=number), kind, b"\xff%d" % number, dict.fromkeys(terms, 1.0), dense)


def query(dense=EAST, terms=(), kinds=("fact",), limit=5):
    return Query(kinds, dict.fromkeys(terms, 1.0), dense, limit)


def found(index, owner, asked):
    return [hit.id.int for hit in index.search(owner, asked)]


def test_an_empty_index_finds_nothing(index):
    assert index.search("ana", query(terms=[1])) == []
    assert (index.count("ana"), index.ids("ana"), index.sample("ana", 2, 5)) == (0, set(), [])


def test_a_hit_returns_what_was_put(index):
    index.put("ana", [point(1), point(2, NORTH)])
    best, other = index.search("ana", query())
    assert (best.id.int, best.sealed, best.dense, best.score) == (1, b"\xff1", EAST, 1)
    assert other.score == 0


def test_meaning_and_terms_add_up(index, monkeypatch):
    monkeypatch.setattr(layout, "CANDIDATES", 1)
    index.put("ana", [point(1), point(2, WEST, [7]), *(point(n, NORTH) for n in range(3, 20))])
    (by_terms,) = index.search("ana", query(None, [7]))
    (fused,) = index.search("ana", query(EAST, [7], limit=1))
    assert fused.id.int == 2
    assert fused.score == pytest.approx(by_terms.score - 1)


def test_owners_see_and_remove_only_their_own(index):
    index.put("ana", [point(1, terms=[7])])
    index.put("ben", [point(2, terms=[7]), point(3)])
    assert found(index, "ana", query(terms=[7])) == found(index, "ana", query(None, [7])) == [1]
    assert index.sample("ana", 2, 5) == [EAST]
    index.remove("ben", [UUID(int=1), UUID(int=2)])
    assert (index.ids("ana"), index.ids("ben")) == ({UUID(int=1)}, {UUID(int=3)})
    index.erase("ben")
    assert (index.count("ana"), index.count("ben")) == (1, 0)


@pytest.mark.parametrize("dense", [EAST, None])
def test_other_owners_do_not_move_a_score(index, dense):
    index.put("ana", [point(1, terms=[7]), point(2, terms=[8])])
    before = index.search("ana", query(dense, [7]))
    index.put("ben", [point(number, terms=[7]) for number in range(3, 30)])
    assert index.search("ana", query(dense, [7])) == before


def test_only_the_kinds_asked_for_are_found(index):
    index.put("ana", [point(1, terms=[7]), point(2, terms=[7], kind="passage")])
    assert found(index, "ana", query(terms=[7], kinds=["passage"])) == [2]


def test_vectors_of_any_width_or_none_share_the_index(index):
    index.put("ana", [point(1), point(2, [0.0, 0.0, 1.0]), point(3, None, [7])])
    assert found(index, "ana", query([0.0, 0.0, 1.0])) == [2]
    assert found(index, "ana", query(None, [7])) == [3]
    assert index.sample("ana", 2, 5) == [EAST]


def test_ids_are_read_past_one_page(index, monkeypatch):
    monkeypatch.setattr(layout, "SCROLL", 2)
    index.put("ana", [point(number) for number in (1, 2, 3, 4, 5, 5)])
    assert {each.int for each in index.ids("ana")} == {1, 2, 3, 4, 5}


def test_a_folder_serves_one_opener_at_a_time(tmp_path):
    with closing(EdgeIndex(tmp_path)) as first, closing(EdgeIndex(tmp_path)) as second:
        first.put("ana", [point(1)])
        with pytest.raises(IndexUnavailable, match="another process"):
            second.count("ana")
        first.put("ana", [point(2)])
        first.close()
        assert second.count("ana") == 2


def test_a_deleted_or_damaged_folder_starts_empty(tmp_path):
    with closing(EdgeIndex(tmp_path / "index")) as index:
        index.put("ana", [point(1)])
        shutil.rmtree(tmp_path / "index")
        index.put("ana", [point(2)])
        assert found(index, "ana", query()) == [2]
        index.close()
        for file in tmp_path.rglob("*.json"):
            file.write_text("{")
        with pytest.raises(IndexDamaged):
            index.count("ana")
        assert index.count("ana") == 0


def test_tidying_takes_removed_points_off_the_disk(tmp_path):
    doomed = Point(uuid4(), "fact", os.urandom(60), {1: 1.0}, EAST)
    trace = layout.payload("ana", doomed)[layout.SEALED].encode()

    def on_disk():
        files = (file for file in tmp_path.rglob("*") if file.is_file())
        return any(trace in file.read_bytes() for file in files)

    with closing(EdgeIndex(tmp_path)) as index:
        index.put("ana", [point(1), doomed])
        assert on_disk()
        index.remove("ana", [doomed.id])
        index.tidy()
        assert not on_disk()
        index.put("ana", [point(2, NORTH, [7])])
        assert found(index, "ana", query(NORTH, [7])) == [2, 1]


def test_a_server_that_is_down_is_reported():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        index = ServerIndex(f"http://127.0.0.1:{unused.getsockname()[1]}")
        with closing(index), pytest.raises(IndexUnavailable):
            index.count("ana")
