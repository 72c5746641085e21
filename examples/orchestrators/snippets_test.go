package orchestrators_test

import (
	"cmp"
	"context"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/examples/orchestrators/internal/core"
	"github.com/podfate/podfate/examples/orchestrators/internal/pluginscore"
	"github.com/podfate/podfate/examples/orchestrators/internal/wfv1"
)

func nodePhase(ctx context.Context, eng *engine.Engine, pod *corev1.Pod) (_ wfv1.NodePhase, message string, judged bool) {
	v, err := eng.Evaluate(ctx, engine.Request{Pod: pod, Orchestrator: "argo"})
	switch {
	case err != nil:
		return "", "", false
	case v.Outcome == engine.OutcomeSucceeded:
		return wfv1.NodeSucceeded, "", true
	case v.Orchestrator.Phase == string(wfv1.NodeError):
		return wfv1.NodeError, v.Message, true
	default:
		return wfv1.NodeFailed, v.Message, true
	}
}

func taskPhase(v engine.Verdict, info *pluginscore.TaskInfo) (_ pluginscore.PhaseInfo, ended bool) {
	if v.Outcome == engine.OutcomeSucceeded {
		return pluginscore.PhaseInfoSuccess(info), true
	}
	if v.Outcome != engine.OutcomeFailed {
		return pluginscore.PhaseInfo{}, false
	}
	phase, recoverability := pluginscore.PhasePermanentFailure, core.ContainerError_NON_RECOVERABLE
	if v.Recoverable {
		phase, recoverability = pluginscore.PhaseRetryableFailure, core.ContainerError_RECOVERABLE
	}
	kind := map[engine.Origin]core.ExecutionError_ErrorKind{
		engine.OriginUser:    core.ExecutionError_USER,
		engine.OriginSystem:  core.ExecutionError_SYSTEM,
		engine.OriginUnknown: core.ExecutionError_UNKNOWN,
	}[v.Origin]
	failure := &core.ExecutionError{
		Code: cmp.Or(v.Code, string(v.Cause)), Message: v.Message, Kind: kind, Recoverability: recoverability,
	}
	return pluginscore.PhaseInfoFailed(phase, failure, info), true
}
