; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

@program = internal unnamed_addr constant [57 x i8] c"\01\00\098\01\00\02\01\01\01\00\01\04\09/\01\02\00\01\03\02\02\01\01\07\09(\01\01\00\03\05\00\01\03\02\01\08\08\00\01\01\06\02\01\08\08\01\00\00\01\04\02\00\08\00\0A", align 16

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 57) #2
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body
  %call4 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #2
  store i64 %n, ptr addrspace(1) %call4, align 8, !tbaa !6
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 128) #2
  br label %for.cond.i

for.cond.i:                                       ; preds = %for.cond.i.backedge, %for.cond.cleanup
  %top.0.i = phi ptr addrspace(1) [ %call.i, %for.cond.cleanup ], [ %top.0.i.be, %for.cond.i.backedge ]
  %pc.0.i = phi ptr addrspace(1) [ %call, %for.cond.cleanup ], [ %pc.0.i.be, %for.cond.i.backedge ]
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr addrspace(1) %pc.0.i, i64 1
  %0 = load i8, ptr addrspace(1) %pc.0.i, align 1, !tbaa !8
  switch i8 %0, label %interpret.exit [
    i8 0, label %sw.bb.i
    i8 1, label %sw.bb4.i
    i8 2, label %sw.bb7.i
    i8 3, label %sw.bb12.i
    i8 4, label %sw.bb16.i
    i8 5, label %sw.bb20.i
    i8 6, label %sw.bb24.i
    i8 7, label %sw.bb25.i
    i8 8, label %sw.bb26.i
    i8 9, label %sw.bb28.i
  ]

sw.bb.i:                                          ; preds = %for.cond.i
  %incdec.ptr1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %pc.0.i, i64 2
  %1 = load i8, ptr addrspace(1) %incdec.ptr.i, align 1, !tbaa !8
  %conv2.i = zext i8 %1 to i64
  %incdec.ptr3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %top.0.i, i64 8
  store i64 %conv2.i, ptr addrspace(1) %incdec.ptr3.i, align 8, !tbaa !6
  br label %for.cond.i.backedge

sw.bb4.i:                                         ; preds = %for.cond.i
  %incdec.ptr5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %pc.0.i, i64 2
  %2 = load i8, ptr addrspace(1) %incdec.ptr.i, align 1, !tbaa !8
  %idxprom.i = zext i8 %2 to i64
  %arrayidx.i = getelementptr inbounds nuw i64, ptr addrspace(1) %call4, i64 %idxprom.i
  %3 = load i64, ptr addrspace(1) %arrayidx.i, align 8, !tbaa !6
  %incdec.ptr6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %top.0.i, i64 8
  store i64 %3, ptr addrspace(1) %incdec.ptr6.i, align 8, !tbaa !6
  br label %for.cond.i.backedge

sw.bb7.i:                                         ; preds = %for.cond.i
  %incdec.ptr8.i = getelementptr inbounds i8, ptr addrspace(1) %top.0.i, i64 -8
  %4 = load i64, ptr addrspace(1) %top.0.i, align 8, !tbaa !6
  %incdec.ptr9.i = getelementptr inbounds nuw i8, ptr addrspace(1) %pc.0.i, i64 2
  %5 = load i8, ptr addrspace(1) %incdec.ptr.i, align 1, !tbaa !8
  %idxprom10.i = zext i8 %5 to i64
  %arrayidx11.i = getelementptr inbounds nuw i64, ptr addrspace(1) %call4, i64 %idxprom10.i
  store i64 %4, ptr addrspace(1) %arrayidx11.i, align 8, !tbaa !6
  br label %for.cond.i.backedge

sw.bb12.i:                                        ; preds = %for.cond.i
  %incdec.ptr13.i = getelementptr inbounds i8, ptr addrspace(1) %top.0.i, i64 -8
  %6 = load i64, ptr addrspace(1) %top.0.i, align 8, !tbaa !6
  %7 = load i64, ptr addrspace(1) %incdec.ptr13.i, align 8, !tbaa !6
  %add.i = add i64 %7, %6
  store i64 %add.i, ptr addrspace(1) %incdec.ptr13.i, align 8, !tbaa !6
  br label %for.cond.i.backedge

sw.bb16.i:                                        ; preds = %for.cond.i
  %incdec.ptr17.i = getelementptr inbounds i8, ptr addrspace(1) %top.0.i, i64 -8
  %8 = load i64, ptr addrspace(1) %top.0.i, align 8, !tbaa !6
  %9 = load i64, ptr addrspace(1) %incdec.ptr17.i, align 8, !tbaa !6
  %sub.i = sub i64 %9, %8
  store i64 %sub.i, ptr addrspace(1) %incdec.ptr17.i, align 8, !tbaa !6
  br label %for.cond.i.backedge

sw.bb20.i:                                        ; preds = %for.cond.i
  %incdec.ptr21.i = getelementptr inbounds i8, ptr addrspace(1) %top.0.i, i64 -8
  %10 = load i64, ptr addrspace(1) %top.0.i, align 8, !tbaa !6
  %11 = load i64, ptr addrspace(1) %incdec.ptr21.i, align 8, !tbaa !6
  %mul.i = mul i64 %11, %10
  store i64 %mul.i, ptr addrspace(1) %incdec.ptr21.i, align 8, !tbaa !6
  br label %for.cond.i.backedge

