; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %size) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %conv = trunc i64 %size to i32
  %sext = shl i64 %size, 32
  %conv.i = ashr exact i64 %sext, 32
  %cmp18.i = icmp sgt i32 %conv, 0
  %mul.i.c = shl i32 %conv, 2
  %conv.i11.c = sext i32 %mul.i.c to i64
  %wide.trip.count76.i = and i64 %size, 2147483647
  %xtraiter54 = and i64 %size, 1
  %0 = icmp eq i64 %wide.trip.count76.i, 1
  %unroll_iter = and i64 %size, 2147483646
  %lcmp.mod55.not = icmp eq i64 %xtraiter54, 0
  %lcmp.mod58 = icmp ne i64 %xtraiter54, 0
  br label %for.body

for.cond.cleanup:                                 ; preds = %adler32.exit
  tail call void @print_i64(i64 noundef %add4549) #3
  tail call void @print_i64(i64 noundef %add11) #3
  ret void

for.body:                                         ; preds = %entry, %adler32.exit
  %indvars.iv = phi i64 [ 0, %entry ], [ %indvars.iv.next, %adler32.exit ]
  %packed.052 = phi i64 [ 0, %entry ], [ %add4549, %adler32.exit ]
  %sum.051 = phi i64 [ 0, %entry ], [ %add11, %adler32.exit ]
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %conv.i) #3
  br i1 %cmp18.i, label %for.body12.preheader.i, label %pack.exit.thread.critedge

for.cond.loopexit.i:                              ; preds = %for.body12.i
  %1 = trunc nsw i64 %indvars.iv.next.i to i32
  %cmp.i = icmp sgt i32 %conv, %1
  br i1 %cmp.i, label %for.body12.preheader.i, label %make_text.exit, !llvm.loop !6

for.body12.preheader.i:                           ; preds = %for.body, %for.cond.loopexit.i
  %i.020.i = phi i64 [ %indvars.iv.next.i, %for.cond.loopexit.i ], [ 0, %for.body ]
  %state.addr.019.i = phi i64 [ %add.i.i, %for.cond.loopexit.i ], [ %indvars.iv, %for.body ]
  %mul.i.i = mul i64 %state.addr.019.i, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  %shr.i = lshr i64 %add.i.i, 55
  %shr3.i = lshr i64 %add.i.i, 40
  %and.i = and i64 %shr.i, %shr3.i
  %mul.i12.i = mul i64 %and.i, 6364136223846793005
  %add.i13.i = add i64 %mul.i12.i, 1442695040888963407
  %rem.i = urem i64 %add.i13.i, 7
  %2 = trunc nuw nsw i64 %rem.i to i32
  %conv5.i = add nuw nsw i32 %2, 2
  %sext.i = shl i64 %i.020.i, 32
  %3 = ashr exact i64 %sext.i, 32
  br label %for.body12.i

for.body12.i:                                     ; preds = %for.body12.i, %for.body12.preheader.i
  %indvars.iv.i = phi i64 [ %3, %for.body12.preheader.i ], [ %indvars.iv.next.i, %for.body12.i ]
  %left.017.i = phi i32 [ %conv5.i, %for.body12.preheader.i ], [ %dec.i, %for.body12.i ]
  %word.016.i = phi i64 [ %add.i13.i, %for.body12.preheader.i ], [ %div.i, %for.body12.i ]
  %tobool.not.i = icmp eq i32 %left.017.i, 0
  %div.i = udiv i64 %word.016.i, 26
  %rem13.i = urem i64 %word.016.i, 26
  %4 = trunc nuw nsw i64 %rem13.i to i8
  %5 = add nuw nsw i8 %4, 97
  %cond.i = select i1 %tobool.not.i, i8 32, i8 %5
  %indvars.iv.next.i = add nsw i64 %indvars.iv.i, 1
  %arrayidx.i = getelementptr inbounds i8, ptr addrspace(1) %call.i, i64 %indvars.iv.i
  store i8 %cond.i, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !8
  %dec.i = add nsw i32 %left.017.i, -1
  %cmp7.i = icmp ne i32 %left.017.i, 0
  %cmp9.i = icmp slt i64 %indvars.iv.next.i, %conv.i
  %6 = select i1 %cmp7.i, i1 %cmp9.i, i1 false
  br i1 %6, label %for.body12.i, label %for.cond.loopexit.i, !llvm.loop !9

make_text.exit:                                   ; preds = %for.cond.loopexit.i
  %call2 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %size) #3
  %call.i10 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16384) #3
  %call1.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %conv.i11.c) #3
  br label %for.body.i

pack.exit.thread.critedge:                        ; preds = %for.body
  %call2.c = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %size) #3
  %call.i10.c = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16384) #3
  %call1.i.c = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %conv.i11.c) #3
  %call.i2043 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %conv.i) #3
  br label %adler32.exit

for.body.i:                                       ; preds = %for.inc77.i, %make_text.exit
  %indvars.iv72.i = phi i64 [ 0, %make_text.exit ], [ %indvars.iv.next73.i, %for.inc77.i ]
  %indvars.iv68.i = phi i32 [ %conv, %make_text.exit ], [ %indvars.iv.next69.i, %for.inc77.i ]
  %covered.065.i = phi i32 [ 0, %make_text.exit ], [ %covered.1.i, %for.inc77.i ]
  %written.063.i = phi i32 [ 0, %make_text.exit ], [ %written.1.i, %for.inc77.i ]
  %7 = trunc i64 %indvars.iv72.i to i32
  %8 = add i32 %7, 4
  %cmp3.not.i = icmp sgt i32 %8, %conv
  br i1 %cmp3.not.i, label %if.end.i, label %if.then.i

if.then.i:                                        ; preds = %for.body.i
  %add.ptr.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 %indvars.iv72.i
  %9 = load i32, ptr addrspace(1) %add.ptr.i, align 1
  %mul.i.i12 = mul i32 %9, -1640531535
  %shr.i.i = lshr i32 %mul.i.i12, 20
  %idxprom.i = zext nneg i32 %shr.i.i to i64
  %arrayidx.i13 = getelementptr inbounds nuw i32, ptr addrspace(1) %call.i10, i64 %idxprom.i
  %10 = load i32, ptr addrspace(1) %arrayidx.i13, align 4, !tbaa !2
  %arrayidx7.i = getelementptr inbounds nuw i32, ptr addrspace(1) %call1.i, i64 %indvars.iv72.i
  store i32 %10, ptr addrspace(1) %arrayidx7.i, align 4, !tbaa !2
  %11 = load i32, ptr addrspace(1) %add.ptr.i, align 1
  %mul.i49.i = mul i32 %11, -1640531535
  %shr.i50.i = lshr i32 %mul.i49.i, 20
  %idxprom11.i = zext nneg i32 %shr.i50.i to i64
  %arrayidx12.i = getelementptr inbounds nuw i32, ptr addrspace(1) %call.i10, i64 %idxprom11.i
  store i32 %7, ptr addrspace(1) %arrayidx12.i, align 4, !tbaa !2
  br label %if.end.i

if.end.i:                                         ; preds = %if.then.i, %for.body.i
  %12 = sext i32 %covered.065.i to i64
  %cmp13.i = icmp slt i64 %indvars.iv72.i, %12
  br i1 %cmp13.i, label %for.inc77.i, label %if.end16.i

if.end16.i:                                       ; preds = %if.end.i
  %j.0.in52.i = getelementptr inbounds nuw i32, ptr addrspace(1) %call1.i, i64 %indvars.iv72.i
  %j.053.i = load i32, ptr addrspace(1) %j.0.in52.i, align 4, !tbaa !2
  %tobool.not54.i = icmp eq i32 %j.053.i, 0
  br i1 %tobool.not54.i, label %if.else.i, label %land.lhs.true.preheader.i

land.lhs.true.preheader.i:                        ; preds = %if.end16.i
  %wide.trip.count.i = zext i32 %indvars.iv68.i to i64
  br label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %while.end.i, %land.lhs.true.preheader.i
  %j.058.i = phi i32 [ %j.0.i, %while.end.i ], [ %j.053.i, %land.lhs.true.preheader.i ]
  %tries.057.i = phi i32 [ %inc54.i, %while.end.i ], [ 0, %land.lhs.true.preheader.i ]
  %distance.056.i = phi i32 [ %distance.1.i, %while.end.i ], [ 0, %land.lhs.true.preheader.i ]
  %best.055.i = phi i32 [ %best.1.i, %while.end.i ], [ 1, %land.lhs.true.preheader.i ]
  %sub.i = sub i32 %7, %j.058.i
  %cmp20.i = icmp slt i32 %sub.i, 32768
  %cmp22.i = icmp samesign ult i32 %tries.057.i, 12
  %or.cond.i = select i1 %cmp20.i, i1 %cmp22.i, i1 false
  br i1 %or.cond.i, label %land.lhs.true28.i, label %for.cond.cleanup24.i

