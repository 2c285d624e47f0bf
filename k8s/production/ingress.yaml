# For the cluster's default controller. docs/reference/deployment.md says what one other than ingress-nginx must be told.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: muster
  annotations:
    # Above the largest upload, so that the refusal is Muster's own, which says why.
    nginx.ingress.kubernetes.io/proxy-body-size: 1050m
    nginx.ingress.kubernetes.io/proxy-request-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-read-timeout: '300'
    nginx.ingress.kubernetes.io/proxy-send-timeout: '300'
    # Addresses hold candidates' tokens and searches for names.
    nginx.ingress.kubernetes.io/enable-access-log: 'false'
spec:
  tls:
    - hosts: [from-public-url]
      secretName: muster-tls
  rules:
    - host: from-public-url
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: gateway, port: { name: http } }
