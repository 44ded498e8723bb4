# PostgreSQL in place of EventStoreDB. docker-compose.postgres.yml lays this over docker-compose.yml.
name: whichone-postgres

services:
  whichone:
    environment:
      WHICHONE_STORE: postgres://whichone@postgres/whichone
      # Outside the URL, it needs no percent-encoding.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    depends_on: !override
      postgres: { condition: service_healthy }

  eventstore: !reset null

  postgres:
    image: postgres:17-bookworm
    environment:
      POSTGRES_USER: whichone
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    networks: [store]
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on the socket before the real one starts.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=whichone]
      interval: 5s
      timeout: 5s
      start_period: 30s
    restart: unless-stopped

volumes:
  postgres:
