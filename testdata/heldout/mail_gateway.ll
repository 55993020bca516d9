; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [5 x i8] c"<>&\22\00", align 1

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %messages) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 65536) #3
  br label %for.body.i

for.body.i:                                       ; preds = %cond.end31.i, %entry
  %indvars.iv.i = phi i64 [ 0, %entry ], [ %indvars.iv.next.i, %cond.end31.i ]
  %state.014.i = phi i64 [ 3, %entry ], [ %add.i.i, %cond.end31.i ]
  %mul.i.i = mul i64 %state.014.i, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  %shr.i = lshr i64 %add.i.i, 40
  %conv.i = trunc nuw nsw i64 %shr.i to i32
  %rem.i = and i32 %conv.i, 63
  %div12.i = lshr i32 %conv.i, 6
  %rem2.i = urem i32 %div12.i, 26
  %cmp3.i = icmp samesign ult i32 %rem.i, 9
  br i1 %cmp3.i, label %cond.end31.i, label %cond.false.i

cond.false.i:                                     ; preds = %for.body.i
  switch i32 %rem.i, label %cond.false18.i [
    i32 9, label %cond.end31.i
    i32 10, label %cond.true11.i
    i32 11, label %cond.true17.i
  ]

cond.true11.i:                                    ; preds = %cond.false.i
  %rem12.i = and i32 %rem2.i, 3
  %idxprom.i = zext nneg i32 %rem12.i to i64
  %arrayidx.i = getelementptr inbounds nuw i8, ptr @.str, i64 %idxprom.i
  %0 = load i8, ptr %arrayidx.i, align 1, !tbaa !6
  %conv1316.i = zext i8 %0 to i32
  br label %cond.end31.i

cond.true17.i:                                    ; preds = %cond.false.i
  %add.i = or disjoint i32 %rem2.i, 160
  br label %cond.end31.i

cond.false18.i:                                   ; preds = %cond.false.i
  %cmp19.i = icmp samesign ult i32 %rem.i, 17
  %cond.v.i = select i1 %cmp19.i, i32 65, i32 97
  %cond.i = add nuw nsw i32 %cond.v.i, %rem2.i
  br label %cond.end31.i

cond.end31.i:                                     ; preds = %cond.false18.i, %cond.true17.i, %cond.true11.i, %cond.false.i, %for.body.i
  %cond32.i = phi i32 [ 32, %for.body.i ], [ 10, %cond.false.i ], [ %conv1316.i, %cond.true11.i ], [ %add.i, %cond.true17.i ], [ %cond.i, %cond.false18.i ]
  %conv33.i = trunc nuw i32 %cond32.i to i8
  %arrayidx35.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 %indvars.iv.i
  store i8 %conv33.i, ptr addrspace(1) %arrayidx35.i, align 1, !tbaa !6
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond.not.i = icmp eq i64 %indvars.iv.next.i, 65536
  br i1 %exitcond.not.i, label %make_corpus.exit, label %for.body.i, !llvm.loop !7

make_corpus.exit:                                 ; preds = %cond.end31.i
  %call1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 6000) #3
  %call2 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8000) #3
  %cmp83 = icmp sgt i64 %messages, 0
  br i1 %cmp83, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %checksum.exit, %make_corpus.exit
  %sums.0.lcssa = phi i64 [ 0, %make_corpus.exit ], [ %add22, %checksum.exit ]
  %counts.0.lcssa = phi i64 [ 0, %make_corpus.exit ], [ %add16, %checksum.exit ]
  tail call void @print_i64(i64 noundef %counts.0.lcssa) #3
  tail call void @print_i64(i64 noundef %sums.0.lcssa) #3
  ret void

for.body:                                         ; preds = %make_corpus.exit, %checksum.exit
  %counts.087 = phi i64 [ %add16, %checksum.exit ], [ 0, %make_corpus.exit ]
  %sums.086 = phi i64 [ %add22, %checksum.exit ], [ 0, %make_corpus.exit ]
  %state.085 = phi i64 [ %add.i23, %checksum.exit ], [ 7, %make_corpus.exit ]
  %message.084 = phi i64 [ %inc, %checksum.exit ], [ 0, %make_corpus.exit ]
  %mul.i = mul i64 %state.085, 6364136223846793005
  %add.i23 = add i64 %mul.i, 1442695040888963407
  %shr = lshr i64 %add.i23, 33
  %rem.lhs.trunc = trunc nuw nsw i64 %shr to i32
  %rem81 = urem i32 %rem.lhs.trunc, 5960
  %conv = add nuw nsw i32 %rem81, 40
  %shr4 = lshr i64 %add.i23, 20
  %rem5 = urem i64 %shr4, 59536
  %add.ptr = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 %rem5
  %idx.ext.i = zext nneg i32 %conv to i64
  %add.ptr.i = getelementptr inbounds nuw i8, ptr addrspace(1) %add.ptr, i64 %idx.ext.i
  br label %for.body.i24

for.body.i24:                                     ; preds = %for.body.i24, %for.body
  %text.addr.07.i = phi ptr addrspace(1) [ %incdec.ptr.i, %for.body.i24 ], [ %add.ptr, %for.body ]
  %lines.06.i = phi i32 [ %add.i25, %for.body.i24 ], [ 0, %for.body ]
  %1 = load i8, ptr addrspace(1) %text.addr.07.i, align 1, !tbaa !6
  %cmp1.i = icmp eq i8 %1, 10
  %conv2.i = zext i1 %cmp1.i to i32
  %add.i25 = add i32 %lines.06.i, %conv2.i
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr addrspace(1) %text.addr.07.i, i64 1
  %cmp.not.i = icmp eq ptr addrspace(1) %incdec.ptr.i, %add.ptr.i
  br i1 %cmp.not.i, label %for.body.i26.preheader, label %for.body.i24, !llvm.loop !9

