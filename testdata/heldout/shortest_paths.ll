; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef %n, i64 noundef 0) #3
  %cmp24 = icmp sgt i64 %n, 0
  br i1 %cmp24, label %for.body, label %for.cond4.preheader

for.cond4.preheader:                              ; preds = %for.body, %entry
  %mul = mul i64 %n, 6
  %cmp628 = icmp sgt i64 %mul, 0
  br i1 %cmp628, label %for.body9, label %for.cond25.preheader

for.body:                                         ; preds = %entry, %for.body
  %conv27 = phi i64 [ %conv, %for.body ], [ 0, %entry ]
  %i.025 = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %call2 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #3
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %call, i64 %conv27
  store ptr addrspace(1) %call2, ptr addrspace(1) %arrayidx, align 8, !tbaa !6
  %inc = add i32 %i.025, 1
  %conv = sext i32 %inc to i64
  %cmp = icmp sgt i64 %n, %conv
  br i1 %cmp, label %for.body, label %for.cond4.preheader, !llvm.loop !8

for.cond25.preheader:                             ; preds = %for.body9, %for.cond4.preheader
  br i1 %cmp24, label %for.body30.lr.ph, label %for.cond.cleanup29

for.body30.lr.ph:                                 ; preds = %for.cond25.preheader
  %add.i23 = shl nuw nsw i64 %n, 32
  %sext = add nuw i64 %add.i23, 4294967296
  %conv.i = ashr exact i64 %sext, 32
  %xtraiter = and i64 %n, 3
  %0 = icmp ult i64 %n, 4
  %unroll_iter = and i64 %n, 9223372036854775804
  %lcmp.mod.not = icmp eq i64 %xtraiter, 0
  %lcmp.mod35 = icmp ne i64 %xtraiter, 0
  br label %for.body.i.preheader

for.body9:                                        ; preds = %for.cond4.preheader, %for.body9
  %i3.030 = phi i32 [ %inc23, %for.body9 ], [ 0, %for.cond4.preheader ]
  %state.029 = phi i64 [ %add.i, %for.body9 ], [ 5, %for.cond4.preheader ]
  %call10 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #3
  %mul.i = mul i64 %state.029, 6364136223846793005
  %add.i = add i64 %mul.i, 1442695040888963407
  %shr = lshr i64 %add.i, 33
  %rem = urem i64 %shr, %n
  %arrayidx12 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %call, i64 %rem
  %1 = load ptr addrspace(1), ptr addrspace(1) %arrayidx12, align 8, !tbaa !6
  %to = getelementptr inbounds nuw i8, ptr addrspace(1) %call10, i64 8
  store ptr addrspace(1) %1, ptr addrspace(1) %to, align 8, !tbaa !10
  %shr13 = lshr i64 %add.i, 20
  %rem14 = urem i64 %shr13, 100
  %2 = trunc nuw nsw i64 %rem14 to i32
  %conv15 = add nuw nsw i32 %2, 1
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %call10, i64 16
  store i32 %conv15, ptr addrspace(1) %length, align 8, !tbaa !13
  %div = sdiv i32 %i3.030, 6
  %idxprom16 = sext i32 %div to i64
  %arrayidx17 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %call, i64 %idxprom16
  %3 = load ptr addrspace(1), ptr addrspace(1) %arrayidx17, align 8, !tbaa !6
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !14
  store ptr addrspace(1) %4, ptr addrspace(1) %call10, align 8, !tbaa !17
  %5 = load ptr addrspace(1), ptr addrspace(1) %arrayidx17, align 8, !tbaa !6
  store ptr addrspace(1) %call10, ptr addrspace(1) %5, align 8, !tbaa !14
  %inc23 = add i32 %i3.030, 1
  %conv5 = sext i32 %inc23 to i64
  %cmp6 = icmp sgt i64 %mul, %conv5
  br i1 %cmp6, label %for.body9, label %for.cond25.preheader, !llvm.loop !18

for.cond.cleanup29:                               ; preds = %total_distance.exit, %for.cond25.preheader
  %total.0.lcssa = phi i64 [ 0, %for.cond25.preheader ], [ %add33, %total_distance.exit ]
  tail call void @print_i64(i64 noundef %total.0.lcssa) #3
  ret void

for.body.i.preheader:                             ; preds = %total_distance.exit, %for.body30.lr.ph
  %conv2634 = phi i64 [ 0, %for.body30.lr.ph ], [ %conv26, %total_distance.exit ]
  %source.033 = phi i32 [ 0, %for.body30.lr.ph ], [ %add35, %total_distance.exit ]
  %total.032 = phi i64 [ 0, %for.body30.lr.ph ], [ %add33, %total_distance.exit ]
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i, i64 noundef 0) #3
  br i1 %0, label %for.body.i.epil.preheader, label %for.body.i

for.cond.cleanup.i.unr-lcssa:                     ; preds = %for.body.i
  br i1 %lcmp.mod.not, label %for.cond.cleanup.i, label %for.body.i.epil.preheader

for.body.i.epil.preheader:                        ; preds = %for.cond.cleanup.i.unr-lcssa, %for.body.i.preheader
  %indvars.iv.i.epil.init = phi i64 [ 0, %for.body.i.preheader ], [ %indvars.iv.next.i.3, %for.cond.cleanup.i.unr-lcssa ]
  tail call void @llvm.assume(i1 %lcmp.mod35)
  br label %for.body.i.epil

for.body.i.epil:                                  ; preds = %for.body.i.epil, %for.body.i.epil.preheader
  %indvars.iv.i.epil = phi i64 [ %indvars.iv.next.i.epil, %for.body.i.epil ], [ %indvars.iv.i.epil.init, %for.body.i.epil.preheader ]
  %epil.iter = phi i64 [ %epil.iter.next, %for.body.i.epil ], [ 0, %for.body.i.epil.preheader ]
  %arrayidx.i.epil = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %call, i64 %indvars.iv.i.epil
  %6 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.epil, align 8, !tbaa !6
  %distance.i.epil = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  store i64 1073741824, ptr addrspace(1) %distance.i.epil, align 8, !tbaa !19
  %place.i.epil = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 16
  store i32 0, ptr addrspace(1) %place.i.epil, align 8, !tbaa !20
  %indvars.iv.next.i.epil = add nuw nsw i64 %indvars.iv.i.epil, 1
  %epil.iter.next = add i64 %epil.iter, 1
  %epil.iter.cmp.not = icmp eq i64 %epil.iter.next, %xtraiter
  br i1 %epil.iter.cmp.not, label %for.cond.cleanup.i, label %for.body.i.epil, !llvm.loop !21

for.cond.cleanup.i:                               ; preds = %for.body.i.epil, %for.cond.cleanup.i.unr-lcssa
  %arrayidx5.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %call, i64 %conv2634
  %7 = load ptr addrspace(1), ptr addrspace(1) %arrayidx5.i, align 8, !tbaa !6
  %distance6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  store i64 0, ptr addrspace(1) %distance6.i, align 8, !tbaa !19
  %arrayidx.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %7, ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !6
  %place1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 16
  store i32 1, ptr addrspace(1) %place1.i.i, align 8, !tbaa !20
  br label %for.body13.i

for.body.i:                                       ; preds = %for.body.i.preheader, %for.body.i
  %indvars.iv.i = phi i64 [ %indvars.iv.next.i.3, %for.body.i ], [ 0, %for.body.i.preheader ]
  %niter = phi i64 [ %niter.next.3, %for.body.i ], [ 0, %for.body.i.preheader ]
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %call, i64 %indvars.iv.i
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !6
  %distance.i = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  store i64 1073741824, ptr addrspace(1) %distance.i, align 8, !tbaa !19
  %place.i = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 16
  store i32 0, ptr addrspace(1) %place.i, align 8, !tbaa !20
  %9 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %call, i64 %indvars.iv.i
  %arrayidx.i.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 8
  %10 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.1, align 8, !tbaa !6
  %distance.i.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %10, i64 8
  store i64 1073741824, ptr addrspace(1) %distance.i.1, align 8, !tbaa !19
  %place.i.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %10, i64 16
  store i32 0, ptr addrspace(1) %place.i.1, align 8, !tbaa !20
  %11 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %call, i64 %indvars.iv.i
  %arrayidx.i.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 16
  %12 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.2, align 8, !tbaa !6
  %distance.i.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 8
  store i64 1073741824, ptr addrspace(1) %distance.i.2, align 8, !tbaa !19
  %place.i.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 16
  store i32 0, ptr addrspace(1) %place.i.2, align 8, !tbaa !20
  %13 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %call, i64 %indvars.iv.i
  %arrayidx.i.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %13, i64 24
  %14 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.3, align 8, !tbaa !6
  %distance.i.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 8
  store i64 1073741824, ptr addrspace(1) %distance.i.3, align 8, !tbaa !19
  %place.i.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 16
  store i32 0, ptr addrspace(1) %place.i.3, align 8, !tbaa !20
  %indvars.iv.next.i.3 = add nuw nsw i64 %indvars.iv.i, 4
  %niter.next.3 = add i64 %niter, 4
  %niter.ncmp.3 = icmp eq i64 %niter.next.3, %unroll_iter
  br i1 %niter.ncmp.3, label %for.cond.cleanup.i.unr-lcssa, label %for.body.i, !llvm.loop !23

