; Constructors, the entry and destructors share their thread_local variables, whose references are roots.
; RUN: @main
; OUT: 6 20 30 42 7
@count = thread_local global i64 5
@table = internal thread_local(initialexec) constant [3 x i64] [i64 10, i64 20, i64 30], align 64
@last = internal thread_local alias i64, getelementptr (i64, ptr @table, i64 2)
@holder = thread_local global { i64, ptr addrspace(1) } zeroinitializer
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 0, ptr @increment, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 0, ptr @show, ptr null }]

declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)

define internal void @increment() {
  %address = call ptr @llvm.threadlocal.address.p0(ptr @count)
  %old = load i64, ptr %address
  %new = add i64 %old, 1
  store i64 %new, ptr %address
  ret void
}

define internal void @show() {
  %count = load i64, ptr @count
  call void @print_i64(i64 %count)
  ret void
}

define void @main() {
  call void @show()
  %second = load i64, ptr getelementptr (i64, ptr @table, i64 1)
  call void @print_i64(i64 %second)
  %third = load i64, ptr @last
  call void @print_i64(i64 %third)

  %object = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 42, ptr addrspace(1) %object
  %holder = call ptr @llvm.threadlocal.address.p0(ptr @holder)
  %field = getelementptr i64, ptr %holder, i64 1
  store ptr addrspace(1) %object, ptr %field
  call void @gc_collect()
  %moved = load ptr addrspace(1), ptr %field
  %kept = load i64, ptr addrspace(1) %moved
  call void @print_i64(i64 %kept)
  call void @increment()
  ret void
}
