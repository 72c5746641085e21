package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/podfate/podfate/engine/internal/contract"
	"github.com/podfate/podfate/engine/internal/input"
	"github.com/podfate/podfate/engine/internal/policy"
	"github.com/podfate/podfate/internal/mask"
)

// A Group is the pods of one job, in any order: those whose verdicts have the same Group. Pods of
// earlier attempts may be among them.
type Group struct {
	Members []Request `json:"members,omitzero"`
	// Judged holds more members, as EvaluateMember left them.
	Judged []Member `json:"-"`
	// Unreadable counts the members that could not be had. Any makes the verdict inconclusive.
	Unreadable int `json:"unreadable,omitempty"`
	// Job is one that has no pod, or Owner any other such object, and Events are theirs. Members bring their own, but
	// the result of one that is given here counts before theirs, which may be older.
	Job    *batchv1.Job               `json:"job,omitempty"`
	Owner  *unstructured.Unstructured `json:"owner,omitempty"`
	Events []corev1.Event             `json:"events,omitzero"`
	// Deleted says that the object which the group is named after is gone.
	Deleted bool   `json:"deleted,omitempty"`
	Budget  Budget `json:"budget,omitzero"`
	// Now defaults to the clock, and is the default of the members.
	Now time.Time `json:"now,omitzero"`
}

// A GroupRef names a job of several pods.
type GroupRef struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// A GroupVerdict is the one verdict on all the pods of a job. It has no Pod, and an Orchestrator only where that recorded another outcome.
type GroupVerdict struct {
	Verdict
	// Culprit is the pod that brought the job down. It is empty unless the evidence names one.
	Culprit string `json:"culprit,omitempty"`
	// Step is the one that failed a run of steps, such as a Workflow.
	Step string `json:"step,omitempty"`
	// Final says that the owner has recorded its result, so that no more attempts will come.
	Final bool `json:"final,omitempty"`
	// Members counts the pods of the newest attempt, and Collateral those of them that only suffered from another's failure.
	Members    int `json:"members"`
	Collateral int `json:"collateral"`
}

// A Part says how one member figures in the verdict on its group.
type Part struct {
	Pod string `json:"pod"`
	// Part is culprit, victim or neither.
	Part string `json:"part"`
	// Replaced says that a later pod or attempt has taken its place.
	Replaced bool    `json:"replaced,omitempty"`
	Why      string  `json:"why"`
	Outcome  Outcome `json:"outcome"`
	Cause    Cause   `json:"cause,omitempty"`
}

// A GroupExplanation is the reasoning behind the verdict on a group.
type GroupExplanation struct {
	Members []Part `json:"members"`
}

// EvaluateGroup judges each member, and then the group as one. A member whose request is invalid
// counts as unreadable, and members of different groups are an ErrInvalidRequest.
func (e *Engine) EvaluateGroup(ctx context.Context, group Group) (GroupVerdict, error) {
	return e.judgeGroup(ctx, group, nil)
}

// ExplainGroup is an EvaluateGroup that also returns the reasoning.
func (e *Engine) ExplainGroup(ctx context.Context, group Group) (GroupVerdict, GroupExplanation, error) {
	var explanation GroupExplanation
	verdict, err := e.judgeGroup(ctx, group, &explanation)
	return verdict, explanation, err
}

// template returns a pod with the variables of the Job's, whose values are masked.
func (g *Group) template() *corev1.Pod {
	if g.Job == nil {
		return &corev1.Pod{}
	}
	return &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: g.Job.Namespace, Name: g.Job.Name}, Spec: g.Job.Spec.Template.Spec}
}

func errNoGroups(p *policy.Policy) error {
	return fmt.Errorf("%w: %s is too old to judge groups, as it lacks data.podfate.group_verdict; build it again with this release",
		ErrPolicy, p.Name)
}

func (e *Engine) groupDocument(ctx context.Context, p *policy.Policy, g Group) (*input.Document, error) {
	if !p.JudgesGroups {
		return nil, errNoGroups(p)
	}
	g.Now = cmp.Or(g.Now, time.Now())
	// This pod lends the group a request's checks of the clock and the budget.
	podless := Request{Pod: g.template(), Job: g.Job, Events: g.Events, Budget: g.Budget, Now: g.Now}
	if g.Owner != nil {
		podless.Owners = append(podless.Owners, g.Owner)
	}
	doc, err := podless.document(nil)
	if err != nil {
		return nil, err
	}
	doc.Pod, doc.Deleted, doc.Unreadable, doc.Members = nil, g.Deleted, g.Unreadable, make([]input.Object, 0, len(g.Members)+len(g.Judged))
	add := func(member Member) error {
		doc.Members = append(doc.Members, nil)
		// Times are in nanoseconds, which a float would round.
		if utiljson.Unmarshal(member.judged, &doc.Members[len(doc.Members)-1]) != nil {
			return fmt.Errorf("%w: a judged member is not from EvaluateMember", ErrInvalidRequest)
		}
		return nil
	}
	var invalid error
	for _, req := range g.Members {
		req.Now = cmp.Or(req.Now, g.Now)
		member, err := e.member(ctx, p, req)
		if errors.Is(err, ErrInvalidRequest) {
			doc.Unreadable, invalid = doc.Unreadable+1, err
		} else if err = cmp.Or(err, add(member)); err != nil {
			return nil, err
		}
	}
	for _, member := range g.Judged {
		if err := add(member); err != nil {
			return nil, err
		}
	}
	if len(doc.Members) == 0 && (g.Job == nil && g.Owner == nil || doc.Unreadable > 0) {
		return nil, cmp.Or(invalid, fmt.Errorf("%w: the group has neither a member that can be read nor a Job", ErrInvalidRequest))
	}
	return doc, nil
}

// judgeGroup also fills in the explanation, unless that is nil.
func (e *Engine) judgeGroup(ctx context.Context, group Group, explanation *GroupExplanation) (GroupVerdict, error) {
	p := e.current.Load()
	doc, err := e.groupDocument(ctx, p, group)
	if err != nil {
		return GroupVerdict{}, err
	}
	var a struct {
		answer
		groupFields
		// Invalid says that the request is to blame for the error.
		Invalid bool `json:"invalid"`
	}
	if err := e.ask(ctx, p, contract.Group, doc, &a); err != nil {
		return GroupVerdict{}, err
	}
	if a.Invalid {
		return GroupVerdict{}, fmt.Errorf("%w: %s", ErrInvalidRequest, a.Error)
	}
	verdict, err := a.verdict(p, mask.For(group.template()))
	if err == nil && explanation != nil {
		err = e.ask(ctx, p, contract.GroupExplanation, doc, explanation)
	}
	if err != nil {
		return GroupVerdict{}, err
	}
	return GroupVerdict{Verdict: verdict, Culprit: a.Culprit, Step: a.Step, Final: a.Final, Members: a.Members, Collateral: a.Collateral}, nil
}