for.cond9.loopexit.i:                             ; preds = %for.inc42.i, %sink.exit.i
  %size.1.lcssa.i = phi i32 [ %dec.i, %sink.exit.i ], [ %size.3.i, %for.inc42.i ]
  %cmp10.i = icmp sgt i32 %size.1.lcssa.i, 0
  br i1 %cmp10.i, label %for.body13.i, label %total_distance.exit, !llvm.loop !24

for.body13.i:                                     ; preds = %for.cond9.loopexit.i, %for.cond.cleanup.i
  %size.044.i = phi i32 [ 1, %for.cond.cleanup.i ], [ %size.1.lcssa.i, %for.cond9.loopexit.i ]
  %total.043.i = phi i64 [ 0, %for.cond.cleanup.i ], [ %add19.i, %for.cond9.loopexit.i ]
  %15 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !6
  %dec.i = add nsw i32 %size.044.i, -1
  %idxprom16.i = zext nneg i32 %size.044.i to i64
  %arrayidx17.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %call.i, i64 %idxprom16.i
  %16 = load ptr addrspace(1), ptr addrspace(1) %arrayidx17.i, align 8, !tbaa !6
  %cmp.not19.i.i = icmp samesign ult i32 %size.044.i, 3
  br i1 %cmp.not19.i.i, label %sink.exit.i, label %for.body.lr.ph.i.i

for.body.lr.ph.i.i:                               ; preds = %for.body13.i
  %distance9.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 8
  %17 = load i64, ptr addrspace(1) %distance9.i.i, align 8, !tbaa !19
  br label %for.body.i.i

for.body.i.i:                                     ; preds = %if.end12.i.i, %for.body.lr.ph.i.i
  %mul21.i.i = phi i32 [ 2, %for.body.lr.ph.i.i ], [ %mul.i.i, %if.end12.i.i ]
  %place.020.i.i = phi i32 [ 1, %for.body.lr.ph.i.i ], [ %child.0.i.i, %if.end12.i.i ]
  %cmp1.i.i = icmp slt i32 %mul21.i.i, %dec.i
  br i1 %cmp1.i.i, label %land.lhs.true.i.i, label %if.end.i.i

land.lhs.true.i.i:                                ; preds = %for.body.i.i
  %add.i.i = or disjoint i32 %mul21.i.i, 1
  %idxprom.i.i = sext i32 %add.i.i to i64
  %arrayidx.i29.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %call.i, i64 %idxprom.i.i
  %18 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i29.i, align 8, !tbaa !6
  %distance.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 8
  %19 = load i64, ptr addrspace(1) %distance.i.i, align 8, !tbaa !19
  %idxprom2.i.i = sext i32 %mul21.i.i to i64
  %arrayidx3.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %call.i, i64 %idxprom2.i.i
  %20 = load ptr addrspace(1), ptr addrspace(1) %arrayidx3.i.i, align 8, !tbaa !6
  %distance4.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 8
  %21 = load i64, ptr addrspace(1) %distance4.i.i, align 8, !tbaa !19
  %cmp5.i.i = icmp slt i64 %19, %21
  %spec.select.i.i = select i1 %cmp5.i.i, i32 %add.i.i, i32 %mul21.i.i
  br label %if.end.i.i

if.end.i.i:                                       ; preds = %land.lhs.true.i.i, %for.body.i.i
  %child.0.i.i = phi i32 [ %mul21.i.i, %for.body.i.i ], [ %spec.select.i.i, %land.lhs.true.i.i ]
  %idxprom6.i.i = sext i32 %child.0.i.i to i64
  %arrayidx7.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %call.i, i64 %idxprom6.i.i
  %22 = load ptr addrspace(1), ptr addrspace(1) %arrayidx7.i.i, align 8, !tbaa !6
  %distance8.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  %23 = load i64, ptr addrspace(1) %distance8.i.i, align 8, !tbaa !19
  %cmp10.not.i.i = icmp slt i64 %23, %17
  br i1 %cmp10.not.i.i, label %if.end12.i.i, label %sink.exit.i

