# The applicants service again, working only the queues that read and score resumes.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: scoring
  labels: { app.kubernetes.io/component: app }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: scoring }
  template:
    metadata:
      labels: { app.kubernetes.io/name: scoring, app.kubernetes.io/component: app }
    spec:
      containers:
        - name: app
          image: muster-applicants
          env: [{ name: APPLICANTS_ROLE, value: scoring }]
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            limits: { memory: 4Gi }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: scoring
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: scoring }
  minReplicas: 2
  maxReplicas: 12
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: AverageValue, averageValue: 700m } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: scoring
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: scoring }
