"""Tokens. Only a hash of each secret is stored."""

import hashlib
import hmac
import secrets
from threading import Lock

from cachetools import LRUCache

from domain.refusal import Refusal, full, invalid, quoted
from service.store.database import Database, Statement
from woundledger.v1 import errors_pb2 as errors
from woundledger.v1.access_service_pb2 import CreateTokenRequest, CreateTokenResponse, Token
from woundledger.v1.ledger_pb2 import ROLE_ADMIN, ROLE_PLAYER

MAX_TOKENS = 1_000
ADMIN = Token(name="admin", role=ROLE_ADMIN)


def new_secret() -> str:
    return f"wl_{secrets.token_urlsafe(32)}"


def _hashed(secret: str) -> bytes:
    return hashlib.sha256(secret.encode(errors="replace")).digest()


class Tokens:
    def __init__(self, database: Database, admin_secret: str, *, optional: bool = False):
        """With `optional`, a call that carries no token is the admin's."""
        self._database = database
        self._admin_hash = _hashed(admin_secret)
        self._optional = optional
        self._known: LRUCache[bytes, Token] = LRUCache(10_000)
        self._forgettings = 0
        self._lock = Lock()

    def caller(self, authorization: str) -> Token:
        if not authorization and self._optional:
            return ADMIN
        scheme, _, secret = authorization.partition(" ")
        if scheme.lower() != "bearer":
            raise _unauthenticated("send a token, as the header `authorization: Bearer <secret>`")
        digest = _hashed(secret.strip())
        if hmac.compare_digest(digest, self._admin_hash):
            return ADMIN
        with self._lock:
            token, forgettings = self._known.get(digest), self._forgettings
        if token:
            return token
        rows = self._database.read("SELECT token FROM tokens WHERE secret_hash = ?", digest)
        if not rows:
            raise _unauthenticated("this token is unknown or revoked; ask the GM for a new one")
        token = Token.FromString(rows[0][0])
        with self._lock:
            # It may have been revoked while it was being read, and another replica may revoke it at any time.
            if self._database.exclusive and forgettings == self._forgettings:
                self._known[digest] = token
        return token

    def create(self, key: str, request: CreateTokenRequest) -> CreateTokenResponse:
        if request.role == ROLE_ADMIN:
            raise invalid(
                "role", "there is only one admin token; choose ROLE_GM, ROLE_PLAYER or ROLE_SPECTATOR"
            )
        if request.character_ids and request.role != ROLE_PLAYER:
            raise invalid("character_ids", "only a player has characters of their own; leave them out")
        if self._database.read("SELECT count(*) FROM tokens WHERE campaign_key = ?", key)[0][0] >= MAX_TOKENS:
            raise full("campaign_id", f"a campaign holds {MAX_TOKENS:,} tokens; revoke some")
        token = Token(
            token_id=secrets.token_hex(6),
            campaign_id=request.campaign_id,
            name=request.name,
            role=request.role,
            character_ids=request.character_ids,
        )
        token.created_at.GetCurrentTime()
        secret = new_secret()
        row = (key, token.token_id, _hashed(secret), token.SerializeToString())
        self._database.write([Statement("INSERT INTO tokens VALUES (?, ?, ?, ?)", [row])])
        return CreateTokenResponse(token_id=token.token_id, secret=secret)

    def page(self, key: str, after: str, limit: int) -> list[Token]:
        sql = "SELECT token FROM tokens WHERE campaign_key = ? AND token_id > ? ORDER BY token_id LIMIT ?"
        return [Token.FromString(row[0]) for row in self._database.read(sql, key, after, limit)]

    def revoke(self, key: str, token_id: str) -> None:
        which = "FROM tokens WHERE campaign_key = ? AND token_id = ?"
        if not self._database.read(f"SELECT 1 {which}", key, token_id):
            advice = f"no token {quoted(token_id)} in this campaign; ListTokens gives their ids"
            raise Refusal(errors.ERROR_REASON_TOKEN_NOT_FOUND, advice, "token_id")
        try:
            self._database.write([Statement(f"DELETE {which}", [(key, token_id)])])
        finally:
            self.forget()

    def forget(self) -> None:
        """Drop the cache, once any token has gone."""
        with self._lock:
            self._known.clear()
            self._forgettings += 1


def _unauthenticated(advice: str) -> Refusal:
    return Refusal(errors.ERROR_REASON_UNAUTHENTICATED, advice)