for.body.i26.preheader:                           ; preds = %for.body.i24
  %2 = add nsw i64 %idx.ext.i, -1
  %xtraiter = and i64 %idx.ext.i, 1
  %3 = icmp eq i64 %2, 0
  br i1 %3, label %for.body.i26.epil.preheader, label %for.body.i26.preheader.new

for.body.i26.preheader.new:                       ; preds = %for.body.i26.preheader
  %unroll_iter = and i64 %idx.ext.i, 16382
  br label %for.body.i26

for.body.i26:                                     ; preds = %is_space.exit.i.1, %for.body.i26.preheader.new
  %indvars.iv.i27 = phi i64 [ 0, %for.body.i26.preheader.new ], [ %indvars.iv.next.i30.1, %is_space.exit.i.1 ]
  %words.07.i = phi i32 [ 0, %for.body.i26.preheader.new ], [ %add.i29.1, %is_space.exit.i.1 ]
  %after_space.05.i = phi i32 [ 1, %for.body.i26.preheader.new ], [ %lor.ext.i.i.1, %is_space.exit.i.1 ]
  %niter = phi i64 [ 0, %for.body.i26.preheader.new ], [ %niter.next.1, %is_space.exit.i.1 ]
  %arrayidx.i28 = getelementptr inbounds nuw i8, ptr addrspace(1) %add.ptr, i64 %indvars.iv.i27
  %4 = load i8, ptr addrspace(1) %arrayidx.i28, align 1, !tbaa !6
  switch i8 %4, label %lor.rhs.i.i [
    i8 32, label %is_space.exit.i
    i8 10, label %is_space.exit.i
  ]

lor.rhs.i.i:                                      ; preds = %for.body.i26
  %cmp6.i.i = icmp eq i8 %4, 9
  %5 = zext i1 %cmp6.i.i to i32
  br label %is_space.exit.i

is_space.exit.i:                                  ; preds = %lor.rhs.i.i, %for.body.i26, %for.body.i26
  %lor.ext.i.i = phi i32 [ %5, %lor.rhs.i.i ], [ 1, %for.body.i26 ], [ 1, %for.body.i26 ]
  %lnot.ext.i = xor i32 %lor.ext.i.i, 1
  %and.i = and i32 %lnot.ext.i, %after_space.05.i
  %add.i29 = add i32 %and.i, %words.07.i
  %6 = getelementptr inbounds nuw i8, ptr addrspace(1) %add.ptr, i64 %indvars.iv.i27
  %arrayidx.i28.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 1
  %7 = load i8, ptr addrspace(1) %arrayidx.i28.1, align 1, !tbaa !6
  switch i8 %7, label %lor.rhs.i.i.1 [
    i8 32, label %is_space.exit.i.1
    i8 10, label %is_space.exit.i.1
  ]

lor.rhs.i.i.1:                                    ; preds = %is_space.exit.i
  %cmp6.i.i.1 = icmp eq i8 %7, 9
  %8 = zext i1 %cmp6.i.i.1 to i32
  br label %is_space.exit.i.1

is_space.exit.i.1:                                ; preds = %lor.rhs.i.i.1, %is_space.exit.i, %is_space.exit.i
  %lor.ext.i.i.1 = phi i32 [ %8, %lor.rhs.i.i.1 ], [ 1, %is_space.exit.i ], [ 1, %is_space.exit.i ]
  %lnot.ext.i.1 = xor i32 %lor.ext.i.i.1, -1
  %and.i.1 = and i32 %lor.ext.i.i, %lnot.ext.i.1
  %add.i29.1 = add i32 %and.i.1, %add.i29
  %indvars.iv.next.i30.1 = add nuw nsw i64 %indvars.iv.i27, 2
  %niter.next.1 = add i64 %niter, 2
  %niter.ncmp.1 = icmp eq i64 %niter.next.1, %unroll_iter
  br i1 %niter.ncmp.1, label %for.body.i33.preheader.unr-lcssa, label %for.body.i26, !llvm.loop !10

for.body.i33.preheader.unr-lcssa:                 ; preds = %is_space.exit.i.1
  %lcmp.mod.not = icmp eq i64 %xtraiter, 0
  br i1 %lcmp.mod.not, label %for.body.i33.preheader, label %for.body.i26.epil.preheader

for.body.i26.epil.preheader:                      ; preds = %for.body.i33.preheader.unr-lcssa, %for.body.i26.preheader
  %indvars.iv.i27.epil.init = phi i64 [ 0, %for.body.i26.preheader ], [ %indvars.iv.next.i30.1, %for.body.i33.preheader.unr-lcssa ]
  %words.07.i.epil.init = phi i32 [ 0, %for.body.i26.preheader ], [ %add.i29.1, %for.body.i33.preheader.unr-lcssa ]
  %after_space.05.i.epil.init = phi i32 [ 1, %for.body.i26.preheader ], [ %lor.ext.i.i.1, %for.body.i33.preheader.unr-lcssa ]
  %lcmp.mod96 = icmp ne i64 %xtraiter, 0
  tail call void @llvm.assume(i1 %lcmp.mod96)
  %arrayidx.i28.epil = getelementptr inbounds nuw i8, ptr addrspace(1) %add.ptr, i64 %indvars.iv.i27.epil.init
  %9 = load i8, ptr addrspace(1) %arrayidx.i28.epil, align 1, !tbaa !6
  switch i8 %9, label %lor.rhs.i.i.epil [
    i8 32, label %is_space.exit.i.epil
    i8 10, label %is_space.exit.i.epil
  ]

