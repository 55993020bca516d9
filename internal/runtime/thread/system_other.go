//go:build !(linux && amd64)

package thread

import "github.com/stillpoint/stillpoint/internal/runtime/codemem"

// No World can be made on this system, so none of these is reached.

func enter(*Thread, *context)                                     {}
func resume(*Thread, *context) bool                               { return false }
func enterWords(_ *context, _ uintptr, _, _, _, _ uint64)         {}
func enterBlocking(*Thread, *context)                             {}
func stubAddresses() (host, preserving, resumeAt uintptr)         { return }
func callForeignAddress() uintptr                                 { return 0 }
func installHandlers() error                                      { return codemem.ErrUnsupported }
func hostWordsAddress() uintptr                                   { return 0 }
func vectorStubAddresses() (_, _ uintptr)                         { return }
func routineAddresses() (memmove, memset, memcmp, strlen uintptr) { return }
func interiorAddresses() (_, _ uintptr)                           { return }
func checkAddresses() (_, _, _, _ uintptr)                        { return }
func runAsSyscall(*Thread, *context, bool)                        {}
func calledFromCAddress() uintptr                                 { return 0 }
func claimAborts() error                                          { return codemem.ErrUnsupported }
func tick()                                                       {}
func reserveRegion() error                                        { return codemem.ErrUnsupported }
func commit(_, _ uintptr) error                                   { return codemem.ErrUnsupported }
func discard(_, _ uintptr)                                        {}
func mayBeCode(uintptr) bool                                      { return false }
