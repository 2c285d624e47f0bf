# For `METRICS_PORT=9460 muster start` on the same machine.
global:
  scrape_interval: 30s
rule_files: [alerts.yaml]
scrape_configs:
  - job_name: muster
    static_configs:
      - targets:
          - 127.0.0.1:9460
          - 127.0.0.1:9461
          - 127.0.0.1:9462
          - 127.0.0.1:9463
          - 127.0.0.1:9464
          - 127.0.0.1:9465
