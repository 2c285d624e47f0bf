apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: nats
spec:
  serviceName: nats
  selector:
    matchLabels: { app.kubernetes.io/name: nats }
  template:
    metadata:
      labels: { app.kubernetes.io/name: nats }
    spec:
      containers:
        - name: server
          image: nats:2.10-alpine
          command: [nats-server, --config=/settings/nats.conf, --jetstream, --store_dir=/store]
          volumeMounts: [{ name: settings, mountPath: /settings }]
          ports: [{ name: client, containerPort: 4222 }]
          resources:
            requests: { cpu: 50m, memory: 64Mi }
            limits: { memory: 512Mi }
      volumes: [{ name: settings, configMap: { name: nats } }]
---
apiVersion: v1
kind: Service
metadata:
  name: nats
spec:
  selector: { app.kubernetes.io/name: nats }
  ports: [{ name: client, port: 4222, targetPort: client }]
