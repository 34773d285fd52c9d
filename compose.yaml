# The game behind Caddy. The file .env holds DOMAIN, the host name, and any GOLF_* settings.
name: golf

services:
  game:
    build: .
    env_file: [deploy/golf.env, .env]
    volumes: ["games:/var/lib/golf"]
    read_only: true
    cap_drop: [ALL]
    ulimits: { nofile: 65536 }
    # Requests have 30 s to finish.
    stop_grace_period: 35s
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?put DOMAIN=your.host.name in .env}
      UPSTREAM: game:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    restart: unless-stopped

volumes:
  games:
  certificates:
