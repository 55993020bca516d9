package jit

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/libm"
)

// mathsRoutines holds the address of each maths routine that an engine has compiled.
type mathsRoutines [abi.NumRoutines]uintptr

// routine returns where code calls r. It compiles a maths routine the first time, so the engine's mutex must be held.
func (e *Engine) routine(r abi.Routine) (uintptr, error) {
	if !r.IsMaths() {
		return e.world.Routine(r), nil
	}
	if e.maths[r] == 0 {
		source := libm.Module(r.String())
		compiled, err := e.loadUnpolled(source, source.Lookup(r.String()))
		if err != nil {
			return 0, err
		}
		e.maths[r] = compiled.entry
	}
	return e.maths[r], nil
}
