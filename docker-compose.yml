# Whichone on one EventStoreDB node, with its telemetry. docs/operations.md has the two secrets that it needs.
# That store has been tested only against a double, and this file has been validated, but never started.
# docker-compose.postgres.yml is the same on PostgreSQL, which the tests run for real.
name: whichone

services:
  whichone:
    build: { context: ., dockerfile: infra/Dockerfile }
    environment:
      WHICHONE_STORE: esdb://eventstore:2113?tls=false
      WHICHONE_API_KEYS: ${WHICHONE_API_KEYS:?set it in .env, as scope:secret pairs}
      # These pass through from .env when they are set.
      WHICHONE_RETAIN:
      WHICHONE_RATE_LIMIT:
      WHICHONE_TENANT_RATE_LIMIT:
      WHICHONE_TENANT_STREAMS:
      WHICHONE_LOG_LEVEL:
      WHICHONE_LLM_PROVIDER:
      WHICHONE_LLM_URL:
      WHICHONE_LLM_MODEL:
      WHICHONE_LLM_API_KEY:
      WHICHONE_LLM_TIMEOUT_MS:
      WHICHONE_LLM_CONCURRENCY:
      WHICHONE_LLM_CONTEXT_TOKENS:
      WHICHONE_LLM_REASONING:
      WHICHONE_LLM_WARM_SECONDS:
      OTEL_EXPORTER_OTLP_ENDPOINT: http://collector:4318
      OTEL_METRIC_EXPORT_INTERVAL: 15000
    ports: ['127.0.0.1:8080:8080']
    networks: [default, store]
    # For a model on this machine. Docker Desktop has the name anyway, and Linux does not.
    extra_hosts: ['host.docker.internal:host-gateway']
    volumes: ['read-models:/data']
    depends_on:
      eventstore: { condition: service_healthy }
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:8080/health/ready').then((r) => process.exit(+!r.ok))"]
      interval: 5s
      timeout: 5s
      start_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    stop_grace_period: 30s
    restart: unless-stopped

  # It has no TLS and no login, so it publishes no port and only Whichone shares its network.
  eventstore:
    image: docker.kurrent.io/kurrent-lts/kurrentdb:26.0.3
    environment:
      KURRENTDB_CLUSTER_SIZE: 1
      KURRENTDB_INSECURE: 'true'
      KURRENTDB_NODE_PORT: 2113
    networks: [store]
    volumes: ['eventstore:/var/lib/kurrentdb']
    healthcheck:
      test: [CMD, curl, --fail, --silent, 'http://127.0.0.1:2113/health/live']
      interval: 5s
      timeout: 5s
      start_period: 60s
    restart: unless-stopped

  collector:
    image: otel/opentelemetry-collector-contrib:0.120.0
    volumes: ['./infra/telemetry/collector.yaml:/etc/otelcol-contrib/config.yaml:ro']
    restart: unless-stopped

  prometheus:
    image: prom/prometheus:v3.5.0
    ports: ['127.0.0.1:9090:9090']
    volumes:
      - ./infra/telemetry/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./infra/telemetry/alerts.yml:/etc/prometheus/alerts.yml:ro
      - prometheus:/prometheus
    healthcheck:
      test: [CMD, wget, -q, --spider, 'http://127.0.0.1:9090/-/ready']
    restart: unless-stopped

  grafana:
    image: grafana/grafana:12.1.0
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?set it in .env}
      GF_ANALYTICS_REPORTING_ENABLED: 'false'
    ports: ['127.0.0.1:3000:3000']
    volumes:
      - grafana:/var/lib/grafana
      - ./infra/telemetry/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./infra/telemetry/grafana/dashboards:/var/lib/grafana/dashboards:ro
    healthcheck:
      test: [CMD, wget, -q, --spider, 'http://127.0.0.1:3000/api/health']
    restart: unless-stopped

networks:
  store: { internal: true }

volumes:
  eventstore:
  read-models:
  prometheus:
  grafana:
