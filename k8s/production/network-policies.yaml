apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-ingress
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: gateway }
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: { muster/ingress: 'true' }
      ports: [{ port: http }]
---
# The servers' usual ports, at any address but the link-local ones. Narrow it to where yours are.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-servers
spec:
  podSelector: {}
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock: { cidr: 0.0.0.0/0, except: [169.254.0.0/16] }
        - namespaceSelector:
            matchLabels: { muster/servers: 'true' }
      ports:
        - { port: 27017 } # MongoDB
        - { port: 4222 } # NATS
        - { port: 6379, endPort: 6380 } # Redis
        - { port: 443 } # S3
        - { port: 9000 } # MinIO
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-mail-servers
spec:
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/name, operator: In, values: [notifications, tools] }
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock: { cidr: 0.0.0.0/0, except: [169.254.0.0/16] }
        - namespaceSelector:
            matchLabels: { muster/servers: 'true' }
      ports: [{ port: 25 }, { port: 465 }, { port: 587 }, { port: 143 }, { port: 993 }]
