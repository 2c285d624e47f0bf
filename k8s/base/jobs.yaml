apiVersion: apps/v1
kind: Deployment
metadata:
  name: jobs
  labels: { app.kubernetes.io/component: app }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: jobs }
  template:
    metadata:
      labels: { app.kubernetes.io/name: jobs, app.kubernetes.io/component: app }
    spec:
      containers:
        - name: app
          image: muster-jobs
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 512Mi }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: jobs
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: jobs }
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: AverageValue, averageValue: 500m } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: jobs
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: jobs }
