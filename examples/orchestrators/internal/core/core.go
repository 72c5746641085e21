// Package core stands in for the names that the snippet takes from Flyte's IDL.
//
//nolint:revive // the names are protobuf's
package core

// ExecutionError_ErrorKind is whose fault a failure is.
type ExecutionError_ErrorKind int32

// The kinds.
const (
	ExecutionError_UNKNOWN ExecutionError_ErrorKind = iota
	ExecutionError_USER
	ExecutionError_SYSTEM
)

// ContainerError_Kind is whether a retry can help.
type ContainerError_Kind int32

// Left unset, a failure is permanent.
const (
	ContainerError_NON_RECOVERABLE ContainerError_Kind = iota
	ContainerError_RECOVERABLE
)

// An ExecutionError is why a task failed.
type ExecutionError struct {
	Code, Message  string
	Kind           ExecutionError_ErrorKind
	Recoverability ContainerError_Kind
}
