# Applied to each Deployment, whatever its name.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  replicas: 2
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: app
          envFrom:
            - configMapRef: { name: muster-settings }
            - secretRef: { name: muster-secrets }
          livenessProbe:
            httpGet: { path: /live, port: 9000 }
            initialDelaySeconds: 10
          readinessProbe:
            httpGet: { path: /ready, port: 9000 }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
