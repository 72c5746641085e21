// Package pipeline is the one way from a source to results. It judges each pod once, in the light of its last version,
// and has track form the groups. Whatever prints, sums up or compares only consumes the results.
package pipeline

import (
	"context"
	"iter"

	"github.com/go-json-experiment/json/jsontext"
	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/track"
)

// An Item is a pod, a request or a case that a source yields, or something unreadable in the place of one.
type Item struct {
	// Source says where it stands, as file:line.
	Source string
	// Live says that it came from a stream, in which the next item may be long in coming.
	Live bool
	// EndsBurst says that a watch has nothing more to tell for now.
	EndsBurst bool
	// Again is set for an earlier item that comes again: Detail with evidence that came late, and Headline when only time
	// has passed. It is the least change that is then news.
	Again track.Change
	// Forgotten holds the keys that no later item will have.
	Forgotten []track.Key

	// Load decodes it. That is most of the work, so it is safe to call from other goroutines.
	Load func() (Input, error)
	// Reloads says that Load holds little in memory, and may be called again until the source is closed.
	Reloads bool
	// Fetch, unless nil, judges in the engine's place, and adds to the input the evidence that it fetches.
	Fetch func(context.Context, *Input) (engine.Judgement, error)
	// Judged, unless nil, is shown the result on the pod alone, in the order of the items.
	Judged func(*Result)
}

// An Input is what an item holds.
type Input struct {
	engine.Request
	// Whole, in the place of a pod, is a group to which nothing else belongs.
	Whole *engine.Group
	// Recorded takes the place of a pod or a group that is gone, or says why a Whole with no pod has failed.
	Recorded *Record
	// ID and Expect are a case's, and Logged is the verdict in a line of a decision log.
	ID             string
	Expect, Logged jsontext.Value

	// Key, unless zero, is shared by the other items on the same pod, as in a watch.
	Key track.Key
	// Replaces says that this item counts in the place of the last with its key.
	Replaces bool
	// Saved says that it is a line of a dump or a decision log. It is judged by what it carries, but is one member with
	// the other lines on its pod.
	Saved bool
	// Compared says that the pod came as an object, and so is compared with the others that did. Nodes counts those beside it.
	Compared bool
	Nodes    int
	// Alone says that the pod is asked about by itself, though others are judged in groups.
	Alone bool
	// Remains is what names the pod of an item that cannot be read, if even that is left.
	Remains *corev1.Pod
	// Loss is a fault of the input that may have cost the pod some of its evidence.
	Loss error
}

// ItemOf returns an item that needs no decoding.
func ItemOf(source string, in Input, err error) Item {
	return Item{Source: source, Load: func() (Input, error) { return in, err }}
}

// A Source is files or a cluster. These tell of what it holds beside pods, once its items have ended.
type Source interface {
	// PassedOver counts, by kind, what belongs to no pod.
	PassedOver() map[string]int
	Warnings() []string
	Owners() iter.Seq2[Owner, error]
}

// An Owner is a Job or another object above pods, as a group of none.
type Owner struct {
	engine.Group
	HasPods bool
	// Recorded is from a History. With no object beside it, nothing else is left of the run.
	Recorded *Record
}
