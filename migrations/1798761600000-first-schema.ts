import type { MigrationInterface, QueryRunner } from 'typeorm';

const CLUBS = `
  CREATE TABLE accounts (
    id uuid PRIMARY KEY,
    email text NOT NULL UNIQUE,
    name text NOT NULL,
    password_hash text NOT NULL,
    is_admin boolean NOT NULL
  );

  CREATE TABLE clubs (
    id uuid PRIMARY KEY,
    slug text NOT NULL UNIQUE,
    name text NOT NULL,
    time_zone text NOT NULL,
    visibility text NOT NULL CHECK (visibility IN ('members', 'public')),
    wall_high smallint NOT NULL,
    wall_low smallint NOT NULL,
    fingerprint_key uuid NOT NULL DEFAULT gen_random_uuid(),
    version bigint NOT NULL DEFAULT 0,
    results_version bigint NOT NULL DEFAULT 0
  );

  CREATE TABLE memberships (
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    account_id uuid NOT NULL REFERENCES accounts,
    role text NOT NULL CHECK (role IN ('secretary', 'scorer', 'member')),
    PRIMARY KEY (club_id, account_id)
  );
  CREATE INDEX ON memberships (account_id);

  -- An entry outlives the tournament and the players that it names, so it has no key to them.
  CREATE TABLE log_entries (
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    version bigint NOT NULL,
    at timestamptz NOT NULL DEFAULT clock_timestamp(),
    by_name text NOT NULL,
    action text NOT NULL,
    summary text NOT NULL,
    tournament_id uuid,
    game smallint,
    table_number smallint,
    player_ids uuid[] NOT NULL,
    details jsonb,
    changes_results boolean NOT NULL,
    PRIMARY KEY (club_id, version)
  );

  CREATE TABLE rule_variations (
    id uuid PRIMARY KEY,
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    based_on text NOT NULL,
    rules jsonb NOT NULL
  );
  CREATE INDEX ON rule_variations (club_id);

  CREATE TABLE imports (
    id uuid PRIMARY KEY,
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    kind text NOT NULL,
    state text NOT NULL CHECK (state IN ('staging', 'stored', 'discarding')),
    at timestamptz NOT NULL,
    created jsonb NOT NULL,
    undoing jsonb NOT NULL
  );
  CREATE INDEX ON imports (club_id);

  -- A player or a tournament has no club only while its import is on its way in, or out.
  CREATE TABLE players (
    id uuid PRIMARY KEY,
    club_id uuid REFERENCES clubs ON DELETE CASCADE,
    import_id uuid REFERENCES imports ON DELETE CASCADE,
    name text NOT NULL,
    name_key text NOT NULL,
    search_key text COLLATE "C" NOT NULL,
    member_no text,
    email text,
    guest boolean NOT NULL,
    account_id uuid,
    merged_into uuid REFERENCES players ON DELETE CASCADE DEFERRABLE,
    anonymised boolean NOT NULL,
    fingerprints text[] NOT NULL,
    UNIQUE (club_id, account_id),
    FOREIGN KEY (club_id, account_id) REFERENCES memberships ON DELETE SET NULL (account_id)
  );
  CREATE UNIQUE INDEX ON players (club_id, member_no) WHERE merged_into IS NULL;
  CREATE INDEX ON players (merged_into) WHERE merged_into IS NOT NULL;
  CREATE INDEX ON players (import_id) WHERE import_id IS NOT NULL;
  CREATE INDEX ON players (club_id, name_key);
  CREATE INDEX ON players (club_id, search_key, id);
`;

const TOURNAMENTS = `
  CREATE TABLE seasons (
    id uuid PRIMARY KEY,
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    name text NOT NULL,
    starts_on date NOT NULL,
    ends_on date NOT NULL CHECK (ends_on >= starts_on),
    shield jsonb NOT NULL
  );
  CREATE INDEX ON seasons (club_id);

  -- Equal for two rule sets under which any card earns the same.
  CREATE OR REPLACE FUNCTION scoring_of(rules jsonb) RETURNS text LANGUAGE sql IMMUTABLE
    RETURN encode(sha256(convert_to((rules - 'id' - 'name' - 'starter')::text, 'UTF8')), 'hex');

  CREATE TABLE tournaments (
    id uuid PRIMARY KEY,
    club_id uuid REFERENCES clubs ON DELETE CASCADE,
    import_id uuid REFERENCES imports,
    imported_as text,
    scheduled_as text,
    season_id uuid REFERENCES seasons ON DELETE SET NULL,
    name text NOT NULL,
    date date NOT NULL,
    ends_on date CHECK (ends_on >= date),
    rules jsonb NOT NULL,
    scoring text GENERATED ALWAYS AS (scoring_of(rules)) STORED,
    games smallint NOT NULL CHECK (games > 0),
    trophy text,
    counts_for_shield boolean NOT NULL,
    team_size smallint,
    confirm_pads boolean NOT NULL,
    throw_offs jsonb NOT NULL,
    spot_prizes jsonb NOT NULL,
    first_draw jsonb NOT NULL DEFAULT '[]',
    closed_at timestamptz,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON tournaments (club_id, date, id);
  CREATE INDEX ON tournaments (season_id);
  CREATE INDEX ON tournaments (import_id) WHERE import_id IS NOT NULL;

  CREATE TABLE entries (
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player_id uuid NOT NULL REFERENCES players,
    guest boolean NOT NULL,
    team text,
    club text,
    from_game smallint NOT NULL,
    last_game smallint,
    keeps_table smallint,
    apart_from uuid[] NOT NULL,
    import_id uuid,
    PRIMARY KEY (tournament_id, player_id)
  );
  CREATE INDEX ON entries (player_id);
  CREATE INDEX ON entries (import_id) WHERE import_id IS NOT NULL;

  CREATE TABLE seats (
    tournament_id uuid NOT NULL,
    game smallint NOT NULL,
    table_number smallint NOT NULL,
    seat smallint NOT NULL,
    player_id uuid NOT NULL,
    PRIMARY KEY (tournament_id, game, table_number, seat),
    UNIQUE (tournament_id, player_id, game),
    FOREIGN KEY (tournament_id, player_id) REFERENCES entries ON DELETE CASCADE ON UPDATE CASCADE
  );

  CREATE TABLE credentials (
    id uuid PRIMARY KEY,
    token_hash text NOT NULL UNIQUE,
    kind text NOT NULL,
    account_id uuid REFERENCES accounts ON DELETE CASCADE,
    club_id uuid REFERENCES clubs ON DELETE CASCADE,
    tournament_id uuid REFERENCES tournaments ON DELETE CASCADE,
    table_number smallint,
    role text,
    read_only boolean NOT NULL,
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL
  );
  CREATE INDEX ON credentials (account_id);
  CREATE INDEX ON credentials (club_id);
  CREATE INDEX ON credentials (tournament_id);
  CREATE INDEX ON credentials (expires_at);
`;

