# The gateway, the five services and the scoring workers. Apply an overlay, not this: docs/reference/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: muster
resources:
  - namespace.yaml
  - gateway.yaml
  - auth.yaml
  - jobs.yaml
  - applicants.yaml
  - scoring.yaml
  - interviews.yaml
  - notifications.yaml
  - tools.yaml
  - network-policies.yaml
patches:
  - path: every-app.yaml
    target: { kind: Deployment, labelSelector: app.kubernetes.io/component=app }
configMapGenerator:
  - name: muster-settings
    literals:
      - DRAIN_SECONDS=10
      - STOP_SECONDS=50
