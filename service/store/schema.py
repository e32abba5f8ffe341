"""The tables beside the streams. `eventsourcing` makes its own: `stored_events` and `stored_snapshots`."""

TABLES = (
    # Kept: which stream a campaign id means. `position` and `listing` can be rebuilt.
    """CREATE TABLE IF NOT EXISTS campaigns (
        campaign_id {text} PRIMARY KEY,
        campaign_key {text} NOT NULL,
        position BIGINT NOT NULL,
        listing {bytes} NOT NULL
    ) {clustered}""",
    # Kept: what must never be in a stream.
    """CREATE TABLE IF NOT EXISTS dice_secrets (
        campaign_key {text} NOT NULL,
        commitment {bytes} NOT NULL,
        secret {bytes} NOT NULL,
        PRIMARY KEY (campaign_key, commitment)
    ) {clustered}""",
    """CREATE TABLE IF NOT EXISTS tokens (
        campaign_key {text} NOT NULL,
        token_id {text} NOT NULL,
        secret_hash {bytes} NOT NULL UNIQUE,
        token {bytes} NOT NULL,
        PRIMARY KEY (campaign_key, token_id)
    ) {clustered}""",
    # Read models: indexes of the streams.
    """CREATE TABLE IF NOT EXISTS entries (
        campaign_key {text} NOT NULL,
        position BIGINT NOT NULL,
        hash {bytes} NOT NULL,
        clock BIGINT NOT NULL,
        request_key {text},
        is_play BOOLEAN NOT NULL,
        changes_setup BOOLEAN NOT NULL,
        undone BOOLEAN NOT NULL,
        PRIMARY KEY (campaign_key, position)
    ) {clustered}""",
    """CREATE UNIQUE INDEX IF NOT EXISTS entries_by_request
        ON entries (campaign_key, request_key) WHERE request_key IS NOT NULL""",
    """CREATE TABLE IF NOT EXISTS parts (
        campaign_key {text} NOT NULL,
        character_id {text} NOT NULL,
        position BIGINT NOT NULL,
        version BIGINT NOT NULL,
        changed BOOLEAN NOT NULL,
        PRIMARY KEY (campaign_key, character_id, position)
    ) {clustered}""",
)