lor.rhs.i.i.epil:                                 ; preds = %for.body.i26.epil.preheader
  %cmp6.i.i.epil.not = icmp eq i8 %9, 9
  %10 = and i32 %after_space.05.i.epil.init, 1
  %11 = select i1 %cmp6.i.i.epil.not, i32 0, i32 %10
  br label %is_space.exit.i.epil

is_space.exit.i.epil:                             ; preds = %lor.rhs.i.i.epil, %for.body.i26.epil.preheader, %for.body.i26.epil.preheader
  %lor.ext.i.i.epil = phi i32 [ %11, %lor.rhs.i.i.epil ], [ 0, %for.body.i26.epil.preheader ], [ 0, %for.body.i26.epil.preheader ]
  %add.i29.epil = add i32 %lor.ext.i.i.epil, %words.07.i.epil.init
  br label %for.body.i33.preheader

for.body.i33.preheader:                           ; preds = %for.body.i33.preheader.unr-lcssa, %is_space.exit.i.epil
  %add.i29.lcssa = phi i32 [ %add.i29.1, %for.body.i33.preheader.unr-lcssa ], [ %add.i29.epil, %is_space.exit.i.epil ]
  %xtraiter97 = and i64 %idx.ext.i, 1
  %12 = icmp eq i64 %2, 0
  br i1 %12, label %for.body.i33.epil.preheader, label %for.body.i33.preheader.new

for.body.i33.preheader.new:                       ; preds = %for.body.i33.preheader
  %unroll_iter101 = and i64 %idx.ext.i, 16382
  br label %for.body.i33

for.body.i33:                                     ; preds = %cond.end15.i.1, %for.body.i33.preheader.new
  %indvars.iv.i34 = phi i64 [ 0, %for.body.i33.preheader.new ], [ %indvars.iv.next.i38.1, %cond.end15.i.1 ]
  %total.08.i = phi i64 [ 0, %for.body.i33.preheader.new ], [ %add.i37.1, %cond.end15.i.1 ]
  %niter102 = phi i64 [ 0, %for.body.i33.preheader.new ], [ %niter102.next.1, %cond.end15.i.1 ]
  %arrayidx.i35 = getelementptr inbounds nuw i8, ptr addrspace(1) %add.ptr, i64 %indvars.iv.i34
  %13 = load i8, ptr addrspace(1) %arrayidx.i35, align 1, !tbaa !6
  %14 = and i8 %13, -3
  %or.cond.i = icmp eq i8 %14, 60
  br i1 %or.cond.i, label %cond.end15.i, label %cond.false.i36

cond.false.i36:                                   ; preds = %for.body.i33
  %cmp7.i = icmp eq i8 %13, 38
  br i1 %cmp7.i, label %cond.end15.i, label %cond.false10.i

cond.false10.i:                                   ; preds = %cond.false.i36
  %cmp12.i = icmp slt i8 %13, 0
  %15 = select i1 %cmp12.i, i64 2, i64 1
  br label %cond.end15.i

cond.end15.i:                                     ; preds = %cond.false10.i, %cond.false.i36, %for.body.i33
  %cond16.i = phi i64 [ 4, %for.body.i33 ], [ %15, %cond.false10.i ], [ 5, %cond.false.i36 ]
  %add.i37 = add i64 %cond16.i, %total.08.i
  %16 = getelementptr inbounds nuw i8, ptr addrspace(1) %add.ptr, i64 %indvars.iv.i34
  %arrayidx.i35.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 1
  %17 = load i8, ptr addrspace(1) %arrayidx.i35.1, align 1, !tbaa !6
  %18 = and i8 %17, -3
  %or.cond.i.1 = icmp eq i8 %18, 60
  br i1 %or.cond.i.1, label %cond.end15.i.1, label %cond.false.i36.1

cond.false.i36.1:                                 ; preds = %cond.end15.i
  %cmp7.i.1 = icmp eq i8 %17, 38
  br i1 %cmp7.i.1, label %cond.end15.i.1, label %cond.false10.i.1

cond.false10.i.1:                                 ; preds = %cond.false.i36.1
  %cmp12.i.1 = icmp slt i8 %17, 0
  %19 = select i1 %cmp12.i.1, i64 2, i64 1
  br label %cond.end15.i.1

cond.end15.i.1:                                   ; preds = %cond.false10.i.1, %cond.false.i36.1, %cond.end15.i
  %cond16.i.1 = phi i64 [ 4, %cond.end15.i ], [ %19, %cond.false10.i.1 ], [ 5, %cond.false.i36.1 ]
  %add.i37.1 = add i64 %cond16.i.1, %add.i37
  %indvars.iv.next.i38.1 = add nuw nsw i64 %indvars.iv.i34, 2
  %niter102.next.1 = add i64 %niter102, 2
  %niter102.ncmp.1 = icmp eq i64 %niter102.next.1, %unroll_iter101
  br i1 %niter102.ncmp.1, label %escaped_size.exit.unr-lcssa, label %for.body.i33, !llvm.loop !11

escaped_size.exit.unr-lcssa:                      ; preds = %cond.end15.i.1
  %lcmp.mod98.not = icmp eq i64 %xtraiter97, 0
  br i1 %lcmp.mod98.not, label %escaped_size.exit, label %for.body.i33.epil.preheader

for.body.i33.epil.preheader:                      ; preds = %escaped_size.exit.unr-lcssa, %for.body.i33.preheader
  %indvars.iv.i34.epil.init = phi i64 [ 0, %for.body.i33.preheader ], [ %indvars.iv.next.i38.1, %escaped_size.exit.unr-lcssa ]
  %total.08.i.epil.init = phi i64 [ 0, %for.body.i33.preheader ], [ %add.i37.1, %escaped_size.exit.unr-lcssa ]
  %lcmp.mod100 = icmp ne i64 %xtraiter97, 0
  tail call void @llvm.assume(i1 %lcmp.mod100)
  %arrayidx.i35.epil = getelementptr inbounds nuw i8, ptr addrspace(1) %add.ptr, i64 %indvars.iv.i34.epil.init
  %20 = load i8, ptr addrspace(1) %arrayidx.i35.epil, align 1, !tbaa !6
  %21 = and i8 %20, -3
  %or.cond.i.epil = icmp eq i8 %21, 60
  br i1 %or.cond.i.epil, label %cond.end15.i.epil, label %cond.false.i36.epil

