package globals

import (
	"iter"
	"sort"

	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// RefRuns say where the references are in memory of some type, in order. They share their parts
// as types do, so their size follows that of the type's text, however many references it has.
type RefRuns []RefRun

// A RefRun is Count elements, Stride bytes apart. Each is laid out as Inner says, or with none is one reference.
type RefRun struct {
	Offset, Stride, Count int64
	Inner                 RefRuns

	before, each int64 // How many references the earlier runs have, and one element.
}

// Count returns the number of references.
func (runs RefRuns) Count() int64 {
	if len(runs) == 0 {
		return 0
	}
	last := &runs[len(runs)-1]
	return last.before + last.Count*last.each
}

// At returns the offset of the i'th reference.
func (runs RefRuns) At(i int64) (offset int64) {
	for runs != nil {
		run := &runs[sort.Search(len(runs), func(k int) bool { return runs[k].before > i })-1]
		i -= run.before
		offset += run.Offset + i/run.each*run.Stride
		runs, i = run.Inner, i%run.each
	}
	return offset
}

// Around returns the offsets between which the references that adjoin the one at an offset lie. If there is none there, they are equal.
func (runs RefRuns) Around(offset int64) (start, end int64) {
	const wordBytes = 8
	i := sort.Search(len(runs), func(k int) bool { return runs[k].Offset > offset }) - 1
	if i < 0 {
		return 0, 0
	}
	run := &runs[i]
	element := run.Offset
	if run.Count > 1 {
		element += min((offset-run.Offset)/run.Stride, run.Count-1) * run.Stride
	}
	switch {
	case run.Inner != nil:
		start, end = run.Inner.Around(offset - element)
		return element + start, element + end
	case offset != element:
		return 0, 0
	case run.Stride == wordBytes:
		return run.Offset, run.Offset + wordBytes*run.Count
	}
	return offset, offset + wordBytes
}

// Flat yields runs that have no Inner, and together have every reference.
func (runs RefRuns) Flat() iter.Seq[RefRun] {
	return func(yield func(RefRun) bool) { runs.flatten(0, yield) }
}

func (runs RefRuns) flatten(base int64, yield func(RefRun) bool) bool {
	for _, run := range runs {
		run.Offset += base
		if run.Inner == nil && !yield(run) {
			return false
		}
		for i := int64(0); run.Inner != nil && i < run.Count; i++ {
			if !run.Inner.flatten(run.Offset+i*run.Stride, yield) {
				return false
			}
		}
	}
	return true
}

// with adds count elements. One that is a single run stands for itself, so each level of nesting at least doubles the references.
func (runs RefRuns) with(element RefRuns, offset, stride, count int64) RefRuns {
	if len(element) == 0 || count == 0 {
		return runs
	}
	run := RefRun{Offset: offset, Stride: stride, Count: count, Inner: element, each: element.Count()}
	only := element[0]
	if len(element) == 1 {
		only.Offset += offset
		switch {
		case count == 1 || only.Stride*only.Count == stride:
			only.Count *= count
			run = only
		case only.Count == 1:
			only.Stride, only.Count = stride, count
			run = only
		}
	}
	run.before = runs.Count()
	return append(runs, run)
}

var oneRef = RefRuns{{Stride: 8, Count: 1, each: 1}}

func (l *Layout) refsOf(t ssa.Type, depth int) RefRuns {
	refusal.CheckNesting(depth)
	types := &l.Module.Types
	if !types.HoldsRef(t) {
		return nil
	}
	if t.Kind() == ssa.KindPointer {
		return oneRef
	}
	runs, known := l.refs[t]
	if known {
		return runs
	}
	shape := types.Shape(t)
	if t.Kind() == ssa.KindStruct {
		for i, field := range shape.Fields {
			runs = runs.with(l.refsOf(field, depth+1), shape.Offsets[i], types.Size(field), 1)
		}
	} else if shape.Len > 0 {
		runs = runs.with(l.refsOf(shape.Elem, depth+1), 0, types.Size(shape.Elem), shape.Len)
	}
	if l.refs == nil {
		l.refs = map[ssa.Type]RefRuns{}
	}
	l.refs[t] = runs
	return runs
}
