; Its frames could never be invalidated.
define void @f() "deopt-when"="missing" { ; ERROR: must name an i32 variable
  ret void
}
