package abi

// LocalsDistance is the word of a thread's context that leads from the address of any thread_local variable to the thread's own copy.
const LocalsDistance = Overflow - 8

// LocalInLibrary is set in the address of a declared thread_local variable that turns out to be a C library's.
// Without that bit, the address is of a thread_local word which points at the variable.
const LocalInLibrary = -1 << 63