for.cond.cleanup24.i:                             ; preds = %while.end.i, %land.lhs.true.i
  %best.0.lcssa.i = phi i32 [ %best.055.i, %land.lhs.true.i ], [ %best.1.i, %while.end.i ]
  %distance.0.lcssa.i = phi i32 [ %distance.056.i, %land.lhs.true.i ], [ %distance.1.i, %while.end.i ]
  %tobool55.not.i = icmp eq i32 %distance.0.lcssa.i, 0
  br i1 %tobool55.not.i, label %if.else.i, label %if.then56.i

land.lhs.true28.i:                                ; preds = %land.lhs.true.i, %while.body.i.1
  %indvars.iv.i15 = phi i64 [ %indvars.iv.next.i18.1, %while.body.i.1 ], [ 0, %land.lhs.true.i ]
  %exitcond.not.i = icmp eq i64 %indvars.iv.i15, %wide.trip.count.i
  br i1 %exitcond.not.i, label %while.end.i, label %land.rhs32.i

land.rhs32.i:                                     ; preds = %land.lhs.true28.i
  %13 = trunc nuw nsw i64 %indvars.iv.i15 to i32
  %14 = add nuw nsw i64 %indvars.iv.i15, %indvars.iv72.i
  %add33.i = add i32 %j.058.i, %13
  %idxprom34.i = sext i32 %add33.i to i64
  %arrayidx35.i = getelementptr inbounds i8, ptr addrspace(1) %call.i, i64 %idxprom34.i
  %15 = load i8, ptr addrspace(1) %arrayidx35.i, align 1, !tbaa !8
  %sext.i16 = shl i64 %14, 32
  %idxprom38.i = ashr exact i64 %sext.i16, 32
  %arrayidx39.i = getelementptr inbounds i8, ptr addrspace(1) %call.i, i64 %idxprom38.i
  %16 = load i8, ptr addrspace(1) %arrayidx39.i, align 1, !tbaa !8
  %cmp41.i = icmp eq i8 %15, %16
  br i1 %cmp41.i, label %while.body.i, label %while.end.i

while.body.i:                                     ; preds = %land.rhs32.i
  %indvars.iv.next.i18 = or disjoint i64 %indvars.iv.i15, 1
  %exitcond71.not.i = icmp eq i64 %indvars.iv.i15, 130
  br i1 %exitcond71.not.i, label %while.end.i, label %land.lhs.true28.i.1, !llvm.loop !10

land.lhs.true28.i.1:                              ; preds = %while.body.i
  %exitcond.not.i.1 = icmp eq i64 %indvars.iv.next.i18, %wide.trip.count.i
  br i1 %exitcond.not.i.1, label %while.end.i, label %land.rhs32.i.1

land.rhs32.i.1:                                   ; preds = %land.lhs.true28.i.1
  %17 = trunc nuw nsw i64 %indvars.iv.next.i18 to i32
  %18 = add nuw nsw i64 %indvars.iv.next.i18, %indvars.iv72.i
  %add33.i.1 = add i32 %j.058.i, %17
  %idxprom34.i.1 = sext i32 %add33.i.1 to i64
  %arrayidx35.i.1 = getelementptr inbounds i8, ptr addrspace(1) %call.i, i64 %idxprom34.i.1
  %19 = load i8, ptr addrspace(1) %arrayidx35.i.1, align 1, !tbaa !8
  %sext.i16.1 = shl i64 %18, 32
  %idxprom38.i.1 = ashr exact i64 %sext.i16.1, 32
  %arrayidx39.i.1 = getelementptr inbounds i8, ptr addrspace(1) %call.i, i64 %idxprom38.i.1
  %20 = load i8, ptr addrspace(1) %arrayidx39.i.1, align 1, !tbaa !8
  %cmp41.i.1 = icmp eq i8 %19, %20
  br i1 %cmp41.i.1, label %while.body.i.1, label %while.end.i

