// Package managed describes the code that a collector or a GC strategy has the compiler inline.
package managed

// Fragments are a collector's fast paths. They are read at their first use, and must not change after it.
type Fragments struct {
	// Text is LLVM IR that defines @allocate, and whichever of the others the collector needs:
	//
	//	i64 @allocate(i64 %size, i64 %header)
	//	i64 @allocate_raw(i64 %size, i64 %header)
	//	ptr addrspace(1) @read(ptr addrspace(1) %slot, ptr addrspace(1) %loaded)
	//	void @write(ptr addrspace(1) %slot, ptr addrspace(1) %stored)
	//	void @copy(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 %bytes)
	//
	// @allocate returns the address one word into a zeroed block, or the result of
	// @stillpoint.allocate_slow(i64 %header); a size of 512 KiB or more must go that way. @allocate_raw need
	// not zero: it is for small objects that the code fills at once. @read follows each load of a reference
	// from the heap, @write precedes each store, and @copy each bulk copy. Atomics get both @read and @write.
	//
	// @read and @write may take one more i64, and @copy two: the addresses of the headers of their pointers'
	// objects, or zero where there is none. Such a @copy is skipped if it would overwrite only plain bytes of an object.
	//
	// Fragments may call @stillpoint.thread(), the leaf @stillpoint.barrier_slow(i64, ...), functions defined above
	// them, and constant addresses. They have no loops, and make volatile each access to what a collection changes.
	Text string
	// EveryStore keeps the barriers that are otherwise dropped: for stores of constants, for stores
	// into an object with no safepoint since its allocation, and for fills and untyped stores of numbers, as a @copy from null.
	EveryStore bool
	// Indivisible says that a block from @allocate cannot be cut into several objects.
	Indivisible bool
}

// A Strategy says how GC transitions are lowered. It is read at its first use, and must not change after it.
type Strategy struct {
	// Text is LLVM IR that may define void @start and void @end, to be inlined before and after the call. Their
	// parameters are the first of the transition's arguments. They may call what [Fragments] may, but for the slow paths.
	Text string
	// StartCode and EndCode are machine code to place between those and the call. It finds the
	// transition's arguments in System V's registers, and may change the caller-saved ones.
	StartCode, EndCode []byte
	// StayManaged keeps the thread in managed code during the call, so that collections wait for it.
	StayManaged bool
}
