"""The ledger of a cluster: a Redis Stream for each log and a hash for each table."""

from __future__ import annotations

import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import orjson
import redis
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.retry import Retry

from ..errors import InputError, Unavailable
from ..urls import redacted, scrubbed
from .ledger import PRESENCE, Change, Lease, LeaseLost, Ledger

_TIMEOUT = 10.0  # seconds

_COMMIT = """
local lease, token, serial = ARGV[1], ARGV[2], tonumber(ARGV[3])
if lease ~= '' then
  local held = cjson.decode(redis.call('HGET', 'scenewatch:leases', lease) or '{}')
  if held.token ~= token then return 0 end
  if held.commits >= serial then return 1 end
  held.commits = serial
  redis.call('HSET', 'scenewatch:leases', lease, cjson.encode(held))
end
for i = 5, #ARGV, 4 do
  local action, name, key, value = ARGV[i], ARGV[i + 1], ARGV[i + 2], ARGV[i + 3]
  local log, tab = 'scenewatch:log:' .. name, 'scenewatch:table:' .. name
  if action == 'append' then
    local number = redis.call('HINCRBY', 'scenewatch:last', name, 1)
    redis.call('XADD', log, string.format('%d-0', number), 'entry', value)
    redis.call('PUBLISH', ARGV[4], name)
  elseif action == 'put' then redis.call('HSET', tab, key, value)
  elseif action == 'delete' then redis.call('HDEL', tab, key)
  elseif action == 'trim' then -- by length, as Redis before 6.2 has no MINID
    local later = (redis.call('HGET', 'scenewatch:last', name) or 0) - key
    redis.call('XTRIM', log, 'MAXLEN', string.format('%d', math.max(later, 0)))
  elseif action == 'keep' then redis.call('XTRIM', log, 'MAXLEN', key)
  elseif action == 'drop' then redis.call('DEL', log) redis.call('HDEL', 'scenewatch:last', name)
  elseif action == 'revoke' then redis.call('HDEL', 'scenewatch:leases', name)
  end
end
return 1
"""
# Only Redis's own clock says who is there.
_BEAT = """
redis.call('HSET', 'scenewatch:members', ARGV[1], ARGV[2])
redis.call('SET', 'scenewatch:there:' .. ARGV[1], 1, 'PX', ARGV[3])
"""
_MEMBERS = """
for _, member in ipairs(redis.call('HKEYS', 'scenewatch:members')) do
  if redis.call('EXISTS', 'scenewatch:there:' .. member) == 0 then
    redis.call('HDEL', 'scenewatch:members', member)
  end
end
return redis.call('HGETALL', 'scenewatch:members')
"""
_ACQUIRE = """
local holder = cjson.decode(redis.call('HGET', 'scenewatch:leases', ARGV[1]) or '{}').holder
if holder and holder ~= ARGV[2] and redis.call('EXISTS', 'scenewatch:there:' .. holder) == 1 then return 0 end
local lease = {holder = ARGV[2], token = ARGV[3], commits = 0}
redis.call('HSET', 'scenewatch:leases', ARGV[1], cjson.encode(lease))
return 1
"""


def broker_parts(url: str) -> dict[str, Any]:
    try:
        return dict(parse_url(url))
    except ValueError:
        raise InputError("a broker's URL must look like redis://:password@host:6379/0") from None


class RedisLedger(Ledger):
    def __init__(self, url: str) -> None:
        database = broker_parts(url).get("db", 0)
        self._redis: Any = redis.Redis.from_url(
            url,
            protocol=2,
            socket_timeout=_TIMEOUT,
            socket_connect_timeout=_TIMEOUT,
            socket_keepalive=True,
            max_connections=10_000,
            retry=Retry(NoBackoff(), 0),  # a change that has no lease must not be sent twice
        )
        self._url, self._closed = url, threading.Event()
        # Channels, unlike keys, are shared by a server's databases.
        self._bell = f"scenewatch:bell:{database}"
        self._scripts = {
            text: self._redis.register_script(text) for text in (_COMMIT, _BEAT, _MEMBERS, _ACQUIRE)
        }

    def get(self, table: str, key: str) -> bytes | None:
        return self._ask(self._redis.hget, f"scenewatch:table:{table}", key)

    def table(self, table: str) -> dict[str, bytes]:
        rows = self._ask(self._redis.hgetall, f"scenewatch:table:{table}")
        return {key.decode(): value for key, value in rows.items()}

    def read(self, log: str, after: int, most: int) -> list[tuple[int, bytes]]:
        rows = self._ask(self._redis.xrange, f"scenewatch:log:{log}", after + 1, "+", most)
        return [(int(number.partition(b"-")[0]), fields[b"entry"]) for number, fields in rows]

    def last(self, log: str) -> int:
        return int(self._ask(self._redis.hget, "scenewatch:last", log) or 0)

    def length(self, log: str) -> int:
        return self._ask(self._redis.xlen, f"scenewatch:log:{log}")

    def commit(self, change: Change, lease: Lease | None = None) -> None:
        steps = [
            *(("append", log, "", entry) for log, entry in change.appends),
            *(
                ("delete" if value is None else "put", *place, value or b"")
                for place, value in change.puts.items()
            ),
            *(("trim", log, number, "") for log, number in change.trims.items()),
            *(("keep", log, count, "") for log, count in change.keeps.items()),
            *(("drop", log, "", "") for log in change.drops),
            *(("revoke", name, "", "") for name in change.revokes),
        ]
        fence = (lease.name, lease.token, lease.commits + 1) if lease else ("", "", 0)
        if not self._run(_COMMIT, *fence, self._bell, *(part for step in steps for part in step)):
            raise LeaseLost(fence[0])
        if lease:
            lease.commits += 1

    def listen(self, hear: Callable[[str], None]) -> None:
        def relay() -> None:
            while not self._closed.is_set():
                # Closing the ledger takes the socket away, with whatever error that gives.
                with (
                    suppress(redis.RedisError, OSError, ValueError, AttributeError),
                    self._redis.pubsub() as bell,
                ):
                    bell.subscribe(self._bell)
                    while not self._closed.is_set():
                        if message := bell.get_message(ignore_subscribe_messages=True, timeout=1):
                            hear(message["data"].decode())
                self._closed.wait(0.2)

        threading.Thread(target=relay, name="bell", daemon=True).start()

    def beat(self, member: str, facts: dict[str, Any] | None) -> None:
        if facts is None:
            self._ask(self._redis.delete, f"scenewatch:there:{member}")
        else:
            self._run(_BEAT, member, orjson.dumps(facts), round(PRESENCE * 1000))

    def members(self) -> dict[str, dict[str, Any]]:
        flat = self._run(_MEMBERS)
        return {name.decode(): orjson.loads(facts) for name, facts in zip(flat[::2], flat[1::2], strict=True)}

    def acquire(self, name: str, member: str) -> Lease | None:
        lease = Lease(name, member, secrets.token_hex(8))
        return lease if self._run(_ACQUIRE, name, member, lease.token) else None

    def release(self, lease: Lease) -> None:
        with suppress(LeaseLost):
            lease.commits += 1  # past one whose fate is unknown
            self.commit(Change(revokes=[lease.name]), lease)

    def leases(self) -> dict[str, Lease]:
        rows = self._ask(self._redis.hgetall, "scenewatch:leases")
        return {name.decode(): Lease(name.decode(), **orjson.loads(held)) for name, held in rows.items()}

    def close(self) -> None:
        self._closed.set()
        self._redis.close()

    def lossy_settings(self) -> list[str]:
        """How this server could lose what it has acknowledged. A hosted one may not say."""
        wanted = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}
        try:
            found = {name: self._redis.config_get(name).get(name, value) for name, value in wanted.items()}
        except redis.RedisError:
            return []
        return [f"{name} {value}" for name, value in wanted.items() if found[name] != value]

    def _run(self, script: str, *arguments: object) -> Any:
        return self._ask(self._scripts[script], (), arguments)

    def _ask(self, command: Callable[..., Any], *arguments: object) -> Any:
        try:
            return command(*arguments)
        except (redis.RedisError, OSError) as error:
            reason = scrubbed(str(error), self._url)
            raise Unavailable(f"cannot use the broker at {redacted(self._url)}: {reason}") from None
