apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: mongodb
spec:
  serviceName: mongodb
  selector:
    matchLabels: { app.kubernetes.io/name: mongodb }
  template:
    metadata:
      labels: { app.kubernetes.io/name: mongodb }
    spec:
      containers:
        - name: server
          image: mongo:7.0
          command:
            - mongod
            - --dbpath=/store
            - --replSet=rs0
            - --bind_ip_all
            - --wiredTigerCacheSizeGB=0.5
            # A service that dies inside a transaction blocks its records until the transaction expires.
            - --setParameter=transactionLifetimeLimitSeconds=15
          # Transactions need a replica set, which the first check creates. Its member is `localhost`, because the
          # Service leads nowhere until this check has passed.
          startupProbe:
            exec:
              command:
                - mongosh
                - --quiet
                - --eval
                - "try { rs.status() } catch { rs.initiate({ _id: 'rs0', members: [{ _id: 0, host: 'localhost:27017' }] }) } quit(db.hello().isWritablePrimary ? 0 : 1)"
            periodSeconds: 5
            timeoutSeconds: 20
            failureThreshold: 60
          ports: [{ name: client, containerPort: 27017 }]
          resources:
            requests: { cpu: 100m, memory: 512Mi }
            limits: { memory: 2Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: mongodb
spec:
  selector: { app.kubernetes.io/name: mongodb }
  ports: [{ name: client, port: 27017, targetPort: client }]
