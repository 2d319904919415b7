# TICKHALL_DOMAIN=play.example.com POSTGRES_PASSWORD=letters-and-digits docker compose -f deploy/compose.yaml up -d
name: tickhall

services:
  tickhall:
    build: { context: .., dockerfile: deploy/Dockerfile }
    restart: unless-stopped
    stop_grace_period: 25s
    environment:
      DATABASE_URL: postgres://tickhall:${POSTGRES_PASSWORD:?}@postgres/tickhall
      # No port is published, so only Caddy reaches it.
      GAME_TRUSTED_PROXIES: uniquelocal
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tickhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, tickhall]
      interval: 2s
      retries: 30

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      TICKHALL_DOMAIN: ${TICKHALL_DOMAIN:?}
      TICKHALL_UPSTREAM: tickhall:2567
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]

volumes:
  database:
  certificates:
