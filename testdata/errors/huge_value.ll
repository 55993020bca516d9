define void @f(ptr %p) {
  %a = load [1000000000 x [1000 x i8]], ptr %p ; ERROR: at most 1024 scalars
  ret void
}
