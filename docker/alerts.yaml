# Prometheus rules for a scrape job named dq-firewall. docs/operations.md says what each one means.
groups:
  - name: dq-firewall
    rules:
      - alert: FirewallReplicaDown
        expr: up{job="dq-firewall"} == 0
        for: 2m
        labels: { severity: page }
      - alert: FirewallDatabaseAway
        expr: dq_up{dependency="database"} == 0
        for: 2m
        labels: { severity: page }
      - alert: FirewallFailingRequests
        expr: |
          sum(rate(http_server_request_duration_count{job="dq-firewall", http_response_status_code=~"5.."}[5m]))
            / sum(rate(http_server_request_duration_count{job="dq-firewall"}[5m])) > 0.01
        for: 5m
        labels: { severity: page }
      - alert: FirewallSlowChecks
        expr: |
          histogram_quantile(0.99, sum by (le) (
            rate(http_server_request_duration_bucket{http_route="/v1/collections/:name/check"}[5m]))) > 0.1
        for: 10m
        labels: { severity: ticket }
      - alert: FirewallMainThreadBusy
        expr: nodejs_eventloop_delay_p99{job="dq-firewall"} > 0.1
        for: 10m
        labels: { severity: ticket }
      - alert: FirewallWritesQueueing
        expr: dq_queue_depth{queue="stores"} > 1000
        for: 2m
        labels: { severity: ticket }
      - alert: FirewallMeilisearchAway
        expr: dq_up{dependency="meilisearch"} == 0
        for: 10m
        labels: { severity: ticket }
      - alert: FirewallIndexBehind
        expr: dq_index_lag > 1000 and delta(dq_index_lag[10m]) >= 0
        for: 15m
        labels: { severity: ticket }
      - alert: FirewallJobsWaiting
        expr: max(dq_jobs{state="queued"}) > 0
        for: 1h
        labels: { severity: ticket }
