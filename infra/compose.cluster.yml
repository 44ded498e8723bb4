# Three EventStoreDB nodes, three API replicas and one replica with the read models, behind a gateway:
#   docker compose -f docker-compose.yml -f infra/compose.cluster.yml up --wait
# The gateway has been tested in a real nginx, the store only against a double, and this file has never been started.
name: whichone-cluster

x-store: &store esdb://eventstore:2113,eventstore-2:2113,eventstore-3:2113?tls=false

x-after-the-nodes: &after-the-nodes
  eventstore: { condition: service_healthy }
  eventstore-2: { condition: service_healthy }
  eventstore-3: { condition: service_healthy }

services:
  gateway:
    image: nginxinc/nginx-unprivileged:1.28-alpine
    ports: ['127.0.0.1:8080:8080']
    volumes: ['./infra/gateway.conf:/etc/nginx/conf.d/default.conf:ro']
    depends_on:
      api: { condition: service_healthy }
      whichone: { condition: service_healthy }
    healthcheck:
      test: [CMD, wget, -q, --spider, 'http://127.0.0.1:8080/health/live']
      interval: 5s
    restart: unless-stopped

  whichone:
    environment:
      WHICHONE_STORE: *store
    ports: !reset []
    depends_on: *after-the-nodes

  api:
    extends: { file: docker-compose.yml, service: whichone }
    deploy: { replicas: 3 }
    environment:
      WHICHONE_STORE: *store
      WHICHONE_ROLE: api
      # Retention and telemetry come from the read models.
      WHICHONE_RETAIN: ''
      OTEL_EXPORTER_OTLP_ENDPOINT: ''
    ports: !reset []
    volumes: !reset []
    depends_on: *after-the-nodes

  eventstore:
    environment:
      KURRENTDB_CLUSTER_SIZE: 3
      KURRENTDB_DISCOVER_VIA_DNS: 'false'
      KURRENTDB_REPLICATION_IP: 172.30.240.11
      KURRENTDB_GOSSIP_SEED: 172.30.240.12:2113,172.30.240.13:2113
    networks:
      store: { ipv4_address: 172.30.240.11 }

  eventstore-2:
    extends: { file: docker-compose.yml, service: eventstore }
    environment:
      KURRENTDB_CLUSTER_SIZE: 3
      KURRENTDB_DISCOVER_VIA_DNS: 'false'
      KURRENTDB_REPLICATION_IP: 172.30.240.12
      KURRENTDB_GOSSIP_SEED: 172.30.240.11:2113,172.30.240.13:2113
    networks:
      store: { ipv4_address: 172.30.240.12 }
    volumes: ['eventstore-2:/var/lib/kurrentdb']

  eventstore-3:
    extends: { file: docker-compose.yml, service: eventstore }
    environment:
      KURRENTDB_CLUSTER_SIZE: 3
      KURRENTDB_DISCOVER_VIA_DNS: 'false'
      KURRENTDB_REPLICATION_IP: 172.30.240.13
      KURRENTDB_GOSSIP_SEED: 172.30.240.11:2113,172.30.240.12:2113
    networks:
      store: { ipv4_address: 172.30.240.13 }
    volumes: ['eventstore-3:/var/lib/kurrentdb']

networks:
  store:
    ipam:
      # Other containers get addresses from the upper half, clear of the nodes' fixed ones.
      config: [{ subnet: 172.30.240.0/24, ip_range: 172.30.240.128/25 }]

volumes:
  eventstore-2:
  eventstore-3:
