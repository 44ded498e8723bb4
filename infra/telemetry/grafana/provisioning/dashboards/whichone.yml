apiVersion: 1
providers:
  - name: Whichone
    type: file
    options:
      path: /var/lib/grafana/dashboards
