# A realm, its Postgres and Caddy, on one public port. See docs/operators/containers.md.
name: ilha

services:
  realm:
    build: .
    command:
      - start
      - --host=0.0.0.0
      - --panoptico-host=0.0.0.0
      - --public-url=wss://${ILHA_DOMAIN:-localhost}/channel/{port}
      - --backup-hours=6
    environment:
      DATABASE_URL: postgres:///ilha?host=/var/run/postgresql&user=ilha
      CHANNEL_ORIGINS: wss://${ILHA_DOMAIN:-localhost}
      # The network below, on which only Caddy is.
      TRUSTED_PROXIES: 172.29.113.0/24
    # The panoptico, for this machine alone.
    ports: ["127.0.0.1:8001:8001"]
    volumes: ["realm:/data", "socket:/var/run/postgresql"]
    depends_on:
      postgres: { condition: service_healthy }
    # Ilha knows its own processes by the host's name, which must outlast a container.
    hostname: realm
    init: true
    restart: unless-stopped
    # Time to save every player.
    stop_grace_period: 90s
    ulimits: { nofile: 65536 }

  postgres:
    image: postgres:17
    # With no network, only the realm reaches it, through the socket. So it needs no password.
    network_mode: none
    environment:
      POSTGRES_USER: ilha
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes: ["postgres:/var/lib/postgresql/data", "socket:/var/run/postgresql"]
    healthcheck:
      # Over TCP, on which the server that first makes the database does not listen.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=ilha"]
      interval: 2s
      retries: 60
    restart: unless-stopped
    shm_size: 256mb

  caddy:
    image: caddy:2
    environment:
      ILHA_DOMAIN: ${ILHA_DOMAIN:-localhost}
      ILHA_UPSTREAM: realm
    ports: ["443:443"]
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    restart: unless-stopped

networks:
  default:
    ipam:
      config: [{ subnet: 172.29.113.0/24 }]

volumes:
  caddy:
  postgres:
  realm:
  socket:
