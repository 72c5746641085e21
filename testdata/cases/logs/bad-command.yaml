# Tails whose cause is BadCommand. Model-labelled.

- id: exec-format
  note: the image is for another architecture
  source: made up
  exitCode: 255
  text: |
    exec /app/run: exec format error
  expect: {outcome: Failed, cause: BadCommand, recoverable: false}
  line: exec format error
