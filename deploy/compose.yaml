# One container, on SQLite: docker compose -f deploy/compose.yaml up -d
name: steward
services:
  steward:
    build: {context: .., dockerfile: deploy/Dockerfile}
    env_file: ../.env
    volumes: ["data:/data"]
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
volumes:
  data:
