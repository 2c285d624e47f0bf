apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: mail
spec:
  serviceName: mail
  selector:
    matchLabels: { app.kubernetes.io/name: mail }
  template:
    metadata:
      labels: { app.kubernetes.io/name: mail }
    spec:
      containers:
        - name: server
          image: axllent/mailpit:v1.30.1
          args:
            [
              --database=/store/mail.db,
              --disable-version-check,
              --smtp-disable-rdns,
              --block-remote-css-and-fonts,
            ]
          ports: [{ name: client, containerPort: 1025 }, { name: inbox, containerPort: 8025 }]
          resources:
            requests: { cpu: 10m, memory: 64Mi }
            limits: { memory: 256Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: mail
spec:
  selector: { app.kubernetes.io/name: mail }
  ports: [{ name: client, port: 1025, targetPort: client }, { name: inbox, port: 8025, targetPort: inbox }]
