; Explicit statepoints whose derived pointer has a base that only gc.relocate states, across a call and an unwind edge.
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)
declare void @gc_throw(ptr addrspace(1))
declare ptr addrspace(1) @gc_caught()
declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)
declare ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token, i32, i32)
declare ptr addrspace(1) @llvm.experimental.gc.result.p1(token)

define ptr addrspace(1) @box(i64 %value) noinline gc "statepoint-example" {
  %cell = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 %value, ptr addrspace(1) %cell
  ret ptr addrspace(1) %cell
}

define void @show(ptr addrspace(1) %cell) noinline gc "statepoint-example" {
  %value = load i64, ptr addrspace(1) %cell
  call void @print_i64(i64 %value)
  ret void
}

define void @fail() noinline gc "statepoint-example" {
  call void @gc_collect()
  call void @gc_throw(ptr addrspace(1) null)
  unreachable
}

define void @run(i64 %n) gc "statepoint-example" personality ptr null {
  %made = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(ptr addrspace(1) (i64, i64)) @gc_alloc, i32 2, i32 0, i64 0, i64 32, i32 0, i32 0)
  %base = call ptr addrspace(1) @llvm.experimental.gc.result.p1(token %made)
  %address = ptrtoint ptr addrspace(1) %base to i64
  %past = add i64 %address, 16
  %field = inttoptr i64 %past to ptr addrspace(1)
  store i64 %n, ptr addrspace(1) %field
  %first = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 1, i32 0, ptr elementtype(void ()) @gc_collect, i32 0, i32 0, i32 0, i32 0) ["gc-live"(ptr addrspace(1) %base, ptr addrspace(1) %field)]
  %base1 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %first, i32 0, i32 0)
  %field1 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %first, i32 0, i32 1)
  %second = invoke token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 2, i32 0, ptr elementtype(void ()) @fail, i32 0, i32 0, i32 0, i32 0) ["gc-live"(ptr addrspace(1) %field1, ptr addrspace(1) %base1)]
      to label %never unwind label %caught
never:
  unreachable
caught:
  %pad = landingpad token cleanup
  %field2 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %pad, i32 1, i32 0)
  %value = load i64, ptr addrspace(1) %field2
  call void @print_i64(i64 %value)
  ret void
}
