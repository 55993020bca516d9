package target

// A Convention says where a call's arguments and results are, and what the call leaves alone.
type Convention struct {
	Name          string // LLVM's.
	Args, Results Passing
	Preserved     RegSet // The callee-saved registers, but for those that a function has results in.
	// Frameless says that the callee takes the stack at any alignment, so a caller needs no frame for it.
	Frameless bool
}

// A Passing says where a list of values goes. Each takes the next register of its class while
// there is one, and the rest take slots in memory, in order.
type Passing struct {
	Regs  [NumClasses][]Reg
	Rest  Place // OnStack or InContext.
	Start int32 // The offset of the first slot.
}

// A Place is a kind of home for an argument or a result.
type Place uint8

// The places.
const (
	InRegister Place = iota
	OnStack          // Offsets count up from the stack pointer, as it is just before the call.
	InContext        // Offsets count from the start of the thread's context.
)

// A Location is the home of one argument or result.
type Location struct {
	Place  Place
	Reg    Reg   // If it is InRegister.
	Offset int32 // If it is not.
}

// An Assigner gives the values of one list their locations, in turn.
// Callers, callees and Go all use it, and so agree.
type Assigner struct {
	machine *Machine
	passing *Passing
	used    [NumClasses]int32
	bytes   int32
}

// Assign starts a list of arguments or results.
func (m *Machine) Assign(p *Passing) Assigner { return Assigner{machine: m, passing: p} }

// Next places a value of that many bytes.
func (a *Assigner) Next(class Class, bytes int32) Location {
	if a.Left(class) == 0 {
		return a.NextInMemory(bytes)
	}
	a.used[class]++
	return Location{Place: InRegister, Reg: a.passing.Regs[class][a.used[class]-1]}
}

// NextInMemory places a value that takes no register even if one is left. Its slot is aligned to its size.
func (a *Assigner) NextInMemory(bytes int32) Location {
	size := a.machine.SlotBytes(bytes)
	offset := (a.bytes + size - 1) &^ (size - 1)
	a.bytes = offset + size
	return Location{Place: a.passing.Rest, Offset: a.passing.Start + offset}
}

// Used returns how many registers of a class are taken.
func (a *Assigner) Used(class Class) int { return int(a.used[class]) }

// Left returns how many registers of a class are not.
func (a *Assigner) Left(class Class) int { return len(a.passing.Regs[class]) - a.Used(class) }

// Bytes returns how much the values so far take of the stack, or of the context.
func (a *Assigner) Bytes(place Place) int32 {
	if place != a.passing.Rest {
		return 0
	}
	return a.bytes
}
