//go:build !(linux && amd64)

package library

import "github.com/stillpoint/stillpoint/jit"

// No Engine can be made on this system.

type handle struct{}

var everywhere handle

func open(string) (handle, error)           { return handle{}, jit.ErrUnsupported }
func (handle) lookup(string) uintptr        { return 0 }
func isInFile(uintptr) bool                 { return false }
func dsoHandle() uintptr                    { return 0 }
func writeStdout([]byte) (int, error)       { return 0, jit.ErrUnsupported }
func flushAll() error                       { return jit.ErrUnsupported }
func flushStdout() error                    { return jit.ErrUnsupported }
func allocate(int) (uintptr, []byte, error) { return 0, nil, jit.ErrUnsupported }
func sigaction(_ int32, _, _ *action) int32 { return -1 }
