import { BATCH_COMMITS, PAGE_BYTES } from '../pages.js';

export const SQL = {
  identity: 'SELECT identity FROM whichone.store',
  append: 'SELECT inserted FROM whichone.append($1, $2, $3, $4, $5) AS inserted',
  read: `
    SELECT stream, last_revision AS "lastRevision", body, bytes >= ${PAGE_BYTES} AS "fillsPage" FROM (
      SELECT *, sum(octet_length(body)) OVER (ORDER BY last_revision ROWS UNBOUNDED PRECEDING) AS bytes
      FROM whichone.commits WHERE stream = $1 AND last_revision > $2::bigint ORDER BY last_revision LIMIT $3
    ) AS page WHERE bytes - octet_length(body) < ${PAGE_BYTES} ORDER BY last_revision`,
  head: 'SELECT last_revision AS head FROM whichone.commits WHERE stream = $1 ORDER BY last_revision DESC LIMIT 1',
  end: 'SELECT position FROM whichone.commits ORDER BY position DESC LIMIT 1',
  // Hops through the index from one name to the next, where DISTINCT would walk every commit.
  names: `
    WITH RECURSIVE names (stream) AS (
      SELECT min(stream) FROM whichone.commits WHERE stream > $1
      UNION ALL
      SELECT (SELECT min(stream) FROM whichone.commits WHERE stream > names.stream) FROM names
      WHERE stream IS NOT NULL
    )
    SELECT stream FROM names WHERE stream IS NOT NULL LIMIT $2`,
  batch: `
    SELECT position, stream, last_revision AS "lastRevision", body, newest FROM (
      SELECT *,
        sum(octet_length(body)) OVER log - octet_length(body) AS bytes_before,
        lead(position) OVER log IS NULL AS newest
      FROM whichone.commits WHERE position > $1
      WINDOW log AS (ORDER BY position ROWS UNBOUNDED PRECEDING)
      ORDER BY position LIMIT ${BATCH_COMMITS}
    ) AS page WHERE bytes_before < ${PAGE_BYTES} ORDER BY position`,
  loadSnapshot: 'SELECT revision, body FROM whichone.snapshots WHERE stream = $1',
  // Locking the snapshot's commit puts this wholly before a purge, which then deletes it, or wholly after.
  saveSnapshot: `
    INSERT INTO whichone.snapshots
    SELECT stream, $2, $3 FROM whichone.commits WHERE stream = $1 AND $2 BETWEEN first_revision AND last_revision
    ORDER BY last_revision LIMIT 1 FOR KEY SHARE
    ON CONFLICT (stream) DO UPDATE SET revision = excluded.revision, body = excluded.body
    WHERE excluded.revision >= snapshots.revision`,
  putDocument: 'INSERT INTO whichone.documents VALUES ($1, $2) ON CONFLICT DO NOTHING',
  getDocument: 'SELECT body FROM whichone.documents WHERE key = $1',
};
