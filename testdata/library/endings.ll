; Exit handlers run newest first and before destructors, and may collect. An abort is an error like any trap.
; FLAGS: --library libc.so.6
; RUN: @main
; OUT: 1 2 3
; RUN: @exits
; OUT: 1 2 3
; RUN: @exitsAtOnce
; RUN: @aborts
; TRAP: the program aborted
; TRAP: at @aborts
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @destructor, ptr null }]
@__dso_handle = external hidden global i8

declare void @gc_collect()
declare void @print_i64(i64)
declare i32 @atexit(ptr)
declare i32 @__cxa_atexit(ptr, ptr, ptr)
declare void @exit(i32)
declare void @_exit(i32)
declare void @abort()

define internal void @destructor() {
  call void @print_i64(i64 3)
  ret void
}

define internal void @older() {
  call void @gc_collect()
  call void @print_i64(i64 2)
  ret void
}

define internal void @newer(ptr %argument) {
  %number = ptrtoint ptr %argument to i64
  call void @print_i64(i64 %number)
  ret void
}

define void @main() {
  call i32 @atexit(ptr @older)
  call i32 @__cxa_atexit(ptr @newer, ptr inttoptr (i64 1 to ptr), ptr @__dso_handle)
  ret void
}

define void @exits() {
  call void @main()
  call void @exit(i32 0)
  unreachable
}

define void @exitsAtOnce() {
  call void @main()
  call void @_exit(i32 0)
  unreachable
}

define void @aborts() {
  call void @main()
  call void @abort()
  unreachable
}
