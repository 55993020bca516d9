//go:build !(linux && amd64)

package codemem

// New fails: this system cannot run generated code.
func New() (*Arena, error) { return nil, ErrUnsupported }

// Close does nothing.
func (a *Arena) Close() error { return nil }

func discard([]byte, bool) error { return ErrUnsupported }

// CanSerialise reports false.
func CanSerialise() bool { return false }

// Serialise does nothing.
func Serialise() {}
