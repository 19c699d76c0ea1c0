# The control routes are ours, so they need none of the evidence that the API's spec does.
telemetry: off
extends: [recommended-strict]
rules:
  no-server-example.com: off
