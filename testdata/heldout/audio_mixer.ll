; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %blocks) local_unnamed_addr #0 gc "statepoint-example" {
for.body.preheader:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #6
  store i64 11, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %call.i22 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 0) #6
  %call1.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i22, ptr addrspace(1) %call1.i, align 8, !tbaa !9
  %length3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 8
  store i32 4, ptr addrspace(1) %length3.i, align 8, !tbaa !13
  br label %for.body

for.cond.cleanup:                                 ; preds = %checked.exit
  %call.i23 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 2952) #6
  store i32 1470, ptr addrspace(1) %call.i23, align 4, !tbaa !2
  %cmp7135 = icmp sgt i64 %blocks, 0
  br i1 %cmp7135, label %for.body9.lr.ph, label %for.cond.cleanup8

for.body9.lr.ph:                                  ; preds = %for.cond.cleanup
  %elements15.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i23, i64 8
  br label %for.body9

for.body:                                         ; preds = %for.body.preheader, %checked.exit
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %checked.exit ]
  %call.i24 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #6
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 3032) #6
  store i32 1510, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i24, align 8, !tbaa !14
  %0 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i = mul i64 %0, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i.i = mul nuw nsw i64 %shr.i.i, 5
  %sh.diff.i = lshr i64 %mul.i.i, 31
  %tr.sh.diff.i = trunc nuw nsw i64 %sh.diff.i to i32
  %mul.i = and i32 %tr.sh.diff.i, 14
  %sub.i = sub nuw nsw i32 40, %mul.i
  %1 = shl nuw nsw i32 %sub.i, 1
  %narrow.i.i = add nuw nsw i32 %1, 15
  %2 = and i32 %narrow.i.i, 248
  %and.i.i = zext nneg i32 %2 to i64
  %call.i16.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i) #6
  store i32 %sub.i, ptr addrspace(1) %call.i16.i, align 4, !tbaa !2
  %taps.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i24, i64 8
  store ptr addrspace(1) %call.i16.i, ptr addrspace(1) %taps.i, align 8, !tbaa !16
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i16.i, i64 8
  %random.promoted.i = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %wide.trip.count.i = zext nneg i32 %sub.i to i64
  br label %for.body.i

for.body.i:                                       ; preds = %for.body.i, %for.body
  %indvars.iv.i = phi i64 [ 0, %for.body ], [ %indvars.iv.next.i.1, %for.body.i ]
  %add.i.i303536.i = phi i64 [ %random.promoted.i, %for.body ], [ %add.i.i30.i.1, %for.body.i ]
  %indvars40.i = trunc i64 %indvars.iv.i to i32
  %mul.i.i29.i = mul i64 %add.i.i303536.i, 6364136223846793005
  %add.i.i30.i = add i64 %mul.i.i29.i, 1442695040888963407
  %indvars.iv.next.i = or disjoint i64 %indvars.iv.i, 1
  %sub5.i = sub nuw nsw i32 %sub.i, %indvars40.i
  %mul6.i = mul nuw nsw i32 %sub5.i, 3
  %3 = trunc nuw nsw i64 %indvars.iv.next.i to i32
  %mul7.i = mul i32 %mul6.i, %3
  %shr.i31.i = lshr i64 %add.i.i30.i, 32
  %mul.i32.i = mul nuw nsw i64 %shr.i31.i, 200
  %shr3.i33.i = lshr i64 %mul.i32.i, 32
  %conv4.i34.i = trunc nuw nsw i64 %shr3.i33.i to i32
  %sub9.i = sub i32 %mul7.i, %conv4.i34.i
  %conv.i = trunc i32 %sub9.i to i16
  %arrayidx.i = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  store i16 %conv.i, ptr addrspace(1) %arrayidx.i, align 2, !tbaa !17
  %indvars40.i.1 = trunc i64 %indvars.iv.next.i to i32
  %mul.i.i29.i.1 = mul i64 %add.i.i30.i, 6364136223846793005
  %add.i.i30.i.1 = add i64 %mul.i.i29.i.1, 1442695040888963407
  %indvars.iv.next.i.1 = add nuw nsw i64 %indvars.iv.i, 2
  %sub5.i.1 = sub nuw nsw i32 %sub.i, %indvars40.i.1
  %mul6.i.1 = mul nuw nsw i32 %sub5.i.1, 3
  %4 = trunc nuw nsw i64 %indvars.iv.next.i.1 to i32
  %mul7.i.1 = mul i32 %mul6.i.1, %4
  %shr.i31.i.1 = lshr i64 %add.i.i30.i.1, 32
  %mul.i32.i.1 = mul nuw nsw i64 %shr.i31.i.1, 200
  %shr3.i33.i.1 = lshr i64 %mul.i32.i.1, 32
  %conv4.i34.i.1 = trunc nuw nsw i64 %shr3.i33.i.1 to i32
  %sub9.i.1 = sub i32 %mul7.i.1, %conv4.i34.i.1
  %conv.i.1 = trunc i32 %sub9.i.1 to i16
  %arrayidx.i.1 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i, i64 %indvars.iv.next.i
  store i16 %conv.i.1, ptr addrspace(1) %arrayidx.i.1, align 2, !tbaa !17
  %exitcond.not.i.1 = icmp eq i64 %indvars.iv.next.i.1, %wide.trip.count.i
  br i1 %exitcond.not.i.1, label %new_voice.exit, label %for.body.i, !llvm.loop !19

new_voice.exit:                                   ; preds = %for.body.i
  %mul.i.i17.i = mul i64 %add.i.i30.i.1, 6364136223846793005
  %add.i.i18.i = add i64 %mul.i.i17.i, 1442695040888963407
  %shr.i19.i = lshr i64 %add.i.i18.i, 32
  %mul.i20.i = mul nuw nsw i64 %shr.i19.i, 60000000
  %shr3.i21.i = lshr i64 %mul.i20.i, 32
  %conv4.i22.i = trunc nuw nsw i64 %shr3.i21.i to i32
  %add15.i = add nuw nsw i32 %conv4.i22.i, 9000000
  %pitch.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i24, i64 20
  store i32 %add15.i, ptr addrspace(1) %pitch.i, align 4, !tbaa !21
  %mul.i.i23.i = mul i64 %add.i.i18.i, 6364136223846793005
  %add.i.i24.i = add i64 %mul.i.i23.i, 1442695040888963407
  store i64 %add.i.i24.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i25.i = lshr i64 %add.i.i24.i, 32
  %mul.i26.i = mul nuw nsw i64 %shr.i25.i, 120
  %shr3.i27.i = lshr i64 %mul.i26.i, 32
  %conv4.i28.i = trunc nuw nsw i64 %shr3.i27.i to i32
  %add17.i = add nuw nsw i32 %conv4.i28.i, 90
  %gain.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i24, i64 24
  store i32 %add17.i, ptr addrspace(1) %gain.i, align 8, !tbaa !22
  %5 = load i32, ptr addrspace(1) %length3.i, align 8, !tbaa !13
  %6 = zext i32 %5 to i64
  %cmp.not.i = icmp samesign ult i64 %indvars.iv, %6
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %new_voice.exit
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %new_voice.exit
  %7 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !9
  %arrayidx = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %7, i64 %indvars.iv
  store ptr addrspace(1) %call.i24, ptr addrspace(1) %arrayidx, align 8, !tbaa !23
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %8 = sext i32 %5 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %8
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !24

for.cond.cleanup8:                                ; preds = %energy.exit, %for.cond.cleanup
  %total.0.lcssa = phi i64 [ 0, %for.cond.cleanup ], [ %add31, %energy.exit ]
  %peaks.0.lcssa = phi i64 [ 0, %for.cond.cleanup ], [ %add27, %energy.exit ]
  tail call void @print_i64(i64 noundef %peaks.0.lcssa) #6
  tail call void @print_i64(i64 noundef %total.0.lcssa) #6
  ret void

for.body9:                                        ; preds = %for.body9.lr.ph, %energy.exit
  %peaks.0138 = phi i64 [ 0, %for.body9.lr.ph ], [ %add27, %energy.exit ]
  %total.0137 = phi i64 [ 0, %for.body9.lr.ph ], [ %add31, %energy.exit ]
  %block.0136 = phi i64 [ 0, %for.body9.lr.ph ], [ %inc33, %energy.exit ]
  %call.i25 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 2952) #6
  store i32 1470, ptr addrspace(1) %call.i25, align 4, !tbaa !2
  %9 = load i32, ptr addrspace(1) %length3.i, align 8, !tbaa !13
  %cmp14133 = icmp sgt i32 %9, 0
  br i1 %cmp14133, label %for.body16.lr.ph, label %for.cond.cleanup15

for.body16.lr.ph:                                 ; preds = %for.body9
  %10 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !9
  %elements.i105 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i25, i64 8
  br label %checked.exit72

for.cond.cleanup15:                               ; preds = %mix.exit, %for.body9
  %11 = phi i32 [ 1470, %for.body9 ], [ %89, %mix.exit ]
  %12 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i26 = mul i64 %12, 6364136223846793005
  %add.i.i = add i64 %mul.i.i26, 1442695040888963407
  store i64 %add.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i = lshr i64 %add.i.i, 32
  %mul.i27 = mul nuw nsw i64 %shr.i, 100
  %shr3.i = lshr i64 %mul.i27, 32
  %conv4.i = trunc nuw nsw i64 %shr3.i to i32
  %add = add nuw nsw i32 %conv4.i, 331
  %cmp18.i = icmp slt i32 %add, %11
  br i1 %cmp18.i, label %for.body.lr.ph.i, label %echo.exit

for.body.lr.ph.i:                                 ; preds = %for.cond.cleanup15
  %elements.i28 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i25, i64 8
  %13 = zext nneg i32 %add to i64
  %wide.trip.count.i29 = zext nneg i32 %11 to i64
  br label %checked.exit17.i

checked.exit17.i:                                 ; preds = %checked.exit17.i, %for.body.lr.ph.i
  %indvars.iv.i30 = phi i64 [ %13, %for.body.lr.ph.i ], [ %indvars.iv.next.i32, %checked.exit17.i ]
  %14 = sub nuw nsw i64 %indvars.iv.i30, %13
  %arrayidx.i31 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i28, i64 %indvars.iv.i30
  %15 = load i16, ptr addrspace(1) %arrayidx.i31, align 2, !tbaa !17
  %arrayidx6.i = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i28, i64 %14
  %16 = load i16, ptr addrspace(1) %arrayidx6.i, align 2, !tbaa !17
  %17 = sdiv i16 %16, 3
  %18 = tail call i16 @llvm.sadd.sat.i16(i16 %15, i16 %17)
  store i16 %18, ptr addrspace(1) %arrayidx.i31, align 2, !tbaa !17
  %indvars.iv.next.i32 = add nuw nsw i64 %indvars.iv.i30, 1
  %exitcond.not.i33 = icmp eq i64 %indvars.iv.next.i32, %wide.trip.count.i29
  br i1 %exitcond.not.i33, label %for.body.lr.ph.i34, label %checked.exit17.i, !llvm.loop !25

echo.exit:                                        ; preds = %for.cond.cleanup15
  %cmp20.i = icmp sgt i32 %11, 0
  br i1 %cmp20.i, label %echo.exit.for.body.lr.ph.i34_crit_edge, label %peak.exit

echo.exit.for.body.lr.ph.i34_crit_edge:           ; preds = %echo.exit
  %.pre = zext nneg i32 %11 to i64
  br label %for.body.lr.ph.i34

for.body.lr.ph.i34:                               ; preds = %checked.exit17.i, %echo.exit.for.body.lr.ph.i34_crit_edge
  %wide.trip.count.i36.pre-phi = phi i64 [ %.pre, %echo.exit.for.body.lr.ph.i34_crit_edge ], [ %wide.trip.count.i29, %checked.exit17.i ]
  %elements.i35 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i25, i64 8
  %xtraiter174 = and i64 %wide.trip.count.i36.pre-phi, 1
  %19 = icmp eq i64 %wide.trip.count.i36.pre-phi, 1
  br i1 %19, label %checked.exit.i.epil.preheader, label %for.body.lr.ph.i34.new

for.body.lr.ph.i34.new:                           ; preds = %for.body.lr.ph.i34
  %unroll_iter178 = and i64 %wide.trip.count.i36.pre-phi, 2147483646
  br label %checked.exit.i

checked.exit.i:                                   ; preds = %checked.exit.i, %for.body.lr.ph.i34.new
  %indvars.iv.i37 = phi i64 [ 0, %for.body.lr.ph.i34.new ], [ %indvars.iv.next.i40.1, %checked.exit.i ]
  %loudest.022.i = phi i32 [ 1, %for.body.lr.ph.i34.new ], [ %spec.select.i.1, %checked.exit.i ]
  %niter179 = phi i64 [ 0, %for.body.lr.ph.i34.new ], [ %niter179.next.1, %checked.exit.i ]
  %arrayidx.i38 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i35, i64 %indvars.iv.i37
  %20 = load i16, ptr addrspace(1) %arrayidx.i38, align 2, !tbaa !17
  %cmp2.i = icmp slt i16 %20, 0
  %conv9.i = sext i16 %20 to i32
  %sub.i39 = sub nsw i32 0, %conv9.i
  %conv15.i = zext nneg i16 %20 to i32
  %cond.i = select i1 %cmp2.i, i32 %sub.i39, i32 %conv15.i
  %spec.select.i = tail call i32 @llvm.smax.i32(i32 %cond.i, i32 %loudest.022.i)
  %21 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i35, i64 %indvars.iv.i37
  %arrayidx.i38.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 2
  %22 = load i16, ptr addrspace(1) %arrayidx.i38.1, align 2, !tbaa !17
  %cmp2.i.1 = icmp slt i16 %22, 0
  %conv9.i.1 = sext i16 %22 to i32
  %sub.i39.1 = sub nsw i32 0, %conv9.i.1
  %conv15.i.1 = zext nneg i16 %22 to i32
  %cond.i.1 = select i1 %cmp2.i.1, i32 %sub.i39.1, i32 %conv15.i.1
  %spec.select.i.1 = tail call i32 @llvm.smax.i32(i32 %cond.i.1, i32 %spec.select.i)
  %indvars.iv.next.i40.1 = add nuw nsw i64 %indvars.iv.i37, 2
  %niter179.next.1 = add i64 %niter179, 2
  %niter179.ncmp.1 = icmp eq i64 %niter179.next.1, %unroll_iter178
  br i1 %niter179.ncmp.1, label %peak.exit.loopexit.unr-lcssa, label %checked.exit.i, !llvm.loop !26

peak.exit.loopexit.unr-lcssa:                     ; preds = %checked.exit.i
  %lcmp.mod175.not = icmp eq i64 %xtraiter174, 0
  br i1 %lcmp.mod175.not, label %peak.exit, label %checked.exit.i.epil.preheader

checked.exit.i.epil.preheader:                    ; preds = %peak.exit.loopexit.unr-lcssa, %for.body.lr.ph.i34
  %indvars.iv.i37.epil.init = phi i64 [ 0, %for.body.lr.ph.i34 ], [ %indvars.iv.next.i40.1, %peak.exit.loopexit.unr-lcssa ]
  %loudest.022.i.epil.init = phi i32 [ 1, %for.body.lr.ph.i34 ], [ %spec.select.i.1, %peak.exit.loopexit.unr-lcssa ]
  %lcmp.mod177 = icmp ne i64 %xtraiter174, 0
  tail call void @llvm.assume(i1 %lcmp.mod177)
  %arrayidx.i38.epil = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i35, i64 %indvars.iv.i37.epil.init
  %23 = load i16, ptr addrspace(1) %arrayidx.i38.epil, align 2, !tbaa !17
  %cmp2.i.epil = icmp slt i16 %23, 0
  %conv9.i.epil = sext i16 %23 to i32
  %sub.i39.epil = sub nsw i32 0, %conv9.i.epil
  %conv15.i.epil = zext nneg i16 %23 to i32
  %cond.i.epil = select i1 %cmp2.i.epil, i32 %sub.i39.epil, i32 %conv15.i.epil
  %spec.select.i.epil = tail call i32 @llvm.smax.i32(i32 %cond.i.epil, i32 %loudest.022.i.epil.init)
  br label %peak.exit

peak.exit:                                        ; preds = %checked.exit.i.epil.preheader, %peak.exit.loopexit.unr-lcssa, %echo.exit
  %loudest.0.lcssa.i = phi i32 [ 1, %echo.exit ], [ %spec.select.i.1, %peak.exit.loopexit.unr-lcssa ], [ %spec.select.i.epil, %checked.exit.i.epil.preheader ]
  %conv = zext nneg i32 %loudest.0.lcssa.i to i64
  %add27 = add i64 %peaks.0138, %conv
  %conv28 = uitofp nneg i32 %loudest.0.lcssa.i to float
  %div = fdiv float 1.000000e+00, %conv28
  %mul.i42 = shl i32 %11, 1
  %cmp.i.i = icmp slt i32 %mul.i42, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_floats.exit.i

if.then.i.i:                                      ; preds = %peak.exit
  tail call void @llvm.trap()
  unreachable

new_floats.exit.i:                                ; preds = %peak.exit
  %conv.i.i = zext nneg i32 %mul.i42 to i64
  %mul.i.i43 = shl nuw nsw i64 %conv.i.i, 2
  %add1.i.i = add nuw nsw i64 %mul.i.i43, 15
  %and.i.i44 = and i64 %add1.i.i, 17179869176
  %call.i.i45 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i44) #6
  store i32 %mul.i42, ptr addrspace(1) %call.i.i45, align 4, !tbaa !2
  %24 = load i32, ptr addrspace(1) %call.i25, align 4, !tbaa !2
  %cmp24.i = icmp sgt i32 %24, 0
  br i1 %cmp24.i, label %for.body.lr.ph.i46, label %to_stereo.exit

for.body.lr.ph.i46:                               ; preds = %new_floats.exit.i
  %elements13.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i45, i64 8
  %elements.i47 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i25, i64 8
  %25 = and i32 %11, 2147483647
  %wide.trip.count.i48 = zext nneg i32 %25 to i64
  %wide.trip.count31.i = zext nneg i32 %24 to i64
  %26 = add nsw i64 %wide.trip.count31.i, -1
  %.not151 = icmp samesign ult i64 %26, %wide.trip.count.i48
  br i1 %.not151, label %checked.exit.i49, label %if.then.i19.i

