rule_files: [../../infra/telemetry/alerts.yml]

tests:
  - name: a healthy service
    interval: 1m
    input_series:
      - { series: whichone_projection_up, values: 1x60 }
      - { series: whichone_projection_lag_seconds, values: 0x60 }
      - { series: whichone_damaged_sessions, values: 0x60 }
      - { series: grounding_llm_called_total, values: 0+20x60 }
      - { series: grounding_llm_error_total, values: 0+1x60 }
      - { series: grounding_llm_timeout_total, values: 0+1x60 }
      - { series: whichone_turns_total, values: 0+100x60 }
      - { series: whichone_turns_unresolved_total, values: 0+10x60 }
      - { series: 'whichone_turn_duration_seconds_bucket{le="0.25"}', values: 0+90x60 }
      - { series: 'whichone_turn_duration_seconds_bucket{le="1"}', values: 0+100x60 }
      - { series: 'whichone_turn_duration_seconds_bucket{le="+Inf"}', values: 0+100x60 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 60m, exp_samples: [] }

  - name: everything wrong at once
    interval: 1m
    input_series:
      - { series: whichone_projection_lag_seconds, values: 0+60x60 }
      - { series: whichone_damaged_sessions, values: 1x60 }
      - { series: grounding_llm_called_total, values: 0+20x60 }
      - { series: grounding_llm_error_total, values: 0+3x60 }
      - { series: grounding_llm_timeout_total, values: 0+3x60 }
      - { series: whichone_turns_total, values: 0+100x60 }
      - { series: whichone_turns_unresolved_total, values: 0+30x60 }
      - { series: 'whichone_turn_duration_seconds_bucket{le="0.25"}', values: 0+10x60 }
      - { series: 'whichone_turn_duration_seconds_bucket{le="1"}', values: 0+100x60 }
      - { series: 'whichone_turn_duration_seconds_bucket{le="+Inf"}', values: 0+100x60 }
    promql_expr_test:
      - expr: count(ALERTS{alertstate="firing"})
        eval_time: 60m
        exp_samples: [{ labels: '{}', value: 6 }]