sw.bb24.i:                                        ; preds = %for.cond.i
  %12 = load i64, ptr addrspace(1) %top.0.i, align 8, !tbaa !6
  %div.i = sdiv i64 %12, 2
  store i64 %div.i, ptr addrspace(1) %top.0.i, align 8, !tbaa !6
  br label %for.cond.i.backedge

sw.bb25.i:                                        ; preds = %for.cond.i
  %13 = load i64, ptr addrspace(1) %top.0.i, align 8, !tbaa !6
  %and.i = and i64 %13, 1
  store i64 %and.i, ptr addrspace(1) %top.0.i, align 8, !tbaa !6
  br label %for.cond.i.backedge

sw.bb26.i:                                        ; preds = %for.cond.i
  %14 = load i8, ptr addrspace(1) %incdec.ptr.i, align 1, !tbaa !8
  %idx.ext.i = zext i8 %14 to i64
  %add.ptr.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 %idx.ext.i
  br label %for.cond.i.backedge

sw.bb28.i:                                        ; preds = %for.cond.i
  %incdec.ptr29.i = getelementptr inbounds i8, ptr addrspace(1) %top.0.i, i64 -8
  %15 = load i64, ptr addrspace(1) %top.0.i, align 8, !tbaa !6
  %tobool.not.i = icmp eq i64 %15, 0
  br i1 %tobool.not.i, label %cond.false.i, label %cond.true.i

cond.true.i:                                      ; preds = %sw.bb28.i
  %add.ptr30.i = getelementptr inbounds nuw i8, ptr addrspace(1) %pc.0.i, i64 2
  br label %for.cond.i.backedge

cond.false.i:                                     ; preds = %sw.bb28.i
  %16 = load i8, ptr addrspace(1) %incdec.ptr.i, align 1, !tbaa !8
  %idx.ext32.i = zext i8 %16 to i64
  %add.ptr33.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 %idx.ext32.i
  br label %for.cond.i.backedge

for.cond.i.backedge:                              ; preds = %cond.false.i, %cond.true.i, %sw.bb26.i, %sw.bb25.i, %sw.bb24.i, %sw.bb20.i, %sw.bb16.i, %sw.bb12.i, %sw.bb7.i, %sw.bb4.i, %sw.bb.i
  %top.0.i.be = phi ptr addrspace(1) [ %incdec.ptr3.i, %sw.bb.i ], [ %incdec.ptr6.i, %sw.bb4.i ], [ %incdec.ptr8.i, %sw.bb7.i ], [ %incdec.ptr13.i, %sw.bb12.i ], [ %incdec.ptr17.i, %sw.bb16.i ], [ %incdec.ptr21.i, %sw.bb20.i ], [ %top.0.i, %sw.bb24.i ], [ %top.0.i, %sw.bb25.i ], [ %top.0.i, %sw.bb26.i ], [ %incdec.ptr29.i, %cond.false.i ], [ %incdec.ptr29.i, %cond.true.i ]
  %pc.0.i.be = phi ptr addrspace(1) [ %incdec.ptr1.i, %sw.bb.i ], [ %incdec.ptr5.i, %sw.bb4.i ], [ %incdec.ptr9.i, %sw.bb7.i ], [ %incdec.ptr.i, %sw.bb12.i ], [ %incdec.ptr.i, %sw.bb16.i ], [ %incdec.ptr.i, %sw.bb20.i ], [ %incdec.ptr.i, %sw.bb24.i ], [ %incdec.ptr.i, %sw.bb25.i ], [ %add.ptr.i, %sw.bb26.i ], [ %add.ptr33.i, %cond.false.i ], [ %add.ptr30.i, %cond.true.i ]
  br label %for.cond.i

interpret.exit:                                   ; preds = %for.cond.i
  %arrayidx6 = getelementptr inbounds nuw i8, ptr addrspace(1) %call4, i64 16
  %17 = load i64, ptr addrspace(1) %arrayidx6, align 8, !tbaa !6
  tail call void @print_i64(i64 noundef %17) #2
  ret void

for.body:                                         ; preds = %for.body, %entry
  %indvars.iv = phi i64 [ 0, %entry ], [ %indvars.iv.next.2, %for.body ]
  %arrayidx = getelementptr inbounds nuw i8, ptr @program, i64 %indvars.iv
  %18 = load i8, ptr %arrayidx, align 1, !tbaa !8
  %arrayidx3 = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 %indvars.iv
  store i8 %18, ptr addrspace(1) %arrayidx3, align 1, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr @program, i64 %indvars.iv.next
  %19 = load i8, ptr %arrayidx.1, align 1, !tbaa !8
  %arrayidx3.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 %indvars.iv.next
  store i8 %19, ptr addrspace(1) %arrayidx3.1, align 1, !tbaa !8
  %indvars.iv.next.1 = add nuw nsw i64 %indvars.iv, 2
  %arrayidx.2 = getelementptr inbounds nuw i8, ptr @program, i64 %indvars.iv.next.1
  %20 = load i8, ptr %arrayidx.2, align 1, !tbaa !8
  %arrayidx3.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 %indvars.iv.next.1
  store i8 %20, ptr addrspace(1) %arrayidx3.2, align 1, !tbaa !8
  %indvars.iv.next.2 = add nuw nsw i64 %indvars.iv, 3
  %exitcond.not.2 = icmp eq i64 %indvars.iv.next.2, 57
  br i1 %exitcond.not.2, label %for.cond.cleanup, label %for.body, !llvm.loop !9
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nobuiltin nounwind "no-builtins" }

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
!8 = !{!4, !4, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