checked.exit.i49:                                 ; preds = %for.body.lr.ph.i46, %checked.exit.i49
  %indvars.iv.i50 = phi i64 [ %indvars.iv.next.i58, %checked.exit.i49 ], [ 0, %for.body.lr.ph.i46 ]
  %arrayidx.i52 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i47, i64 %indvars.iv.i50
  %27 = load i16, ptr addrspace(1) %arrayidx.i52, align 2, !tbaa !17
  %conv4.i53 = sitofp i16 %27 to float
  %mul5.i = fmul float %div, %conv4.i53
  %mul6.i54 = fmul float %mul5.i, 5.000000e-01
  %mul7.i55 = fmul float %mul5.i, %mul6.i54
  %sub.i56 = fsub float 1.500000e+00, %mul7.i55
  %mul8.i = fmul float %mul5.i, %sub.i56
  %28 = trunc i64 %indvars.iv.i50 to i32
  %conv9.i57 = sitofp i32 %28 to float
  %mul10.i = fmul float %conv9.i57, 0x3F464A8940000000
  %sub11.i = fsub float 1.000000e+00, %mul10.i
  %mul12.i = fmul float %sub11.i, %mul8.i
  %sext.i = shl i64 %indvars.iv.i50, 33
  %29 = ashr exact i64 %sext.i, 30
  %arrayidx18.i = getelementptr inbounds i8, ptr addrspace(1) %elements13.i, i64 %29
  store float %mul12.i, ptr addrspace(1) %arrayidx18.i, align 4, !tbaa !27
  %mul19.i = fmul float %mul10.i, %mul8.i
  %30 = shl i32 %28, 1
  %31 = sext i32 %30 to i64
  %32 = getelementptr float, ptr addrspace(1) %elements13.i, i64 %31
  %arrayidx25.i = getelementptr i8, ptr addrspace(1) %32, i64 4
  store float %mul19.i, ptr addrspace(1) %arrayidx25.i, align 4, !tbaa !27
  %indvars.iv.next.i58 = add nuw nsw i64 %indvars.iv.i50, 1
  %exitcond32.not.i = icmp eq i64 %indvars.iv.next.i58, %wide.trip.count31.i
  br i1 %exitcond32.not.i, label %to_stereo.exit, label %checked.exit.i49, !llvm.loop !29

if.then.i19.i:                                    ; preds = %for.body.lr.ph.i46
  tail call void @llvm.trap()
  unreachable

to_stereo.exit:                                   ; preds = %checked.exit.i49, %new_floats.exit.i
  %cmp8.i.not = icmp eq i32 %mul.i42, 0
  br i1 %cmp8.i.not, label %energy.exit, label %for.body.lr.ph.i59

for.body.lr.ph.i59:                               ; preds = %to_stereo.exit
  %elements.i60 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i45, i64 8
  br label %checked.exit.i62

checked.exit.i62:                                 ; preds = %checked.exit.i62, %for.body.lr.ph.i59
  %indvars.iv.i63 = phi i64 [ 0, %for.body.lr.ph.i59 ], [ %indvars.iv.next.i68.1, %checked.exit.i62 ]
  %total.010.i = phi i64 [ 0, %for.body.lr.ph.i59 ], [ %add.i.1, %checked.exit.i62 ]
  %arrayidx.i64 = getelementptr inbounds nuw float, ptr addrspace(1) %elements.i60, i64 %indvars.iv.i63
  %33 = load float, ptr addrspace(1) %arrayidx.i64, align 4, !tbaa !27
  %mul.i65 = fmul float %33, 0x415FFFFFC0000000
  %conv.i66 = fptosi float %mul.i65 to i32
  %conv2.i = sext i32 %conv.i66 to i64
  %mul4.i = mul nsw i64 %conv2.i, %conv2.i
  %shr.i67 = lshr i64 %mul4.i, 20
  %add.i = add i64 %shr.i67, %total.010.i
  %34 = getelementptr inbounds nuw float, ptr addrspace(1) %elements.i60, i64 %indvars.iv.i63
  %arrayidx.i64.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %34, i64 4
  %35 = load float, ptr addrspace(1) %arrayidx.i64.1, align 4, !tbaa !27
  %mul.i65.1 = fmul float %35, 0x415FFFFFC0000000
  %conv.i66.1 = fptosi float %mul.i65.1 to i32
  %conv2.i.1 = sext i32 %conv.i66.1 to i64
  %mul4.i.1 = mul nsw i64 %conv2.i.1, %conv2.i.1
  %shr.i67.1 = lshr i64 %mul4.i.1, 20
  %add.i.1 = add i64 %shr.i67.1, %add.i
  %indvars.iv.next.i68.1 = add nuw nsw i64 %indvars.iv.i63, 2
  %exitcond.not.i69.1 = icmp eq i64 %indvars.iv.next.i68.1, %conv.i.i
  br i1 %exitcond.not.i69.1, label %energy.exit, label %checked.exit.i62, !llvm.loop !30

energy.exit:                                      ; preds = %checked.exit.i62, %to_stereo.exit
  %total.0.lcssa.i = phi i64 [ 0, %to_stereo.exit ], [ %add.i.1, %checked.exit.i62 ]
  %add31 = add i64 %total.0.lcssa.i, %total.0137
  %inc33 = add nuw nsw i64 %block.0136, 1
  %exitcond144.not = icmp eq i64 %inc33, %blocks
  br i1 %exitcond144.not, label %for.cond.cleanup8, label %for.body9, !llvm.loop !31

checked.exit72:                                   ; preds = %mix.exit, %for.body16.lr.ph
  %v11.0134 = phi i32 [ 0, %for.body16.lr.ph ], [ %inc23, %mix.exit ]
  %idxprom20 = zext nneg i32 %v11.0134 to i64
  %arrayidx21 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %10, i64 %idxprom20
  %36 = load ptr addrspace(1), ptr addrspace(1) %arrayidx21, align 8, !tbaa !23
  %37 = load ptr addrspace(1), ptr addrspace(1) %36, align 8, !tbaa !14
  %38 = load i32, ptr addrspace(1) %37, align 4, !tbaa !2
  %elements.i73 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 8
  %.not.i = icmp ult i32 %38, 1510
  br i1 %.not.i, label %if.then.i.i86, label %for.body.i74

for.cond.cleanup.i:                               ; preds = %for.body.i74
  %phase7.i = getelementptr inbounds nuw i8, ptr addrspace(1) %36, i64 16
  %39 = load i32, ptr addrspace(1) %phase7.i, align 8, !tbaa !32
  %cmp1126.i = icmp sgt i32 %38, 40
  br i1 %cmp1126.i, label %for.body13.lr.ph.i, label %oscillate.exit

for.body13.lr.ph.i:                               ; preds = %for.cond.cleanup.i
  %pitch.i80 = getelementptr inbounds nuw i8, ptr addrspace(1) %36, i64 20
  %wide.trip.count.i81 = zext nneg i32 %38 to i64
  %40 = load i32, ptr addrspace(1) %pitch.i80, align 4, !tbaa !21
  %xtraiter = and i64 %wide.trip.count.i81, 1
  %41 = and i64 %wide.trip.count.i81, 2147483646
  %42 = add nsw i64 %41, -42
  br label %checked.exit23.i82

for.body.i74:                                     ; preds = %checked.exit72, %for.body.i74
  %indvars.iv.i75 = phi i64 [ %indvars.iv.next.i78.4, %for.body.i74 ], [ 0, %checked.exit72 ]
  %43 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i73, i64 %indvars.iv.i75
  %arrayidx.i76 = getelementptr inbounds nuw i8, ptr addrspace(1) %43, i64 2940
  %44 = load i16, ptr addrspace(1) %arrayidx.i76, align 2, !tbaa !17
  store i16 %44, ptr addrspace(1) %43, align 2, !tbaa !17
  %45 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i73, i64 %indvars.iv.i75
  %46 = getelementptr inbounds nuw i8, ptr addrspace(1) %45, i64 2
  %arrayidx.i76.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %45, i64 2942
  %47 = load i16, ptr addrspace(1) %arrayidx.i76.1, align 2, !tbaa !17
  store i16 %47, ptr addrspace(1) %46, align 2, !tbaa !17
  %48 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i73, i64 %indvars.iv.i75
  %49 = getelementptr inbounds nuw i8, ptr addrspace(1) %48, i64 4
  %arrayidx.i76.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %48, i64 2944
  %50 = load i16, ptr addrspace(1) %arrayidx.i76.2, align 2, !tbaa !17
  store i16 %50, ptr addrspace(1) %49, align 2, !tbaa !17
  %51 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i73, i64 %indvars.iv.i75
  %52 = getelementptr inbounds nuw i8, ptr addrspace(1) %51, i64 6
  %arrayidx.i76.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %51, i64 2946
  %53 = load i16, ptr addrspace(1) %arrayidx.i76.3, align 2, !tbaa !17
  store i16 %53, ptr addrspace(1) %52, align 2, !tbaa !17
  %54 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i73, i64 %indvars.iv.i75
  %55 = getelementptr inbounds nuw i8, ptr addrspace(1) %54, i64 8
  %arrayidx.i76.4 = getelementptr inbounds nuw i8, ptr addrspace(1) %54, i64 2948
  %56 = load i16, ptr addrspace(1) %arrayidx.i76.4, align 2, !tbaa !17
  store i16 %56, ptr addrspace(1) %55, align 2, !tbaa !17
  %indvars.iv.next.i78.4 = add nuw nsw i64 %indvars.iv.i75, 5
  %exitcond.not.i79.4 = icmp eq i64 %indvars.iv.next.i78.4, 40
  br i1 %exitcond.not.i79.4, label %for.cond.cleanup.i, label %for.body.i74, !llvm.loop !33

if.then.i.i86:                                    ; preds = %checked.exit72
  tail call void @llvm.trap()
  unreachable

checked.exit23.i82:                               ; preds = %checked.exit23.i82, %for.body13.lr.ph.i
  %indvars.iv31.i = phi i64 [ 40, %for.body13.lr.ph.i ], [ %indvars.iv.next32.i.1, %checked.exit23.i82 ]
  %phase.027.i = phi i32 [ %39, %for.body13.lr.ph.i ], [ %add14.i.1, %checked.exit23.i82 ]
  %niter = phi i64 [ 0, %for.body13.lr.ph.i ], [ %niter.next.1, %checked.exit23.i82 ]
  %add14.i = add i32 %phase.027.i, %40
  %shr.i83 = ashr i32 %add14.i, 16
  %cond.i84 = tail call i32 @llvm.abs.i32(i32 %shr.i83, i1 true)
  %57 = trunc nuw i32 %cond.i84 to i16
  %conv.i85 = add i16 %57, -16384
  %arrayidx21.i = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i73, i64 %indvars.iv31.i
  store i16 %conv.i85, ptr addrspace(1) %arrayidx21.i, align 2, !tbaa !17
  %add14.i.1 = add i32 %add14.i, %40
  %shr.i83.1 = ashr i32 %add14.i.1, 16
  %cond.i84.1 = tail call i32 @llvm.abs.i32(i32 %shr.i83.1, i1 true)
  %58 = trunc nuw i32 %cond.i84.1 to i16
  %conv.i85.1 = add i16 %58, -16384
  %59 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i73, i64 %indvars.iv31.i
  %arrayidx21.i.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %59, i64 2
  store i16 %conv.i85.1, ptr addrspace(1) %arrayidx21.i.1, align 2, !tbaa !17
  %indvars.iv.next32.i.1 = add nuw nsw i64 %indvars.iv31.i, 2
  %niter.next.1 = add i64 %niter, 2
  %niter.ncmp.1 = icmp eq i64 %niter, %42
  br i1 %niter.ncmp.1, label %oscillate.exit.loopexit.unr-lcssa, label %checked.exit23.i82, !llvm.loop !34

oscillate.exit.loopexit.unr-lcssa:                ; preds = %checked.exit23.i82
  %lcmp.mod.not = icmp eq i64 %xtraiter, 0
  br i1 %lcmp.mod.not, label %oscillate.exit, label %checked.exit23.i82.epil.preheader

checked.exit23.i82.epil.preheader:                ; preds = %oscillate.exit.loopexit.unr-lcssa
  %lcmp.mod162 = icmp ne i64 %xtraiter, 0
  tail call void @llvm.assume(i1 %lcmp.mod162)
  %add14.i.epil = add i32 %add14.i.1, %40
  %shr.i83.epil = ashr i32 %add14.i.epil, 16
  %cond.i84.epil = tail call i32 @llvm.abs.i32(i32 %shr.i83.epil, i1 true)
  %60 = trunc nuw i32 %cond.i84.epil to i16
  %conv.i85.epil = add i16 %60, -16384
  %arrayidx21.i.epil = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i73, i64 %indvars.iv.next32.i.1
  store i16 %conv.i85.epil, ptr addrspace(1) %arrayidx21.i.epil, align 2, !tbaa !17
  br label %oscillate.exit

