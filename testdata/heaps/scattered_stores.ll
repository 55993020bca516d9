; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #4
  store i64 83, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %conv = trunc i64 %n to i32
  %cmp.i = icmp slt i32 %conv, 0
  br i1 %cmp.i, label %if.then.i, label %new_refs.exit

if.then.i:                                        ; preds = %entry
  tail call void @llvm.trap()
  unreachable

new_refs.exit:                                    ; preds = %entry
  %conv.i = and i64 %n, 2147483647
  %call.i24 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i, i64 noundef 0) #4
  %call1.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #4
  store ptr addrspace(1) %call.i24, ptr addrspace(1) %call1.i, align 8, !tbaa !9
  %length3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 8
  store i32 %conv, ptr addrspace(1) %length3.i, align 8, !tbaa !13
  %cmp47.not = icmp eq i32 %conv, 0
  br i1 %cmp47.not, label %for.cond7.preheader, label %for.body

for.cond7.preheader:                              ; preds = %checked.exit, %new_refs.exit
  %0 = phi i32 [ 0, %new_refs.exit ], [ %2, %checked.exit ]
  %cmp849 = icmp sgt i64 %n, 0
  br i1 %cmp849, label %for.body11, label %for.cond32.preheader

for.body:                                         ; preds = %new_refs.exit, %checked.exit
  %indvars.iv = phi i64 [ %indvars.iv.next, %checked.exit ], [ 0, %new_refs.exit ]
  %1 = trunc nuw nsw i64 %indvars.iv to i32
  %rem.urem = urem i32 %1, 1000
  %conv3 = zext nneg i32 %rem.urem to i64
  %call.i25 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #4
  store i64 %conv3, ptr addrspace(1) %call.i25, align 8, !tbaa !14
  %version2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i25, i64 8
  store i64 0, ptr addrspace(1) %version2.i, align 8, !tbaa !16
  %2 = load i32, ptr addrspace(1) %length3.i, align 8, !tbaa !13
  %3 = zext i32 %2 to i64
  %cmp.not.i = icmp samesign ult i64 %indvars.iv, %3
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i26

if.then.i26:                                      ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %for.body
  %4 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !9
  %arrayidx = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %4, i64 %indvars.iv
  store ptr addrspace(1) %call.i25, ptr addrspace(1) %arrayidx, align 8, !tbaa !17
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %5 = sext i32 %2 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %5
  br i1 %cmp, label %for.body, label %for.cond7.preheader, !llvm.loop !18

for.cond32.preheader:                             ; preds = %checked.exit41, %for.cond7.preheader
  %6 = phi i32 [ %0, %for.cond7.preheader ], [ %15, %checked.exit41 ]
  %cmp3451 = icmp sgt i32 %6, 0
  br i1 %cmp3451, label %for.body37.lr.ph, label %for.cond.cleanup36

for.body37.lr.ph:                                 ; preds = %for.cond32.preheader
  %7 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !9
  %wide.trip.count = zext nneg i32 %6 to i64
  %xtraiter = and i64 %wide.trip.count, 1
  %8 = icmp eq i32 %6, 1
  br i1 %8, label %checked.exit44.epil.preheader, label %for.body37.lr.ph.new

for.body37.lr.ph.new:                             ; preds = %for.body37.lr.ph
  %unroll_iter = and i64 %wide.trip.count, 2147483646
  br label %checked.exit44

for.body11:                                       ; preds = %for.cond7.preheader, %checked.exit41
  %9 = phi i32 [ %15, %checked.exit41 ], [ %0, %for.cond7.preheader ]
  %update.050 = phi i64 [ %inc29, %checked.exit41 ], [ 0, %for.cond7.preheader ]
  %10 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i = mul i64 %10, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  %shr.i = lshr i64 %add.i.i, 32
  %conv.i27 = sext i32 %9 to i64
  %mul.i = mul nsw i64 %shr.i, %conv.i27
  %shr3.i = lshr i64 %mul.i, 32
  %conv4.i = trunc nuw i64 %shr3.i to i32
  %cmp.not.i28 = icmp ugt i32 %9, %conv4.i
  br i1 %cmp.not.i28, label %checked.exit30, label %if.then.i29

if.then.i29:                                      ; preds = %for.body11
  tail call void @llvm.trap()
  unreachable

checked.exit30:                                   ; preds = %for.body11
  %11 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !9
  %idxprom17 = ashr i64 %mul.i, 32
  %arrayidx18 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %11, i64 %idxprom17
  %12 = load ptr addrspace(1), ptr addrspace(1) %arrayidx18, align 8, !tbaa !17
  %13 = load i64, ptr addrspace(1) %12, align 8, !tbaa !14
  %mul.i.i31 = mul i64 %add.i.i, 6364136223846793005
  %add.i.i32 = add i64 %mul.i.i31, 1442695040888963407
  store i64 %add.i.i32, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i33 = lshr i64 %add.i.i32, 32
  %mul.i34 = mul nuw nsw i64 %shr.i33, 201
  %shr3.i35 = lshr i64 %mul.i34, 32
  %add = add nsw i64 %shr3.i35, -100
  %sub = add i64 %add, %13
  %version = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 8
  %14 = load i64, ptr addrspace(1) %version, align 8, !tbaa !16
  %add21 = add i64 %14, 1
  %call.i37 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #4
  store i64 %sub, ptr addrspace(1) %call.i37, align 8, !tbaa !14
  %version2.i38 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i37, i64 8
  store i64 %add21, ptr addrspace(1) %version2.i38, align 8, !tbaa !16
  %15 = load i32, ptr addrspace(1) %length3.i, align 8, !tbaa !13
  %cmp.not.i39 = icmp ugt i32 %15, %conv4.i
  br i1 %cmp.not.i39, label %checked.exit41, label %if.then.i40

if.then.i40:                                      ; preds = %checked.exit30
  tail call void @llvm.trap()
  unreachable

checked.exit41:                                   ; preds = %checked.exit30
  %16 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !9
  %arrayidx27 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %16, i64 %idxprom17
  store ptr addrspace(1) %call.i37, ptr addrspace(1) %arrayidx27, align 8, !tbaa !17
  %inc29 = add nuw nsw i64 %update.050, 1
  %exitcond.not = icmp eq i64 %inc29, %n
  br i1 %exitcond.not, label %for.cond32.preheader, label %for.body11, !llvm.loop !20

for.cond.cleanup36.loopexit.unr-lcssa:            ; preds = %checked.exit44
  %lcmp.mod.not = icmp eq i64 %xtraiter, 0
  br i1 %lcmp.mod.not, label %for.cond.cleanup36, label %checked.exit44.epil.preheader

checked.exit44.epil.preheader:                    ; preds = %for.cond.cleanup36.loopexit.unr-lcssa, %for.body37.lr.ph
  %indvars.iv57.epil.init = phi i64 [ 0, %for.body37.lr.ph ], [ %indvars.iv.next58.1, %for.cond.cleanup36.loopexit.unr-lcssa ]
  %digest.053.epil.init = phi i64 [ 0, %for.body37.lr.ph ], [ %add46.1, %for.cond.cleanup36.loopexit.unr-lcssa ]
  %total.052.epil.init = phi i64 [ 0, %for.body37.lr.ph ], [ %add44.1, %for.cond.cleanup36.loopexit.unr-lcssa ]
  %lcmp.mod70 = icmp ne i64 %xtraiter, 0
  tail call void @llvm.assume(i1 %lcmp.mod70)
  %arrayidx42.epil = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %7, i64 %indvars.iv57.epil.init
  %17 = load ptr addrspace(1), ptr addrspace(1) %arrayidx42.epil, align 8, !tbaa !17
  %18 = load i64, ptr addrspace(1) %17, align 8, !tbaa !14
  %add44.epil = add i64 %18, %total.052.epil.init
  %mul.epil = mul i64 %digest.053.epil.init, 31
  %version45.epil = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 8
  %19 = load i64, ptr addrspace(1) %version45.epil, align 8, !tbaa !16
  %add46.epil = add i64 %19, %mul.epil
  br label %for.cond.cleanup36

for.cond.cleanup36:                               ; preds = %checked.exit44.epil.preheader, %for.cond.cleanup36.loopexit.unr-lcssa, %for.cond32.preheader
  %total.0.lcssa = phi i64 [ 0, %for.cond32.preheader ], [ %add44.1, %for.cond.cleanup36.loopexit.unr-lcssa ], [ %add44.epil, %checked.exit44.epil.preheader ]
  %digest.0.lcssa = phi i64 [ 0, %for.cond32.preheader ], [ %add46.1, %for.cond.cleanup36.loopexit.unr-lcssa ], [ %add46.epil, %checked.exit44.epil.preheader ]
  tail call void @print_i64(i64 noundef %total.0.lcssa) #4
  tail call void @print_i64(i64 noundef %digest.0.lcssa) #4
  ret void

checked.exit44:                                   ; preds = %checked.exit44, %for.body37.lr.ph.new
  %indvars.iv57 = phi i64 [ 0, %for.body37.lr.ph.new ], [ %indvars.iv.next58.1, %checked.exit44 ]
  %digest.053 = phi i64 [ 0, %for.body37.lr.ph.new ], [ %add46.1, %checked.exit44 ]
  %total.052 = phi i64 [ 0, %for.body37.lr.ph.new ], [ %add44.1, %checked.exit44 ]
  %niter = phi i64 [ 0, %for.body37.lr.ph.new ], [ %niter.next.1, %checked.exit44 ]
  %arrayidx42 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %7, i64 %indvars.iv57
  %20 = load ptr addrspace(1), ptr addrspace(1) %arrayidx42, align 8, !tbaa !17
  %21 = load i64, ptr addrspace(1) %20, align 8, !tbaa !14
  %add44 = add i64 %21, %total.052
  %mul = mul i64 %digest.053, 31
  %version45 = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 8
  %22 = load i64, ptr addrspace(1) %version45, align 8, !tbaa !16
  %add46 = add i64 %22, %mul
  %23 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %7, i64 %indvars.iv57
  %arrayidx42.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %23, i64 8
  %24 = load ptr addrspace(1), ptr addrspace(1) %arrayidx42.1, align 8, !tbaa !17
  %25 = load i64, ptr addrspace(1) %24, align 8, !tbaa !14
  %add44.1 = add i64 %25, %add44
  %mul.1 = mul i64 %add46, 31
  %version45.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %26 = load i64, ptr addrspace(1) %version45.1, align 8, !tbaa !16
  %add46.1 = add i64 %26, %mul.1
  %indvars.iv.next58.1 = add nuw nsw i64 %indvars.iv57, 2
  %niter.next.1 = add i64 %niter, 2
  %niter.ncmp.1 = icmp eq i64 %niter.next.1, %unroll_iter
  br i1 %niter.ncmp.1, label %for.cond.cleanup36.loopexit.unr-lcssa, label %checked.exit44, !llvm.loop !21
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #3

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #4 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !8, i64 0}
!7 = !{!"", !8, i64 0}
!8 = !{!"long", !4, i64 0}
!9 = !{!10, !11, i64 0}
!10 = !{!"", !11, i64 0, !3, i64 8, !3, i64 12}
!11 = !{!"any p2 pointer", !12, i64 0}
!12 = !{!"any pointer", !4, i64 0}
!13 = !{!10, !3, i64 8}
!14 = !{!15, !8, i64 0}
!15 = !{!"", !8, i64 0, !8, i64 8}
!16 = !{!15, !8, i64 8}
!17 = !{!12, !12, i64 0}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.mustprogress"}
!20 = distinct !{!20, !19}
!21 = distinct !{!21, !19}
