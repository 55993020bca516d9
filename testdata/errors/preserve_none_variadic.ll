define preserve_nonecc void @main(...) { ; ERROR: a preserve_nonecc function cannot be variadic
  ret void
}
