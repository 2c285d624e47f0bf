# Only S3 asks for a password, so these are all that keeps the cluster's other pods from the data.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-servers
spec:
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: [app, task] }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: { app.kubernetes.io/component: server }
      ports: [{ port: 27017 }, { port: 4222 }, { port: 6379 }, { port: 9000 }, { port: 1025 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: servers-from-apps
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/component: server }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/component, operator: In, values: [app, task] }
      ports: [{ port: client }]
