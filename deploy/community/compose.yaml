# PostgreSQL, two replicas and an HTTPS proxy, set up by a .env file beside this one. See docs/deploy.md.
name: woundledger-community

x-replica: &replica
  build: ../..
  restart: unless-stopped
  environment:
    WOUNDLEDGER_ADMIN_TOKEN: ${WOUNDLEDGER_ADMIN_TOKEN:?put a long random secret in .env}
    WOUNDLEDGER_DATABASE: postgresql://woundledger@postgres:5432/woundledger
    # Apart from the URL, where some characters would need escaping.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a long random secret in .env}
    WOUNDLEDGER_ORIGINS: ${WOUNDLEDGER_ORIGINS:-}
  depends_on:
    postgres:
      condition: service_healthy
  networks: [front, back]
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  stop_grace_period: 20s

services:
  proxy:
    image: caddy:2.11
    restart: unless-stopped
    environment:
      WOUNDLEDGER_DOMAIN: ${WOUNDLEDGER_DOMAIN:?put this server's DNS name in .env}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [front]

  replica1: *replica
  replica2: *replica

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: woundledger
      POSTGRES_DB: woundledger
      POSTGRES_PASSWORD: *password
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes:
      - database:/var/lib/postgresql/data
    networks: [back]
    shm_size: 256mb
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=woundledger]
      interval: 5s
      start_period: 60s

networks:
  front:
  back:
    internal: true

volumes:
  certificates:
  database:
