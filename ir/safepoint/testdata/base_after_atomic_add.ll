; The slot comes to point into its object, and LLVM's form would take that for the object's start.
; passes: rewrite-statepoints-for-gc
; error: cannot ask for the base
declare ptr addrspace(1) @llvm.experimental.gc.get.pointer.base.p1.p1(ptr addrspace(1))

define ptr addrspace(1) @f(ptr addrspace(1) %holder) gc "statepoint-example" {
  atomicrmw add ptr addrspace(1) %holder, i64 8 seq_cst
  %inside = load ptr addrspace(1), ptr addrspace(1) %holder
  %base = call ptr addrspace(1) @llvm.experimental.gc.get.pointer.base.p1.p1(ptr addrspace(1) %inside)
  ret ptr addrspace(1) %base
}
