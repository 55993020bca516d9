//go:build !(linux && amd64)

package debug

// notifyGDB has nothing to tell where no code is loaded.
func notifyGDB(uint32, *gdbEntry, *gdbEntry) {}
