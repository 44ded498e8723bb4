# Whichone on PostgreSQL, with its telemetry: docker compose -f docker-compose.postgres.yml up --build --wait
# The store has been tested against a real PostgreSQL 15. This file has been validated, but never started.
name: whichone-postgres

include:
  - path: [docker-compose.yml, infra/compose.postgres.yml]
