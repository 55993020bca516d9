@word = global i64 0

define void @f(ptr addrspace(1) %r) {
  store ptr addrspace(1) %r, ptr @word ; ERROR: a reference in @word cannot be tracked
  ret void
}
