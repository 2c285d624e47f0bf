# Muster on servers that you run. Change the addresses and the images, and see docs/reference/deployment.md for the secrets.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: muster
resources: [../base, ingress.yaml, network-policies.yaml]
configMapGenerator:
  - name: muster-settings
    behavior: merge
    literals:
      - MUSTER_MODE=production
      - PUBLIC_URL=https://jobs.example.com
      - MAIL_FROM=jobs@example.com
      - SIGN_UP=closed
      # The ingress controller. Add one for each proxy before it that appends to X-Forwarded-For.
      - TRUST_PROXY=1
images:
  - { name: muster-gateway, newName: registry.example.com/muster-gateway, newTag: 0.1.0 }
  - { name: muster-auth, newName: registry.example.com/muster-auth, newTag: 0.1.0 }
  - { name: muster-jobs, newName: registry.example.com/muster-jobs, newTag: 0.1.0 }
  - { name: muster-applicants, newName: registry.example.com/muster-applicants, newTag: 0.1.0 }
  - { name: muster-interviews, newName: registry.example.com/muster-interviews, newTag: 0.1.0 }
  - { name: muster-notifications, newName: registry.example.com/muster-notifications, newTag: 0.1.0 }
  - { name: muster-tools, newName: registry.example.com/muster-tools, newTag: 0.1.0 }
# The ingress takes its host from PUBLIC_URL.
replacements:
  - source:
      kind: ConfigMap
      name: muster-settings
      fieldPath: data.PUBLIC_URL
      options: { delimiter: /, index: 2 }
    targets:
      - select: { kind: Ingress }
        fieldPaths: [spec.rules.0.host, spec.tls.0.hosts.0]
