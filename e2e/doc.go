// Package e2e tests evaluate against real components on loopback: a control plane, kubectl, Helm, an S3
// server, a registry, Prometheus and a browser. The tests play the kubelet. Run them with `make e2e`.
package e2e
