# Runs of steps: Argo's, Tekton's and Flyte's. Model-labelled.

- id: run-step-retried-into-success
  source: made up
  now: &now '2026-03-02T10:15:00Z'
  expect: {outcome: Succeeded, members: 1, group: {kind: Workflow, name: etl}}
  items:
    - &first
      kind: Pod
      metadata:
        {name: etl-1, namespace: ml, creationTimestamp: '2026-03-02T10:00:00Z', labels: &labels {workflows.argoproj.io/workflow: etl},
         annotations: {workflows.argoproj.io/node-name: etl.load(0)}, ownerReferences: &owner [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: etl}]}
      status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1}}}, &wait {name: wait, state: {terminated: {exitCode: 0}}}]}
    - &second
      kind: Pod
      metadata: {name: etl-2, namespace: ml, creationTimestamp: '2026-03-02T10:01:00Z', labels: *labels, annotations: {workflows.argoproj.io/node-name: etl.load(1)}, ownerReferences: *owner}
      status: {phase: Succeeded, containerStatuses: [&done {name: main, state: {terminated: {exitCode: 0}}}, *wait]}
    - &workflow {apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: etl, namespace: ml}, status: {phase: Succeeded}}

- id: run-goes-on-after-a-failed-attempt
  source: made up
  now: *now
  expect: {outcome: Running, cause: NonZeroExit, step: load}
  items: [*first, {<<: *workflow, status: {phase: Running}}]

- id: run-goes-on-after-a-step
  source: made up
  now: *now
  expect: {outcome: Running, inconclusive: false}
  items: [*second, {<<: *workflow, status: {phase: Running}}]

- id: run-without-its-owner
  source: made up
  now: *now
  expect: {outcome: Succeeded, inconclusive: true}
  items: [*first, *second]

- id: run-failed-by-a-step
  source: made up
  now: *now
  expect: {outcome: Failed, cause: NonZeroExit, step: load, culprit: etl-1, retry: {action: Stop}}
  items: [*first, {<<: *workflow, status: {phase: Failed}}]

- id: run-failed-by-a-step-that-is-gone
  note: The pod that is left was allowed to fail.
  source: made up
  now: *now
  expect: {outcome: Failed, cause: OOMKilled, step: fit, culprit: '', rule: run_recorded}
  items:
    - *first
    - &recorded
      <<: *workflow
      status:
        phase: Failed
        message: child 'c' failed
        nodes:
          a: {type: Pod, name: etl.check(0), phase: Failed, message: 'main: Error (exit code 1)'}
          b: {type: Pod, name: etl.check(1), phase: Succeeded}
          c: {type: Pod, name: etl.fit, phase: Failed, message: 'main: OOMKilled (exit code 137)'}

- id: run-with-no-pod
  source: made up
  now: *now
  expect: {outcome: Failed, cause: OOMKilled, step: fit, rule: owner_without_pods}
  items: [*recorded]

- id: run-done-with-no-pod
  source: made up
  expect: {outcome: Succeeded, inconclusive: false}
  items: [*workflow]

- id: run-of-one-step-that-was-done
  source: made up
  now: *now
  expect: {outcome: Succeeded, rule: run_misjudged, orchestrator: {name: argo, outcome: Failed}}
  items:
    - &phantom
      <<: *second
      status: {phase: Failed, containerStatuses: [*done, *wait, {name: artifact-plugin-s3, state: {terminated: {exitCode: 2}}}]}
    - {<<: *workflow, status: {phase: Failed, message: 'artifact-plugin-s3: Error (exit code 2)'}}

- id: run-stopped-over-a-step-that-was-done
  note: Its later steps never ran.
  source: made up
  now: *now
  expect: {outcome: Failed, origin: System, step: load, rule: run_misjudged}
  items: [*phantom, {<<: *workflow, status: {phase: Failed, message: child 'x' failed}}]

- id: run-of-tekton
  source: made up
  now: *now
  expect: {outcome: Failed, cause: NonZeroExit, step: test, group: {kind: PipelineRun, name: ci}}
  items:
    - kind: Pod
      metadata:
        name: ci-test-pod
        labels: &tekton {tekton.dev/taskRun: ci-test, tekton.dev/pipelineRun: ci, tekton.dev/pipelineTask: test, tekton.dev/pipeline: ci}
        ownerReferences: [{apiVersion: tekton.dev/v1, kind: TaskRun, name: ci-test}]
      status: {phase: Failed, containerStatuses: [{name: step-go, state: {terminated: {exitCode: 1}}}]}
    - &task_run
      apiVersion: tekton.dev/v1
      kind: TaskRun
      metadata: {name: ci-test, labels: *tekton, ownerReferences: [{apiVersion: tekton.dev/v1, kind: PipelineRun, name: ci}]}
      status: {conditions: [{type: Succeeded, status: 'False', reason: Failed, message: '"step-go" exited with code 1'}]}
    - {apiVersion: tekton.dev/v1, kind: PipelineRun, metadata: {name: ci}, status: {conditions: [{type: Succeeded, status: 'False', message: 'Tasks Completed: 1 (Failed: 1)'}]}}

- id: run-of-tekton-with-no-pod
  source: made up
  expect: {outcome: Failed, cause: NonZeroExit, step: test, group: {kind: PipelineRun, name: ci}}
  items: [*task_run]

- id: run-of-flyte
  note: The task stored its error and exited 0. Flyte writes the kind of its pods' owner in lower case.
  source: made up
  expect: {outcome: Failed, cause: RunFailed, step: n0, message: 'step n0 failed: ValueError: bad column'}
  items:
    - kind: Pod
      metadata: {name: f1-n0-0, labels: {execution-id: f1, node-id: n0}, ownerReferences: [{apiVersion: flyte.lyft.com/v1alpha1, kind: flyteworkflow, name: f1}]}
      status: {phase: Succeeded, containerStatuses: [*done]}
    - {apiVersion: flyte.lyft.com/v1alpha1, kind: FlyteWorkflow, metadata: {name: f1}, status: {phase: 5, message: 'ValueError: bad column', nodeStatus: {n0: {phase: 6}}}}
