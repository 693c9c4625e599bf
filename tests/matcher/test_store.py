import gc
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from scenewatch.matcher import store as store_module
from scenewatch.matcher.store import StoreError, StoreTimeout, StoreUnavailable, open_store
from scenewatch.matcher.store_address import Address, parse_address

COUNT = "MATCH (n:Probe {key: $key}) RETURN count(n)"
SLOW = "UNWIND range(1, 100000) AS i UNWIND range(1, 100000) AS j WITH * WHERE i * j < 0 RETURN count(*)"
CREATE = "CREATE (:Probe {key: $key})"


@pytest.fixture
def key():
    return {"key": uuid4().hex}


def test_rows_are_plain_lists(store):
    rows = store.read("UNWIND $xs AS x RETURN x, [x, null] AS pair, {a: x} AS map", {"xs": [2**60, "é'`"]})
    assert rows == [[x, [x, None], {"a": x}] for x in (2**60, "é'`")]
    assert {type(row) for row in rows} == {list}


def test_a_failed_write_leaves_nothing(store, key):
    with pytest.raises(StoreError, match="refused a statement") as failure:
        store.write([(CREATE, key), ("RETRN 1", {})])
    assert "\n" not in str(failure.value)
    assert store.read(COUNT, key) == [[0]]
    store.write([(CREATE, key), (CREATE, key)])
    assert store.read(COUNT, key) == [[2]]


def test_a_write_fails_when_its_last_statement_fails_late(store, key):
    with pytest.raises(StoreError):
        store.write([(CREATE, key), ("UNWIND [1, 0] AS x CREATE (:Probe {key: $key, y: 1 / x})", key)])
    assert store.read(COUNT, key) == [[0]]


def test_a_read_changes_nothing(store, key):
    try:
        store.read(CREATE, key)
    except StoreError as refusal:
        assert "read access mode" in str(refusal)
    assert store.read(COUNT, key) == [[0]]


def test_workers_may_ask_for_one_index_at_once(neo4j_url, neo4j_store, tmp_path):
    label = f"Probe{uuid4().hex}"

    def ask(_):
        with open_store(neo4j_url, tmp_path) as own:
            own.index(label, "key")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(ask, range(8)))
    indexes = "SHOW INDEXES YIELD name, labelsOrTypes WHERE labelsOrTypes = [$label] RETURN name"
    made = neo4j_store.read(indexes, {"label": label})
    neo4j_store.write([(f"DROP INDEX {name}", {}) for (name,) in made])
    assert len(made) == 1


def test_an_index_may_be_asked_for_twice_and_keeps_values_apart(store, key):
    store.index("Indexed", "value")
    store.index("Indexed", "value")
    store.write([("UNWIND [9, 9.5, 'a'] AS x CREATE (:Indexed {value: x, key: $key})", key)])
    store.index("Indexed", "value")
    find = "MATCH (n:Indexed {value: $x}) WHERE n.key = $key RETURN n.value"
    assert [store.read(find, key | {"x": x}) for x in (9, 9.5, "a", "9")] == [[[9]], [[9.5]], [["a"]], []]


def test_threads_lose_no_write(store, key):
    store.write([("CREATE (:Probe {key: $key, n: 0})", key)])
    step = [("MATCH (p:Probe {key: $key}) SET p.n = p.n + 1", key)]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(store.write, [step] * 30))
    assert store.read("MATCH (p:Probe {key: $key}) RETURN p.n", key) == [[30]]


def test_a_message_over_16_mb(store):
    assert store.read("RETURN size($text)", {"text": "x" * 17_000_000}) == [[17_000_000]]


@pytest.fixture(params=["embedded", "neo4j"])
def url(request):
    return request.getfixturevalue("neo4j_url") if request.param == "neo4j" else None


