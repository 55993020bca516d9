; A program may name what cannot work here, and install a signal handler. It fails only if it comes to need one.
; FLAGS: --library libc.so.6
; RUN: @forks
; TRAP: @fork is not supported
; RUN: @throws
; TRAP: no C++ exception can pass through compiled code
; RUN: @installs
; RETURNS: true
; RUN: @raises
; TRAP: from a signal handler
; RUN: @waits
; TRAP: from a signal handler
declare void @print_i64(i64)
declare i32 @fork()
declare void @_ZSt20__throw_length_errorPKc(ptr)
declare void @__cxa_throw(ptr, ptr, ptr)
declare ptr @signal(i32, ptr)
declare i32 @raise(i32)
declare i32 @sleep(i32)

define void @forks() {
  call i32 @fork()
  ret void
}

define void @throws() {
  call void @_ZSt20__throw_length_errorPKc(ptr null)
  unreachable
}

define internal void @handler(i32 %signal) {
  call void @print_i64(i64 1)
  ret void
}

define i1 @installs() {
  call ptr @signal(i32 10, ptr @handler)
  %old = call ptr @signal(i32 10, ptr @handler)
  %same = icmp eq ptr %old, @handler
  ret i1 %same
}

define void @raises() {
  call i1 @installs()
  call i32 @raise(i32 10)
  call void @print_i64(i64 2)
  ret void
}

define void @waits() {
  call i1 @installs()
  call i32 @raise(i32 10)
  call i32 @sleep(i32 600) "gc-leaf-function"
  ret void
}