while.body.i.1:                                   ; preds = %land.rhs32.i.1
  %indvars.iv.next.i18.1 = add nuw nsw i64 %indvars.iv.i15, 2
  br label %land.lhs.true28.i

while.end.i:                                      ; preds = %land.rhs32.i.1, %land.lhs.true28.i.1, %while.body.i, %land.rhs32.i, %land.lhs.true28.i
  %length.0.lcssa.i = phi i32 [ %indvars.iv68.i, %land.lhs.true28.i ], [ 131, %while.body.i ], [ %13, %land.rhs32.i ], [ %indvars.iv68.i, %land.lhs.true28.i.1 ], [ %17, %land.rhs32.i.1 ]
  %cmp44.i = icmp samesign ugt i32 %length.0.lcssa.i, 3
  %cmp47.i = icmp samesign ugt i32 %length.0.lcssa.i, %best.055.i
  %or.cond48.i = select i1 %cmp44.i, i1 %cmp47.i, i1 false
  %best.1.i = select i1 %or.cond48.i, i32 %length.0.lcssa.i, i32 %best.055.i
  %distance.1.i = select i1 %or.cond48.i, i32 %sub.i, i32 %distance.056.i
  %idxprom52.i = sext i32 %j.058.i to i64
  %inc54.i = add nuw nsw i32 %tries.057.i, 1
  %j.0.in.i = getelementptr inbounds i32, ptr addrspace(1) %call1.i, i64 %idxprom52.i
  %j.0.i = load i32, ptr addrspace(1) %j.0.in.i, align 4, !tbaa !2
  %tobool.not.i17 = icmp eq i32 %j.0.i, 0
  br i1 %tobool.not.i17, label %for.cond.cleanup24.i, label %land.lhs.true.i, !llvm.loop !11

if.then56.i:                                      ; preds = %for.cond.cleanup24.i
  %21 = trunc i32 %best.0.lcssa.i to i8
  %22 = add i8 %21, 124
  %conv58.i = or i8 %22, -128
  %inc59.i = add i32 %written.063.i, 1
  %idxprom60.i = sext i32 %written.063.i to i64
  %arrayidx61.i = getelementptr inbounds i8, ptr addrspace(1) %call2, i64 %idxprom60.i
  store i8 %conv58.i, ptr addrspace(1) %arrayidx61.i, align 1, !tbaa !8
  %conv62.i = trunc i32 %distance.0.lcssa.i to i8
  %inc63.i = add i32 %written.063.i, 2
  %idxprom64.i = sext i32 %inc59.i to i64
  %arrayidx65.i = getelementptr inbounds i8, ptr addrspace(1) %call2, i64 %idxprom64.i
  store i8 %conv62.i, ptr addrspace(1) %arrayidx65.i, align 1, !tbaa !8
  %shr.i14 = lshr i32 %distance.0.lcssa.i, 8
  %conv66.i = trunc i32 %shr.i14 to i8
  br label %if.end75.i

if.else.i:                                        ; preds = %for.cond.cleanup24.i, %if.end16.i
  %best.0.lcssa82.i = phi i32 [ %best.0.lcssa.i, %for.cond.cleanup24.i ], [ 1, %if.end16.i ]
  %arrayidx71.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 %indvars.iv72.i
  %23 = load i8, ptr addrspace(1) %arrayidx71.i, align 1, !tbaa !8
  br label %if.end75.i

if.end75.i:                                       ; preds = %if.else.i, %if.then56.i
  %.sink83.i = phi i32 [ 1, %if.else.i ], [ 3, %if.then56.i ]
  %written.063.sink.i = phi i32 [ %written.063.i, %if.else.i ], [ %inc63.i, %if.then56.i ]
  %.sink.i = phi i8 [ %23, %if.else.i ], [ %conv66.i, %if.then56.i ]
  %best.0.lcssa81.i = phi i32 [ %best.0.lcssa82.i, %if.else.i ], [ %best.0.lcssa.i, %if.then56.i ]
  %inc72.i = add i32 %.sink83.i, %written.063.i
  %idxprom73.i = sext i32 %written.063.sink.i to i64
  %arrayidx74.i = getelementptr inbounds i8, ptr addrspace(1) %call2, i64 %idxprom73.i
  store i8 %.sink.i, ptr addrspace(1) %arrayidx74.i, align 1, !tbaa !8
  %add76.i = add i32 %best.0.lcssa81.i, %7
  br label %for.inc77.i

for.inc77.i:                                      ; preds = %if.end75.i, %if.end.i
  %written.1.i = phi i32 [ %written.063.i, %if.end.i ], [ %inc72.i, %if.end75.i ]
  %covered.1.i = phi i32 [ %covered.065.i, %if.end.i ], [ %add76.i, %if.end75.i ]
  %indvars.iv.next73.i = add nuw nsw i64 %indvars.iv72.i, 1
  %indvars.iv.next69.i = add i32 %indvars.iv68.i, -1
  %exitcond77.not.i = icmp eq i64 %indvars.iv.next73.i, %wide.trip.count76.i
  br i1 %exitcond77.not.i, label %pack.exit, label %for.body.i, !llvm.loop !12

pack.exit:                                        ; preds = %for.inc77.i
  %call.i20 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %conv.i) #3
  %add.ptr.i21 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i20, i64 %conv.i
  br label %for.body.i22

for.body.i22:                                     ; preds = %pack.exit, %if.end.i27
  %in.addr.019.i = phi ptr addrspace(1) [ %in.addr.1.i, %if.end.i27 ], [ %call2, %pack.exit ]
  %out.018.i = phi ptr addrspace(1) [ %out.1.i, %if.end.i27 ], [ %call.i20, %pack.exit ]
  %24 = load i8, ptr addrspace(1) %in.addr.019.i, align 1, !tbaa !8
  %cmp3.i = icmp sgt i8 %24, -1
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr addrspace(1) %in.addr.019.i, i64 1
  br i1 %cmp3.i, label %if.then.i29, label %for.body12.preheader.i23

if.then.i29:                                      ; preds = %for.body.i22
  %incdec.ptr5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %out.018.i, i64 1
  store i8 %24, ptr addrspace(1) %out.018.i, align 1, !tbaa !8
  br label %if.end.i27

for.body12.preheader.i23:                         ; preds = %for.body.i22
  %25 = load i8, ptr addrspace(1) %incdec.ptr.i, align 1, !tbaa !8
  %conv7.i = zext i8 %25 to i64
  %arrayidx8.i = getelementptr inbounds nuw i8, ptr addrspace(1) %in.addr.019.i, i64 2
  %26 = load i8, ptr addrspace(1) %arrayidx8.i, align 1, !tbaa !8
  %conv9.i = zext i8 %26 to i64
  %shl.neg.i = mul nsw i64 %conv9.i, -256
  %or.neg.i = sub nsw i64 %shl.neg.i, %conv7.i
  %conv2.i = zext i8 %24 to i32
  %add.i = add nsw i32 %conv2.i, -124
  %xtraiter = and i32 %add.i, 7
  %lcmp.mod.not = icmp eq i32 %xtraiter, 0
  br i1 %lcmp.mod.not, label %for.body12.i24.prol.loopexit, label %for.body12.i24.prol

for.body12.i24.prol:                              ; preds = %for.body12.preheader.i23, %for.body12.i24.prol
  %left.016.i.prol = phi i32 [ %dec.i25.prol, %for.body12.i24.prol ], [ %add.i, %for.body12.preheader.i23 ]
  %out.215.i.prol = phi ptr addrspace(1) [ %incdec.ptr15.i.prol, %for.body12.i24.prol ], [ %out.018.i, %for.body12.preheader.i23 ]
  %prol.iter = phi i32 [ %prol.iter.next, %for.body12.i24.prol ], [ 0, %for.body12.preheader.i23 ]
  %arrayidx14.i.prol = getelementptr inbounds i8, ptr addrspace(1) %out.215.i.prol, i64 %or.neg.i
  %27 = load i8, ptr addrspace(1) %arrayidx14.i.prol, align 1, !tbaa !8
  store i8 %27, ptr addrspace(1) %out.215.i.prol, align 1, !tbaa !8
  %dec.i25.prol = add nsw i32 %left.016.i.prol, -1
  %incdec.ptr15.i.prol = getelementptr inbounds nuw i8, ptr addrspace(1) %out.215.i.prol, i64 1
  %prol.iter.next = add i32 %prol.iter, 1
  %prol.iter.cmp.not = icmp eq i32 %prol.iter.next, %xtraiter
  br i1 %prol.iter.cmp.not, label %for.body12.i24.prol.loopexit, label %for.body12.i24.prol, !llvm.loop !13

