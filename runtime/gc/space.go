package gc

const (
	pageBytes     = 4 << 10
	hugePageBytes = 2 << 20
	// smallPageBytes of each space lie before its first huge page, so that a small heap never zeroes one.
	smallPageBytes = 256 << 10
	// stressDrift is how far a space's objects wander under stress before their addresses recur.
	stressDrift = 64 << 10
	// spaceSlack is the address space that a space takes beyond its size.
	spaceSlack = 2 * hugePageBytes
)

func roundUp(a, unit Address) Address { return (a + unit - 1) &^ (unit - 1) }

// A Space is memory that fills from one end: objects and unused parts of buffers lie from Start
// up to Top, and there is room up to End. Its collector moves Top as it likes.
type Space struct {
	Start, Top, End Address

	bounds  Range
	touched Address // No page beyond this and Top is resident.
	stress  bool
}

// Bounds returns all the addresses that s can ever use. Those of spaces made in turn ascend.
func (s *Space) Bounds() Range { return s.bounds }

// Used returns the part that holds objects.
func (s *Space) Used() Range { return Range{s.Start, s.Top} }

// Room returns how many bytes are left.
func (s *Space) Room() uint64 { return uint64(max(s.End, s.Top) - s.Top) }

// Take returns the next block of least to most bytes, or an empty one.
func (s *Space) Take(least, most uint64) Range {
	if s.Room() < least {
		return Range{}
	}
	start := s.Top
	s.Top = start.Plus(min(most, s.Room()))
	return Range{start, s.Top}
}

// Charge gives up room for an object that lives elsewhere, and reports whether there was enough.
func (s *Space) Charge(bytes uint64) bool {
	if s.Room() < bytes {
		return false
	}
	s.End -= Address(bytes)
	return true
}

// Resize sets End so that s holds that many bytes in all.
func (s *Space) Resize(bytes uint64) {
	s.End = min(s.Start.Plus(bytes&^(WordBytes-1)), s.bounds.End)
}

// Truncate discards what lies from top on.
func (s *Space) Truncate(top Address) { s.touched, s.Top = max(s.touched, s.Top), top }

// Clear discards all objects and leaves no room. Under stress it
// also poisons them, and makes the next objects start elsewhere.
func (s *Space) Clear() {
	start := s.bounds.Start
	if s.stress {
		s.Used().Poison()
		start += (s.Top - start) % stressDrift
	}
	s.Truncate(start)
	s.Start, s.End = start, start
}

// Trim gives back the memory beyond s's objects and its first keep bytes.
func (s *Space) Trim(keep uint64) {
	if end := max(s.Top, s.Start.Plus(keep)); end < s.touched {
		Range{end, roundUp(s.touched, hugePageBytes)}.Release()
		s.touched = end
	}
}

func (s *Space) resident() uint64 { return uint64(max(s.touched, s.Top) - s.bounds.Start) }

// A Region is memory for objects in any order, as in blocks or free lists. The heap never walks it.
type Region struct {
	Range
	// Used and Resident are for the collector to keep, while the heap is locked. [Stats] says what they count.
	Used, Resident uint64
}

// Poison overwrites old copies under stress, and the words that code must yet store. It faults as an address and is absurd as a header.
const Poison = 0xABABABABABABABAB

// Poison fills r with [Poison].
func (r Range) Poison() {
	for a := r.Start; a < r.End; a += WordBytes {
		*a.Word() = Poison
	}
}
