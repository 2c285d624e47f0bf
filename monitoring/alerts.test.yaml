# Each alert is quiet at the first time, and fires at the second.
rule_files: [alerts.yaml]
tests:
  - name: the last replica stops
    interval: 1m
    input_series:
      - { series: 'muster_up{service="jobs", instance="a"}', values: '1x5 stale' }
      - { series: 'muster_up{service="jobs", instance="b"}', values: '1x20 stale' }
    alert_rule_test:
      - { alertname: MusterServiceDown, eval_time: 15m }
      - alertname: MusterServiceDown
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: critical, service: jobs }
            exp_annotations: { summary: No jobs process is running }

  - name: MongoDB stops answering
    interval: 1m
    input_series:
      - { series: 'muster_up{service="gateway"}', values: '1x20' }
      - { series: 'muster_up{service="auth"}', values: '1x20' }
      - { series: 'muster_outbox_lag_seconds{service="auth"}', values: '0x10 stale' }
    alert_rule_test:
      - { alertname: MusterDatabaseSilent, eval_time: 10m }
      - alertname: MusterDatabaseSilent
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: critical, service: auth }
            exp_annotations: { summary: auth gets no answer from MongoDB }

  - name: requests begin to fail
    interval: 1m
    input_series:
      - { series: 'muster_http_request_seconds_count{route="/api/jobs", status="200"}', values: '0+100x40' }
      - { series: 'muster_http_request_seconds_count{route="/api/health", status="503"}', values: '0+100x40' }
      - {
          series: 'muster_http_request_seconds_count{route="/api/jobs", status="503"}',
          values: '0+1x20 30+10x20',
        }
    alert_rule_test:
      - { alertname: MusterRequestsFailing, eval_time: 20m }
      - alertname: MusterRequestsFailing
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: Over 2% of requests fail }

  - name: reads slow down
    interval: 1m
    input_series:
      - {
          series: 'muster_http_request_seconds_bucket{method="GET", route="/api/jobs", le="1"}',
          values: '0+100x20 2050+50x30',
        }
      - {
          series: 'muster_http_request_seconds_bucket{method="GET", route="/api/jobs", le="10"}',
          values: '0+100x50',
        }
      - {
          series: 'muster_http_request_seconds_bucket{method="GET", route="/api/jobs", le="+Inf"}',
          values: '0+100x50',
        }
    alert_rule_test:
      - { alertname: MusterRequestsSlow, eval_time: 20m }
      - alertname: MusterRequestsSlow
        eval_time: 45m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: One read in twenty takes over a second }

  - name: NATS is away
    interval: 1m
    input_series:
      - { series: 'muster_outbox_lag_seconds{service="jobs"}', values: '0x5 60+60x10' }
    alert_rule_test:
      - { alertname: MusterOutboxLagging, eval_time: 6m }
      - alertname: MusterOutboxLagging
        eval_time: 12m
        exp_alerts:
          - exp_labels: { severity: critical, service: jobs }
            exp_annotations: { summary: jobs cannot publish its events }

  - name: a consumer does not catch up
    interval: 1m
    input_series:
      - { series: 'muster_events_pending{service="jobs", consumer="count"}', values: '900x10 0 900x20' }
    alert_rule_test:
      - { alertname: MusterConsumerBehind, eval_time: 20m }
      - alertname: MusterConsumerBehind
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: warning, service: jobs, consumer: count }
            exp_annotations: { summary: count in jobs is behind }

  - name: a parked event outlasts its retry
    interval: 1m
    input_series:
      - { series: 'muster_parked_events{service="jobs"}', values: '1x30' }
    alert_rule_test:
      - { alertname: MusterEventsParked, eval_time: 16m }
      - alertname: MusterEventsParked
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: warning, service: jobs }
            exp_annotations: { summary: jobs has events that keep failing }

  - name: a queue stands still
    interval: 1m
    input_series:
      - { series: 'muster_queue_age_seconds{service="applicants", queue="read-resume"}', values: '0+60x30' }
    alert_rule_test:
      - { alertname: MusterQueueStuck, eval_time: 15m }
      - alertname: MusterQueueStuck
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: warning, service: applicants, queue: read-resume }
            exp_annotations: { summary: A task in read-resume has been due for over 15 minutes }

  - name: reading slows down
    interval: 1m
    input_series:
      - { series: 'muster_resume_reading_seconds_bucket{method="text", le="10"}', values: '0+10x20 205+5x40' }
      - { series: 'muster_resume_reading_seconds_bucket{method="text", le="30"}', values: '0+10x60' }
      - { series: 'muster_resume_reading_seconds_bucket{method="text", le="+Inf"}', values: '0+10x60' }
    alert_rule_test:
      - { alertname: MusterReadingSlow, eval_time: 20m }
      - alertname: MusterReadingSlow
        eval_time: 55m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: One resume in ten takes over 10 s to read }

  - name: nothing gets through to the mail server
    interval: 1m
    input_series:
      - { series: 'muster_mail_total{outcome="server-down"}', values: '0+1x60' }
      - { series: 'muster_mail_total{outcome="sent"}', values: '0+1x20 20x40' }
    alert_rule_test:
      - { alertname: MusterMailServerDown, eval_time: 20m }
      - alertname: MusterMailServerDown
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: The mail server takes no mail }

  - name: refusals rise
    interval: 1m
    input_series:
      - { series: 'muster_mail_total{outcome="refused"}', values: '0+1x60 70+10x60' }
      - { series: 'muster_mail_total{outcome="sent"}', values: '0+10x120' }
    alert_rule_test:
      - { alertname: MusterMailRefused, eval_time: 60m }
      - alertname: MusterMailRefused
        eval_time: 110m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: Over a fifth of mail is refused or put off }

  - name: held mail is forgotten
    interval: 1m
    input_series:
      - { series: 'muster_held_mail{service="notifications"}', values: '3x40' }
    alert_rule_test:
      - { alertname: MusterMailHeld, eval_time: 20m }
      - alertname: MusterMailHeld
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: Mail waits for the operator after a restore }