for.body12.i24.prol.loopexit:                     ; preds = %for.body12.i24.prol, %for.body12.preheader.i23
  %incdec.ptr15.i.lcssa.unr = phi ptr addrspace(1) [ poison, %for.body12.preheader.i23 ], [ %incdec.ptr15.i.prol, %for.body12.i24.prol ]
  %left.016.i.unr = phi i32 [ %add.i, %for.body12.preheader.i23 ], [ %dec.i25.prol, %for.body12.i24.prol ]
  %out.215.i.unr = phi ptr addrspace(1) [ %out.018.i, %for.body12.preheader.i23 ], [ %incdec.ptr15.i.prol, %for.body12.i24.prol ]
  %28 = add i8 %24, -125
  %29 = icmp ult i8 %28, 7
  br i1 %29, label %for.cond.cleanup11.i, label %for.body12.i24

for.cond.cleanup11.i:                             ; preds = %for.body12.i24, %for.body12.i24.prol.loopexit
  %incdec.ptr15.i.lcssa = phi ptr addrspace(1) [ %incdec.ptr15.i.lcssa.unr, %for.body12.i24.prol.loopexit ], [ %incdec.ptr15.i.7, %for.body12.i24 ]
  %add.ptr16.i = getelementptr inbounds nuw i8, ptr addrspace(1) %in.addr.019.i, i64 3
  br label %if.end.i27

for.body12.i24:                                   ; preds = %for.body12.i24.prol.loopexit, %for.body12.i24
  %left.016.i = phi i32 [ %dec.i25.7, %for.body12.i24 ], [ %left.016.i.unr, %for.body12.i24.prol.loopexit ]
  %out.215.i = phi ptr addrspace(1) [ %incdec.ptr15.i.7, %for.body12.i24 ], [ %out.215.i.unr, %for.body12.i24.prol.loopexit ]
  %arrayidx14.i = getelementptr inbounds i8, ptr addrspace(1) %out.215.i, i64 %or.neg.i
  %30 = load i8, ptr addrspace(1) %arrayidx14.i, align 1, !tbaa !8
  store i8 %30, ptr addrspace(1) %out.215.i, align 1, !tbaa !8
  %incdec.ptr15.i = getelementptr inbounds nuw i8, ptr addrspace(1) %out.215.i, i64 1
  %arrayidx14.i.1 = getelementptr inbounds i8, ptr addrspace(1) %incdec.ptr15.i, i64 %or.neg.i
  %31 = load i8, ptr addrspace(1) %arrayidx14.i.1, align 1, !tbaa !8
  store i8 %31, ptr addrspace(1) %incdec.ptr15.i, align 1, !tbaa !8
  %incdec.ptr15.i.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %out.215.i, i64 2
  %arrayidx14.i.2 = getelementptr inbounds i8, ptr addrspace(1) %incdec.ptr15.i.1, i64 %or.neg.i
  %32 = load i8, ptr addrspace(1) %arrayidx14.i.2, align 1, !tbaa !8
  store i8 %32, ptr addrspace(1) %incdec.ptr15.i.1, align 1, !tbaa !8
  %incdec.ptr15.i.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %out.215.i, i64 3
  %arrayidx14.i.3 = getelementptr inbounds i8, ptr addrspace(1) %incdec.ptr15.i.2, i64 %or.neg.i
  %33 = load i8, ptr addrspace(1) %arrayidx14.i.3, align 1, !tbaa !8
  store i8 %33, ptr addrspace(1) %incdec.ptr15.i.2, align 1, !tbaa !8
  %incdec.ptr15.i.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %out.215.i, i64 4
  %arrayidx14.i.4 = getelementptr inbounds i8, ptr addrspace(1) %incdec.ptr15.i.3, i64 %or.neg.i
  %34 = load i8, ptr addrspace(1) %arrayidx14.i.4, align 1, !tbaa !8
  store i8 %34, ptr addrspace(1) %incdec.ptr15.i.3, align 1, !tbaa !8
  %incdec.ptr15.i.4 = getelementptr inbounds nuw i8, ptr addrspace(1) %out.215.i, i64 5
  %arrayidx14.i.5 = getelementptr inbounds i8, ptr addrspace(1) %incdec.ptr15.i.4, i64 %or.neg.i
  %35 = load i8, ptr addrspace(1) %arrayidx14.i.5, align 1, !tbaa !8
  store i8 %35, ptr addrspace(1) %incdec.ptr15.i.4, align 1, !tbaa !8
  %incdec.ptr15.i.5 = getelementptr inbounds nuw i8, ptr addrspace(1) %out.215.i, i64 6
  %arrayidx14.i.6 = getelementptr inbounds i8, ptr addrspace(1) %incdec.ptr15.i.5, i64 %or.neg.i
  %36 = load i8, ptr addrspace(1) %arrayidx14.i.6, align 1, !tbaa !8
  store i8 %36, ptr addrspace(1) %incdec.ptr15.i.5, align 1, !tbaa !8
  %incdec.ptr15.i.6 = getelementptr inbounds nuw i8, ptr addrspace(1) %out.215.i, i64 7
  %arrayidx14.i.7 = getelementptr inbounds i8, ptr addrspace(1) %incdec.ptr15.i.6, i64 %or.neg.i
  %37 = load i8, ptr addrspace(1) %arrayidx14.i.7, align 1, !tbaa !8
  store i8 %37, ptr addrspace(1) %incdec.ptr15.i.6, align 1, !tbaa !8
  %dec.i25.7 = add nsw i32 %left.016.i, -8
  %incdec.ptr15.i.7 = getelementptr inbounds nuw i8, ptr addrspace(1) %out.215.i, i64 8
  %tobool.not.i26.7 = icmp eq i32 %dec.i25.7, 0
  br i1 %tobool.not.i26.7, label %for.cond.cleanup11.i, label %for.body12.i24, !llvm.loop !15

