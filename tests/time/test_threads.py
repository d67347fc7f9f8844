from concurrent.futures import ThreadPoolExecutor

from babel import localedata

from steward.language.time import day_first_for


def test_no_other_thread_can_fill_babels_cache_while_it_is_walked(monkeypatch):
    walk, could_fill = localedata.normalize_locale, []

    def take_the_lock():
        if taken := localedata._cache_lock.acquire(blocking=False):
            localedata._cache_lock.release()
        return taken

    def watched(name):
        with ThreadPoolExecutor(1) as other:
            could_fill.append(other.submit(take_the_lock).result())
        return walk(name)

    monkeypatch.setattr(localedata, "normalize_locale", watched)
    # A country that no other test uses, since the answer is remembered.
    assert day_first_for("UTC", "en-FJ")
    assert set(could_fill) == {False}
