# Takes OTLP from the service, and offers its metrics to Prometheus under the names that /metrics has.
receivers:
  otlp:
    protocols:
      grpc:
        endpoint: 0.0.0.0:4317
      http:
        endpoint: 0.0.0.0:4318

processors:
  memory_limiter:
    check_interval: 1s
    limit_mib: 256
  batch:

exporters:
  prometheus:
    endpoint: 0.0.0.0:8889
    # A service that has stopped must not go on looking healthy.
    metric_expiration: 2m
  # Only logs how many spans came. Put the exporter of your tracing backend in its place.
  debug:

service:
  pipelines:
    metrics:
      receivers: [otlp]
      processors: [memory_limiter, batch]
      exporters: [prometheus]
    traces:
      receivers: [otlp]
      processors: [memory_limiter, batch]
      exporters: [debug]
