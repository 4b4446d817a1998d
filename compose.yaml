# docs/hosting.md has the commands.
name: longtable

services:
  bot:
    build: .
    image: longtable
    restart: unless-stopped
    init: true
    env_file: .env
    environment:
      LONGTABLE_DATABASE: /data/longtable.sqlite3
      LONGTABLE_WEB_HOST: 0.0.0.0 # for Caddy. The port is not published
      LONGTABLE_WEB_PORT: "8080"
    volumes:
      - data:/data
    logging:
      driver: local # which rotates the log, so that it cannot fill the disk

  # HTTPS for the web table, with COMPOSE_PROFILES=web in .env.
  caddy:
    profiles: [web]
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from "${LONGTABLE_WEB_URL:-}" --to bot:8080
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
    logging:
      driver: local

volumes:
  certificates:
  data:
    name: longtable
