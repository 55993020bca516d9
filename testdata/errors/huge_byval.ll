define void @f(ptr byval([100000000 x i8]) %p) { ; ERROR: bytes on the stack
  ret void
}