if.end.i27:                                       ; preds = %for.cond.cleanup11.i, %if.then.i29
  %out.1.i = phi ptr addrspace(1) [ %incdec.ptr5.i, %if.then.i29 ], [ %incdec.ptr15.i.lcssa, %for.cond.cleanup11.i ]
  %in.addr.1.i = phi ptr addrspace(1) [ %incdec.ptr.i, %if.then.i29 ], [ %add.ptr16.i, %for.cond.cleanup11.i ]
  %cmp.i28 = icmp ult ptr addrspace(1) %out.1.i, %add.ptr.i21
  br i1 %cmp.i28, label %for.body.i22, label %for.body.i32.preheader, !llvm.loop !16

for.body.i32.preheader:                           ; preds = %if.end.i27
  br i1 %0, label %for.body.i32.epil.preheader, label %for.body.i32

for.cond.cleanup.loopexit.i.unr-lcssa:            ; preds = %for.body.i32
  br i1 %lcmp.mod55.not, label %for.cond.cleanup.loopexit.i, label %for.body.i32.epil.preheader

for.body.i32.epil.preheader:                      ; preds = %for.cond.cleanup.loopexit.i.unr-lcssa, %for.body.i32.preheader
  %indvars.iv.i33.epil.init = phi i64 [ 0, %for.body.i32.preheader ], [ %indvars.iv.next.i38.1, %for.cond.cleanup.loopexit.i.unr-lcssa ]
  %b.08.i.epil.init = phi i32 [ 0, %for.body.i32.preheader ], [ %rem2.i.1, %for.cond.cleanup.loopexit.i.unr-lcssa ]
  %a.07.i.epil.init = phi i32 [ 1, %for.body.i32.preheader ], [ %rem.i37.1, %for.cond.cleanup.loopexit.i.unr-lcssa ]
  tail call void @llvm.assume(i1 %lcmp.mod58)
  %arrayidx.i34.epil = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i20, i64 %indvars.iv.i33.epil.init
  %38 = load i8, ptr addrspace(1) %arrayidx.i34.epil, align 1, !tbaa !8
  %conv.i35.epil = zext i8 %38 to i32
  %add.i36.epil = add nuw nsw i32 %a.07.i.epil.init, %conv.i35.epil
  %rem.i37.epil = urem i32 %add.i36.epil, 65521
  %add1.i.epil = add nuw nsw i32 %rem.i37.epil, %b.08.i.epil.init
  %rem2.i.epil = urem i32 %add1.i.epil, 65521
  br label %for.cond.cleanup.loopexit.i

