apiVersion: apps/v1
kind: Deployment
metadata:
  name: applicants
  labels: { app.kubernetes.io/component: app }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: applicants }
  template:
    metadata:
      labels: { app.kubernetes.io/name: applicants, app.kubernetes.io/component: app }
    spec:
      containers:
        - name: app
          image: muster-applicants
          env: [{ name: APPLICANTS_ROLE, value: api }]
          resources:
            requests: { cpu: 200m, memory: 384Mi }
            limits: { memory: 2Gi }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: applicants
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: applicants }
  minReplicas: 2
  maxReplicas: 8
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: AverageValue, averageValue: 500m } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: applicants
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: applicants }
