# Muster with servers of its own and one replica of everything, to try it. docs/reference/deployment.md says how.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: muster
resources: [../base, mongodb.yaml, nats.yaml, redis.yaml, s3.yaml, mail.yaml, network-policies.yaml]
configMapGenerator:
  - name: muster-settings
    behavior: merge
    literals:
      - PUBLIC_URL=http://localhost:3001
      - TEST_INBOX_URL=http://localhost:8025
      - MONGODB_URL=mongodb://mongodb:27017/?directConnection=true
      - NATS_URL=nats://nats:4222
      - REDIS_URL=redis://redis:6379
      - SMTP_URL=smtp://mail:1025
  - name: nats
    literals:
      - 'nats.conf=max_payload: 8MB'
# `latest` would make a node pull the images that were loaded into it.
images:
  - { name: muster-gateway, newTag: trial }
  - { name: muster-auth, newTag: trial }
  - { name: muster-jobs, newTag: trial }
  - { name: muster-applicants, newTag: trial }
  - { name: muster-interviews, newTag: trial }
  - { name: muster-notifications, newTag: trial }
  - { name: muster-tools, newTag: trial }
patches:
  - path: every-server.yaml
    target: { kind: StatefulSet }
  - target: { kind: HorizontalPodAutoscaler }
    patch: '[{ "op": "replace", "path": "/spec/minReplicas", "value": 1 }]'