oscillate.exit:                                   ; preds = %checked.exit23.i82.epil.preheader, %oscillate.exit.loopexit.unr-lcssa, %for.cond.cleanup.i
  %phase.0.lcssa.i = phi i32 [ %39, %for.cond.cleanup.i ], [ %add14.i.1, %oscillate.exit.loopexit.unr-lcssa ], [ %add14.i.epil, %checked.exit23.i82.epil.preheader ]
  store i32 %phase.0.lcssa.i, ptr addrspace(1) %phase7.i, align 8, !tbaa !32
  %61 = load i32, ptr addrspace(1) %call.i23, align 4, !tbaa !2
  %cmp24.i87 = icmp sgt i32 %61, 0
  br i1 %cmp24.i87, label %for.cond1.preheader.lr.ph.i, label %low_pass.exit

for.cond1.preheader.lr.ph.i:                      ; preds = %oscillate.exit
  %taps = getelementptr inbounds nuw i8, ptr addrspace(1) %36, i64 8
  %62 = load ptr addrspace(1), ptr addrspace(1) %taps, align 8, !tbaa !16
  %63 = load i32, ptr addrspace(1) %62, align 4, !tbaa !2
  %cmp321.i = icmp sgt i32 %63, 0
  %elements7.i = getelementptr inbounds nuw i8, ptr addrspace(1) %62, i64 8
  %64 = add i32 %63, -1
  %wide.trip.count.i90 = zext nneg i32 %61 to i64
  %65 = icmp eq i32 %63, 1
  %66 = and i32 %63, 2147483646
  %unroll_iter167 = zext nneg i32 %66 to i64
  %67 = and i32 %63, 1
  %lcmp.mod164.not = icmp eq i32 %67, 0
  %68 = and i32 %63, 1
  %lcmp.mod166 = icmp ne i32 %68, 0
  br label %for.cond1.preheader.i

for.cond1.preheader.i:                            ; preds = %checked.exit.i92, %for.cond1.preheader.lr.ph.i
  %indvars.iv31.i91 = phi i64 [ 0, %for.cond1.preheader.lr.ph.i ], [ %indvars.iv.next32.i93, %checked.exit.i92 ]
  %indvars.iv28.i = phi i32 [ 0, %for.cond1.preheader.lr.ph.i ], [ %indvars.iv.next29.i, %checked.exit.i92 ]
  br i1 %cmp321.i, label %for.body5.lr.ph.i, label %checked.exit.i92

for.body5.lr.ph.i:                                ; preds = %for.cond1.preheader.i
  %69 = load i32, ptr addrspace(1) %37, align 4, !tbaa !2
  %70 = trunc nuw nsw i64 %indvars.iv31.i91 to i32
  %umax.i = tail call i32 @llvm.umax.i32(i32 %69, i32 %70)
  %71 = add i32 %umax.i, %indvars.iv28.i
  %umin.i = tail call i32 @llvm.umin.i32(i32 %63, i32 %71)
  %umin30.i = tail call i32 @llvm.umin.i32(i32 %umin.i, i32 %64)
  %.not.i95 = icmp eq i32 %71, %umin30.i
  br i1 %.not.i95, label %if.then.i14.i, label %checked.exit18.i.preheader

checked.exit18.i.preheader:                       ; preds = %for.body5.lr.ph.i
  br i1 %65, label %checked.exit18.i.epil.preheader, label %checked.exit18.i

for.cond.cleanup4.loopexit.i.unr-lcssa:           ; preds = %checked.exit18.i
  br i1 %lcmp.mod164.not, label %for.cond.cleanup4.loopexit.i, label %checked.exit18.i.epil.preheader

checked.exit18.i.epil.preheader:                  ; preds = %for.cond.cleanup4.loopexit.i.unr-lcssa, %checked.exit18.i.preheader
  %indvars.iv.i96.epil.init = phi i64 [ 0, %checked.exit18.i.preheader ], [ %indvars.iv.next.i101.1, %for.cond.cleanup4.loopexit.i.unr-lcssa ]
  %sum.022.i.epil.init = phi i32 [ 16384, %checked.exit18.i.preheader ], [ %add13.i.1, %for.cond.cleanup4.loopexit.i.unr-lcssa ]
  tail call void @llvm.assume(i1 %lcmp.mod166)
  %72 = add nuw nsw i64 %indvars.iv.i96.epil.init, %indvars.iv31.i91
  %sext.i97.epil = shl i64 %72, 32
  %73 = ashr exact i64 %sext.i97.epil, 31
  %arrayidx.i98.epil = getelementptr inbounds i8, ptr addrspace(1) %elements.i73, i64 %73
  %74 = load i16, ptr addrspace(1) %arrayidx.i98.epil, align 2, !tbaa !17
  %conv.i99.epil = sext i16 %74 to i32
  %arrayidx11.i.epil = getelementptr inbounds nuw i16, ptr addrspace(1) %elements7.i, i64 %indvars.iv.i96.epil.init
  %75 = load i16, ptr addrspace(1) %arrayidx11.i.epil, align 2, !tbaa !17
  %conv12.i.epil = sext i16 %75 to i32
  %mul.i100.epil = mul nsw i32 %conv12.i.epil, %conv.i99.epil
  %add13.i.epil = add i32 %mul.i100.epil, %sum.022.i.epil.init
  br label %for.cond.cleanup4.loopexit.i

for.cond.cleanup4.loopexit.i:                     ; preds = %for.cond.cleanup4.loopexit.i.unr-lcssa, %checked.exit18.i.epil.preheader
  %add13.i.lcssa = phi i32 [ %add13.i.1, %for.cond.cleanup4.loopexit.i.unr-lcssa ], [ %add13.i.epil, %checked.exit18.i.epil.preheader ]
  %76 = ashr i32 %add13.i.lcssa, 15
  %77 = tail call i32 @llvm.smax.i32(i32 range(i32 -8421376, 8421375) %76, i32 -32768)
  %78 = tail call i32 @llvm.smin.i32(i32 %77, i32 32767)
  %79 = trunc nsw i32 %78 to i16
  br label %checked.exit.i92

