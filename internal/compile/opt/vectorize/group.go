package vectorize

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/opt/forecast"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A group is the loads, or the stores, that each trip makes of all the fields of one element, such as red, green and blue.
// Together they cover memory with no gap, so whole vectors are moved and then shuffled. Stores are all made where the last one is.
type group struct {
	fields []*forecast.Access // In the order of their addresses.
	last   *forecast.Access   // In that of the body.
}

func (l *loop) findGroups() {
	for i := range l.Accesses {
		first := &l.Accesses[i]
		if first.Step <= first.Size || l.groupOf(first) != nil {
			continue
		}
		var g group
		for offset := int64(0); offset < first.Step; offset += first.Size {
			if field := l.fieldAt(first, offset); field != nil {
				g.fields = append(g.fields, field)
			}
		}
		if int64(len(g.fields))*first.Size == first.Step {
			g.last = slices.MaxFunc(g.fields, func(a, b *forecast.Access) int { return l.Index(a.Inst) - l.Index(b.Inst) })
			l.groups = append(l.groups, g)
		}
	}
}

// fieldAt returns the one access like first at a distance from it, if there is just one and every trip makes it.
func (l *loop) fieldAt(first *forecast.Access, offset int64) (found *forecast.Access) {
	for i := range l.Accesses {
		a := &l.Accesses[i]
		if distance, known := first.DistanceTo(a); !known || distance != offset || a.IsStore != first.IsStore {
			continue
		}
		if found != nil || !l.RunsEachTime(a.Inst) || match.AccessType(l.F, a.Inst) != match.AccessType(l.F, first.Inst) || l.groupOf(a) != nil {
			return nil
		}
		found = a
	}
	return found
}

func (l *loop) groupOf(a *forecast.Access) *group {
	for i := range l.groups {
		if slices.Contains(l.groups[i].fields, a) {
			return &l.groups[i]
		}
	}
	return nil
}

// storeGroup interleaves the fields' vectors. Each result takes from two of them at a time.
func (s *stage) storeGroup(g *group, t ssa.Type) (last ssa.Value) {
	stride := len(g.fields)
	for part := range stride {
		var result ssa.Value
		for first := 0; first < stride; first += 2 {
			x, y := g.fields[first], g.fields[min(first+1, stride-1)]
			side := func(i int) int { return (part*s.lanes+i)%stride - first }
			pair := s.Shuffle(s.get(s.F.Arg(x.Inst, 1), t.Lane().Bits()), s.get(s.F.Arg(y.Inst, 1), t.Lane().Bits()), s.lanes, func(i int) int {
				if side(i) != 0 && side(i) != 1 {
					return ssa.AnyLane
				}
				return side(i)*s.lanes + (part*s.lanes+i)/stride
			})
			if first > 0 {
				pair = s.Shuffle(result, pair, s.lanes, func(i int) int { return i + min(max(side(i)+1, 0), 1)*s.lanes })
			}
			result = pair
		}
		last = s.add(ssa.Inst{Op: ssa.OpStore}, s.address(g.fields[0], int64(part*t.Bytes())), result)
	}
	return last
}
