package files

import (
	"cmp"
	"fmt"
	"sync"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/scheduling"
)

// An inventory is the input's Nodes and storage as a whole, decoded when the first pod that waits asks for them.
type inventory struct {
	survey  func() (*scheduling.Survey, error)
	storage func() (*scheduling.Storage, error)
}

// inventoryKey stands for all of that, as the subject of a pod that waits.
const inventoryKey subjectKey = 0

// noteListed has the inventory made anew, if it has objects of that kind.
func (x *index) noteListed(kind string) {
	if kind == decode.KindNode {
		x.inventory.survey = sync.OnceValues(x.survey)
	} else if decode.IsStorage(kind) {
		x.inventory.storage = sync.OnceValues(x.storage)
	}
}

func (x *index) survey() (*scheduling.Survey, error) {
	nodes, err := listed(x, decode.KindNode, decode.NodeToSurvey)
	return scheduling.NewSurvey(nodes, false), err
}

func (x *index) storage() (*scheduling.Storage, error) {
	var s scheduling.Storage
	var errs [4]error
	s.Claims, errs[0] = listed(x, decode.KindClaim, decode.Into[corev1.PersistentVolumeClaim])
	s.Volumes, errs[1] = listed(x, decode.KindVolume, decode.Into[corev1.PersistentVolume])
	s.Classes, errs[2] = listed(x, decode.KindClass, decode.Into[storagev1.StorageClass])
	s.Quotas, errs[3] = listed(x, decode.KindQuota, decode.Into[corev1.ResourceQuota])
	return &s, cmp.Or(errs[:]...)
}

// listed returns the last version of each object of a kind, or nil if there is none.
func listed[T any](x *index, kind string, read func([]byte, decode.Line, *T) error) (objects []T, _ error) {
	for key, r := range x.lastVersions(func(other string) bool { return other == kind }) {
		if r.expires == 0 { // a watch saw its deletion
			continue
		}
		raw, err := x.spool.Get(r.span)
		objects = append(objects, *new(T))
		if err = cmp.Or(err, read(raw, r.at.start(), &objects[len(objects)-1])); err != nil {
			return nil, fmt.Errorf("the %s at %s: %w", kind, r.at, err)
		}
		x.shared.claim(key)
	}
	return objects, nil
}

// addInventory sets a pod that waits against what there is of that, unless its request brings its own.
func (x *index) addInventory(req *engine.Request) error {
	if !scheduling.Waits(req.Pod) {
		return nil
	}
	if x.inventory.storage != nil && req.Storage == nil && len(scheduling.ClaimsOf(req.Pod)) > 0 {
		storage, err := x.inventory.storage()
		if err != nil {
			return err
		}
		req.Storage = storage.For(req.Pod)
	}
	if x.inventory.survey != nil && req.Fit == nil {
		survey, err := x.inventory.survey()
		if err != nil {
			return err
		}
		req.Fit = survey.Fit(req.Pod, req.Storage)
	}
	return nil
}