def test_ctrl_c_does_not_wait_for_a_statement(url, tmp_path, request):
    usual = signal.signal(signal.SIGALRM, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGALRM, usual))
    # Waiting would end in StoreTimeout.
    with pytest.raises(KeyboardInterrupt), open_store(url, tmp_path) as store:
        store.read("RETURN 1", {})
        gc.collect()  # Python drops an interrupt that lands in the finaliser of an earlier test's connection
        signal.setitimer(signal.ITIMER_REAL, 0.3)
        store.read(SLOW, {})


def test_a_slow_statement_is_stopped_and_the_store_lives_on(url, monkeypatch, tmp_path):
    monkeypatch.setattr(store_module, "TIME_LIMIT", 2)
    with pytest.raises(StoreTimeout, match="more than 2 s"), open_store(url, tmp_path) as store:
        try:
            store.read(SLOW, {})
        finally:
            assert store.read("RETURN 1", {}) == [[1]]


@pytest.mark.parametrize(
    "greedy",
    [
        "UNWIND range(1, 100000) AS i RETURN size(collect($text + toString(i)))",
        "RETURN size(reduce(s = $text, i IN range(1, 10) | s + s))",
    ],
)
def test_a_statement_that_fills_the_memory_is_stopped(store, greedy):
    with pytest.raises(StoreTimeout, match="more memory"):
        store.read(greedy, {"text": "x" * 1_000_000})
    assert store.read("RETURN 1", {}) == [[1]]


def refusal(url, cache):
    with pytest.raises(StoreUnavailable) as failure, open_store(url, cache) as store:
        store.read("RETURN 1", {})
    message = str(failure.value)
    assert "\n" not in message
    assert "s3cret" not in message
    return message


def test_nothing_listens(tmp_path):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{reserved.getsockname()[1]}"
        assert f"cannot reach the store at bolt://{place}" in refusal(f"bolt://me:s3cret@{place}", tmp_path)


def test_a_server_that_never_answers(tmp_path, monkeypatch):
    monkeypatch.setattr(store_module, "_CONNECT_LIMIT", 0.3)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert "cannot reach" in refusal(f"bolt://me:s3cret@127.0.0.1:{silent.getsockname()[1]}", tmp_path)


def test_a_wrong_password_or_database(neo4j_url, tmp_path):
    wrong = f"bolt://nobody:s3cret@{neo4j_url.rpartition('@')[2]}"
    assert "refused the user or password" in refusal(wrong, tmp_path)
    assert "nowhere" in refusal(f"{neo4j_url}/nowhere", tmp_path)


def test_routing_with_the_password_in_the_environment(neo4j_url, tmp_path, monkeypatch, key):
    address = parse_address(neo4j_url)
    monkeypatch.setenv("NEO4J_USERNAME", address.user)
    monkeypatch.setenv("NEO4J_PASSWORD", address.password)
    with open_store(f"{address.uri.replace('bolt', 'neo4j')}/neo4j", tmp_path) as store:
        store.write([(CREATE, key)])
        assert store.read(COUNT, key) == [[1]]


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("bolt://db.example", Address("bolt://db.example", "neo4j", None, None)),
        ("NEO4J+S://me:p%40ss@db.example:1/films", Address("neo4j+s://db.example:1", "me", "p@ss", "films")),
        ("bolt://me:a/b#c?d@e:f@[::1]:7687/", Address("bolt://[::1]:7687", "me", "a/b#c?d@e:f", None)),
    ],
)
def test_urls(url, expected, monkeypatch):
    monkeypatch.delenv("NEO4J_USERNAME", raising=False)
    monkeypatch.delenv("NEO4J_PASSWORD", raising=False)
    assert parse_address(url) == expected


@pytest.mark.parametrize(
    "url", ["", "s3cret", "http://me:s3cret@db.example", "bolt://me:s3cret", "bolt://me:s3cret@", "bolt://[x"]
)
def test_a_bad_url_is_not_quoted(url, tmp_path):
    assert "must look like" in refusal(url, tmp_path)
