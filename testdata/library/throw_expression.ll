; FLAGS: --library libc.so.6
declare void @__cxa_throw(ptr, ptr, ptr) ; ERROR: no C++ exception can pass through compiled code

define void @main() {
  call void @__cxa_throw(ptr null, ptr null, ptr null)
  unreachable
}
