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
    volumes:
      - data:/data
    logging:
      driver: local # which rotates the log, so that it cannot fill the disk

volumes:
  data:
    name: longtable
