package abi

// LocalsDistance is the word of a thread's context that leads from the address of any thread_local variable to the thread's own copy.
const LocalsDistance = Overflow - 8
