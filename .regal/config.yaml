rules:
  idiomatic:
    # A rule is one file, and a directory for each would only hide them.
    directory-package-mismatch:
      level: ignore
    # A comprehension says at a glance that a set has one source.
    prefer-set-or-object-rule:
      level: ignore
  imports:
    # An orchestrator's rules are packages below its own, and use its functions.
    pointless-import:
      level: ignore
    prefer-package-imports:
      level: error
      ignore-import-paths:
        - data.podfate.tables.autoscalers
        - data.podfate.tables.causes
        - data.podfate.tables.endpoints
        - data.podfate.tables.scheduler_reasons
        - data.podfate.defaults
        - data.podfate.tables.scheduler_groups
        - data.podfate.tables.forms
        - data.podfate.tables.injected
        - data.podfate.logs.features
        - data.podfate.logs.meanings
        - data.podfate.logs.secrets
        - data.podfate.logs.shapes
        - data.podfate.logs.vetoes
        - data.podfate.tables.signals
        - data.podfate.orchestrators
        - data.podfate.orchestrators.job.wordings
        - data.podfate.platforms
        - data.podfate.rules
        - data.podfate.tables.wordings
        - data.samples
    # These are data, from data.yaml files, settings and the users' own bundles.
    unresolved-import:
      level: error
      except-imports:
        - data.podfate.tables.autoscalers
        - data.podfate.tables.causes
        - data.podfate.tables.endpoints
        - data.podfate.tables.scheduler_reasons
        - data.podfate.defaults
        - data.podfate.tables.scheduler_groups
        - data.podfate.tables.forms
        - data.podfate.tables.injected
        - data.podfate.logs.features
        - data.podfate.logs.meanings
        - data.podfate.logs.secrets
        - data.podfate.logs.shapes
        - data.podfate.logs.vetoes
        - data.podfate.tables.signals
        - data.podfate.orchestrators
        - data.podfate.orchestrators.job.wordings
        - data.podfate.platforms
        - data.podfate.tables.wordings
        - data.podfate.tables.wordings.*
        - data.samples
        - data.samples.*
    unresolved-reference:
      level: error
      except-paths:
        - data.cases.*
        - data.custom
        - data.custom.**
        - data.podfate.tables.**
        - data.podfate.defaults
        - data.podfate.defaults.*
        - data.podfate.orchestrators.job.wordings.*
        - data.podfate.logs.features
        - data.podfate.logs.meanings
        - data.podfate.logs.secrets
        - data.podfate.logs.shapes
        - data.podfate.logs.features.**
        - data.podfate.logs.shapes.*
        - data.podfate.logs.vetoes.*
        - data.podfate.orchestrators.argo.wordings.*
        - data.podfate_logs
        - data.podfate_platforms
        - data.podfate_settings
        - data.samples
        - data.samples.*
  performance:
    # Stock OPA has no other way to judge each member. The engine takes the steps itself.
    with-outside-test-context:
      level: error
      ignore:
        files: ["**/podfate.rego", "*_test.rego"]
  style:
    # The chains mirror tables in which the first row that fits wins, and read best in that order.
    default-over-else:
      level: ignore
    # Facts about the pod are derived once, and functions read them rather than pass them along.
    external-reference:
      level: ignore
    # These spell the keys of a verdict, which are in camel case.
    prefer-snake-case:
      level: error
      ignore:
        files: ["**/answer.rego", "**/next/attempt.rego", "**/retry.rego"]
