# Applied to each Deployment that is labelled as an app. Its autoscaler sets the number of replicas.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  minReadySeconds: 5
  template:
    metadata:
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '9000'
        prometheus.io/path: /metrics
    spec:
      automountServiceAccountToken: false
      # They would set REDIS_PORT and the like.
      enableServiceLinks: false
      # More than DRAIN_SECONDS and STOP_SECONDS together.
      terminationGracePeriodSeconds: 70
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/component: app }
          matchLabelKeys: [app.kubernetes.io/name, pod-template-hash]
      containers:
        - name: app
          envFrom:
            - configMapRef: { name: muster-settings }
            - secretRef: { name: muster-secrets }
          ports: [{ name: probe, containerPort: 9000 }]
          # Not `/ready`: a restart must not cut a long migration short.
          startupProbe:
            httpGet: { path: /live, port: probe }
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /live, port: probe }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /ready, port: probe }
            periodSeconds: 3
            timeoutSeconds: 3
            failureThreshold: 2
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts: [{ name: tmp, mountPath: /tmp }]
      # Uploads, archives and exports wait here until they are whole.
      volumes: [{ name: tmp, emptyDir: { sizeLimit: 5Gi } }]