const RESULTS = `
  CREATE TABLE pads (
    id uuid PRIMARY KEY,
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    game smallint NOT NULL,
    table_number smallint NOT NULL,
    revision integer NOT NULL,
    state text NOT NULL CHECK (state IN ('playing', 'finished', 'void')),
    scorer text,
    cards jsonb NOT NULL,
    play jsonb,
    unconfirmed boolean NOT NULL
  );
  CREATE INDEX ON pads (tournament_id);
  CREATE UNIQUE INDEX ON pads (tournament_id, game, table_number) WHERE state <> 'void';

  CREATE TABLE pad_revisions (
    pad_id uuid NOT NULL REFERENCES pads ON DELETE CASCADE,
    revision integer NOT NULL,
    tournament_id uuid NOT NULL,
    game smallint NOT NULL,
    table_number smallint NOT NULL,
    kind text NOT NULL,
    at timestamptz NOT NULL DEFAULT clock_timestamp(),
    by_name text NOT NULL,
    scorer text,
    reason text,
    step jsonb,
    -- How a live pad was started.
    play jsonb,
    cards jsonb NOT NULL,
    PRIMARY KEY (pad_id, revision)
  );
  CREATE INDEX ON pad_revisions (tournament_id, game, table_number);

  -- Turns that were undone before they arrived. The revisions know all the others.
  CREATE TABLE forestalled_turns (
    pad_id uuid NOT NULL REFERENCES pads ON DELETE CASCADE,
    turn_id text NOT NULL,
    PRIMARY KEY (pad_id, turn_id)
  );

  -- No key of a card cascades on delete, so that no deletion can take a result with it unasked.
  CREATE TABLE cards (
    tournament_id uuid NOT NULL,
    game smallint NOT NULL,
    player_id uuid NOT NULL,
    pad_id uuid REFERENCES pads,
    import_id uuid CHECK ((import_id IS NULL) <> (pad_id IS NULL)),
    status text NOT NULL CHECK (status IN ('counted', 'absent', 'retired', 'pending')),
    games smallint NOT NULL DEFAULT 1,
    score integer,
    points integer,
    baluts smallint,
    boxes jsonb,
    PRIMARY KEY (tournament_id, player_id, game),
    FOREIGN KEY (tournament_id, player_id) REFERENCES entries ON UPDATE CASCADE,
    CHECK (status <> 'counted' OR score IS NOT NULL)
  );
  CREATE INDEX ON cards (pad_id) WHERE pad_id IS NOT NULL;
  CREATE INDEX ON cards (import_id) WHERE import_id IS NOT NULL;
  CREATE INDEX ON cards (player_id);
`;

// Whoever holds a stream open is checked again when anything that let them in changes.
const ACCESS_NOTICES = `
  CREATE OR REPLACE FUNCTION notify_access() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      PERFORM pg_notify('access', to_jsonb(OLD) ->> TG_ARGV[0]);
      RETURN NULL;
    END $$;
  CREATE TRIGGER notify_access AFTER UPDATE OR DELETE ON credentials
    FOR EACH ROW EXECUTE FUNCTION notify_access('id');
  CREATE TRIGGER notify_access AFTER DELETE ON memberships
    FOR EACH ROW EXECUTE FUNCTION notify_access('account_id');
  CREATE TRIGGER notify_access AFTER UPDATE OF is_admin ON accounts
    FOR EACH ROW EXECUTE FUNCTION notify_access('id');
  CREATE TRIGGER notify_access AFTER UPDATE OF visibility ON clubs
    FOR EACH ROW EXECUTE FUNCTION notify_access('id');
  CREATE TRIGGER notify_access AFTER DELETE ON tournaments
    FOR EACH ROW EXECUTE FUNCTION notify_access('id');
`;

export class FirstSchema1798761600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statements of [CLUBS, TOURNAMENTS, RESULTS, ACCESS_NOTICES]) {
      await runner.query(statements);
    }
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations only go forward. Restore a backup instead.'));
  }
}