checked.exit.i92:                                 ; preds = %for.cond.cleanup4.loopexit.i, %for.cond1.preheader.i
  %sum.0.lcssa.i = phi i16 [ 0, %for.cond1.preheader.i ], [ %79, %for.cond.cleanup4.loopexit.i ]
  %arrayidx19.i = getelementptr inbounds nuw i16, ptr addrspace(1) %elements15.i, i64 %indvars.iv31.i91
  store i16 %sum.0.lcssa.i, ptr addrspace(1) %arrayidx19.i, align 2, !tbaa !17
  %indvars.iv.next32.i93 = add nuw nsw i64 %indvars.iv31.i91, 1
  %indvars.iv.next29.i = add nsw i32 %indvars.iv28.i, -1
  %exitcond34.not.i94 = icmp eq i64 %indvars.iv.next32.i93, %wide.trip.count.i90
  br i1 %exitcond34.not.i94, label %low_pass.exit, label %for.cond1.preheader.i, !llvm.loop !35

if.then.i14.i:                                    ; preds = %for.body5.lr.ph.i
  tail call void @llvm.trap()
  unreachable

checked.exit18.i:                                 ; preds = %checked.exit18.i.preheader, %checked.exit18.i
  %indvars.iv.i96 = phi i64 [ %indvars.iv.next.i101.1, %checked.exit18.i ], [ 0, %checked.exit18.i.preheader ]
  %sum.022.i = phi i32 [ %add13.i.1, %checked.exit18.i ], [ 16384, %checked.exit18.i.preheader ]
  %niter168 = phi i64 [ %niter168.next.1, %checked.exit18.i ], [ 0, %checked.exit18.i.preheader ]
  %80 = add nuw nsw i64 %indvars.iv.i96, %indvars.iv31.i91
  %sext.i97 = shl i64 %80, 32
  %81 = ashr exact i64 %sext.i97, 31
  %arrayidx.i98 = getelementptr inbounds i8, ptr addrspace(1) %elements.i73, i64 %81
  %82 = load i16, ptr addrspace(1) %arrayidx.i98, align 2, !tbaa !17
  %conv.i99 = sext i16 %82 to i32
  %arrayidx11.i = getelementptr inbounds nuw i16, ptr addrspace(1) %elements7.i, i64 %indvars.iv.i96
  %83 = load i16, ptr addrspace(1) %arrayidx11.i, align 2, !tbaa !17
  %conv12.i = sext i16 %83 to i32
  %mul.i100 = mul nsw i32 %conv12.i, %conv.i99
  %add13.i = add i32 %mul.i100, %sum.022.i
  %indvars.iv.next.i101 = or disjoint i64 %indvars.iv.i96, 1
  %84 = add nuw nsw i64 %indvars.iv.next.i101, %indvars.iv31.i91
  %sext.i97.1 = shl i64 %84, 32
  %85 = ashr exact i64 %sext.i97.1, 31
  %arrayidx.i98.1 = getelementptr inbounds i8, ptr addrspace(1) %elements.i73, i64 %85
  %86 = load i16, ptr addrspace(1) %arrayidx.i98.1, align 2, !tbaa !17
  %conv.i99.1 = sext i16 %86 to i32
  %arrayidx11.i.1 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements7.i, i64 %indvars.iv.next.i101
  %87 = load i16, ptr addrspace(1) %arrayidx11.i.1, align 2, !tbaa !17
  %conv12.i.1 = sext i16 %87 to i32
  %mul.i100.1 = mul nsw i32 %conv12.i.1, %conv.i99.1
  %add13.i.1 = add i32 %mul.i100.1, %add13.i
  %indvars.iv.next.i101.1 = add nuw nsw i64 %indvars.iv.i96, 2
  %niter168.next.1 = add i64 %niter168, 2
  %niter168.ncmp.1 = icmp eq i64 %niter168.next.1, %unroll_iter167
  br i1 %niter168.ncmp.1, label %for.cond.cleanup4.loopexit.i.unr-lcssa, label %checked.exit18.i, !llvm.loop !36

low_pass.exit:                                    ; preds = %checked.exit.i92, %oscillate.exit
  %gain = getelementptr inbounds nuw i8, ptr addrspace(1) %36, i64 24
  %88 = load i32, ptr addrspace(1) %gain, align 8, !tbaa !22
  %89 = load i32, ptr addrspace(1) %call.i25, align 4, !tbaa !2
  %cmp16.i = icmp sgt i32 %89, 0
  br i1 %cmp16.i, label %for.body.lr.ph.i104, label %mix.exit

for.body.lr.ph.i104:                              ; preds = %low_pass.exit
  %wide.trip.count.i106 = zext i32 %61 to i64
  %wide.trip.count19.i = zext nneg i32 %89 to i64
  %90 = add nsw i64 %wide.trip.count19.i, -1
  %.not = icmp samesign ult i64 %90, %wide.trip.count.i106
  br i1 %.not, label %checked.exit.i107.preheader, label %if.then.i11.i

checked.exit.i107.preheader:                      ; preds = %for.body.lr.ph.i104
  %xtraiter169 = and i64 %wide.trip.count19.i, 1
  %91 = icmp eq i64 %90, 0
  br i1 %91, label %checked.exit.i107.epil.preheader, label %checked.exit.i107.preheader.new

checked.exit.i107.preheader.new:                  ; preds = %checked.exit.i107.preheader
  %unroll_iter172 = and i64 %wide.trip.count19.i, 2147483646
  br label %checked.exit.i107

