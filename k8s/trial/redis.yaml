apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: redis
spec:
  serviceName: redis
  selector:
    matchLabels: { app.kubernetes.io/name: redis }
  template:
    metadata:
      labels: { app.kubernetes.io/name: redis }
    spec:
      containers:
        - name: server
          image: valkey/valkey:9.1
          command:
            [
              valkey-server,
              --dir,
              /store,
              --appendonly,
              'yes',
              --maxmemory-policy,
              noeviction,
              --protected-mode,
              'no',
            ]
          ports: [{ name: client, containerPort: 6379 }]
          resources:
            requests: { cpu: 50m, memory: 64Mi }
            limits: { memory: 512Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: redis
spec:
  selector: { app.kubernetes.io/name: redis }
  ports: [{ name: client, port: 6379, targetPort: client }]
