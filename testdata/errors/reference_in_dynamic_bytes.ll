define void @f(i64 %n, ptr addrspace(1) %r) {
  %bytes = alloca i8, i64 %n
  store ptr addrspace(1) %r, ptr %bytes ; ERROR: a reference in a dynamic alloca
  ret void
}
