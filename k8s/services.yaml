apiVersion: apps/v1
kind: Deployment
metadata:
  name: auth
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: auth }
  template:
    metadata:
      labels: { app.kubernetes.io/name: auth }
    spec:
      containers:
        - name: app
          image: muster-auth
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: jobs
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: jobs }
  template:
    metadata:
      labels: { app.kubernetes.io/name: jobs }
    spec:
      containers:
        - name: app
          image: muster-jobs
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: interviews
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: interviews }
  template:
    metadata:
      labels: { app.kubernetes.io/name: interviews }
    spec:
      containers:
        - name: app
          image: muster-interviews
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: notifications
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: notifications }
  template:
    metadata:
      labels: { app.kubernetes.io/name: notifications }
    spec:
      containers:
        - name: app
          image: muster-notifications
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: applicants
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: applicants }
  template:
    metadata:
      labels: { app.kubernetes.io/name: applicants }
    spec:
      containers:
        - name: app
          image: muster-applicants
