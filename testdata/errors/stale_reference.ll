declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()

define i64 @main() gc "statepoint-example" {
  %cell = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  %token = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @gc_collect, i32 0, i32 0, i32 0, i32 0)
  %value = load i64, ptr addrspace(1) %cell ; ERROR: unrelocated
  ret i64 %value
}