cond.false.i36.epil:                              ; preds = %for.body.i33.epil.preheader
  %cmp7.i.epil = icmp eq i8 %20, 38
  br i1 %cmp7.i.epil, label %cond.end15.i.epil, label %cond.false10.i.epil

cond.false10.i.epil:                              ; preds = %cond.false.i36.epil
  %cmp12.i.epil = icmp slt i8 %20, 0
  %22 = select i1 %cmp12.i.epil, i64 2, i64 1
  br label %cond.end15.i.epil

cond.end15.i.epil:                                ; preds = %cond.false10.i.epil, %cond.false.i36.epil, %for.body.i33.epil.preheader
  %cond16.i.epil = phi i64 [ 4, %for.body.i33.epil.preheader ], [ %22, %cond.false10.i.epil ], [ 5, %cond.false.i36.epil ]
  %add.i37.epil = add i64 %cond16.i.epil, %total.08.i.epil.init
  br label %escaped_size.exit

escaped_size.exit:                                ; preds = %escaped_size.exit.unr-lcssa, %cond.end15.i.epil
  %add.i37.lcssa = phi i64 [ %add.i37.1, %escaped_size.exit.unr-lcssa ], [ %add.i37.epil, %cond.end15.i.epil ]
  %mul = mul i32 %add.i29.lcssa, 3
  %add9 = add i32 %mul, %add.i25
  %conv10 = sext i32 %add9 to i64
  br label %land.rhs.i

land.rhs.i:                                       ; preds = %while.body.i, %escaped_size.exit
  %indvars.iv.i41 = phi i64 [ 0, %escaped_size.exit ], [ %indvars.iv.next.i43, %while.body.i ]
  %arrayidx.i42 = getelementptr inbounds nuw i8, ptr addrspace(1) %add.ptr, i64 %indvars.iv.i41
  %23 = load i8, ptr addrspace(1) %arrayidx.i42, align 1, !tbaa !6
  %cmp1.not.i = icmp eq i8 %23, 10
  br i1 %cmp1.not.i, label %while.end.split.loop.exit6.i, label %while.body.i

while.body.i:                                     ; preds = %land.rhs.i
  %indvars.iv.next.i43 = add nuw nsw i64 %indvars.iv.i41, 1
  %exitcond.not.i44 = icmp eq i64 %indvars.iv.next.i43, %idx.ext.i
  br i1 %exitcond.not.i44, label %first_line_length.exit, label %land.rhs.i, !llvm.loop !12

while.end.split.loop.exit6.i:                     ; preds = %land.rhs.i
  %24 = trunc nuw nsw i64 %indvars.iv.i41 to i32
  br label %first_line_length.exit

first_line_length.exit:                           ; preds = %while.body.i, %while.end.split.loop.exit6.i
  %i.0.lcssa.i = phi i32 [ %24, %while.end.split.loop.exit6.i ], [ %conv, %while.body.i ]
  %xtraiter103 = and i64 %idx.ext.i, 1
  %25 = icmp eq i64 %2, 0
  br i1 %25, label %for.body.i46.epil.preheader, label %first_line_length.exit.new

first_line_length.exit.new:                       ; preds = %first_line_length.exit
  %unroll_iter106 = and i64 %idx.ext.i, 16382
  br label %for.body.i46

for.body.i46:                                     ; preds = %for.body.i46, %first_line_length.exit.new
  %indvars.iv.i47 = phi i64 [ 0, %first_line_length.exit.new ], [ %indvars.iv.next.i50.1, %for.body.i46 ]
  %niter107 = phi i64 [ 0, %first_line_length.exit.new ], [ %niter107.next.1, %for.body.i46 ]
  %arrayidx.i48 = getelementptr inbounds nuw i8, ptr addrspace(1) %add.ptr, i64 %indvars.iv.i47
  %26 = load i8, ptr addrspace(1) %arrayidx.i48, align 1, !tbaa !6
  %27 = add i8 %26, -65
  %or.cond.i49 = icmp ult i8 %27, 26
  %narrow.i = add nuw nsw i8 %26, 32
  %spec.select.i = select i1 %or.cond.i49, i8 %narrow.i, i8 %26
  %arrayidx16.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 %indvars.iv.i47
  store i8 %spec.select.i, ptr addrspace(1) %arrayidx16.i, align 1, !tbaa !6
  %indvars.iv.next.i50 = or disjoint i64 %indvars.iv.i47, 1
  %arrayidx.i48.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %add.ptr, i64 %indvars.iv.next.i50
  %28 = load i8, ptr addrspace(1) %arrayidx.i48.1, align 1, !tbaa !6
  %29 = add i8 %28, -65
  %or.cond.i49.1 = icmp ult i8 %29, 26
  %narrow.i.1 = add nuw nsw i8 %28, 32
  %spec.select.i.1 = select i1 %or.cond.i49.1, i8 %narrow.i.1, i8 %28
  %arrayidx16.i.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 %indvars.iv.next.i50
  store i8 %spec.select.i.1, ptr addrspace(1) %arrayidx16.i.1, align 1, !tbaa !6
  %indvars.iv.next.i50.1 = add nuw nsw i64 %indvars.iv.i47, 2
  %niter107.next.1 = add i64 %niter107, 2
  %niter107.ncmp.1 = icmp eq i64 %niter107.next.1, %unroll_iter106
  br i1 %niter107.ncmp.1, label %for.body.i53.preheader.unr-lcssa, label %for.body.i46, !llvm.loop !13

