# For a machine that has a proxy of its own: no Caddy, and Balut Club on port 3000 of loopback.
# This line in .env turns it on: COMPOSE_FILE=docker-compose.yml:docker-compose.own-proxy.yml

services:
  caddy:
    profiles: [unused]

  balut-club:
    ports:
      - '127.0.0.1:3000:3000'
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
      TRUST_PROXY: ${TRUST_PROXY:-}
