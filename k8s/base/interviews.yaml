apiVersion: apps/v1
kind: Deployment
metadata:
  name: interviews
  labels: { app.kubernetes.io/component: app }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: interviews }
  template:
    metadata:
      labels: { app.kubernetes.io/name: interviews, app.kubernetes.io/component: app }
    spec:
      containers:
        - name: app
          image: muster-interviews
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 768Mi }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: interviews
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: interviews }
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: AverageValue, averageValue: 500m } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: interviews
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: interviews }
