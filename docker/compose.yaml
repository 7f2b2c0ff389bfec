# Two replicas behind Caddy, over PostgreSQL and Meilisearch. The secrets come from docker/.env: see docs/operations.md.
name: dq-firewall

x-replica: &replica
  build:
    context: ..
    dockerfile: docker/Dockerfile
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Five seconds for the proxy to notice, up to 20 for requests to finish, and then the jobs are handed back.
  stop_grace_period: 40s
  networks: [front, back]
  environment:
    ADMIN_KEY: ${ADMIN_KEY:?set it in docker/.env}
    DATABASE_URL: postgres://firewall@postgres/firewall
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in docker/.env}
    MEILI_URL: http://meilisearch:7700
    MEILI_KEY: ${MEILI_KEY:?set it in docker/.env}
    # A replica publishes no port, so its callers are on Docker's own networks.
    TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    LOG_REQUESTS: ${LOG_REQUESTS:-}
    OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-}
  depends_on:
    postgres: { condition: service_healthy }
    meilisearch: { condition: service_started }

services:
  replica-1: *replica
  replica-2: *replica

  proxy:
    image: caddy:2.11
    restart: unless-stopped
    networks: [front]
    ports: ["${PUBLISH:-127.0.0.1:8080}:8080"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro"]
    depends_on:
      replica-1: { condition: service_healthy }
      replica-2: { condition: service_healthy }

  postgres:
    image: postgres:15
    restart: unless-stopped
    # A failed statement's log lines would quote its values.
    command: [postgres, -c, log_error_verbosity=terse, -c, log_min_error_statement=panic]
    shm_size: 256mb
    networks: [back]
    environment:
      POSTGRES_USER: firewall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in docker/.env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, which the image's first, temporary server does not answer.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, firewall]
      interval: 5s
      start_period: 1m

  meilisearch:
    image: getmeili/meilisearch:v1.5.1
    restart: unless-stopped
    networks: [back]
    environment:
      MEILI_ENV: production
      MEILI_MASTER_KEY: ${MEILI_KEY:?set it in docker/.env}
      MEILI_NO_ANALYTICS: "true"
      MEILI_LOG_LEVEL: WARN
    volumes: ["meilisearch:/meili_data"]

networks:
  front:
  back:
    internal: true

volumes:
  postgres:
  meilisearch:
