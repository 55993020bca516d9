define ghccc void @use(ptr %p) noinline {
  store volatile i8 0, ptr %p
  ret void
}

define void @main(i32 %n) {
  %bytes = alloca i8, i32 %n
  call ghccc void @use(ptr %bytes) ; ERROR: ghccc takes the frame pointer
  ret void
}
