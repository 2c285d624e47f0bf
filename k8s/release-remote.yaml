# Releases one remote from its image. Change the image, then `kubectl create -f` this file.
apiVersion: batch/v1
kind: Job
metadata:
  generateName: release-
  namespace: muster
spec:
  backoffLimit: 0
  ttlSecondsAfterFinished: 86400
  template:
    metadata:
      labels: { app.kubernetes.io/name: release, app.kubernetes.io/component: task }
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: app
          image: registry.example.com/muster-web-jobs:0.1.0
          # To undo a release: args: [rollback, jobs]
          env:
            # Asked whether its shell is new enough for this remote.
            - { name: PUBLIC_URL, value: 'http://gateway' }
            - { name: S3_REGION, value: us-east-1 }
            - name: S3_URL
              valueFrom: { secretKeyRef: { name: muster-secrets, key: S3_URL } }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
