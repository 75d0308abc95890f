# One server, with its games in a volume:  docker compose up
# For several, see deploy/cluster.yaml.
name: sweepmates

services:
  server:
    build: .
    restart: unless-stopped
    ports:
      - "${PORT:-8765}:8765"
    environment:
      # Passed on if they are set.
      SWEEPMATES_PUBLIC_URL:
      SWEEPMATES_ADMIN_TOKEN:
      SWEEPMATES_TRUSTED_PROXY:
    volumes:
      - games:/data

volumes:
  games:
