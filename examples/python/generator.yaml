# For openapi-python-client: see docs/python.md.
literal_enums: true
content_type_overrides:
  application/yaml: text/plain
  application/x-ndjson: text/plain
