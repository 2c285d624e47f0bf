apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: s3
spec:
  serviceName: s3
  selector:
    matchLabels: { app.kubernetes.io/name: s3 }
  template:
    metadata:
      labels: { app.kubernetes.io/name: s3 }
    spec:
      containers:
        - name: server
          image: minio/minio:RELEASE.2025-01-20T14-49-07Z
          command: [minio, server, /store/files, --quiet]
          env:
            - { name: MINIO_ROOT_USER, value: muster }
            - name: MINIO_ROOT_PASSWORD
              valueFrom: { secretKeyRef: { name: muster-secrets, key: S3_SECRET } }
            - { name: MINIO_BROWSER, value: 'off' }
            - { name: MINIO_UPDATE, value: 'off' }
          ports: [{ name: client, containerPort: 9000 }]
          resources:
            requests: { cpu: 50m, memory: 256Mi }
            limits: { memory: 1Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: s3
spec:
  selector: { app.kubernetes.io/name: s3 }
  ports: [{ name: client, port: 9000, targetPort: client }]
