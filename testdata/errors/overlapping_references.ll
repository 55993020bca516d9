define void @f(ptr addrspace(1) %r) {
  %bytes = alloca [16 x i8]
  store ptr addrspace(1) %r, ptr %bytes
  %inside = getelementptr i8, ptr %bytes, i64 4
  store ptr addrspace(1) %r, ptr %inside ; ERROR: references overlap
  ret void
}
