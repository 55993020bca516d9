; Its address may be null.
@stale = extern_weak global i32
define void @f() "deopt-when"="stale" { ; ERROR: must name an i32 variable
  ret void
}
