# The gateway and the five services, on servers that you run. docs/deployment.md says how to apply it.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: muster
resources: [namespace.yaml, gateway.yaml, services.yaml]
patches:
  - path: every-app.yaml
    target: { kind: Deployment }
configMapGenerator:
  - name: muster-settings
    literals:
      - PUBLIC_URL=https://jobs.example.com
      - MAIL_FROM=jobs@example.com
      - PROBE_PORT=9000
      - TRUST_PROXY=1
