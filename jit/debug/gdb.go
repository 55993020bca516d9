package debug

import (
	"sync"

	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/objfile"
)

// GDB gives a debugger the names, unwind tables and source lines of generated code, through GDB's
// JIT interface. The debugger may attach at any time. It is safe for concurrent use.
type GDB struct{}

// A gdbEntry is GDB's jit_code_entry, with an ELF file as its symbol file.
type gdbEntry struct {
	next, previous *gdbEntry
	image          *byte
	size           uint64
}

// The values of GDB's jit_actions_t.
const (
	gdbRegister = iota + 1
	gdbUnregister
)

// gdbList is the process's one list of entries. It keeps them alive, as GDB's descriptor cannot.
var gdbList struct {
	sync.Mutex
	first  *gdbEntry
	byCode map[*jit.Code]*gdbEntry
}

// Loaded describes the code to the debugger.
func (GDB) Loaded(code *jit.Code) {
	image := objfile.DebugImage(code)
	list := &gdbList
	list.Lock()
	defer list.Unlock()
	entry := &gdbEntry{next: list.first, image: &image[0], size: uint64(len(image))}
	if entry.next != nil {
		entry.next.previous = entry
	}
	if list.byCode == nil {
		list.byCode = map[*jit.Code]*gdbEntry{}
	}
	list.first, list.byCode[code] = entry, entry
	notifyGDB(gdbRegister, entry, list.first)
}

// Freed makes the debugger forget the code.
func (GDB) Freed(code *jit.Code) {
	list := &gdbList
	list.Lock()
	defer list.Unlock()
	entry := list.byCode[code]
	if entry == nil {
		return
	}
	if entry.next != nil {
		entry.next.previous = entry.previous
	}
	if entry.previous != nil {
		entry.previous.next = entry.next
	} else {
		list.first = entry.next
	}
	notifyGDB(gdbUnregister, entry, list.first)
	delete(list.byCode, code)
}