checked.exit.i107:                                ; preds = %checked.exit.i107, %checked.exit.i107.preheader.new
  %indvars.iv.i108 = phi i64 [ 0, %checked.exit.i107.preheader.new ], [ %indvars.iv.next.i117.1, %checked.exit.i107 ]
  %niter173 = phi i64 [ 0, %checked.exit.i107.preheader.new ], [ %niter173.next.1, %checked.exit.i107 ]
  %arrayidx.i110 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i105, i64 %indvars.iv.i108
  %92 = load i16, ptr addrspace(1) %arrayidx.i110, align 2, !tbaa !17
  %conv.i111 = sext i16 %92 to i32
  %arrayidx6.i112 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements15.i, i64 %indvars.iv.i108
  %93 = load i16, ptr addrspace(1) %arrayidx6.i112, align 2, !tbaa !17
  %conv7.i = sext i16 %93 to i32
  %mul.i113 = mul i32 %88, %conv7.i
  %shr.i114 = ashr i32 %mul.i113, 8
  %add.i115 = add nsw i32 %shr.i114, %conv.i111
  %cond.i.i = tail call i32 @llvm.smax.i32(i32 range(i32 -8421376, 8421375) %add.i115, i32 -32768)
  %cond5.i.i = tail call i32 @llvm.smin.i32(i32 %cond.i.i, i32 32767)
  %conv.i.i116 = trunc nsw i32 %cond5.i.i to i16
  store i16 %conv.i.i116, ptr addrspace(1) %arrayidx.i110, align 2, !tbaa !17
  %indvars.iv.next.i117 = or disjoint i64 %indvars.iv.i108, 1
  %arrayidx.i110.1 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i105, i64 %indvars.iv.next.i117
  %94 = load i16, ptr addrspace(1) %arrayidx.i110.1, align 2, !tbaa !17
  %conv.i111.1 = sext i16 %94 to i32
  %arrayidx6.i112.1 = getelementptr inbounds nuw i16, ptr addrspace(1) %elements15.i, i64 %indvars.iv.next.i117
  %95 = load i16, ptr addrspace(1) %arrayidx6.i112.1, align 2, !tbaa !17
  %conv7.i.1 = sext i16 %95 to i32
  %mul.i113.1 = mul i32 %88, %conv7.i.1
  %shr.i114.1 = ashr i32 %mul.i113.1, 8
  %add.i115.1 = add nsw i32 %shr.i114.1, %conv.i111.1
  %cond.i.i.1 = tail call i32 @llvm.smax.i32(i32 range(i32 -8421376, 8421375) %add.i115.1, i32 -32768)
  %cond5.i.i.1 = tail call i32 @llvm.smin.i32(i32 %cond.i.i.1, i32 32767)
  %conv.i.i116.1 = trunc nsw i32 %cond5.i.i.1 to i16
  store i16 %conv.i.i116.1, ptr addrspace(1) %arrayidx.i110.1, align 2, !tbaa !17
  %indvars.iv.next.i117.1 = add nuw nsw i64 %indvars.iv.i108, 2
  %niter173.next.1 = add i64 %niter173, 2
  %niter173.ncmp.1 = icmp eq i64 %niter173.next.1, %unroll_iter172
  br i1 %niter173.ncmp.1, label %mix.exit.loopexit.unr-lcssa, label %checked.exit.i107, !llvm.loop !37

if.then.i11.i:                                    ; preds = %for.body.lr.ph.i104
  tail call void @llvm.trap()
  unreachable

mix.exit.loopexit.unr-lcssa:                      ; preds = %checked.exit.i107
  %lcmp.mod170.not = icmp eq i64 %xtraiter169, 0
  br i1 %lcmp.mod170.not, label %mix.exit, label %checked.exit.i107.epil.preheader

checked.exit.i107.epil.preheader:                 ; preds = %mix.exit.loopexit.unr-lcssa, %checked.exit.i107.preheader
  %indvars.iv.i108.epil.init = phi i64 [ 0, %checked.exit.i107.preheader ], [ %indvars.iv.next.i117.1, %mix.exit.loopexit.unr-lcssa ]
  %lcmp.mod171 = icmp ne i64 %xtraiter169, 0
  tail call void @llvm.assume(i1 %lcmp.mod171)
  %arrayidx.i110.epil = getelementptr inbounds nuw i16, ptr addrspace(1) %elements.i105, i64 %indvars.iv.i108.epil.init
  %96 = load i16, ptr addrspace(1) %arrayidx.i110.epil, align 2, !tbaa !17
  %conv.i111.epil = sext i16 %96 to i32
  %arrayidx6.i112.epil = getelementptr inbounds nuw i16, ptr addrspace(1) %elements15.i, i64 %indvars.iv.i108.epil.init
  %97 = load i16, ptr addrspace(1) %arrayidx6.i112.epil, align 2, !tbaa !17
  %conv7.i.epil = sext i16 %97 to i32
  %mul.i113.epil = mul i32 %88, %conv7.i.epil
  %shr.i114.epil = ashr i32 %mul.i113.epil, 8
  %add.i115.epil = add nsw i32 %shr.i114.epil, %conv.i111.epil
  %cond.i.i.epil = tail call i32 @llvm.smax.i32(i32 range(i32 -8421376, 8421375) %add.i115.epil, i32 -32768)
  %cond5.i.i.epil = tail call i32 @llvm.smin.i32(i32 %cond.i.i.epil, i32 32767)
  %conv.i.i116.epil = trunc nsw i32 %cond5.i.i.epil to i16
  store i16 %conv.i.i116.epil, ptr addrspace(1) %arrayidx.i110.epil, align 2, !tbaa !17
  br label %mix.exit

mix.exit:                                         ; preds = %checked.exit.i107.epil.preheader, %mix.exit.loopexit.unr-lcssa, %low_pass.exit
  %inc23 = add nuw nsw i32 %v11.0134, 1
  %exitcond.not = icmp eq i32 %inc23, %9
  br i1 %exitcond.not, label %for.cond.cleanup15, label %checked.exit72, !llvm.loop !38
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.sadd.sat.i16(i16, i16) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #5

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #6 = { nobuiltin nounwind "no-builtins" }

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
!14 = !{!15, !12, i64 0}
!15 = !{!"", !12, i64 0, !12, i64 8, !3, i64 16, !3, i64 20, !3, i64 24}
!16 = !{!15, !12, i64 8}
!17 = !{!18, !18, i64 0}
!18 = !{!"short", !4, i64 0}
!19 = distinct !{!19, !20}
!20 = !{!"llvm.loop.mustprogress"}
!21 = !{!15, !3, i64 20}
!22 = !{!15, !3, i64 24}
!23 = !{!12, !12, i64 0}
!24 = distinct !{!24, !20}
!25 = distinct !{!25, !20}
!26 = distinct !{!26, !20}
!27 = !{!28, !28, i64 0}
!28 = !{!"float", !4, i64 0}
!29 = distinct !{!29, !20}
!30 = distinct !{!30, !20}
!31 = distinct !{!31, !20}
!32 = !{!15, !3, i64 16}
!33 = distinct !{!33, !20}
!34 = distinct !{!34, !20}
!35 = distinct !{!35, !20}
!36 = distinct !{!36, !20}
!37 = distinct !{!37, !20}
!38 = distinct !{!38, !20}
