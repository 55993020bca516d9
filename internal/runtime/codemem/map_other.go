//go:build !(linux && amd64)

package codemem

// New fails: this system cannot run generated code.
func New() (*Arena, error) { return nil, ErrUnsupported }

// Close does nothing.
func (a *Arena) Close() error { return nil }

// MapLocals fails.
func MapLocals() ([]byte, error) { return nil, ErrUnsupported }

// UnmapLocals fails.
func UnmapLocals([]byte) error { return ErrUnsupported }

func discard([]byte, bool) error { return ErrUnsupported }

// CanSerialise reports false.
func CanSerialise() bool { return false }

// Serialise reports false.
func Serialise() bool { return false }

// SeesStores reports false.
func SeesStores() bool { return false }

// Flush fails.
func (a *Arena) Flush(...Block) error { return ErrUnsupported }
