declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()

define ptr addrspace(1) @element(ptr addrspace(1) %array, i64 %i) {
  %at = getelementptr i64, ptr addrspace(1) %array, i64 %i
  ret ptr addrspace(1) %at ; ERROR: the middle of an object is live in @main
}

define void @main() {
  %array = call ptr addrspace(1) @gc_alloc(i64 0, i64 32)
  %at = call ptr addrspace(1) @element(ptr addrspace(1) %array, i64 2)
  call void @gc_collect()
  store i64 1, ptr addrspace(1) %at
  ret void
}
