; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %sh_prom = trunc i64 %n to i32
  %notmask = shl nsw i32 -1, %sh_prom
  %sub = xor i32 %notmask, -1
  %call = tail call fastcc i64 @placements(i32 noundef %sub, i32 noundef 0, i32 noundef 0, i32 noundef 0) #4
  tail call void @print_i64(i64 noundef %call) #5
  %cmp9 = icmp sgt i64 %n, 0
  br i1 %cmp9, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %mul = shl nuw i64 %n, 1
  %mul2 = mul i64 %mul, %n
  %conv3 = trunc i64 %mul2 to i32
  %mul.i = shl i32 %conv3, 2
  %mul1.i = mul i32 %mul.i, %conv3
  %conv.i = sext i32 %mul1.i to i64
  %mul2.i = mul i32 %conv3, %conv3
  %conv3.i = sext i32 %mul2.i to i64
  %cmp57.i = icmp sgt i32 %mul2.i, 0
  %sext = shl i64 %mul2, 32
  %0 = ashr exact i64 %sext, 32
  %wide.trip.count.i = zext nneg i32 %mul2.i to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %regions.exit, %entry
  %total.0.lcssa = phi i64 [ 0, %entry ], [ %add, %regions.exit ]
  tail call void @print_i64(i64 noundef %total.0.lcssa) #5
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %regions.exit
  %conv12 = phi i64 [ 0, %for.body.lr.ph ], [ %conv, %regions.exit ]
  %seed.011 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %regions.exit ]
  %total.010 = phi i64 [ 0, %for.body.lr.ph ], [ %add, %regions.exit ]
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %conv.i) #5
  br i1 %cmp57.i, label %for.body.i, label %regions.exit

for.body.i:                                       ; preds = %for.body, %for.inc.i
  %indvars.iv.i = phi i64 [ %indvars.iv.next.i, %for.inc.i ], [ 0, %for.body ]
  %count.059.i = phi i64 [ %count.2.i, %for.inc.i ], [ %conv3.i, %for.body ]
  %state.addr.058.i = phi i64 [ %add.i.i, %for.inc.i ], [ %conv12, %for.body ]
  %arrayidx.i = getelementptr inbounds nuw i32, ptr addrspace(1) %call.i, i64 %indvars.iv.i
  %1 = trunc nuw nsw i64 %indvars.iv.i to i32
  store i32 %1, ptr addrspace(1) %arrayidx.i, align 4, !tbaa !2
  %mul.i.i = mul i64 %state.addr.058.i, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  %rem.i = srem i32 %1, %conv3
  %tobool.not.i = icmp eq i32 %rem.i, 0
  %tobool7.not.i = icmp sgt i64 %add.i.i, -1
  %or.cond.i = select i1 %tobool.not.i, i1 true, i1 %tobool7.not.i
  br i1 %or.cond.i, label %if.end.i, label %root.exit.i.i

root.exit.i.i:                                    ; preds = %for.body.i
  %2 = add nsw i64 %indvars.iv.i, -1
  %arrayidx9.i14.i.i = getelementptr inbounds i32, ptr addrspace(1) %call.i, i64 %2
  %3 = load i32, ptr addrspace(1) %arrayidx9.i14.i.i, align 4, !tbaa !2
  %4 = trunc nsw i64 %2 to i32
  %cmp.not10.i15.i.i = icmp eq i32 %3, %4
  br i1 %cmp.not10.i15.i.i, label %join.exit.i, label %while.body.i16.i.i

while.body.i16.i.i:                               ; preds = %root.exit.i.i, %while.body.i16.i.i
  %5 = phi i32 [ %7, %while.body.i16.i.i ], [ %3, %root.exit.i.i ]
  %arrayidx11.i17.i.i = phi ptr addrspace(1) [ %arrayidx.i21.i.i, %while.body.i16.i.i ], [ %arrayidx9.i14.i.i, %root.exit.i.i ]
  %idxprom3.i18.i.i = sext i32 %5 to i64
  %arrayidx4.i19.i.i = getelementptr inbounds i32, ptr addrspace(1) %call.i, i64 %idxprom3.i18.i.i
  %6 = load i32, ptr addrspace(1) %arrayidx4.i19.i.i, align 4, !tbaa !2
  store i32 %6, ptr addrspace(1) %arrayidx11.i17.i.i, align 4, !tbaa !2
  %idxprom.i20.i.i = sext i32 %6 to i64
  %arrayidx.i21.i.i = getelementptr inbounds i32, ptr addrspace(1) %call.i, i64 %idxprom.i20.i.i
  %7 = load i32, ptr addrspace(1) %arrayidx.i21.i.i, align 4, !tbaa !2
  %cmp.not.i22.i.i = icmp eq i32 %7, %6
  br i1 %cmp.not.i22.i.i, label %join.exit.i, label %while.body.i16.i.i, !llvm.loop !6

join.exit.i:                                      ; preds = %while.body.i16.i.i, %root.exit.i.i
  %cell.addr.0.lcssa.i23.i.i = phi i32 [ %3, %root.exit.i.i ], [ %6, %while.body.i16.i.i ]
  %cond.i.i = tail call i32 @llvm.smin.i32(i32 %1, i32 %cell.addr.0.lcssa.i23.i.i)
  %cond6.i.i = tail call i32 @llvm.smax.i32(i32 %1, i32 %cell.addr.0.lcssa.i23.i.i)
  %idxprom.i.i = sext i32 %cond6.i.i to i64
  %arrayidx.i.i = getelementptr inbounds i32, ptr addrspace(1) %call.i, i64 %idxprom.i.i
  store i32 %cond.i.i, ptr addrspace(1) %arrayidx.i.i, align 4, !tbaa !2
  %8 = zext i32 %cell.addr.0.lcssa.i23.i.i to i64
  %cmp7.i.i = icmp ne i64 %indvars.iv.i, %8
  %conv9.neg.i = sext i1 %cmp7.i.i to i64
  %sub10.i = add i64 %count.059.i, %conv9.neg.i
  br label %if.end.i

if.end.i:                                         ; preds = %join.exit.i, %for.body.i
  %count.1.i = phi i64 [ %sub10.i, %join.exit.i ], [ %count.059.i, %for.body.i ]
  %cmp11.not.i = icmp slt i64 %indvars.iv.i, %0
  %9 = and i64 %add.i.i, 4611686018427387904
  %tobool15.not.i = icmp eq i64 %9, 0
  %or.cond24.i = select i1 %cmp11.not.i, i1 true, i1 %tobool15.not.i
  br i1 %or.cond24.i, label %for.inc.i, label %if.then16.i

if.then16.i:                                      ; preds = %if.end.i
  %sub17.i = sub i32 %1, %conv3
  %10 = load i32, ptr addrspace(1) %arrayidx.i, align 4, !tbaa !2
  %11 = zext i32 %10 to i64
  %cmp.not10.i.i27.i = icmp eq i64 %indvars.iv.i, %11
  br i1 %cmp.not10.i.i27.i, label %root.exit.i35.i, label %while.body.i.i28.i

while.body.i.i28.i:                               ; preds = %if.then16.i, %while.body.i.i28.i
  %12 = phi i32 [ %14, %while.body.i.i28.i ], [ %10, %if.then16.i ]
  %arrayidx11.i.i29.i = phi ptr addrspace(1) [ %arrayidx.i.i33.i, %while.body.i.i28.i ], [ %arrayidx.i, %if.then16.i ]
  %idxprom3.i.i30.i = sext i32 %12 to i64
  %arrayidx4.i.i31.i = getelementptr inbounds i32, ptr addrspace(1) %call.i, i64 %idxprom3.i.i30.i
  %13 = load i32, ptr addrspace(1) %arrayidx4.i.i31.i, align 4, !tbaa !2
  store i32 %13, ptr addrspace(1) %arrayidx11.i.i29.i, align 4, !tbaa !2
  %idxprom.i.i32.i = sext i32 %13 to i64
  %arrayidx.i.i33.i = getelementptr inbounds i32, ptr addrspace(1) %call.i, i64 %idxprom.i.i32.i
  %14 = load i32, ptr addrspace(1) %arrayidx.i.i33.i, align 4, !tbaa !2
  %cmp.not.i.i34.i = icmp eq i32 %14, %13
  br i1 %cmp.not.i.i34.i, label %root.exit.i35.i, label %while.body.i.i28.i, !llvm.loop !6

root.exit.i35.i:                                  ; preds = %while.body.i.i28.i, %if.then16.i
  %cell.addr.0.lcssa.i.i36.i = phi i32 [ %1, %if.then16.i ], [ %13, %while.body.i.i28.i ]
  %idxprom8.i13.i37.i = sext i32 %sub17.i to i64
  %arrayidx9.i14.i38.i = getelementptr inbounds i32, ptr addrspace(1) %call.i, i64 %idxprom8.i13.i37.i
  %15 = load i32, ptr addrspace(1) %arrayidx9.i14.i38.i, align 4, !tbaa !2
  %cmp.not10.i15.i39.i = icmp eq i32 %15, %sub17.i
  br i1 %cmp.not10.i15.i39.i, label %join.exit54.i, label %while.body.i16.i40.i

