# Balut Club on the internet. It needs one line in a file named .env: DOMAIN=balut.example
# docs/server.md is the guide.

x-always-on: &always-on
  restart: unless-stopped
  # Unlike Docker's default, this driver keeps its logs from filling the disk.
  logging:
    driver: local

services:
  caddy:
    <<: *always-on
    image: caddy:2
    ports:
      - '80:80'
      - '443:443'
      - '443:443/udp'
    environment:
      DOMAIN: ${DOMAIN:?Write a line such as DOMAIN=balut.example in a file named .env. See docs/server.md.}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  balut-club:
    <<: *always-on
    build: .
    environment:
      PUBLIC_URL: https://${DOMAIN:?Write a line such as DOMAIN=balut.example in a file named .env. See docs/server.md.}
      # Docker takes its networks from these ranges. No port is published, so only Caddy connects.
      TRUST_PROXY: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
      DATABASE_URL: postgres://balut@localhost/balut?host=/var/run/postgresql
    volumes:
      - database-socket:/var/run/postgresql
      - backups:/data/backups
    depends_on:
      postgres:
        condition: service_healthy
    # Time to finish the requests in flight, and to keep a backup.
    stop_grace_period: 90s

  postgres:
    <<: *always-on
    image: postgres:17
    # The only way in is the socket, which Balut Club alone shares.
    network_mode: none
    environment:
      POSTGRES_USER: balut
      # The image insists on a password, though the socket needs none. So it gets a random one.
      POSTGRES_PASSWORD_FILE: /proc/sys/kernel/random/uuid
    volumes:
      - database:/var/lib/postgresql/data
      - database-socket:/var/run/postgresql
    healthcheck:
      # Not by the socket, which also answers while a new database is still being made.
      test: ['CMD', 'pg_isready', '--host', '127.0.0.1', '--username', 'balut']
      interval: 5s
      retries: 24

volumes:
  backups:
  certificates:
  database:
  database-socket:
