define void @main(ptr %f) {
  call preserve_nonecc void %f() [ "gc-transition"() ] ; ERROR: a preserve_nonecc call cannot have a GC transition
  ret void
}