for.body.i53.preheader.unr-lcssa:                 ; preds = %for.body.i46
  %lcmp.mod104.not = icmp eq i64 %xtraiter103, 0
  br i1 %lcmp.mod104.not, label %for.body.i53.preheader, label %for.body.i46.epil.preheader

for.body.i46.epil.preheader:                      ; preds = %for.body.i53.preheader.unr-lcssa, %first_line_length.exit
  %indvars.iv.i47.epil.init = phi i64 [ 0, %first_line_length.exit ], [ %indvars.iv.next.i50.1, %for.body.i53.preheader.unr-lcssa ]
  %lcmp.mod105 = icmp ne i64 %xtraiter103, 0
  tail call void @llvm.assume(i1 %lcmp.mod105)
  %arrayidx.i48.epil = getelementptr inbounds nuw i8, ptr addrspace(1) %add.ptr, i64 %indvars.iv.i47.epil.init
  %30 = load i8, ptr addrspace(1) %arrayidx.i48.epil, align 1, !tbaa !6
  %31 = add i8 %30, -65
  %or.cond.i49.epil = icmp ult i8 %31, 26
  %narrow.i.epil = add nuw nsw i8 %30, 32
  %spec.select.i.epil = select i1 %or.cond.i49.epil, i8 %narrow.i.epil, i8 %30
  %arrayidx16.i.epil = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 %indvars.iv.i47.epil.init
  store i8 %spec.select.i.epil, ptr addrspace(1) %arrayidx16.i.epil, align 1, !tbaa !6
  br label %for.body.i53.preheader

for.body.i53.preheader:                           ; preds = %for.body.i53.preheader.unr-lcssa, %for.body.i46.epil.preheader
  %xtraiter108 = and i64 %idx.ext.i, 1
  %32 = icmp eq i64 %2, 0
  br i1 %32, label %for.body.i53.epil.preheader, label %for.body.i53.preheader.new

for.body.i53.preheader.new:                       ; preds = %for.body.i53.preheader
  %unroll_iter111 = and i64 %idx.ext.i, 16382
  br label %for.body.i53

for.body.i53:                                     ; preds = %for.inc.i.1, %for.body.i53.preheader.new
  %indvars.iv.i54 = phi i64 [ 0, %for.body.i53.preheader.new ], [ %indvars.iv.next.i57.1, %for.inc.i.1 ]
  %niter112 = phi i64 [ 0, %for.body.i53.preheader.new ], [ %niter112.next.1, %for.inc.i.1 ]
  %arrayidx.i55 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 %indvars.iv.i54
  %33 = load i8, ptr addrspace(1) %arrayidx.i55, align 1, !tbaa !6
  %cmp1.i56 = icmp slt i8 %33, 0
  br i1 %cmp1.i56, label %if.then.i, label %for.inc.i

if.then.i:                                        ; preds = %for.body.i53
  store i8 63, ptr addrspace(1) %arrayidx.i55, align 1, !tbaa !6
  br label %for.inc.i

for.inc.i:                                        ; preds = %if.then.i, %for.body.i53
  %34 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 %indvars.iv.i54
  %arrayidx.i55.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %34, i64 1
  %35 = load i8, ptr addrspace(1) %arrayidx.i55.1, align 1, !tbaa !6
  %cmp1.i56.1 = icmp slt i8 %35, 0
  br i1 %cmp1.i56.1, label %if.then.i.1, label %for.inc.i.1

if.then.i.1:                                      ; preds = %for.inc.i
  store i8 63, ptr addrspace(1) %arrayidx.i55.1, align 1, !tbaa !6
  br label %for.inc.i.1

for.inc.i.1:                                      ; preds = %if.then.i.1, %for.inc.i
  %indvars.iv.next.i57.1 = add nuw nsw i64 %indvars.iv.i54, 2
  %niter112.next.1 = add i64 %niter112, 2
  %niter112.ncmp.1 = icmp eq i64 %niter112.next.1, %unroll_iter111
  br i1 %niter112.ncmp.1, label %redact.exit.unr-lcssa, label %for.body.i53, !llvm.loop !14

redact.exit.unr-lcssa:                            ; preds = %for.inc.i.1
  %lcmp.mod109.not = icmp eq i64 %xtraiter108, 0
  br i1 %lcmp.mod109.not, label %redact.exit, label %for.body.i53.epil.preheader

for.body.i53.epil.preheader:                      ; preds = %redact.exit.unr-lcssa, %for.body.i53.preheader
  %indvars.iv.i54.epil.init = phi i64 [ 0, %for.body.i53.preheader ], [ %indvars.iv.next.i57.1, %redact.exit.unr-lcssa ]
  %lcmp.mod110 = icmp ne i64 %xtraiter108, 0
  tail call void @llvm.assume(i1 %lcmp.mod110)
  %arrayidx.i55.epil = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 %indvars.iv.i54.epil.init
  %36 = load i8, ptr addrspace(1) %arrayidx.i55.epil, align 1, !tbaa !6
  %cmp1.i56.epil = icmp slt i8 %36, 0
  br i1 %cmp1.i56.epil, label %if.then.i.epil, label %redact.exit

if.then.i.epil:                                   ; preds = %for.body.i53.epil.preheader
  store i8 63, ptr addrspace(1) %arrayidx.i55.epil, align 1, !tbaa !6
  br label %redact.exit

redact.exit:                                      ; preds = %for.body.i53.epil.preheader, %if.then.i.epil, %redact.exit.unr-lcssa
  %div.lhs.trunc.i = trunc nuw nsw i32 %conv to i16
  %div66.i = udiv i16 %div.lhs.trunc.i, 3
  %wide.trip.count.i59 = zext nneg i16 %div66.i to i64
  br label %for.body.i60

