# Replicas, on PostgreSQL and Qdrant. Put STEWARD_MASTER_KEY and POSTGRES_PASSWORD (letters and
# digits) in .env, then: docker compose --env-file .env -f deploy/compose.replicas.yaml up -d
name: steward
services:
  steward:
    build: {context: .., dockerfile: deploy/Dockerfile}
    env_file: ../.env
    environment:
      STEWARD_MASTER_KEY: ${STEWARD_MASTER_KEY:?every replica needs the same key}
      STEWARD_DATABASE_URL: postgresql://steward:${POSTGRES_PASSWORD:?}@postgres/steward
      STEWARD_QDRANT_URL: http://qdrant:6333
      STEWARD_HOST: 0.0.0.0
      STEWARD_HOME: /data
      STEWARD_WEBHOOK_HOST: 0.0.0.0
      STEWARD_WEBHOOK_PORT: 8443
    # Webhooks and sign-ins: a port for each replica, for a proxy on this machine that adds TLS.
    ports: ["127.0.0.1:8443-8444:8443"]
    volumes: ["backups:/backups"]
    deploy: {replicas: 2}
    depends_on:
      postgres: {condition: service_healthy}
      qdrant: {condition: service_started}
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: steward
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck: {test: [CMD, pg_isready, --username=steward], interval: 5s}
    restart: unless-stopped
  qdrant:
    image: qdrant/qdrant:v1.21.0
    volumes: ["qdrant:/qdrant/storage"]
    restart: unless-stopped
volumes:
  backups:
  postgres:
  qdrant:
