; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

@program = internal constant [57 x i8] c"\01\00\098\01\00\02\01\01\01\00\01\04\09/\01\02\00\01\03\02\02\01\01\07\09(\01\01\00\03\05\00\01\03\02\01\08\08\00\01\01\06\02\01\08\08\01\00\00\01\04\02\00\08\00\0A", align 16

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %code = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %variables = alloca ptr addrspace(1), align 8
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %code) #3
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 57) #4
  store ptr addrspace(1) %call, ptr %code, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #3
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %conv = zext i32 %0 to i64
  %cmp = icmp ult i64 %conv, 57
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #3
  br label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom = zext i32 %1 to i64
  %arrayidx = getelementptr inbounds nuw [57 x i8], ptr @program, i64 0, i64 %idxprom
  %2 = load i8, ptr %arrayidx, align 1, !tbaa !11
  %3 = load ptr addrspace(1), ptr %code, align 8, !tbaa !8
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom2 = zext i32 %4 to i64
  %arrayidx3 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 %idxprom2
  store i8 %2, ptr addrspace(1) %arrayidx3, align 1, !tbaa !11
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %5, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !12

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %variables) #3
  %call4 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #4
  store ptr addrspace(1) %call4, ptr %variables, align 8, !tbaa !14
  %6 = load i64, ptr %n.addr, align 8, !tbaa !6
  %7 = load ptr addrspace(1), ptr %variables, align 8, !tbaa !14
  %arrayidx5 = getelementptr inbounds i64, ptr addrspace(1) %7, i64 0
  store i64 %6, ptr addrspace(1) %arrayidx5, align 8, !tbaa !6
  %8 = load ptr addrspace(1), ptr %code, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %variables, align 8, !tbaa !14
  call void @interpret(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %9) #4
  %10 = load ptr addrspace(1), ptr %variables, align 8, !tbaa !14
  %arrayidx6 = getelementptr inbounds i64, ptr addrspace(1) %10, i64 2
  %11 = load i64, ptr addrspace(1) %arrayidx6, align 8, !tbaa !6
  call void @print_i64(i64 noundef %11) #4
  call void @llvm.lifetime.end.p0(ptr %variables) #3
  call void @llvm.lifetime.end.p0(ptr %code) #3
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal void @interpret(ptr addrspace(1) noundef %code, ptr addrspace(1) noundef %variables) #0 gc "statepoint-example" {
entry:
  %code.addr = alloca ptr addrspace(1), align 8
  %variables.addr = alloca ptr addrspace(1), align 8
  %top = alloca ptr addrspace(1), align 8
  %pc = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %code, ptr %code.addr, align 8, !tbaa !8
  store ptr addrspace(1) %variables, ptr %variables.addr, align 8, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %top) #3
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 128) #4
  store ptr addrspace(1) %call, ptr %top, align 8, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %pc) #3
  %0 = load ptr addrspace(1), ptr %code.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %pc, align 8, !tbaa !8
  br label %for.cond

for.cond:                                         ; preds = %sw.epilog, %entry
  %1 = load ptr addrspace(1), ptr %pc, align 8, !tbaa !8
  %incdec.ptr = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i32 1
  store ptr addrspace(1) %incdec.ptr, ptr %pc, align 8, !tbaa !8
  %2 = load i8, ptr addrspace(1) %1, align 1, !tbaa !11
  %conv = zext i8 %2 to i32
  switch i32 %conv, label %sw.default [
    i32 0, label %sw.bb
    i32 1, label %sw.bb4
    i32 2, label %sw.bb7
    i32 3, label %sw.bb12
    i32 4, label %sw.bb16
    i32 5, label %sw.bb20
    i32 6, label %sw.bb24
    i32 7, label %sw.bb25
    i32 8, label %sw.bb26
    i32 9, label %sw.bb28
  ]

sw.bb:                                            ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %pc, align 8, !tbaa !8
  %incdec.ptr1 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i32 1
  store ptr addrspace(1) %incdec.ptr1, ptr %pc, align 8, !tbaa !8
  %4 = load i8, ptr addrspace(1) %3, align 1, !tbaa !11
  %conv2 = zext i8 %4 to i64
  %5 = load ptr addrspace(1), ptr %top, align 8, !tbaa !14
  %incdec.ptr3 = getelementptr inbounds nuw i64, ptr addrspace(1) %5, i32 1
  store ptr addrspace(1) %incdec.ptr3, ptr %top, align 8, !tbaa !14
  store i64 %conv2, ptr addrspace(1) %incdec.ptr3, align 8, !tbaa !6
  br label %sw.epilog

sw.bb4:                                           ; preds = %for.cond
  %6 = load ptr addrspace(1), ptr %variables.addr, align 8, !tbaa !14
  %7 = load ptr addrspace(1), ptr %pc, align 8, !tbaa !8
  %incdec.ptr5 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i32 1
  store ptr addrspace(1) %incdec.ptr5, ptr %pc, align 8, !tbaa !8
  %8 = load i8, ptr addrspace(1) %7, align 1, !tbaa !11
  %idxprom = zext i8 %8 to i64
  %arrayidx = getelementptr inbounds nuw i64, ptr addrspace(1) %6, i64 %idxprom
  %9 = load i64, ptr addrspace(1) %arrayidx, align 8, !tbaa !6
  %10 = load ptr addrspace(1), ptr %top, align 8, !tbaa !14
  %incdec.ptr6 = getelementptr inbounds nuw i64, ptr addrspace(1) %10, i32 1
  store ptr addrspace(1) %incdec.ptr6, ptr %top, align 8, !tbaa !14
  store i64 %9, ptr addrspace(1) %incdec.ptr6, align 8, !tbaa !6
  br label %sw.epilog

sw.bb7:                                           ; preds = %for.cond
  %11 = load ptr addrspace(1), ptr %top, align 8, !tbaa !14
  %incdec.ptr8 = getelementptr inbounds i64, ptr addrspace(1) %11, i32 -1
  store ptr addrspace(1) %incdec.ptr8, ptr %top, align 8, !tbaa !14
  %12 = load i64, ptr addrspace(1) %11, align 8, !tbaa !6
  %13 = load ptr addrspace(1), ptr %variables.addr, align 8, !tbaa !14
  %14 = load ptr addrspace(1), ptr %pc, align 8, !tbaa !8
  %incdec.ptr9 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 1
  store ptr addrspace(1) %incdec.ptr9, ptr %pc, align 8, !tbaa !8
  %15 = load i8, ptr addrspace(1) %14, align 1, !tbaa !11
  %idxprom10 = zext i8 %15 to i64
  %arrayidx11 = getelementptr inbounds nuw i64, ptr addrspace(1) %13, i64 %idxprom10
  store i64 %12, ptr addrspace(1) %arrayidx11, align 8, !tbaa !6
  br label %sw.epilog

sw.bb12:                                          ; preds = %for.cond
  %16 = load ptr addrspace(1), ptr %top, align 8, !tbaa !14
  %incdec.ptr13 = getelementptr inbounds i64, ptr addrspace(1) %16, i32 -1
  store ptr addrspace(1) %incdec.ptr13, ptr %top, align 8, !tbaa !14
  %17 = load ptr addrspace(1), ptr %top, align 8, !tbaa !14
  %arrayidx14 = getelementptr inbounds i64, ptr addrspace(1) %17, i64 1
  %18 = load i64, ptr addrspace(1) %arrayidx14, align 8, !tbaa !6
  %19 = load ptr addrspace(1), ptr %top, align 8, !tbaa !14
  %arrayidx15 = getelementptr inbounds i64, ptr addrspace(1) %19, i64 0
  %20 = load i64, ptr addrspace(1) %arrayidx15, align 8, !tbaa !6
  %add = add i64 %20, %18
  store i64 %add, ptr addrspace(1) %arrayidx15, align 8, !tbaa !6
  br label %sw.epilog

sw.bb16:                                          ; preds = %for.cond
  %21 = load ptr addrspace(1), ptr %top, align 8, !tbaa !14
  %incdec.ptr17 = getelementptr inbounds i64, ptr addrspace(1) %21, i32 -1
  store ptr addrspace(1) %incdec.ptr17, ptr %top, align 8, !tbaa !14
  %22 = load ptr addrspace(1), ptr %top, align 8, !tbaa !14
  %arrayidx18 = getelementptr inbounds i64, ptr addrspace(1) %22, i64 1
  %23 = load i64, ptr addrspace(1) %arrayidx18, align 8, !tbaa !6
  %24 = load ptr addrspace(1), ptr %top, align 8, !tbaa !14
  %arrayidx19 = getelementptr inbounds i64, ptr addrspace(1) %24, i64 0
  %25 = load i64, ptr addrspace(1) %arrayidx19, align 8, !tbaa !6
  %sub = sub i64 %25, %23
  store i64 %sub, ptr addrspace(1) %arrayidx19, align 8, !tbaa !6
  br label %sw.epilog

sw.bb20:                                          ; preds = %for.cond
  %26 = load ptr addrspace(1), ptr %top, align 8, !tbaa !14
  %incdec.ptr21 = getelementptr inbounds i64, ptr addrspace(1) %26, i32 -1
  store ptr addrspace(1) %incdec.ptr21, ptr %top, align 8, !tbaa !14
  %27 = load ptr addrspace(1), ptr %top, align 8, !tbaa !14
  %arrayidx22 = getelementptr inbounds i64, ptr addrspace(1) %27, i64 1
  %28 = load i64, ptr addrspace(1) %arrayidx22, align 8, !tbaa !6
  %29 = load ptr addrspace(1), ptr %top, align 8, !tbaa !14
  %arrayidx23 = getelementptr inbounds i64, ptr addrspace(1) %29, i64 0
  %30 = load i64, ptr addrspace(1) %arrayidx23, align 8, !tbaa !6
  %mul = mul i64 %30, %28
  store i64 %mul, ptr addrspace(1) %arrayidx23, align 8, !tbaa !6
  br label %sw.epilog

sw.bb24:                                          ; preds = %for.cond
  %31 = load ptr addrspace(1), ptr %top, align 8, !tbaa !14
  %32 = load i64, ptr addrspace(1) %31, align 8, !tbaa !6
  %div = sdiv i64 %32, 2
  store i64 %div, ptr addrspace(1) %31, align 8, !tbaa !6
  br label %sw.epilog

sw.bb25:                                          ; preds = %for.cond
  %33 = load ptr addrspace(1), ptr %top, align 8, !tbaa !14
  %34 = load i64, ptr addrspace(1) %33, align 8, !tbaa !6
  %and = and i64 %34, 1
  store i64 %and, ptr addrspace(1) %33, align 8, !tbaa !6
  br label %sw.epilog

sw.bb26:                                          ; preds = %for.cond
  %35 = load ptr addrspace(1), ptr %code.addr, align 8, !tbaa !8
  %36 = load ptr addrspace(1), ptr %pc, align 8, !tbaa !8
  %37 = load i8, ptr addrspace(1) %36, align 1, !tbaa !11
  %conv27 = zext i8 %37 to i32
  %idx.ext = sext i32 %conv27 to i64
  %add.ptr = getelementptr inbounds i8, ptr addrspace(1) %35, i64 %idx.ext
  store ptr addrspace(1) %add.ptr, ptr %pc, align 8, !tbaa !8
  br label %sw.epilog

sw.bb28:                                          ; preds = %for.cond
  %38 = load ptr addrspace(1), ptr %top, align 8, !tbaa !14
  %incdec.ptr29 = getelementptr inbounds i64, ptr addrspace(1) %38, i32 -1
  store ptr addrspace(1) %incdec.ptr29, ptr %top, align 8, !tbaa !14
  %39 = load i64, ptr addrspace(1) %38, align 8, !tbaa !6
  %tobool = icmp ne i64 %39, 0
  br i1 %tobool, label %cond.true, label %cond.false

cond.true:                                        ; preds = %sw.bb28
  %40 = load ptr addrspace(1), ptr %pc, align 8, !tbaa !8
  %add.ptr30 = getelementptr inbounds i8, ptr addrspace(1) %40, i64 1
  br label %cond.end

cond.false:                                       ; preds = %sw.bb28
  %41 = load ptr addrspace(1), ptr %code.addr, align 8, !tbaa !8
  %42 = load ptr addrspace(1), ptr %pc, align 8, !tbaa !8
  %43 = load i8, ptr addrspace(1) %42, align 1, !tbaa !11
  %conv31 = zext i8 %43 to i32
  %idx.ext32 = sext i32 %conv31 to i64
  %add.ptr33 = getelementptr inbounds i8, ptr addrspace(1) %41, i64 %idx.ext32
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %add.ptr30, %cond.true ], [ %add.ptr33, %cond.false ]
  store ptr addrspace(1) %cond, ptr %pc, align 8, !tbaa !8
  br label %sw.epilog

sw.default:                                       ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %pc) #3
  call void @llvm.lifetime.end.p0(ptr %top) #3
  ret void

sw.epilog:                                        ; preds = %cond.end, %sw.bb26, %sw.bb25, %sw.bb24, %sw.bb20, %sw.bb16, %sw.bb12, %sw.bb7, %sw.bb4, %sw.bb
  br label %for.cond
}

declare dso_local void @print_i64(i64 noundef) #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }
attributes #4 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"long", !4, i64 0}
!8 = !{!9, !9, i64 0}
!9 = !{!"p1 omnipotent char", !10, i64 0}
!10 = !{!"any pointer", !4, i64 0}
!11 = !{!4, !4, i64 0}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!15, !15, i64 0}
!15 = !{!"p1 long", !10, i64 0}