for.body.i60:                                     ; preds = %digit64.exit65.i, %redact.exit
  %indvars.iv.i61 = phi i64 [ 0, %redact.exit ], [ %indvars.iv.next.i64, %digit64.exit65.i ]
  %37 = mul nuw nsw i64 %indvars.iv.i61, 3
  %arrayidx.i62 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 %37
  %38 = load i8, ptr addrspace(1) %arrayidx.i62, align 1, !tbaa !6
  %arrayidx3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i62, i64 1
  %39 = load i8, ptr addrspace(1) %arrayidx3.i, align 1, !tbaa !6
  %arrayidx7.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx.i62, i64 2
  %40 = load i8, ptr addrspace(1) %arrayidx7.i, align 1, !tbaa !6
  %shr.i63 = lshr i8 %38, 2
  %cmp.i.i = icmp ult i8 %38, 104
  br i1 %cmp.i.i, label %cond.true.i.i, label %cond.false.i.i

cond.true.i.i:                                    ; preds = %for.body.i60
  %add.i.i66 = add nuw nsw i8 %shr.i63, 65
  br label %digit64.exit.i

cond.false.i.i:                                   ; preds = %for.body.i60
  %cmp4.i.i = icmp ult i8 %38, -48
  br i1 %cmp4.i.i, label %cond.true6.i.i, label %cond.false9.i.i

cond.true6.i.i:                                   ; preds = %cond.false.i.i
  %sub.i.i = add nuw nsw i8 %shr.i63, 71
  br label %digit64.exit.i

cond.false9.i.i:                                  ; preds = %cond.false.i.i
  %cmp11.i.i = icmp samesign ult i8 %38, -8
  br i1 %cmp11.i.i, label %cond.true13.i.i, label %cond.false17.i.i

cond.true13.i.i:                                  ; preds = %cond.false9.i.i
  %sub16.i.i = add nsw i8 %shr.i63, -4
  br label %digit64.exit.i

cond.false17.i.i:                                 ; preds = %cond.false9.i.i
  %cmp19.i.i = icmp eq i8 %shr.i63, 62
  %cond.i.i = select i1 %cmp19.i.i, i8 43, i8 47
  br label %digit64.exit.i

digit64.exit.i:                                   ; preds = %cond.false17.i.i, %cond.true13.i.i, %cond.true6.i.i, %cond.true.i.i
  %cond25.i.i = phi i8 [ %add.i.i66, %cond.true.i.i ], [ %sub.i.i, %cond.true6.i.i ], [ %sub16.i.i, %cond.true13.i.i ], [ %cond.i.i, %cond.false17.i.i ]
  %41 = shl i64 %indvars.iv.i61, 2
  %arrayidx11.i = getelementptr inbounds i8, ptr addrspace(1) %call2, i64 %41
  store i8 %cond25.i.i, ptr addrspace(1) %arrayidx11.i, align 1, !tbaa !6
  %42 = shl i8 %38, 4
  %43 = and i8 %42, 48
  %shr14.i = lshr i8 %39, 4
  %or.i = or disjoint i8 %shr14.i, %43
  %cmp.i18.i = icmp samesign ult i8 %or.i, 26
  br i1 %cmp.i18.i, label %cond.true.i31.i, label %cond.false.i19.i

cond.true.i31.i:                                  ; preds = %digit64.exit.i
  %add.i32.i = add nuw nsw i8 %or.i, 65
  br label %digit64.exit33.i

cond.false.i19.i:                                 ; preds = %digit64.exit.i
  %cmp4.i20.i = icmp samesign ult i8 %or.i, 52
  br i1 %cmp4.i20.i, label %cond.true6.i29.i, label %cond.false9.i21.i

cond.true6.i29.i:                                 ; preds = %cond.false.i19.i
  %sub.i30.i = add nuw nsw i8 %or.i, 71
  br label %digit64.exit33.i

cond.false9.i21.i:                                ; preds = %cond.false.i19.i
  %cmp11.i22.i = icmp samesign ult i8 %or.i, 62
  br i1 %cmp11.i22.i, label %cond.true13.i27.i, label %cond.false17.i23.i

cond.true13.i27.i:                                ; preds = %cond.false9.i21.i
  %sub16.i28.i = add nsw i8 %or.i, -4
  br label %digit64.exit33.i

cond.false17.i23.i:                               ; preds = %cond.false9.i21.i
  %cmp19.i24.i = icmp eq i8 %or.i, 62
  %cond.i25.i = select i1 %cmp19.i24.i, i8 43, i8 47
  br label %digit64.exit33.i

digit64.exit33.i:                                 ; preds = %cond.false17.i23.i, %cond.true13.i27.i, %cond.true6.i29.i, %cond.true.i31.i
  %cond25.i26.i = phi i8 [ %add.i32.i, %cond.true.i31.i ], [ %sub.i30.i, %cond.true6.i29.i ], [ %sub16.i28.i, %cond.true13.i27.i ], [ %cond.i25.i, %cond.false17.i23.i ]
  %arrayidx20.i = getelementptr i8, ptr addrspace(1) %arrayidx11.i, i64 1
  store i8 %cond25.i26.i, ptr addrspace(1) %arrayidx20.i, align 1, !tbaa !6
  %44 = shl i8 %39, 2
  %45 = and i8 %44, 60
  %shr25.i = lshr i8 %40, 6
  %or26.i = or disjoint i8 %shr25.i, %45
  %cmp.i34.i = icmp samesign ult i8 %or26.i, 26
  br i1 %cmp.i34.i, label %cond.true.i47.i, label %cond.false.i35.i

