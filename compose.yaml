# Deckade on PostgreSQL and Valkey. Its settings come from .env; see docs/hosting.md.
name: deckade

services:
  deckade:
    build: .
    restart: unless-stopped
    ports:
      - '${DECKADE_HOST:-0.0.0.0}:${PORT:-3000}:3000'
    env_file:
      - path: .env
        required: false
    environment:
      # In .env these three are about the computer, not the container.
      PORT: 3000
      DECKADE_HOST: 0.0.0.0
      DECKADE_DATA: /data
      DATABASE_URL: postgres://deckade@postgres/deckade
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?Put a POSTGRES_PASSWORD of your choice in .env}
      REDIS_URL: redis://valkey:6379
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
      valkey:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: deckade
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new database listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=deckade]
      interval: 5s
      retries: 12

  valkey:
    image: valkey/valkey:8
    restart: unless-stopped
    # It carries only news and rate limits, so it saves nothing.
    command: [valkey-server, --save, '']
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
