global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  # To do without the collector, scrape the service itself, with a key of scope `read`:
  #   authorization: { credentials_file: /run/secrets/whichone-read-key }
  #   static_configs: [{ targets: ['whichone:8080'] }]
  - job_name: whichone
    honor_labels: true
    static_configs:
      - targets: ['collector:8889']