while.body.i16.i40.i:                             ; preds = %root.exit.i35.i, %while.body.i16.i40.i
  %16 = phi i32 [ %18, %while.body.i16.i40.i ], [ %15, %root.exit.i35.i ]
  %arrayidx11.i17.i41.i = phi ptr addrspace(1) [ %arrayidx.i21.i45.i, %while.body.i16.i40.i ], [ %arrayidx9.i14.i38.i, %root.exit.i35.i ]
  %idxprom3.i18.i42.i = sext i32 %16 to i64
  %arrayidx4.i19.i43.i = getelementptr inbounds i32, ptr addrspace(1) %call.i, i64 %idxprom3.i18.i42.i
  %17 = load i32, ptr addrspace(1) %arrayidx4.i19.i43.i, align 4, !tbaa !2
  store i32 %17, ptr addrspace(1) %arrayidx11.i17.i41.i, align 4, !tbaa !2
  %idxprom.i20.i44.i = sext i32 %17 to i64
  %arrayidx.i21.i45.i = getelementptr inbounds i32, ptr addrspace(1) %call.i, i64 %idxprom.i20.i44.i
  %18 = load i32, ptr addrspace(1) %arrayidx.i21.i45.i, align 4, !tbaa !2
  %cmp.not.i22.i46.i = icmp eq i32 %18, %17
  br i1 %cmp.not.i22.i46.i, label %join.exit54.i, label %while.body.i16.i40.i, !llvm.loop !6

join.exit54.i:                                    ; preds = %while.body.i16.i40.i, %root.exit.i35.i
  %cell.addr.0.lcssa.i23.i47.i = phi i32 [ %sub17.i, %root.exit.i35.i ], [ %17, %while.body.i16.i40.i ]
  %cond.i48.i = tail call i32 @llvm.smin.i32(i32 %cell.addr.0.lcssa.i.i36.i, i32 %cell.addr.0.lcssa.i23.i47.i)
  %cond6.i49.i = tail call i32 @llvm.smax.i32(i32 %cell.addr.0.lcssa.i.i36.i, i32 %cell.addr.0.lcssa.i23.i47.i)
  %idxprom.i50.i = sext i32 %cond6.i49.i to i64
  %arrayidx.i51.i = getelementptr inbounds i32, ptr addrspace(1) %call.i, i64 %idxprom.i50.i
  store i32 %cond.i48.i, ptr addrspace(1) %arrayidx.i51.i, align 4, !tbaa !2
  %cmp7.i52.i = icmp ne i32 %cell.addr.0.lcssa.i.i36.i, %cell.addr.0.lcssa.i23.i47.i
  %conv19.neg.i = sext i1 %cmp7.i52.i to i64
  %sub20.i = add i64 %count.1.i, %conv19.neg.i
  br label %for.inc.i

for.inc.i:                                        ; preds = %join.exit54.i, %if.end.i
  %count.2.i = phi i64 [ %sub20.i, %join.exit54.i ], [ %count.1.i, %if.end.i ]
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count.i
  br i1 %exitcond.not.i, label %regions.exit, label %for.body.i, !llvm.loop !8

regions.exit:                                     ; preds = %for.inc.i, %for.body
  %count.0.lcssa.i = phi i64 [ %conv3.i, %for.body ], [ %count.2.i, %for.inc.i ]
  %add = add i64 %count.0.lcssa.i, %total.010
  %inc = add i32 %seed.011, 1
  %conv = sext i32 %inc to i64
  %cmp = icmp sgt i64 %n, %conv
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !9
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: nofree nosync nounwind memory(none) uwtable
define internal fastcc i64 @placements(i32 noundef %all, i32 noundef %columns, i32 noundef range(i32 0, -1) %rising, i32 noundef range(i32 0, -2147483648) %falling) unnamed_addr #2 gc "statepoint-example" {
entry:
  %cmp = icmp eq i32 %columns, %all
  br i1 %cmp, label %return, label %if.end

if.end:                                           ; preds = %entry
  %or = or i32 %rising, %columns
  %or1 = or i32 %or, %falling
  %not = xor i32 %or1, -1
  %and = and i32 %all, %not
  %tobool.not14 = icmp eq i32 %and, 0
  br i1 %tobool.not14, label %return, label %for.body

for.body:                                         ; preds = %if.end, %for.body
  %open.016 = phi i32 [ %and7, %for.body ], [ %and, %if.end ]
  %count.015 = phi i64 [ %add, %for.body ], [ 0, %if.end ]
  %sub = sub i32 0, %open.016
  %and2 = and i32 %open.016, %sub
  %or3 = or i32 %and2, %columns
  %or4 = or i32 %and2, %rising
  %shl = shl i32 %or4, 1
  %or5 = or i32 %and2, %falling
  %shr = lshr i32 %or5, 1
  %call = tail call fastcc i64 @placements(i32 noundef %all, i32 noundef %or3, i32 noundef %shl, i32 noundef %shr) #4
  %add = add i64 %call, %count.015
  %sub6 = add i32 %open.016, -1
  %and7 = and i32 %sub6, %open.016
  %tobool.not = icmp eq i32 %and7, 0
  br i1 %tobool.not, label %return, label %for.body, !llvm.loop !10

return:                                           ; preds = %for.body, %if.end, %entry
  %retval.0 = phi i64 [ 1, %entry ], [ 0, %if.end ], [ %add, %for.body ]
  ret i64 %retval.0
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #3

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree nosync nounwind memory(none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nobuiltin "no-builtins" }
attributes #5 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
!8 = distinct !{!8, !7}
!9 = distinct !{!9, !7}
!10 = distinct !{!10, !7}
