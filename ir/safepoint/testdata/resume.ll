; passes: rewrite-statepoints-for-gc
; error: LLVM cannot relocate references on an unwind edge
declare void @use(ptr addrspace(1))

define void @f(ptr addrspace(1) %a) gc "statepoint-example" personality ptr null {
  invoke void @use(ptr addrspace(1) null) to label %done unwind label %pad
pad:
  %exception = landingpad { ptr, i32 } cleanup
  call void @use(ptr addrspace(1) %a)
  resume { ptr, i32 } %exception
done:
  ret void
}
