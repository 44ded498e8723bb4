groups:
  - name: whichone
    rules:
      - alert: WhichoneSilent
        expr: absent(whichone_projection_up)
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No metrics are coming from Whichone.
          description: Check the server that runs with --role all, and the collector.

      - alert: WhichoneReadModelsBehind
        expr: max(whichone_projection_lag_seconds) > 60
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The read models are over a minute behind the log.
          description: Analytics, erasure from the read models and retention are waiting. The server's log has the cause.

      - alert: WhichoneDamagedSessions
        expr: max(whichone_damaged_sessions) > 0
        labels: { severity: warning }
        annotations:
          summary: Some sessions cannot be read from the store.
          description: GET /v1/damaged-sessions names them. Restore the store, or erase them.

      - alert: WhichoneModelFailing
        expr: |
          (sum(rate(grounding_llm_error_total[10m])) + sum(rate(grounding_llm_timeout_total[10m])))
            / sum(rate(grounding_llm_called_total[10m])) > 0.2
          and sum(increase(grounding_llm_called_total[10m])) >= 10
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Over a fifth of the model's calls fail or time out.
          description: Users are being asked which option they meant. Run whichone check-model.

      - alert: WhichoneManyUnresolved
        expr: |
          sum(rate(whichone_turns_unresolved_total[30m])) / sum(rate(whichone_turns_total[30m])) > 0.25
          and sum(increase(whichone_turns_total[30m])) >= 100
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Over a quarter of turns go unresolved.
          description: GET /v1/turns?unresolved=true has the messages.

      - alert: WhichoneSlowTurns
        expr: histogram_quantile(0.5, sum by (le) (rate(whichone_turn_duration_seconds_bucket[10m]))) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The median turn takes over 250 ms to decide.
          description: Sessions are slow to load from the store, or writes are queueing.
