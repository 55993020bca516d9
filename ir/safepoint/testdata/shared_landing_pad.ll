; passes: rewrite-statepoints-for-gc
declare ptr addrspace(1) @next()

define ptr addrspace(1) @f(ptr addrspace(1) %a) gc "statepoint-example" personality ptr null {
entry:
  %b = invoke ptr addrspace(1) @next() to label %again unwind label %pad
again:
  %c = invoke ptr addrspace(1) @next() to label %done unwind label %pad
pad:
  %latest = phi ptr addrspace(1) [ %a, %entry ], [ %b, %again ]
  %exception = landingpad { ptr, i32 } cleanup
  br label %done
done:
  %result = phi ptr addrspace(1) [ %c, %again ], [ %latest, %pad ]
  ret ptr addrspace(1) %result
}
