# One container, on SQLite: docker compose -f deploy/compose.yaml up -d
name: steward
services:
  steward:
    build: {context: .., dockerfile: deploy/Dockerfile}
    env_file: ../.env
    # These win over .env, whose values may be meant for a Steward outside the container.
    environment: {STEWARD_HOME: /data, STEWARD_WEBHOOK_HOST: 0.0.0.0, STEWARD_WEBHOOK_PORT: 8443}
    # Webhooks and sign-ins, for a proxy on this machine that adds TLS.
    ports: ["127.0.0.1:8443:8443"]
    volumes: ["data:/data", "backups:/backups"]
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
volumes:
  data:
  backups:
