# Caddy, three nodes and Valkey:  docker compose -f deploy/cluster.yaml up
name: sweepmates-cluster

x-node: &node
  build: ..
  restart: unless-stopped
  environment:
    SWEEPMATES_REDIS: redis://valkey:6379
    # Docker picks the network's addresses from these. The nodes publish no port, so only Caddy
    # and this machine reach them.
    SWEEPMATES_TRUSTED_PROXY: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
    SWEEPMATES_PUBLIC_URL:
    SWEEPMATES_ADMIN_TOKEN:
  depends_on:
    valkey:
      condition: service_healthy

services:
  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    ports:
      - "${PORT:-8765}:8765"
    environment:
      TUNNEL:
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
    depends_on: [node1, node2, node3]

  node1: *node
  node2: *node
  node3: *node

  valkey:
    image: valkey/valkey:9-alpine
    restart: unless-stopped
    # The promise that no acknowledged move is lost rests on the first three settings. The last
    # leaves room for the snapshots of a crowd that arrives all at once.
    command: >-
      valkey-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
      --client-output-buffer-limit "pubsub 256mb 64mb 60"
    healthcheck:
      test: valkey-cli ping | grep -q PONG
      interval: 2s
      retries: 30
    volumes:
      - games:/data

volumes:
  games:
