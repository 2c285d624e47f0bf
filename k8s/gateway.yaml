apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: gateway }
  template:
    metadata:
      labels: { app.kubernetes.io/name: gateway }
    spec:
      containers:
        - name: app
          image: muster-gateway
          ports: [{ name: http, containerPort: 3001 }]
          volumeMounts: [{ name: uploads, mountPath: /tmp }]
      # An upload waits here until it is whole.
      volumes: [{ name: uploads, emptyDir: { sizeLimit: 2Gi } }]
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: { app.kubernetes.io/name: gateway }
  ports: [{ name: http, port: 80, targetPort: http }]