cond.true.i47.i:                                  ; preds = %digit64.exit33.i
  %add.i48.i = add nuw nsw i8 %or26.i, 65
  br label %digit64.exit49.i

cond.false.i35.i:                                 ; preds = %digit64.exit33.i
  %cmp4.i36.i = icmp samesign ult i8 %45, 52
  br i1 %cmp4.i36.i, label %cond.true6.i45.i, label %cond.false9.i37.i

cond.true6.i45.i:                                 ; preds = %cond.false.i35.i
  %sub.i46.i = add nuw nsw i8 %or26.i, 71
  br label %digit64.exit49.i

cond.false9.i37.i:                                ; preds = %cond.false.i35.i
  %cmp11.i38.i = icmp samesign ult i8 %or26.i, 62
  br i1 %cmp11.i38.i, label %cond.true13.i43.i, label %cond.false17.i39.i

cond.true13.i43.i:                                ; preds = %cond.false9.i37.i
  %sub16.i44.i = add nsw i8 %or26.i, -4
  br label %digit64.exit49.i

cond.false17.i39.i:                               ; preds = %cond.false9.i37.i
  %cmp19.i40.i = icmp eq i8 %or26.i, 62
  %cond.i41.i = select i1 %cmp19.i40.i, i8 43, i8 47
  br label %digit64.exit49.i

digit64.exit49.i:                                 ; preds = %cond.false17.i39.i, %cond.true13.i43.i, %cond.true6.i45.i, %cond.true.i47.i
  %cond25.i42.i = phi i8 [ %add.i48.i, %cond.true.i47.i ], [ %sub.i46.i, %cond.true6.i45.i ], [ %sub16.i44.i, %cond.true13.i43.i ], [ %cond.i41.i, %cond.false17.i39.i ]
  %arrayidx32.i = getelementptr i8, ptr addrspace(1) %arrayidx11.i, i64 2
  store i8 %cond25.i42.i, ptr addrspace(1) %arrayidx32.i, align 1, !tbaa !6
  %46 = and i8 %40, 63
  %cmp.i50.i = icmp samesign ult i8 %46, 26
  br i1 %cmp.i50.i, label %cond.true.i63.i, label %cond.false.i51.i

cond.true.i63.i:                                  ; preds = %digit64.exit49.i
  %add.i64.i = add nuw nsw i8 %46, 65
  br label %digit64.exit65.i

cond.false.i51.i:                                 ; preds = %digit64.exit49.i
  %cmp4.i52.i = icmp samesign ult i8 %46, 52
  br i1 %cmp4.i52.i, label %cond.true6.i61.i, label %cond.false9.i53.i

cond.true6.i61.i:                                 ; preds = %cond.false.i51.i
  %sub.i62.i = add nuw nsw i8 %46, 71
  br label %digit64.exit65.i

cond.false9.i53.i:                                ; preds = %cond.false.i51.i
  %cmp11.i54.i = icmp samesign ult i8 %46, 62
  br i1 %cmp11.i54.i, label %cond.true13.i59.i, label %cond.false17.i55.i

cond.true13.i59.i:                                ; preds = %cond.false9.i53.i
  %sub16.i60.i = add nsw i8 %46, -4
  br label %digit64.exit65.i

cond.false17.i55.i:                               ; preds = %cond.false9.i53.i
  %cmp19.i56.i = icmp eq i8 %46, 62
  %cond.i57.i = select i1 %cmp19.i56.i, i8 43, i8 47
  br label %digit64.exit65.i

digit64.exit65.i:                                 ; preds = %cond.false17.i55.i, %cond.true13.i59.i, %cond.true6.i61.i, %cond.true.i63.i
  %cond25.i58.i = phi i8 [ %add.i64.i, %cond.true.i63.i ], [ %sub.i62.i, %cond.true6.i61.i ], [ %sub16.i60.i, %cond.true13.i59.i ], [ %cond.i57.i, %cond.false17.i55.i ]
  %arrayidx40.i = getelementptr i8, ptr addrspace(1) %arrayidx11.i, i64 3
  store i8 %cond25.i58.i, ptr addrspace(1) %arrayidx40.i, align 1, !tbaa !6
  %indvars.iv.next.i64 = add nuw nsw i64 %indvars.iv.i61, 1
  %exitcond.not.i65 = icmp eq i64 %indvars.iv.next.i64, %wide.trip.count.i59
  br i1 %exitcond.not.i65, label %base64.exit, label %for.body.i60, !llvm.loop !15

base64.exit:                                      ; preds = %digit64.exit65.i
  %47 = shl nuw nsw i16 %div66.i, 2
  %mul41.i = zext nneg i16 %47 to i32
  %rem18.urem = urem i64 %message.084, 1000
  %add.ptr19 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 %rem18.urem
  br label %while.body.i67