if.end12.i.i:                                     ; preds = %if.end.i.i
  %idxprom.i.i.i = sext i32 %place.020.i.i to i64
  %arrayidx.i.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %call.i, i64 %idxprom.i.i.i
  store ptr addrspace(1) %22, ptr addrspace(1) %arrayidx.i.i.i, align 8, !tbaa !6
  %place1.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 16
  store i32 %place.020.i.i, ptr addrspace(1) %place1.i.i.i, align 8, !tbaa !20
  %mul.i.i = shl i32 %child.0.i.i, 1
  %cmp.not.i.not.i = icmp slt i32 %mul.i.i, %size.044.i
  br i1 %cmp.not.i.not.i, label %for.body.i.i, label %sink.exit.i, !llvm.loop !25

sink.exit.i:                                      ; preds = %if.end12.i.i, %if.end.i.i, %for.body13.i
  %place.0.lcssa.i.i = phi i32 [ 1, %for.body13.i ], [ %place.020.i.i, %if.end.i.i ], [ %child.0.i.i, %if.end12.i.i ]
  %idxprom.i16.i.i = sext i32 %place.0.lcssa.i.i to i64
  %arrayidx.i17.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %call.i, i64 %idxprom.i16.i.i
  store ptr addrspace(1) %16, ptr addrspace(1) %arrayidx.i17.i.i, align 8, !tbaa !6
  %place1.i18.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 16
  store i32 %place.0.lcssa.i.i, ptr addrspace(1) %place1.i18.i.i, align 8, !tbaa !20
  %distance18.i = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 8
  %24 = load i64, ptr addrspace(1) %distance18.i, align 8, !tbaa !19
  %add19.i = add i64 %24, %total.043.i
  %edge.039.i = load ptr addrspace(1), ptr addrspace(1) %15, align 8, !tbaa !26
  %tobool.not40.i = icmp eq ptr addrspace(1) %edge.039.i, null
  br i1 %tobool.not40.i, label %for.cond9.loopexit.i, label %for.body22.i

for.body22.i:                                     ; preds = %sink.exit.i, %for.inc42.i
  %25 = phi i64 [ %32, %for.inc42.i ], [ %24, %sink.exit.i ]
  %edge.042.i = phi ptr addrspace(1) [ %edge.0.i, %for.inc42.i ], [ %edge.039.i, %sink.exit.i ]
  %size.141.i = phi i32 [ %size.3.i, %for.inc42.i ], [ %dec.i, %sink.exit.i ]
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %edge.042.i, i64 16
  %26 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %conv24.i = sext i32 %26 to i64
  %add25.i = add i64 %25, %conv24.i
  %to.i = getelementptr inbounds nuw i8, ptr addrspace(1) %edge.042.i, i64 8
  %27 = load ptr addrspace(1), ptr addrspace(1) %to.i, align 8, !tbaa !10
  %distance26.i = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 8
  %28 = load i64, ptr addrspace(1) %distance26.i, align 8, !tbaa !19
  %cmp27.i = icmp slt i64 %add25.i, %28
  br i1 %cmp27.i, label %if.then.i, label %for.inc42.i

if.then.i:                                        ; preds = %for.body22.i
  store i64 %add25.i, ptr addrspace(1) %distance26.i, align 8, !tbaa !19
  %place36.i = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 16
  %29 = load i32, ptr addrspace(1) %place36.i, align 8, !tbaa !20
  %tobool37.not.i = icmp eq i32 %29, 0
  %inc40.i = add i32 %size.141.i, 1
  %size.2.i = select i1 %tobool37.not.i, i32 %inc40.i, i32 %size.141.i
  %cond.i = select i1 %tobool37.not.i, i32 %inc40.i, i32 %29
  %cmp14.i.i = icmp sgt i32 %cond.i, 1
  %.pre.i = load i64, ptr addrspace(1) %distance18.i, align 8, !tbaa !19
  br i1 %cmp14.i.i, label %land.rhs.i.i, label %raise.exit.i

