# For Prometheus's rule_files. It expects the panoptico to be scraped as the job "ilha".
groups:
  - name: ilha
    rules:
      - alert: IlhaPanopticoDown
        expr: up{job="ilha"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The panoptico does not answer, so the whole realm may be down.
      - alert: IlhaDatabaseDown
        expr: ilha_database_up == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: The database does not answer. Nobody can join, and nothing is saved.
      - alert: IlhaSupervisorDown
        expr: ilha_supervisor_up == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No supervisor is acting, so a channel that dies is not replaced.
      - alert: IlhaChannelDown
        expr: ilha_channel_up == 0
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: Channel {{ $labels.channel }} has crashed or hung.
      - alert: IlhaChannelSlow
        expr: ilha_channel_tick_p50_seconds > ignoring (channel, zone) group_left ilha_tick_budget_seconds
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Channel {{ $labels.channel }} cannot keep 30 ticks a second.
      - alert: IlhaSavesLate
        expr: ilha_channel_save_lag_seconds > 10
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: Channel {{ $labels.channel }} waits over 10 s for its saves.
      - alert: IlhaPlayersQueued
        expr: ilha_queued_players > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Players have been waiting for a seat on the {{ $labels.zone }} island for 10 minutes.
      - alert: IlhaReportWaiting
        expr: ilha_oldest_open_report_seconds > 86400
        labels: { severity: info }
        annotations:
          summary: A report has waited a day for the staff.
