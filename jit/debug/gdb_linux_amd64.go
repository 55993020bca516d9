package debug

// notifyGDB fills in the descriptor, and calls the function on which GDB keeps a breakpoint.
func notifyGDB(action uint32, entry, first *gdbEntry)
