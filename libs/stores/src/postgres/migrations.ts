/** Advisory locks are named by two numbers. The first is ours: "WhOn". */
const LOCK_SPACE = 0x57684f6e;

export const MIGRATION_LOCK = `pg_advisory_xact_lock(${LOCK_SPACE}, 0)`;

/**
 * Held from before positions are drawn until the commit is visible, so that positions appear in order and a
 * subscriber never skips one. The commit is sent with the statement, so a replica that freezes cannot keep it.
 */
const APPEND_LOCK = `pg_advisory_xact_lock(${LOCK_SPACE}, 1)`;

/** Entry N takes the schema from format N to N + 1. Released entries never change. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE whichone.store (identity uuid NOT NULL, format integer NOT NULL);
  INSERT INTO whichone.store VALUES (gen_random_uuid(), 0);

  CREATE TABLE whichone.commits (
    position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    stream text COLLATE "C" NOT NULL,
    first_revision integer NOT NULL,
    last_revision integer NOT NULL,
    body text NOT NULL,
    UNIQUE (stream, last_revision)
  );
  CREATE TABLE whichone.snapshots (
    stream text COLLATE "C" PRIMARY KEY,
    revision integer NOT NULL,
    body text NOT NULL
  );
  CREATE TABLE whichone.documents (key text COLLATE "C" PRIMARY KEY, body text NOT NULL);

  -- Takes a group of appends, their bodies one a line, and says of each whether it was inserted.
  CREATE FUNCTION whichone.append(
    streams text[], firsts integer[], lasts integer[], supplants boolean[], bodies text
  ) RETURNS SETOF boolean LANGUAGE plpgsql AS $$
  DECLARE
    i integer := 0;
    line text;
    inserted boolean;
  BEGIN
    PERFORM ${APPEND_LOCK};
    FOREACH line IN ARRAY string_to_array(bodies, chr(10)) LOOP
      i := i + 1;
      INSERT INTO whichone.commits (stream, first_revision, last_revision, body)
      SELECT streams[i], firsts[i], lasts[i], line
      WHERE firsts[i] = coalesce((
        SELECT last_revision + 1 FROM whichone.commits WHERE stream = streams[i]
        ORDER BY last_revision DESC LIMIT 1
      ), 0);
      inserted := FOUND;
      IF inserted AND supplants[i] THEN
        DELETE FROM whichone.commits WHERE stream = streams[i] AND last_revision < firsts[i];
        DELETE FROM whichone.snapshots WHERE stream = streams[i];
      END IF;
      RETURN NEXT inserted;
    END LOOP;
  END $$;
  `,
];
