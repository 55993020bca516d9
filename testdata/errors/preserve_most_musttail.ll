define preserve_mostcc void @main(ptr %next) {
  musttail call preserve_mostcc void %next(ptr %next) ; ERROR: a musttail call cannot be preserve_mostcc
  ret void
}
