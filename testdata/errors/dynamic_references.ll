define void @f(i64 %n) {
  %row = alloca ptr addrspace(1), i64 %n ; ERROR: a dynamic alloca cannot hold references
  ret void
}
