# The volume is named after the project. A fixed name keeps the games when this folder is renamed.
name: sokoban

services:
  bot:
    build: .
    env_file: .env
    # These come before .env, whose values may be empty or meant for the host.
    environment:
      REDIS_URL: redis://redis:6379
      REDIS_CLUSTER: "false"
      PORT: "3000"
    # For the packs of `sokoban-bot levels add`.
    volumes:
      - data:/data
    depends_on:
      redis:
        condition: service_healthy
    init: true
    restart: unless-stopped
    stop_grace_period: 15s

  # It has no password, so it publishes no port.
  redis:
    image: redis:8
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      # While it loads its data, Redis answers with an error.
      test: redis-cli ping | grep -q PONG
      interval: 5s
      timeout: 3s
      start_period: 60s
    restart: unless-stopped

volumes:
  data:
  redis:
