define void @f(ptr addrspace(1) %r, ...) {
  call void (ptr addrspace(1), ...) @f(ptr addrspace(1) %r, ptr addrspace(1) %r) ; ERROR: a reference cannot be a variadic argument
  ret void
}
