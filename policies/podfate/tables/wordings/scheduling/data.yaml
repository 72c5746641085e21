# The refusals of a scheduler that no waiting can mend, read as "[reason] message". The format is in
# tables/forms.
- from: Fargate, on a pod that it has no size or no support for
  cause: Unschedulable
  says:
    - exceeds_max_fargate_size]
    - exceed the max fargate configuration
    - pod not supported on fargate
