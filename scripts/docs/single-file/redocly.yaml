telemetry: off
openapi:
  # Redoc shows only the samples whose languages are listed here.
  codeSamples:
    languages:
      - { lang: TypeScript }
      - { lang: Python }
      - { lang: curl }
  # Deep enough to show the records within the envelope.
  jsonSamplesExpandLevel: 6
