; FLAGS: --library libc.so.6
@errno = external global i32 ; ERROR: the definition of @errno is thread_local

define i32 @main() {
  %errno = load i32, ptr @errno
  ret i32 %errno
}
