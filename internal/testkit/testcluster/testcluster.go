// Package testcluster stands in for an API server in tests. It serves the objects that it is given,
// on loopback, as far as podfate and `kubectl describe` ask. The end-to-end tests use a real one.
package testcluster

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/yaml"
)

// A Server is safe for concurrent use.
type Server struct {
	t      testing.TB
	server *httptest.Server

	mu       sync.Mutex
	objects  []*unstructured.Unstructured
	history  []change // an object's resourceVersion is its place here, from 1
	horizon  int      // a watch cannot begin before it
	changed  chan struct{}
	logs     map[string]string
	faults   map[string]http.HandlerFunc
	requests map[string]int
}

type change struct {
	Type   watch.EventType            `json:"type"`
	Object *unstructured.Unstructured `json:"object"`
}

// Start serves the objects in some documents of YAML or JSON, until the test ends.
func Start(t testing.TB, documents ...string) *Server {
	t.Helper()
	s := &Server{
		t: t, changed: make(chan struct{}),
		logs: map[string]string{}, faults: map[string]http.HandlerFunc{}, requests: map[string]int{},
	}
	for _, document := range documents {
		s.Apply(document)
	}
	s.server = httptest.NewServer(s)
	t.Cleanup(func() {
		s.server.CloseClientConnections()
		s.server.Close()
	})
	return s
}

// Config returns a client's settings.
func (s *Server) Config() *rest.Config { return &rest.Config{Host: s.server.URL} }

// Kubeconfig returns a file whose context has a namespace.
func (s *Server) Kubeconfig(namespace string) string {
	path := filepath.Join(s.t.TempDir(), "kubeconfig")
	s.check(clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"test": {Server: s.server.URL}},
		Contexts:       map[string]*clientcmdapi.Context{"test": {Cluster: "test", Namespace: namespace}},
		CurrentContext: "test",
	}, path))
	return path
}

func (s *Server) check(err error) {
	if s.t.Helper(); err != nil {
		s.t.Fatal(err)
	}
}

// Apply adds or replaces an object, or those of a List.
func (s *Server) Apply(document string) {
	text, err := []byte(document), error(nil)
	if !json.Valid(text) {
		text, err = yaml.YAMLToJSON(text)
	}
	s.check(err)
	decoded, _, err := unstructured.UnstructuredJSONScheme.Decode(text, nil, nil)
	s.check(err)
	list, isList := decoded.(*unstructured.UnstructuredList)
	if !isList {
		list = &unstructured.UnstructuredList{Items: []unstructured.Unstructured{*decoded.(*unstructured.Unstructured)}}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, object := range list.Items {
		if i := s.find(object.GetKind(), object.GetNamespace(), object.GetName()); i >= 0 {
			s.objects[i] = s.record(watch.Modified, &object)
		} else {
			s.objects = append(s.objects, s.record(watch.Added, &object))
		}
	}
}

// Delete removes an object.
func (s *Server) Delete(kind, namespace, name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := s.find(kind, namespace, name)
	s.record(watch.Deleted, s.objects[i].DeepCopy())
	s.objects = slices.Delete(s.objects, i, i+1)
}

func (s *Server) find(kind, namespace, name string) int {
	return slices.IndexFunc(s.objects, func(o *unstructured.Unstructured) bool {
		return o.GetName() == name && o.GetNamespace() == namespace && o.GetKind() == kind
	})
}

func (s *Server) record(what watch.EventType, object *unstructured.Unstructured) *unstructured.Unstructured {
	object.SetResourceVersion(strconv.Itoa(len(s.history) + 1))
	s.history = append(s.history, change{what, object})
	close(s.changed)
	s.changed = make(chan struct{})
	return object
}

// SetLog gives a container its log. The path is NAMESPACE/POD/CONTAINER.
func (s *Server) SetLog(path, text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.logs[path] = text
}

// Fail has a handler answer the requests of one kind, such as "get pods/log". Nil mends that.
func (s *Server) Fail(request string, handler http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults[request] = handler
}

// Requests returns how many of each kind there were since the last call.
func (s *Server) Requests() (counts map[string]int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	counts, s.requests = s.requests, map[string]int{}
	return counts
}

// Disconnect drops every connection.
func (s *Server) Disconnect() { s.server.CloseClientConnections() }

// Compact forgets the changes so far, so that a watch from before gets a 410.
func (s *Server) Compact() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.horizon = len(s.history)
}
