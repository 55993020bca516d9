package analysis

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// AddressWith computes the location's address, with one value in place of another as its base or index.
func (a *Location) AddressWith(c edit.Cursor, old, replacement ssa.Value) ssa.Value {
	args := []ssa.Value{a.Base, a.Index}[:1+fold.Bit(a.Index != 0)]
	if i := slices.Index(args, old); i >= 0 {
		args[i] = replacement
	}
	return c.Emit(ssa.Inst{Op: ssa.OpAddress, Sub: a.scale, Type: c.F.Type(a.Base), Aux: a.Offset}, args...)
}
