; A collector of the program's own walks the chain, and moves its objects. Returns, throws and tail calls each unlink a frame.
; RUN: @main
; OUT: 1 0 7 2 1 99 5 0 8 2 1 99 6 1 42
; RUN: @unwinds
; OUT: 1 0 0 1 0 0
@llvm_gc_root_chain = external global ptr
@tag = constant i64 99

declare void @llvm.gcroot(ptr, ptr)
declare ptr @llvm.gcread(ptr, ptr)
declare void @llvm.gcwrite(ptr, ptr, ptr)
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @gc_throw(ptr addrspace(1))
declare void @print_i64(i64)
declare i32 @personality(...)

; For each frame it prints the counts, the first metadata if there is any, and the first root, which it then moves on by one.
define internal void @visit() noinline {
entry:
  %first = load ptr, ptr @llvm_gc_root_chain
  br label %test
test:
  %frame = phi ptr [ %first, %entry ], [ %next, %roots ]
  %done = icmp eq ptr %frame, null
  br i1 %done, label %exit, label %counts
counts:
  %mapField = getelementptr ptr, ptr %frame, i64 1
  %map = load ptr, ptr %mapField
  %both = load i64, ptr %map
  %count = and i64 %both, 4294967295
  %described = lshr i64 %both, 32
  call void @print_i64(i64 %count)
  call void @print_i64(i64 %described)
  %any = icmp ne i64 %described, 0
  br i1 %any, label %describe, label %roots
describe:
  %metadataField = getelementptr ptr, ptr %map, i64 1
  %metadata = load ptr, ptr %metadataField
  %tag = load i64, ptr %metadata
  call void @print_i64(i64 %tag)
  br label %roots
roots:
  %root = getelementptr ptr, ptr %frame, i64 2
  %object = load ptr, ptr %root
  %address = ptrtoint ptr %object to i64
  call void @print_i64(i64 %address)
  %moved = getelementptr i8, ptr %object, i64 1
  %isNull = icmp eq ptr %object, null
  %kept = select i1 %isNull, ptr null, ptr %moved
  store ptr %kept, ptr %root
  %next = load ptr, ptr %frame
  br label %test
exit:
  ret void
}

define internal void @inner() gc "shadow-stack" {
  %root = alloca ptr
  call void @llvm.gcroot(ptr %root, ptr null)
  call void @llvm.gcwrite(ptr inttoptr (i64 7 to ptr), ptr null, ptr %root)
  call void @visit()
  call void @print_i64(i64 0)
  %moved = call ptr @llvm.gcread(ptr null, ptr %root)
  %address = ptrtoint ptr %moved to i64
  call void @print_i64(i64 %address)
  musttail call void @visit()
  ret void
}

define void @main() gc "shadow-stack" {
  %ours = alloca ptr addrspace(1)
  %theirs = alloca ptr
  call void @llvm.gcroot(ptr %ours, ptr null)
  call void @llvm.gcroot(ptr %theirs, ptr @tag)
  store ptr inttoptr (i64 5 to ptr), ptr %theirs
  %object = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 42, ptr addrspace(1) %object
  store ptr addrspace(1) %object, ptr %ours
  call void @inner()
  call void @gc_collect()
  %moved = load ptr, ptr %theirs
  %twice = icmp eq ptr %moved, inttoptr (i64 7 to ptr)
  %one = zext i1 %twice to i64
  call void @print_i64(i64 %one)
  %reloaded = load ptr addrspace(1), ptr %ours
  %kept = load i64, ptr addrspace(1) %reloaded
  call void @print_i64(i64 %kept)
  ret void
}

define internal void @throws() gc "shadow-stack" {
  %root = alloca ptr
  call void @llvm.gcroot(ptr %root, ptr @tag)
  call void @gc_throw(ptr addrspace(1) null)
  unreachable
}

define internal void @resumes() gc "shadow-stack" personality ptr @personality {
  %root = alloca ptr
  call void @llvm.gcroot(ptr %root, ptr null)
  invoke void @throws() to label %never unwind label %pad
never:
  unreachable
pad:
  %caught = landingpad { ptr, i32 } cleanup
  call void @visit()
  call void @visit()
  resume { ptr, i32 } %caught
}

define void @unwinds() personality ptr @personality {
  invoke void @resumes() to label %never unwind label %pad
never:
  unreachable
pad:
  %caught = landingpad { ptr, i32 } cleanup
  call void @visit()
  ret void
}
