package testcluster

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
)

var route = regexp.MustCompile(`^/(?:api|apis/([^/]+))/([^/]+)(?:/namespaces/([^/]+))?/([^/]+)(?:/([^/]+))?(/log)?$`)

var reasons = map[int]metav1.StatusReason{
	http.StatusForbidden: metav1.StatusReasonForbidden, http.StatusNotFound: metav1.StatusReasonNotFound, http.StatusGone: metav1.StatusReasonExpired,
}

// Status answers with an error.
func Status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { reply(w, code, status(code)) }
}

func status(code int) *metav1.Status {
	return &metav1.Status{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Status"},
		Status:   metav1.StatusFailure, Code: int32(code), Reason: reasons[code], Message: http.StatusText(code), //nolint:gosec // it has three digits
	}
}

func reply[T any](w http.ResponseWriter, code int, value T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	_ = json.NewEncoder(w).Encode(value) // the client has gone
}

// A query is a request for objects.
type query struct {
	*http.Request
	version                   schema.GroupVersion
	namespace, resource, name string
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	found := route.FindStringSubmatch(r.URL.Path)
	if found == nil {
		s.discover(w, r)
		return
	}
	q := query{r, schema.GroupVersion{Group: found[1], Version: found[2]}, found[3], found[4], found[5]}
	verb, answer := "list", s.list
	switch {
	case r.Method != http.MethodGet:
		s.t.Errorf("%s %s is no read", r.Method, r.URL)
		return
	case found[6] != "":
		verb, answer = "get", s.log
	case q.name != "":
		verb, answer = "get", s.get
	case r.FormValue("watch") == "true":
		verb, answer = "watch", s.watch
	}
	kind := verb + " " + q.resource + found[6]
	s.mu.Lock()
	s.requests[kind]++
	fault := s.faults[kind]
	s.mu.Unlock()
	if fault != nil {
		fault(w, r)
	} else {
		answer(w, q)
	}
}

func resourceOf(o *unstructured.Unstructured) string {
	plural, _ := meta.UnsafeGuessKindToResource(o.GroupVersionKind())
	return plural.Resource
}

func (q query) admits(o *unstructured.Unstructured) bool {
	if q.namespace != "" && o.GetNamespace() != q.namespace || q.name != "" && o.GetName() != q.name || resourceOf(o) != q.resource {
		return false
	}
	set := fields.Set{metav1.ObjectNameField: o.GetName()}
	set["reason"], _, _ = unstructured.NestedString(o.Object, "reason")
	set["spec.nodeName"], _, _ = unstructured.NestedString(o.Object, "spec", "nodeName")
	about, _, _ := unstructured.NestedStringMap(o.Object, "involvedObject")
	for key, value := range about {
		set["involvedObject."+key] = value
	}
	byLabel, err := labels.Parse(q.FormValue("labelSelector"))
	return err == nil && byLabel.Matches(labels.Set(o.GetLabels())) && fields.ParseSelectorOrDie(q.FormValue("fieldSelector")).Matches(set)
}

func (s *Server) admitted(q query) (objects []*unstructured.Unstructured, version int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.objects), func(o *unstructured.Unstructured) bool { return !q.admits(o) }), len(s.history)
}

func (s *Server) get(w http.ResponseWriter, q query) {
	if objects, _ := s.admitted(q); len(objects) > 0 {
		reply(w, http.StatusOK, objects[0])
	} else {
		Status(http.StatusNotFound)(w, q.Request)
	}
}

func (q query) number(name string) int {
	n, _ := strconv.Atoi(q.FormValue(name)) // none is 0
	return n
}

var longKinds = map[string]string{
	"persistentvolumeclaims": "PersistentVolumeClaim", "persistentvolumes": "PersistentVolume", "storageclasses": "StorageClass",
	"resourcequotas": "ResourceQuota", "limitranges": "LimitRange",
}

func (s *Server) list(w http.ResponseWriter, q query) {
	objects, version := s.admitted(q)
	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(q.version.WithKind(cmp.Or(longKinds[q.resource], strings.ToUpper(q.resource[:1])+strings.TrimSuffix(q.resource[1:], "s")) + "List"))
	list.SetResourceVersion(strconv.Itoa(version))
	from := q.number("continue")
	to := min(from+cmp.Or(q.number("limit"), len(objects)), len(objects))
	if to < len(objects) {
		list.SetContinue(strconv.Itoa(to))
	}
	for _, object := range objects[from:to] {
		list.Items = append(list.Items, *object)
	}
	reply(w, http.StatusOK, list)
}

func (s *Server) watch(w http.ResponseWriter, q query) {
	w.Header().Set("Content-Type", "application/json")
	for out, seen := json.NewEncoder(w), q.number("resourceVersion"); ; {
		s.mu.Lock()
		news, changed, expired := s.history[seen:], s.changed, seen < s.horizon
		s.mu.Unlock()
		if expired {
			_ = out.Encode(struct {
				Type   watch.EventType `json:"type"`
				Object *metav1.Status  `json:"object"`
			}{watch.Error, status(http.StatusGone)})
			return
		}
		for _, c := range news {
			if seen++; q.admits(c.Object) {
				_ = out.Encode(c)
			}
		}
		_ = http.NewResponseController(w).Flush()
		select {
		case <-changed:
		case <-q.Context().Done():
			return
		}
	}
}

// log cuts as a kubelet does: to the last lines, and then to the first bytes of those.
func (s *Server) log(w http.ResponseWriter, q query) {
	s.mu.Lock()
	text, found := s.logs[path.Join(q.namespace, q.name, q.FormValue("container"))]
	s.mu.Unlock()
	if !found {
		Status(http.StatusNotFound)(w, q.Request)
		return
	}
	lines := slices.Collect(strings.Lines(text))
	text = strings.Join(lines[max(0, len(lines)-q.number("tailLines")):], "")
	_, _ = io.WriteString(w, text[:min(len(text), q.number("limitBytes"))])
}

// discover describes the kinds that there are objects of.
func (s *Server) discover(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests["discover"]++
	groups, resources, seen := metav1.APIGroupList{}, metav1.APIResourceList{}, map[schema.GroupVersionKind]bool{}
	for _, o := range s.objects {
		kind, version := o.GroupVersionKind(), metav1.GroupVersionForDiscovery{GroupVersion: o.GetAPIVersion()}
		if seen[kind] {
			continue
		}
		if seen[kind], version.Version = true, kind.Version; kind.Group != "" {
			groups.Groups = append(groups.Groups, metav1.APIGroup{Name: kind.Group, Versions: []metav1.GroupVersionForDiscovery{version}})
		}
		if r.URL.Path == "/api/"+version.GroupVersion || r.URL.Path == "/apis/"+version.GroupVersion {
			resources.GroupVersion = version.GroupVersion
			resources.APIResources = append(resources.APIResources, metav1.APIResource{
				Name: resourceOf(o), SingularName: strings.ToLower(kind.Kind), Kind: kind.Kind, Namespaced: o.GetNamespace() != "",
			})
		}
	}
	switch r.URL.Path {
	case "/api":
		reply(w, http.StatusOK, metav1.APIVersions{Versions: []string{"v1"}})
	case "/apis":
		reply(w, http.StatusOK, groups)
	default:
		reply(w, http.StatusOK, resources)
	}
}
