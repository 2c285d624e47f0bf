# For the operator's commands, with the services' settings. Scale it to 1, and `kubectl exec deploy/tools -- muster …`.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tools
spec:
  replicas: 0
  selector:
    matchLabels: { app.kubernetes.io/name: tools }
  template:
    metadata:
      labels: { app.kubernetes.io/name: tools, app.kubernetes.io/component: task }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 1
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: app
          image: muster-tools
          command: [sleep, infinity]
          envFrom:
            - configMapRef: { name: muster-settings }
            - secretRef: { name: muster-secrets }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            - { name: backups, mountPath: /backups }
      volumes:
        - { name: tmp, emptyDir: {} }
        - { name: backups, emptyDir: {} }