for.cond.cleanup.loopexit.i:                      ; preds = %for.cond.cleanup.loopexit.i.unr-lcssa, %for.body.i32.epil.preheader
  %rem.i37.lcssa = phi i32 [ %rem.i37.1, %for.cond.cleanup.loopexit.i.unr-lcssa ], [ %rem.i37.epil, %for.body.i32.epil.preheader ]
  %rem2.i.lcssa = phi i32 [ %rem2.i.1, %for.cond.cleanup.loopexit.i.unr-lcssa ], [ %rem2.i.epil, %for.body.i32.epil.preheader ]
  %conv5 = sext i32 %written.1.i to i64
  %add = add i64 %packed.052, %conv5
  %39 = shl nuw i32 %rem2.i.lcssa, 16
  %40 = or disjoint i32 %39, %rem.i37.lcssa
  %41 = zext i32 %40 to i64
  br label %adler32.exit

for.body.i32:                                     ; preds = %for.body.i32.preheader, %for.body.i32
  %indvars.iv.i33 = phi i64 [ %indvars.iv.next.i38.1, %for.body.i32 ], [ 0, %for.body.i32.preheader ]
  %b.08.i = phi i32 [ %rem2.i.1, %for.body.i32 ], [ 0, %for.body.i32.preheader ]
  %a.07.i = phi i32 [ %rem.i37.1, %for.body.i32 ], [ 1, %for.body.i32.preheader ]
  %niter = phi i64 [ %niter.next.1, %for.body.i32 ], [ 0, %for.body.i32.preheader ]
  %arrayidx.i34 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i20, i64 %indvars.iv.i33
  %42 = load i8, ptr addrspace(1) %arrayidx.i34, align 1, !tbaa !8
  %conv.i35 = zext i8 %42 to i32
  %add.i36 = add nuw nsw i32 %a.07.i, %conv.i35
  %rem.i37 = urem i32 %add.i36, 65521
  %add1.i = add nuw nsw i32 %rem.i37, %b.08.i
  %rem2.i = urem i32 %add1.i, 65521
  %43 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i20, i64 %indvars.iv.i33
  %arrayidx.i34.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %43, i64 1
  %44 = load i8, ptr addrspace(1) %arrayidx.i34.1, align 1, !tbaa !8
  %conv.i35.1 = zext i8 %44 to i32
  %add.i36.1 = add nuw nsw i32 %rem.i37, %conv.i35.1
  %rem.i37.1 = urem i32 %add.i36.1, 65521
  %add1.i.1 = add nuw nsw i32 %rem.i37.1, %rem2.i
  %rem2.i.1 = urem i32 %add1.i.1, 65521
  %indvars.iv.next.i38.1 = add nuw nsw i64 %indvars.iv.i33, 2
  %niter.next.1 = add i64 %niter, 2
  %niter.ncmp.1 = icmp eq i64 %niter.next.1, %unroll_iter
  br i1 %niter.ncmp.1, label %for.cond.cleanup.loopexit.i.unr-lcssa, label %for.body.i32, !llvm.loop !17

adler32.exit:                                     ; preds = %pack.exit.thread.critedge, %for.cond.cleanup.loopexit.i
  %add4549 = phi i64 [ %packed.052, %pack.exit.thread.critedge ], [ %add, %for.cond.cleanup.loopexit.i ]
  %or.i = phi i64 [ 1, %pack.exit.thread.critedge ], [ %41, %for.cond.cleanup.loopexit.i ]
  %add11 = add i64 %or.i, %sum.051
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 20
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !18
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
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
!8 = !{!4, !4, i64 0}
!9 = distinct !{!9, !7}
!10 = distinct !{!10, !7}
!11 = distinct !{!11, !7}
!12 = distinct !{!12, !7}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.unroll.disable"}
!15 = distinct !{!15, !7}
!16 = distinct !{!16, !7}
!17 = distinct !{!17, !7}
!18 = distinct !{!18, !7}