while.body.i67:                                   ; preds = %while.body.i67, %base64.exit
  %size.addr.05.i = phi i32 [ %mul41.i, %base64.exit ], [ %dec.i.3, %while.body.i67 ]
  %pad.addr.04.i = phi ptr addrspace(1) [ %add.ptr19, %base64.exit ], [ %incdec.ptr.i68.3, %while.body.i67 ]
  %data.addr.03.i = phi ptr addrspace(1) [ %call2, %base64.exit ], [ %incdec.ptr1.i.3, %while.body.i67 ]
  %incdec.ptr.i68 = getelementptr inbounds nuw i8, ptr addrspace(1) %pad.addr.04.i, i64 1
  %48 = load i8, ptr addrspace(1) %pad.addr.04.i, align 1, !tbaa !6
  %incdec.ptr1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %data.addr.03.i, i64 1
  %49 = load i8, ptr addrspace(1) %data.addr.03.i, align 1, !tbaa !6
  %xor1.i = xor i8 %49, %48
  store i8 %xor1.i, ptr addrspace(1) %data.addr.03.i, align 1, !tbaa !6
  %incdec.ptr.i68.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %pad.addr.04.i, i64 2
  %50 = load i8, ptr addrspace(1) %incdec.ptr.i68, align 1, !tbaa !6
  %incdec.ptr1.i.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %data.addr.03.i, i64 2
  %51 = load i8, ptr addrspace(1) %incdec.ptr1.i, align 1, !tbaa !6
  %xor1.i.1 = xor i8 %51, %50
  store i8 %xor1.i.1, ptr addrspace(1) %incdec.ptr1.i, align 1, !tbaa !6
  %incdec.ptr.i68.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %pad.addr.04.i, i64 3
  %52 = load i8, ptr addrspace(1) %incdec.ptr.i68.1, align 1, !tbaa !6
  %incdec.ptr1.i.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %data.addr.03.i, i64 3
  %53 = load i8, ptr addrspace(1) %incdec.ptr1.i.1, align 1, !tbaa !6
  %xor1.i.2 = xor i8 %53, %52
  store i8 %xor1.i.2, ptr addrspace(1) %incdec.ptr1.i.1, align 1, !tbaa !6
  %dec.i.3 = add i32 %size.addr.05.i, -4
  %incdec.ptr.i68.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %pad.addr.04.i, i64 4
  %54 = load i8, ptr addrspace(1) %incdec.ptr.i68.2, align 1, !tbaa !6
  %incdec.ptr1.i.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %data.addr.03.i, i64 4
  %55 = load i8, ptr addrspace(1) %incdec.ptr1.i.2, align 1, !tbaa !6
  %xor1.i.3 = xor i8 %55, %54
  store i8 %xor1.i.3, ptr addrspace(1) %incdec.ptr1.i.2, align 1, !tbaa !6
  %tobool.not.i.3 = icmp eq i32 %dec.i.3, 0
  br i1 %tobool.not.i.3, label %for.body.preheader.i, label %while.body.i67, !llvm.loop !16

for.body.preheader.i:                             ; preds = %while.body.i67
  %56 = zext nneg i16 %47 to i64
  br label %for.body.i69

while.cond.preheader.i:                           ; preds = %for.body.i69
  %conv14 = sext i32 %i.0.lcssa.i to i64
  %add12 = add i64 %counts.087, %conv10
  %add15 = add i64 %add12, %add.i37.lcssa
  %add16 = add i64 %add15, %conv14
  %shr13.i = lshr i32 %add5.i, 16
  %tobool.not14.i = icmp eq i32 %shr13.i, 0
  br i1 %tobool.not14.i, label %checksum.exit, label %while.body.i76

for.body.i69:                                     ; preds = %for.body.i69, %for.body.preheader.i
  %indvars.iv.i70 = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i75, %for.body.i69 ]
  %sum.010.i = phi i32 [ 0, %for.body.preheader.i ], [ %add5.i, %for.body.i69 ]
  %arrayidx.i71 = getelementptr i8, ptr addrspace(1) %call2, i64 %indvars.iv.i70
  %57 = load i8, ptr addrspace(1) %arrayidx.i71, align 1, !tbaa !6
  %conv.i72 = zext i8 %57 to i32
  %shl.i = shl nuw nsw i32 %conv.i72, 8
  %arrayidx3.i73 = getelementptr i8, ptr addrspace(1) %arrayidx.i71, i64 1
  %58 = load i8, ptr addrspace(1) %arrayidx3.i73, align 1, !tbaa !6
  %conv4.i = zext i8 %58 to i32
  %or.i74 = or disjoint i32 %shl.i, %conv4.i
  %add5.i = add i32 %or.i74, %sum.010.i
  %indvars.iv.next.i75 = add nuw nsw i64 %indvars.iv.i70, 2
  %59 = or disjoint i64 %indvars.iv.next.i75, 1
  %cmp.i = icmp samesign ult i64 %59, %56
  br i1 %cmp.i, label %for.body.i69, label %while.cond.preheader.i, !llvm.loop !17

while.body.i76:                                   ; preds = %while.cond.preheader.i, %while.body.i76
  %shr16.i = phi i32 [ %shr.i78, %while.body.i76 ], [ %shr13.i, %while.cond.preheader.i ]
  %sum.115.i = phi i32 [ %add8.i, %while.body.i76 ], [ %add5.i, %while.cond.preheader.i ]
  %and.i77 = and i32 %sum.115.i, 65535
  %add8.i = add nuw nsw i32 %and.i77, %shr16.i
  %shr.i78 = lshr i32 %add8.i, 16
  %tobool.not.i79 = icmp eq i32 %shr.i78, 0
  br i1 %tobool.not.i79, label %checksum.exit, label %while.body.i76, !llvm.loop !18

checksum.exit:                                    ; preds = %while.body.i76, %while.cond.preheader.i
  %sum.1.lcssa.i = phi i32 [ %add5.i, %while.cond.preheader.i ], [ %add8.i, %while.body.i76 ]
  %xor.i = xor i32 %sum.1.lcssa.i, 65535
  %conv21 = zext i32 %xor.i to i64
  %add22 = add i64 %sums.086, %conv21
  %inc = add nuw nsw i64 %message.084, 1
  %exitcond.not = icmp eq i64 %inc, %messages
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !19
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
!6 = !{!4, !4, i64 0}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
!9 = distinct !{!9, !8}
!10 = distinct !{!10, !8}
!11 = distinct !{!11, !8}
!12 = distinct !{!12, !8}
!13 = distinct !{!13, !8}
!14 = distinct !{!14, !8}
!15 = distinct !{!15, !8}
!16 = distinct !{!16, !8}
!17 = distinct !{!17, !8}
!18 = distinct !{!18, !8}
!19 = distinct !{!19, !8}
