# docs/reference/monitoring.md says what to do about each. Replicas report the same backlog, hence `max`.
groups:
  - name: muster
    rules:
      - alert: MusterServiceDown
        expr: max by (service) (max_over_time(muster_up[1d])) unless on (service) muster_up
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'No {{ $labels.service }} process is running'

      - alert: MusterDatabaseSilent
        expr: max by (service) (muster_up{service!="gateway"}) unless on (service) muster_outbox_lag_seconds
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.service }} gets no answer from MongoDB'

      - alert: MusterRequestsFailing
        expr: |
          sum(rate(muster_http_request_seconds_count{status=~"5..", route!="/api/health"}[5m]))
            / sum(rate(muster_http_request_seconds_count{route!="/api/health"}[5m])) > 0.02
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: 'Over 2% of requests fail'

      - alert: MusterRequestsSlow
        expr: |
          histogram_quantile(0.95, sum by (le) (
            rate(muster_http_request_seconds_bucket{method="GET", route!~"/api/(live|health)"}[10m])
          )) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'One read in twenty takes over a second'

      - alert: MusterOutboxLagging
        expr: max by (service) (muster_outbox_lag_seconds) > 60
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.service }} cannot publish its events'

      - alert: MusterConsumerBehind
        expr: max by (service, consumer) (muster_events_pending) > 100
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.consumer }} in {{ $labels.service }} is behind'

      - alert: MusterEventsParked
        expr: max by (service) (muster_parked_events) > 0
        for: 20m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} has events that keep failing'

      - alert: MusterQueueStuck
        expr: max by (service, queue) (muster_queue_age_seconds) > 900
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'A task in {{ $labels.queue }} has been due for over 15 minutes'

      - alert: MusterReadingSlow
        expr: |
          histogram_quantile(0.9, sum by (le) (rate(muster_resume_reading_seconds_bucket{method="text"}[15m]))) > 10
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: 'One resume in ten takes over 10 s to read'

      - alert: MusterMailServerDown
        expr: |
          sum(increase(muster_mail_total{outcome="server-down"}[15m])) > 0
            unless sum(increase(muster_mail_total{outcome="sent"}[15m])) > 0
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: 'The mail server takes no mail'

      - alert: MusterMailRefused
        expr: |
          sum(increase(muster_mail_total{outcome=~"refused|deferred"}[1h])) > 10
            and sum(increase(muster_mail_total{outcome=~"refused|deferred"}[1h])) / sum(increase(muster_mail_total[1h])) > 0.2
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: 'Over a fifth of mail is refused or put off'

      - alert: MusterMailHeld
        expr: max(muster_held_mail) > 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: 'Mail waits for the operator after a restore'
