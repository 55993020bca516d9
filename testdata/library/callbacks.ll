; C calls back, while the caller holds a reference. A callback may call Go, but a collection under it ends the program.
; FLAGS: --library libc.so.6
; RUN: @main
; OUT: 0 1 2 42
; RUN: @collects
; TRAP: under a call from foreign code
@numbers = global [2 x i64] [i64 2, i64 1]

declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)
declare void @qsort(ptr, i64, i64, ptr)

define internal i32 @compare(ptr %a, ptr %b) {
  call void @print_i64(i64 0)
  %x = load i64, ptr %a
  %y = load i64, ptr %b
  %order = call i32 @llvm.scmp.i32.i64(i64 %x, i64 %y)
  ret i32 %order
}

define void @main() {
  %object = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 42, ptr addrspace(1) %object
  call void @qsort(ptr @numbers, i64 2, i64 8, ptr @compare)
  call void @gc_collect()
  %first = load i64, ptr @numbers
  call void @print_i64(i64 %first)
  %second = load i64, ptr getelementptr (i64, ptr @numbers, i64 1)
  call void @print_i64(i64 %second)
  %kept = load i64, ptr addrspace(1) %object
  call void @print_i64(i64 %kept)
  ret void
}

define internal i32 @collect(ptr %a, ptr %b) {
  call void @gc_collect()
  ret i32 0
}

define void @collects() {
  call void @qsort(ptr @numbers, i64 2, i64 8, ptr @collect)
  ret void
}
