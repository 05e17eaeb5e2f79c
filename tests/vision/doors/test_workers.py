import threading
from contextlib import closing

import pytest

from topiary_scorer.words import language, speaking
from topiary_vision.doors import workers


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(workers, "_cores", lambda: 2)
    monkeypatch.setattr(workers, "_cores_each", None)


def test_jobs_run_at_once_and_answer_in_order():
    both = threading.Barrier(2, timeout=30)
    answers = workers.side_by_side(lambda: (both.wait(), "a")[1], lambda: (both.wait(), "b")[1])
    assert answers == ("a", "b")


def test_a_jobs_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        workers.side_by_side(lambda: 1, lambda: 1 / 0)


def test_within_a_batch_a_photo_keeps_to_its_own_thread():
    def threads(_):
        return set(workers.side_by_side(threading.get_ident, threading.get_ident))

    assert [len(used) for used in workers.in_order(threads, range(5))] == [1] * 5
    assert workers.cores_each() == 2


def test_a_batch_that_is_closed_begins_no_more():
    begun = []
    with closing(workers.in_order(lambda item: begun.append(item) or item, range(99))) as results:
        assert [next(results), next(results)] == [0, 1]
    assert len(begun) < 9


def test_every_job_speaks_its_callers_language():
    with speaking("zh-TW"):
        spoken = {
            *workers.side_by_side(language, language),
            *workers.in_order(lambda _: language(), range(3)),
            workers.Crew(1).run(language),
        }
    assert spoken == {"zh-TW"}
