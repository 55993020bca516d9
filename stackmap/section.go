package stackmap

import (
	"fmt"
	"math"
	"slices"
)

// SectionName is the ELF section that holds encoded stack maps.
const SectionName = ".llvm_stackmaps"

// A Section is the stack maps of one module as LLVM's format has them. The zero value is empty.
// Any number of goroutines may read one, if none is adding to it.
type Section struct {
	Entries   []Entry
	Constants []uint64

	constantIndex map[uint64]int32
	excess        int // The locations that were added, less freeLocations for each site.
}

// The format shares nothing between sites, so Add bounds how far it may outgrow the maps that it is given.
const (
	freeLocations      = 8
	maxExcessLocations = 4 << 20
)

// An Entry is one function of a [Section].
type Entry struct {
	Address   uint64
	FrameSize uint64 // Without the return address; or DynamicFrame.
	Sites     []Site
}

// DynamicFrame is the size of a frame whose size varies.
const DynamicFrame = math.MaxUint64

// A Site is one record of a [Section]: a statepoint, a patchpoint or a plain stack map.
type Site struct {
	ID        uint64
	Offset    uint32 // From the start of the function: of a statepoint's return address, or else of the site's first byte.
	Locations []Location
	LiveOuts  []LiveOut
}

// A LiveOut is a register that is live after a patchpoint.
type LiveOut struct {
	Register Register
	Size     uint8
}

// A Statepoint is the meaning of a [Site]'s locations, when it is a statepoint's.
type Statepoint struct {
	Convention uint16
	Flags      uint8
	Deopt      []Location
	Pairs      []Pair
	Objects    []Location
}

// statepointPrefix counts the constants that open a statepoint's locations: its calling convention,
// its flags and the number of its deopt values.
const statepointPrefix = 3

// rootsID is LLVM's ID for a statepoint that asks for none.
const rootsID = 0xABCDEF00

// Add appends the entry for a function at the given address. The references inside its stack
// objects, for which the format has no place of their own, become pairs of every site.
// A patchpoint has a plain site at its start, as in LLVM, and if it has roots a statepoint's at its end too.
func (s *Section) Add(address uint64, f *Function) error {
	entry := Entry{Address: address, FrameSize: uint64(f.Frame.Size), Sites: make([]Site, 0, len(f.Records))}
	if f.Frame.Dynamic {
		entry.FrameSize = DynamicFrame
	}
	for i := range f.Records {
		r := &f.Records[i]
		if r.Frameless && entry.FrameSize != 0 {
			return fmt.Errorf("the safepoint at offset %#x precedes its frame, which LLVM's stack map format cannot say", r.Offset)
		}
		locations := s.locations(f, r)
		if len(locations) > math.MaxUint16 {
			return fmt.Errorf("the safepoint at offset %#x has %d locations, and LLVM's stack map format holds %d",
				r.Offset, len(locations), math.MaxUint16)
		}
		s.excess += len(locations) - freeLocations
		if s.excess > maxExcessLocations {
			return fmt.Errorf("the module's safepoints would list over %d locations in LLVM's stack map format", maxExcessLocations)
		}
		site := Site{ID: r.ID, Offset: r.Offset, Locations: locations}
		if r.Patchpoint {
			live, roots := locations[statepointPrefix:][:len(f.DeoptOf(r))], locations[statepointPrefix+len(f.DeoptOf(r)):]
			entry.Sites = append(entry.Sites, Site{ID: r.ID, Offset: r.Offset - r.PatchBytes, Locations: live})
			if len(roots) == 0 {
				continue
			}
			site.ID = rootsID
		}
		entry.Sites = append(entry.Sites, site)
	}
	s.Entries = append(s.Entries, entry)
	return nil
}

func (s *Section) locations(f *Function, r *Record) []Location {
	constant := func(n int) Location { return Location{Kind: Constant, Size: 8, Offset: int32(n)} }
	pairs := f.PairsOf(r)
	all := make([]Location, 0, statepointPrefix+len(f.DeoptOf(r))+2*len(pairs)+2*len(f.ObjectRoots)+len(f.ObjectsOf(r)))
	all = append(all, constant(int(r.Convention)), constant(int(r.Flags)), constant(len(f.DeoptOf(r))))
	all = append(all, f.DeoptOf(r)...)
	for _, pair := range pairs {
		all = append(all, pair.Base, pair.Derived)
	}
	for _, root := range f.ObjectRoots {
		all = append(all, root, root)
	}
	all = append(all, f.ObjectsOf(r)...)
	for i := range all {
		all[i].Value = Integer
		if all[i].Kind == ConstantIndex {
			all[i].Offset = s.intern(f.Constants[all[i].Offset])
		}
	}
	return all
}

func (s *Section) intern(constant uint64) int32 {
	index, ok := s.constantIndex[constant]
	if !ok {
		if s.constantIndex == nil {
			s.constantIndex = map[uint64]int32{}
		}
		index = int32(len(s.Constants))
		s.Constants, s.constantIndex[constant] = append(s.Constants, constant), index
	}
	return index
}

// Statepoint splits the site's locations by role. It reports false if they do not have a statepoint's shape.
func (s *Site) Statepoint() (Statepoint, bool) {
	all := s.Locations
	if len(all) < statepointPrefix || slices.ContainsFunc(all[:statepointPrefix], isNoCount) {
		return Statepoint{}, false
	}
	convention, flags, deopt, rest := all[0].Offset, all[1].Offset, int(all[2].Offset), all[statepointPrefix:]
	if convention > math.MaxUint16 || flags > math.MaxUint8 || deopt > len(rest) {
		return Statepoint{}, false
	}
	point := Statepoint{Convention: uint16(convention), Flags: uint8(flags), Deopt: rest[:deopt:deopt]}
	// Nothing counts the pairs. They end where only the addresses of stack objects remain.
	rest = rest[deopt:]
	end := len(rest)
	for end > 0 && rest[end-1].Kind == Direct {
		end--
	}
	end += end % 2
	if end > len(rest) {
		return Statepoint{}, false
	}
	for pair := range slices.Chunk(rest[:end], 2) {
		point.Pairs = append(point.Pairs, Pair{Base: pair[0], Derived: pair[1]})
	}
	point.Objects = rest[end:]
	return point, true
}

func isNoCount(l Location) bool { return l.Kind != Constant || l.Offset < 0 }
