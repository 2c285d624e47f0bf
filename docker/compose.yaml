# The whole product on one machine. docs/reference/deployment.md says how to run it.
name: muster

x-settings: &settings
  PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3001}
  TOKEN_SECRET: ${TOKEN_SECRET:?Set TOKEN_SECRET in docker/.env to at least 32 random characters}
  MONGODB_URL: mongodb://mongodb:27017/?replicaSet=rs0
  NATS_URL: nats://nats:4222
  REDIS_URL: redis://redis:6379
  S3_URL: http://muster:${S3_SECRET:?Set S3_SECRET in docker/.env to at least 8 random letters and digits}@s3:9000/muster
  SMTP_URL: ${SMTP_URL:-smtp://mail:1025}
  TEST_INBOX_URL: ${TEST_INBOX_URL-http://localhost:8025}
  STOP_SECONDS: 50

x-app: &app
  restart: unless-stopped
  init: true
  read_only: true
  # Not a tmpfs, which would keep an upload of a gigabyte in memory.
  volumes: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  stop_grace_period: 60s
  # Any other setting goes in this file.
  env_file: [{ path: .env, required: false }]
  environment: *settings
  depends_on:
    mongodb: { condition: service_healthy }
    nats: { condition: service_started }
    redis: { condition: service_started }
    s3: { condition: service_started }

services:
  gateway:
    <<: *app
    build: { context: .., dockerfile: docker/Dockerfile, target: gateway }
    ports: ['127.0.0.1:3001:3001']
  auth:
    <<: *app
    build: { context: .., dockerfile: docker/Dockerfile, target: auth }
  jobs:
    <<: *app
    build: { context: .., dockerfile: docker/Dockerfile, target: jobs }
  applicants:
    <<: *app
    build: { context: .., dockerfile: docker/Dockerfile, target: applicants }
    environment: { <<: *settings, APPLICANTS_ROLE: api }
  scoring:
    <<: *app
    build: { context: .., dockerfile: docker/Dockerfile, target: applicants }
    environment: { <<: *settings, APPLICANTS_ROLE: scoring }
  interviews:
    <<: *app
    build: { context: .., dockerfile: docker/Dockerfile, target: interviews }
  notifications:
    <<: *app
    build: { context: .., dockerfile: docker/Dockerfile, target: notifications }

  # For `docker compose run`.
  tools:
    <<: *app
    build: { context: .., dockerfile: docker/Dockerfile, target: tools }
    profiles: [tasks]
    restart: 'no'
  release:
    <<: *app
    build: { context: .., dockerfile: docker/Dockerfile, target: 'web-${REMOTE:-jobs}' }
    profiles: [tasks]
    restart: 'no'
    environment: { <<: *settings, PUBLIC_URL: 'http://gateway:3001' }

  mongodb:
    image: mongo:7.0
    restart: unless-stopped
    # A service that dies inside a transaction blocks its records until the transaction expires.
    command: [--replSet, rs0, --bind_ip_all, --setParameter, transactionLifetimeLimitSeconds=15]
    volumes: [mongodb:/data/db]
    # Transactions need a replica set, which the first check creates.
    healthcheck:
      test:
        - CMD
        - mongosh
        - --quiet
        - --eval
        - "try { rs.status() } catch { rs.initiate({ _id: 'rs0', members: [{ _id: 0, host: 'mongodb:27017' }] }) } quit(db.hello().isWritablePrimary ? 0 : 1)"
      interval: 5s
      start_period: 60s
  nats:
    image: nats:2.10-alpine
    restart: unless-stopped
    command: [-c, /etc/nats/muster.conf]
    volumes: ['./nats.conf:/etc/nats/muster.conf:ro', nats:/data]
  redis:
    image: valkey/valkey:9.1
    restart: unless-stopped
    command: [valkey-server, --appendonly, 'yes', --maxmemory-policy, noeviction]
    volumes: [redis:/data]
  s3:
    image: minio/minio:RELEASE.2025-01-20T14-49-07Z
    restart: unless-stopped
    command: [server, /data, --quiet]
    environment:
      MINIO_ROOT_USER: muster
      MINIO_ROOT_PASSWORD: ${S3_SECRET}
      MINIO_BROWSER: 'off'
      MINIO_UPDATE: 'off'
    volumes: [s3:/data]
  mail:
    image: axllent/mailpit:v1.30.1
    restart: unless-stopped
    command: [--disable-version-check, --database, /data/mail.db]
    ports: ['127.0.0.1:8025:8025']
    volumes: [mail:/data]

volumes: { mongodb: {}, nats: {}, redis: {}, s3: {}, mail: {} }
