; A number must not become a reference on the way in.
declare void @llvm.experimental.guard(i1, ...)
define void @f(ptr addrspace(1) %o) {
  call void (i1, ...) @llvm.experimental.guard(i1 true) "statepoint-id"="1" [ "deopt"(ptr addrspace(1) %o) ]
  ret void
}
define void @g() {
  call void @f(ptr addrspace(1) null) "deopt-entry"="1" [ "deopt"(i64 8) ] ; ERROR: must have the types of the guard's
  ret void
}
