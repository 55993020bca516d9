package thread

// A trace follows frames by their depths. That needs no stack map, so unlike a walk it can start
// at any instruction, and it passes leaf calls.

import (
	"iter"

	"github.com/stillpoint/stillpoint/stackmap"
)

// MaxTrace is the most frames that a trace keeps.
const MaxTrace = 64

// A position is where a trace has got to: an address within an instruction, with RSP and RBP as they are before it.
type position struct{ pc, sp, bp uintptr }

// trace lists the frames of every segment that is waiting for Go.
func (s *Stack) trace() []uintptr { return s.appendStopped(nil) }

// traceFault also lists those of the segment that faulted.
func (s *Stack) traceFault(f fault) []uintptr {
	if s.inner.exit != 0 { // It was beyond the gate.
		return s.trace()
	}
	return s.appendStopped(s.appendFrames(nil, &s.inner, position{f.pc, f.sp, f.bp}))
}

func (s *Stack) appendStopped(trace []uintptr) []uintptr {
	seen := 0 // Segments with no frames must not make a trace slow.
	for g := range s.segments() {
		if exit := g.exitFrame(); exit != nil {
			trace = s.appendFrames(trace, g, exit.position())
		}
		seen++
		if seen == MaxTrace {
			break
		}
	}
	return trace
}

func (f *exitFrame) position() position {
	return position{f.returnAddress - 1, f.callerSP(), uintptr(f.Ints[framePointer])}
}

func (s *Stack) appendFrames(trace []uintptr, g *segment, start position) []uintptr {
	for _, p := range s.positions(g, start) {
		if len(trace) == MaxTrace {
			break
		}
		trace = append(trace, p.pc)
	}
	return trace
}

// positions yields the frames of a segment, from the one at p outward.
func (s *Stack) positions(g *segment, p position) iter.Seq2[*Code, position] {
	return func(yield func(*Code, position) bool) {
		p = s.nearestCode(g, p)
		var code *Code
		var depth int32
		for last := (position{}); ; {
			if p.pc != last.pc { // Recursion needs no look-up.
				if code = s.code.at(p.pc); code != nil {
					depth = code.Maps.DepthAt(uint32(p.pc - code.Address))
				}
			}
			if code == nil || !yield(code, p) {
				return
			}
			last = p
			returnAddress := p.sp + uintptr(depth)
			if depth == stackmap.FromRBP {
				returnAddress = p.bp + 8
			}
			if returnAddress < s.bottom+8 || returnAddress >= s.top {
				return
			}
			if depth != 0 && code.Maps.Frame.Saved&1 != 0 { // RBP is the first to be pushed.
				p.bp = *at[uintptr](returnAddress - 8)
			}
			p.pc, p.sp = *at[uintptr](returnAddress)-1, returnAddress+8
		}
	}
}

// nearestCode finds where to start. Outside generated code, as in memmove or after a null call, the nearest return address into it must do.
func (s *Stack) nearestCode(g *segment, p position) position {
	const searchBytes = 1024
	end := min(p.sp+searchBytes, g.entrySP)
	for word := max(p.sp, s.bottom); s.code.at(p.pc) == nil && word < end; word += 8 {
		p.pc, p.sp = *at[uintptr](word)-1, word+8
	}
	return p
}
