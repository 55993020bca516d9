package isel

import (
	"errors"
	"fmt"
	"slices"

	"github.com/stillpoint/stillpoint/internal/checker"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/regalloc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// readMaps reads finished stack maps as the runtime does, and restates them for the checker.
func readMaps(f *stackmap.Function) checker.Maps {
	maps := checker.Maps{
		Saved: slices.Collect(machine.Saves(f.Frame.Saved)), FrameBytes: int32(f.Frame.Size),
		At: (&mapReader{f: f}).at,
		DepthAt: func(offset uint32) int32 {
			if depth := f.DepthAt(offset); depth != stackmap.FromRBP {
				return depth
			}
			return checker.Varies
		},
	}
	if f.Frame.Dynamic {
		maps.FrameBytes = checker.Varies
	}
	for _, root := range f.ObjectRoots {
		maps.Standing = append(maps.Standing, placeAt(root))
	}
	for i := range f.Records {
		maps.Offsets = append(maps.Offsets, f.Records[i].Offset)
	}
	return maps
}

// placeAt returns the place that a location reads. Its Reg is Remade if it reads none.
func placeAt(location stackmap.Location) checker.Place {
	switch r := machine.FromDWARF(uint8(location.Register)); {
	case location.Kind == stackmap.InRegister && r != target.NoReg:
		return checker.Place{Reg: r}
	case location.Kind == stackmap.Indirect && r != target.NoReg:
		return checker.Place{Reg: regalloc.Slot, Base: r, Offset: location.Offset}
	}
	return checker.Place{Reg: regalloc.Remade}
}

// A mapReader reuses one map's storage for the next.
type mapReader struct {
	f    *stackmap.Function
	last checker.Map
}

func (r *mapReader) at(offset uint32) (*checker.Map, error) {
	f, m := r.f, &r.last
	record := f.Lookup(offset)
	if record == nil {
		return nil, errors.New("the safepoint has no map")
	}
	*m = checker.Map{Frameless: record.Frameless, LandingPad: record.LandingPad, Roots: m.Roots[:0], Deopt: m.Deopt[:0]}
	for _, pair := range f.PairsOf(record) {
		isDerived := pair.Derived.Value == stackmap.Derived
		if pair.Relocation() == stackmap.NoRelocate && !isDerived {
			continue
		}
		root := checker.Root{At: placeAt(pair.Derived), Base: placeAt(pair.Base)}
		if int32(pair.Derived.Size) != machine.WordBytes || pair.Base.Size != pair.Derived.Size {
			return nil, fmt.Errorf("the map lists %s, which is no word", pair.Format(f.Constants))
		}
		// The runtime goes by the kind, and a reader of LLVM's format by the base.
		if isDerived != (root.Base != root.At) {
			return nil, fmt.Errorf("the map says both that %s is a base and that it is not", pair.Format(f.Constants))
		}
		m.Roots = append(m.Roots, root)
	}
	for i, location := range slices.Concat(f.DeoptOf(record), f.UnmadeOf(record)) {
		place := placeAt(location)
		if place.Reg == regalloc.Remade && (location.Kind == stackmap.InRegister || location.Kind == stackmap.Indirect) {
			return nil, fmt.Errorf("deopt value %d is in no register of this machine", i)
		}
		m.Deopt = append(m.Deopt, place)
	}
	return m, nil
}
