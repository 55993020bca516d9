package stackmap

import (
	"slices"
	"sort"
)

// Lookup returns the record whose return address is exactly offset bytes into f, or nil.
func (f *Function) Lookup(offset uint32) *Record {
	i := sort.Search(len(f.Records), func(i int) bool { return f.Records[i].Offset >= offset })
	if i == len(f.Records) || f.Records[i].Offset != offset {
		return nil
	}
	return &f.Records[i]
}

// DepthAt returns how far the return address is above RSP before the instruction at offset runs, or [FromRBP].
func (f *Function) DepthAt(offset uint32) int32 {
	after := sort.Search(len(f.Depths), func(i int) bool { return f.Depths[i].Offset > offset })
	if after == 0 {
		return 0
	}
	return f.Depths[after-1].Bytes
}

// DeoptOf returns the deopt values of one of f's records.
func (f *Function) DeoptOf(r *Record) []Location { return f.Locations[r.Deopt.Start:r.Deopt.End] }

// ObjectsOf returns the stack objects that one of f's records lists.
func (f *Function) ObjectsOf(r *Record) []Location { return f.Locations[r.Objects.Start:r.Objects.End] }

// PairsOf returns the references of one of f's records.
// If the record has a Group, each call gathers them anew.
func (f *Function) PairsOf(r *Record) []Pair {
	if r.Group != 0 {
		return f.gatherPairs(r)
	}
	return f.Pairs[r.Pairs.Start:r.Pairs.End]
}

func (f *Function) gatherPairs(r *Record) []Pair {
	parts := append(make([][]Pair, 0, 32), f.Pairs[r.Pairs.Start:r.Pairs.End])
	for g := r.Group; g != 0; g /= 2 {
		parts = append(parts, f.Pairs[f.Groups[g].Start:f.Groups[g].End])
	}
	return slices.Concat(parts...)
}

// UnmadeOf returns the locations that describe objects which a record's deopt state names, but which were never made.
// Only the second tier has any, and their layout is the engine's own.
func (f *Function) UnmadeOf(r *Record) []Location {
	return f.Locations[r.Deopt.End:max(r.Deopt.End, r.Objects.Start)]
}