land.rhs.i.i:                                     ; preds = %if.then.i, %for.body.i33.i
  %place.addr.015.i.i = phi i32 [ %div10.i.i, %for.body.i33.i ], [ %cond.i, %if.then.i ]
  %div10.i.i = lshr i32 %place.addr.015.i.i, 1
  %idxprom.i30.i = zext nneg i32 %div10.i.i to i64
  %arrayidx.i31.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %call.i, i64 %idxprom.i30.i
  %30 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i31.i, align 8, !tbaa !6
  %distance.i32.i = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 8
  %31 = load i64, ptr addrspace(1) %distance.i32.i, align 8, !tbaa !19
  %cmp2.i.i = icmp sgt i64 %31, %add25.i
  br i1 %cmp2.i.i, label %for.body.i33.i, label %raise.exit.i

for.body.i33.i:                                   ; preds = %land.rhs.i.i
  %idxprom.i.i34.i = zext nneg i32 %place.addr.015.i.i to i64
  %arrayidx.i.i35.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %call.i, i64 %idxprom.i.i34.i
  store ptr addrspace(1) %30, ptr addrspace(1) %arrayidx.i.i35.i, align 8, !tbaa !6
  %place1.i.i36.i = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 16
  store i32 %place.addr.015.i.i, ptr addrspace(1) %place1.i.i36.i, align 8, !tbaa !20
  %cmp.i.i = icmp samesign ugt i32 %place.addr.015.i.i, 3
  br i1 %cmp.i.i, label %land.rhs.i.i, label %raise.exit.i, !llvm.loop !27

raise.exit.i:                                     ; preds = %for.body.i33.i, %land.rhs.i.i, %if.then.i
  %place.addr.0.lcssa.i.i = phi i32 [ %cond.i, %if.then.i ], [ %div10.i.i, %for.body.i33.i ], [ %place.addr.015.i.i, %land.rhs.i.i ]
  %idxprom.i11.i.i = sext i32 %place.addr.0.lcssa.i.i to i64
  %arrayidx.i12.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %call.i, i64 %idxprom.i11.i.i
  store ptr addrspace(1) %27, ptr addrspace(1) %arrayidx.i12.i.i, align 8, !tbaa !6
  store i32 %place.addr.0.lcssa.i.i, ptr addrspace(1) %place36.i, align 8, !tbaa !20
  br label %for.inc42.i

for.inc42.i:                                      ; preds = %raise.exit.i, %for.body22.i
  %32 = phi i64 [ %.pre.i, %raise.exit.i ], [ %25, %for.body22.i ]
  %size.3.i = phi i32 [ %size.2.i, %raise.exit.i ], [ %size.141.i, %for.body22.i ]
  %edge.0.i = load ptr addrspace(1), ptr addrspace(1) %edge.042.i, align 8, !tbaa !26
  %tobool.not.i = icmp eq ptr addrspace(1) %edge.0.i, null
  br i1 %tobool.not.i, label %for.cond9.loopexit.i, label %for.body22.i, !llvm.loop !28

total_distance.exit:                              ; preds = %for.cond9.loopexit.i
  %add33 = add i64 %add19.i, %total.032
  %add35 = add i32 %source.033, 16
  %conv26 = sext i32 %add35 to i64
  %cmp27 = icmp sgt i64 %n, %conv26
  br i1 %cmp27, label %for.body.i.preheader, label %for.cond.cleanup29, !llvm.loop !29
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #3 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"any pointer", !4, i64 0}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!11, !7, i64 8}
!11 = !{!"Edge", !12, i64 0, !7, i64 8, !3, i64 16}
!12 = !{!"p1 _ZTS4Edge", !7, i64 0}
!13 = !{!11, !3, i64 16}
!14 = !{!15, !12, i64 0}
!15 = !{!"", !12, i64 0, !16, i64 8, !3, i64 16}
!16 = !{!"long", !4, i64 0}
!17 = !{!11, !12, i64 0}
!18 = distinct !{!18, !9}
!19 = !{!15, !16, i64 8}
!20 = !{!15, !3, i64 16}
!21 = distinct !{!21, !22}
!22 = !{!"llvm.loop.unroll.disable"}
!23 = distinct !{!23, !9}
!24 = distinct !{!24, !9}
!25 = distinct !{!25, !9}
!26 = !{!12, !12, i64 0}
!27 = distinct !{!27, !9}
!28 = distinct !{!28, !9}
!29 = distinct !{!29, !9}
