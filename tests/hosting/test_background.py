import os
import signal
import subprocess
import sys
import threading
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from game.background import Busy, child, pool, ready, results, run, shared
from tests.hosting.support import eventually, has_ended
from tests.support.servers import ROOT


def ponder(folder):
    """A slow thought, which says who is thinking it and lasts until it is told to stop."""
    (folder / f"{os.getpid()}.pid").touch()
    eventually((folder / "stop").exists)
    return "done"


def thinker(folder):
    eventually(lambda: any(folder.glob("*.pid")))
    return int(next(folder.glob("*.pid")).stem)


def test_thinking_happens_in_a_child_of_low_priority():
    process = psutil.Process(run(os.getpid))
    assert process.ppid() == os.getpid()
    assert process.nice() == min(psutil.Process().nice() + 10, 19)


def test_an_error_comes_back_as_itself():
    with pytest.raises(ZeroDivisionError):
        run(divmod, 1, 0)


def test_a_crowd_of_quick_calls_is_served():
    with ThreadPoolExecutor(50) as players:
        assert list(players.map(run, [abs] * 50, range(0, -50, -1))) == list(range(50))


def test_a_full_lane_refuses_a_call_and_still_answers_those_before_it(tmp_path):
    lane = pool.Lane(room=2)
    running = lane.submit(ponder, (tmp_path,))
    thinker(tmp_path)
    queued = [lane.submit(abs, (number,)) for number in (-1, -2)]
    with pytest.raises(Busy):
        lane.submit(abs, (-3,))
    (tmp_path / "stop").touch()
    assert [pool.wait(call) for call in (running, *queued)] == ["done", 1, 2]
    lane.child.kill()


def test_a_hint_does_not_wait_for_a_review(tmp_path):
    review = pool.analysis.submit(ponder, (tmp_path,))
    thinker(tmp_path)
    assert run(abs, -5) == 5
    assert not review.done()
    (tmp_path / "stop").touch()
    assert pool.wait(review) == "done"


def test_a_request_that_finds_no_place_to_wait_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "_spare_threads", threading.Semaphore(0))
    with pytest.raises(Busy):
        shared(ponder, tmp_path)
    (tmp_path / "stop").touch()
    eventually(lambda: ready(ponder, tmp_path) == "done")


def test_a_crowd_shares_one_search():
    with ThreadPoolExecutor(20) as players:
        assert len(set(players.map(shared, [os.urandom] * 20, [16] * 20))) == 1


def test_asking_whether_a_search_is_ready_starts_none():
    assert ready(os.urandom, 17) is None
    shared(os.urandom, 1)  # Behind anything that the question had started.
    assert ready(os.urandom, 17) is None


def test_only_the_results_last_used_are_kept(monkeypatch):
    monkeypatch.setattr(results, "MOST_KEPT", 2)
    monkeypatch.setattr(results, "_searches", OrderedDict())
    for number in (-1, -2, -1, -3):
        shared(abs, number)
    assert [ready(abs, number) for number in (-1, -2, -3)] == [1, None, 3]


def test_a_failed_search_is_tried_again(tmp_path):
    with pytest.raises(FileNotFoundError):
        shared(os.listdir, tmp_path / "new")
    (tmp_path / "new").mkdir()
    assert shared(os.listdir, tmp_path / "new") == []


def test_a_child_that_stops_answering_is_replaced(monkeypatch, caplog):
    pid = run(os.getpid)
    os.kill(pid, signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(child, "DEADLINE", 0.1)
        with pytest.raises(Busy):
            run(os.getpid)
    assert run(os.getpid) != pid
    assert has_ended(pid)
    (line,) = caplog.messages
    assert "no answer to getpid" in line


def test_a_child_that_dies_costs_one_answer(caplog):
    with pytest.raises(Busy):
        run(os._exit, 1)
    assert run(abs, -5) == 5
    (line,) = caplog.messages
    assert "died with status 1" in line


def test_a_child_that_dies_while_idle_costs_nothing(caplog):
    pid = run(os.getpid)
    os.kill(pid, signal.SIGKILL)
    os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
    assert run(abs, -5) == 5
    assert f"{pid} died" in caplog.text


def test_a_busy_child_dies_with_its_killed_worker(tmp_path):
    script = f"import sys; from {__name__} import *; run(ponder, Path(sys.argv[1]))"
    with subprocess.Popen([sys.executable, "-c", script, Path(tmp_path)], cwd=ROOT) as worker:
        pid = thinker(tmp_path)
        worker.kill()
    eventually(lambda: has_ended(pid))
