; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %batches) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i64 23, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 712) #5
  store i32 700, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  br label %checked.exit.i

checked.exit.i:                                   ; preds = %checked.exit.i, %entry
  %indvars.iv.i = phi i64 [ 0, %entry ], [ %indvars.iv.next.i.1, %checked.exit.i ]
  %0 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i = mul i64 %0, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %1 = lshr i64 %add.i.i.i, 62
  %conv.i = trunc nuw nsw i64 %1 to i8
  %arrayidx.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  store i8 %conv.i, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !9
  %2 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i.1 = mul i64 %2, 6364136223846793005
  %add.i.i.i.1 = add i64 %mul.i.i.i.1, 1442695040888963407
  store i64 %add.i.i.i.1, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %3 = lshr i64 %add.i.i.i.1, 62
  %conv.i.1 = trunc nuw nsw i64 %3 to i8
  %4 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  %arrayidx.i.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 1
  store i8 %conv.i.1, ptr addrspace(1) %arrayidx.i.1, align 1, !tbaa !9
  %indvars.iv.next.i.1 = add nuw nsw i64 %indvars.iv.i, 2
  %cmp.not.i.1 = icmp eq i64 %indvars.iv.i, 698
  br i1 %cmp.not.i.1, label %new_reference.exit, label %checked.exit.i, !llvm.loop !10

new_reference.exit:                               ; preds = %checked.exit.i
  %call2 = tail call fastcc ptr addrspace(1) @new_read(ptr addrspace(1) noundef %call.i.i, ptr addrspace(1) noundef %call.i) #6
  %cmp125 = icmp sgt i64 %batches, 0
  br i1 %cmp125, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %best_choice.exit, %new_reference.exit
  %distances.0.lcssa = phi i64 [ 0, %new_reference.exit ], [ %add, %best_choice.exit ]
  %chosen.0.lcssa = phi i64 [ 0, %new_reference.exit ], [ %add21, %best_choice.exit ]
  tail call void @print_i64(i64 noundef %chosen.0.lcssa) #5
  tail call void @print_i64(i64 noundef %distances.0.lcssa) #5
  ret void

for.body:                                         ; preds = %new_reference.exit, %best_choice.exit
  %previous.0129 = phi ptr addrspace(1) [ %call9, %best_choice.exit ], [ %call2, %new_reference.exit ]
  %chosen.0128 = phi i64 [ %add21, %best_choice.exit ], [ 0, %new_reference.exit ]
  %distances.0127 = phi i64 [ %add, %best_choice.exit ], [ 0, %new_reference.exit ]
  %batch.0126 = phi i64 [ %inc23, %best_choice.exit ], [ 0, %new_reference.exit ]
  %call.i18 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 56) #5
  store i32 12, ptr addrspace(1) %call.i18, align 4, !tbaa !2
  %call.i19 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 56) #5
  store i32 12, ptr addrspace(1) %call.i19, align 4, !tbaa !2
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i18, i64 8
  %elements13 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i19, i64 8
  br label %for.body8

for.cond.cleanup7:                                ; preds = %edit_distance.exit
  %call.i.i20 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 10016) #5
  store i32 2501, ptr addrspace(1) %call.i.i20, align 4, !tbaa !2
  %5 = load i32, ptr addrspace(1) %call.i18, align 4, !tbaa !2
  %cmp37.i = icmp sgt i32 %5, 0
  br i1 %cmp37.i, label %for.body.lr.ph.i, label %best_choice.exit

for.body.lr.ph.i:                                 ; preds = %for.cond.cleanup7
  %elements12.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i20, i64 8
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %for.cond.cleanup10.i
  %.pre40.i = load i32, ptr addrspace(1) %call.i.i20, align 4, !tbaa !2
  %6 = icmp ugt i32 %.pre40.i, 2500
  br i1 %6, label %best_choice.exit, label %if.then.i.i

if.then.i.i:                                      ; preds = %for.cond.cleanup.i
  tail call void @llvm.trap()
  unreachable

for.body.i:                                       ; preds = %for.cond.cleanup10.i, %for.body.lr.ph.i
  %7 = phi i32 [ %5, %for.body.lr.ph.i ], [ %13, %for.cond.cleanup10.i ]
  %indvars.iv.i23 = phi i64 [ 0, %for.body.lr.ph.i ], [ %indvars.iv.next.i25, %for.cond.cleanup10.i ]
  %8 = zext i32 %7 to i64
  %cmp.not.i20.i = icmp samesign ult i64 %indvars.iv.i23, %8
  br i1 %cmp.not.i20.i, label %checked.exit22.i, label %if.then.i21.i

if.then.i21.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i:                                 ; preds = %for.body.i
  %arrayidx.i24 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements, i64 %indvars.iv.i23
  %9 = load i32, ptr addrspace(1) %arrayidx.i24, align 4, !tbaa !2
  %10 = load i32, ptr addrspace(1) %call.i19, align 4, !tbaa !2
  %11 = zext i32 %10 to i64
  %cmp.not.i23.i = icmp samesign ult i64 %indvars.iv.i23, %11
  br i1 %cmp.not.i23.i, label %checked.exit25.i, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %checked.exit22.i
  tail call void @llvm.trap()
  unreachable

checked.exit25.i:                                 ; preds = %checked.exit22.i
  %arrayidx7.i = getelementptr inbounds nuw i32, ptr addrspace(1) %elements13, i64 %indvars.iv.i23
  %12 = load i32, ptr addrspace(1) %arrayidx7.i, align 4, !tbaa !2
  %cmp9.not35.i = icmp sgt i32 %9, 2500
  br i1 %cmp9.not35.i, label %for.cond.cleanup10.i, label %for.body11.i

for.cond.cleanup10.loopexit.i:                    ; preds = %checked.exit34.i
  %.pre.i = load i32, ptr addrspace(1) %call.i18, align 4, !tbaa !2
  br label %for.cond.cleanup10.i

for.cond.cleanup10.i:                             ; preds = %for.cond.cleanup10.loopexit.i, %checked.exit25.i
  %13 = phi i32 [ %.pre.i, %for.cond.cleanup10.loopexit.i ], [ %7, %checked.exit25.i ]
  %indvars.iv.next.i25 = add nuw nsw i64 %indvars.iv.i23, 1
  %14 = sext i32 %13 to i64
  %cmp.i = icmp slt i64 %indvars.iv.next.i25, %14
  br i1 %cmp.i, label %for.body.i, label %for.cond.cleanup.i, !llvm.loop !12

for.body11.i:                                     ; preds = %checked.exit25.i, %checked.exit34.i
  %room.036.i = phi i32 [ %dec.i, %checked.exit34.i ], [ 2500, %checked.exit25.i ]
  %15 = load i32, ptr addrspace(1) %call.i.i20, align 4, !tbaa !2
  %cmp.not.i26.i = icmp ult i32 %room.036.i, %15
  br i1 %cmp.not.i26.i, label %checked.exit28.i, label %if.then.i27.i

if.then.i27.i:                                    ; preds = %for.body11.i
  tail call void @llvm.trap()
  unreachable

checked.exit28.i:                                 ; preds = %for.body11.i
  %sub.i = sub i32 %room.036.i, %9
  %cmp.not.i29.i = icmp ult i32 %sub.i, %15
  br i1 %cmp.not.i29.i, label %checked.exit34.i, label %if.then.i30.i

if.then.i30.i:                                    ; preds = %checked.exit28.i
  tail call void @llvm.trap()
  unreachable

checked.exit34.i:                                 ; preds = %checked.exit28.i
  %idxprom15.i = sext i32 %room.036.i to i64
  %arrayidx16.i = getelementptr inbounds i32, ptr addrspace(1) %elements12.i, i64 %idxprom15.i
  %16 = load i32, ptr addrspace(1) %arrayidx16.i, align 4, !tbaa !2
  %idxprom20.i = sext i32 %sub.i to i64
  %arrayidx21.i = getelementptr inbounds i32, ptr addrspace(1) %elements12.i, i64 %idxprom20.i
  %17 = load i32, ptr addrspace(1) %arrayidx21.i, align 4, !tbaa !2
  %add.i = add i32 %17, %12
  %cond.i.i = tail call noundef i32 @llvm.smax.i32(i32 %16, i32 %add.i)
  store i32 %cond.i.i, ptr addrspace(1) %arrayidx16.i, align 4, !tbaa !2
  %dec.i = add i32 %room.036.i, -1
  %cmp9.not.i = icmp slt i32 %dec.i, %9
  br i1 %cmp9.not.i, label %for.cond.cleanup10.loopexit.i, label %for.body11.i, !llvm.loop !13

best_choice.exit:                                 ; preds = %for.cond.cleanup7, %for.cond.cleanup.i
  %arrayidx34.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i20, i64 10008
  %18 = load i32, ptr addrspace(1) %arrayidx34.i, align 4, !tbaa !2
  %conv20 = sext i32 %18 to i64
  %add21 = add i64 %chosen.0128, %conv20
  %inc23 = add nuw nsw i64 %batch.0126, 1
  %exitcond158.not = icmp eq i64 %inc23, %batches
  br i1 %exitcond158.not, label %for.cond.cleanup, label %for.body, !llvm.loop !14

for.body8:                                        ; preds = %for.body, %edit_distance.exit
  %indvars.iv = phi i64 [ 0, %for.body ], [ %indvars.iv.next, %edit_distance.exit ]
  %previous.1124 = phi ptr addrspace(1) [ %previous.0129, %for.body ], [ %call9, %edit_distance.exit ]
  %distances.1122 = phi i64 [ %distances.0127, %for.body ], [ %add, %edit_distance.exit ]
  %call9 = tail call fastcc ptr addrspace(1) @new_read(ptr addrspace(1) noundef %call.i.i, ptr addrspace(1) noundef %call.i) #6
  %19 = load i32, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  %add.i26 = add i32 %19, 2
  %cmp.i.i = icmp slt i32 %add.i26, 0
  br i1 %cmp.i.i, label %if.then.i.i38, label %new_shorts.exit45.i

if.then.i.i38:                                    ; preds = %for.body8
  tail call void @llvm.trap()
  unreachable

new_shorts.exit45.i:                              ; preds = %for.body8
  %20 = shl nuw i32 %add.i26, 1
  %mul.i.i = zext i32 %20 to i64
  %add1.i.i = add nuw nsw i64 %mul.i.i, 15
  %and.i.i = and i64 %add1.i.i, 8589934584
  %call.i.i27 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i) #5
  store i32 %add.i26, ptr addrspace(1) %call.i.i27, align 4, !tbaa !2
  %call.i36.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i) #5
  store i32 %add.i26, ptr addrspace(1) %call.i36.i, align 4, !tbaa !2
  %call.i43.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i) #5
  store i32 %add.i26, ptr addrspace(1) %call.i43.i, align 4, !tbaa !2
  %21 = load i32, ptr addrspace(1) %call9, align 4, !tbaa !2
  %cmp88.i = icmp sgt i32 %21, 0
  br i1 %cmp88.i, label %for.body.lr.ph.i29, label %local_score.exit

for.body.lr.ph.i29:                               ; preds = %new_shorts.exit45.i
  %elements.i30 = getelementptr inbounds nuw i8, ptr addrspace(1) %call9, i64 8
  %cmp785.i = icmp samesign ugt i32 %add.i26, 2
  %elements10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i43.i, i64 8
  %wide.trip.count100.i = zext nneg i32 %21 to i64
  %wide.trip.count.i = zext nneg i32 %add.i26 to i64
  br label %checked.exit.i31

checked.exit.i31:                                 ; preds = %for.cond.cleanup8.i, %for.body.lr.ph.i29
  %indvars.iv97.i = phi i64 [ 0, %for.body.lr.ph.i29 ], [ %indvars.iv.next98.i, %for.cond.cleanup8.i ]
  %best.092.i = phi i32 [ 0, %for.body.lr.ph.i29 ], [ %best.1.lcssa.i, %for.cond.cleanup8.i ]
  %above.091.i = phi ptr addrspace(1) [ %call.i.i27, %for.body.lr.ph.i29 ], [ %row.090.i, %for.cond.cleanup8.i ]
  %row.090.i = phi ptr addrspace(1) [ %call.i36.i, %for.body.lr.ph.i29 ], [ %above.091.i, %for.cond.cleanup8.i ]
  %arrayidx.i32 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i30, i64 %indvars.iv97.i
  %22 = load i8, ptr addrspace(1) %arrayidx.i32, align 1, !tbaa !9
  br i1 %cmp785.i, label %for.body9.lr.ph.i, label %for.cond.cleanup8.i

for.body9.lr.ph.i:                                ; preds = %checked.exit.i31
  %elements15.i = getelementptr inbounds nuw i8, ptr addrspace(1) %above.091.i, i64 8
  %elements59.i = getelementptr inbounds nuw i8, ptr addrspace(1) %row.090.i, i64 8
  %23 = load i32, ptr addrspace(1) %above.091.i, align 4, !tbaa !2
  %24 = tail call i32 @llvm.umax.i32(i32 %23, i32 2)
  %umax = zext i32 %24 to i64
  br label %checked.exit49.i

for.cond.cleanup8.i:                              ; preds = %checked.exit70.i, %checked.exit.i31
  %best.1.lcssa.i = phi i32 [ %best.092.i, %checked.exit.i31 ], [ %cond.i71.i, %checked.exit70.i ]
  %indvars.iv.next98.i = add nuw nsw i64 %indvars.iv97.i, 1
  %exitcond101.not.i = icmp eq i64 %indvars.iv.next98.i, %wide.trip.count100.i
  br i1 %exitcond101.not.i, label %local_score.exit, label %checked.exit.i31, !llvm.loop !15

checked.exit49.i:                                 ; preds = %checked.exit70.i, %for.body9.lr.ph.i
  %indvars.iv.i33 = phi i64 [ 2, %for.body9.lr.ph.i ], [ %indvars.iv.next.i37, %checked.exit70.i ]
  %best.187.i = phi i32 [ %best.092.i, %for.body9.lr.ph.i ], [ %cond.i71.i, %checked.exit70.i ]
  %arrayidx14.i = getelementptr inbounds nuw i16, ptr addrspace(1) %elements10.i, i64 %indvars.iv.i33
  %exitcond.not = icmp eq i64 %indvars.iv.i33, %umax
  br i1 %exitcond.not, label %if.then.i51.i, label %checked.exit58.i

if.then.i51.i:                                    ; preds = %checked.exit49.i
  tail call void @llvm.trap()
  unreachable

checked.exit58.i:                                 ; preds = %checked.exit49.i
  %25 = load i16, ptr addrspace(1) %arrayidx14.i, align 2, !tbaa !16
  %conv.i34 = sext i16 %25 to i32
  %sub.i35 = add nsw i32 %conv.i34, -1
  %arrayidx19.i = getelementptr inbounds nuw i16, ptr addrspace(1) %elements15.i, i64 %indvars.iv.i33
  %26 = load i16, ptr addrspace(1) %arrayidx19.i, align 2, !tbaa !16
  %conv20.i = sext i16 %26 to i32
  %sub21.i = add nsw i32 %conv20.i, -5
  %cond.i.i36 = tail call noundef i32 @llvm.smax.i32(i32 %sub.i35, i32 %sub21.i)
  %27 = add nsw i64 %indvars.iv.i33, -2
  %28 = load i32, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  %29 = zext i32 %28 to i64
  %cmp.not.i60.i = icmp samesign ult i64 %27, %29
  br i1 %cmp.not.i60.i, label %checked.exit67.i, label %if.then.i61.i

if.then.i61.i:                                    ; preds = %checked.exit58.i
  tail call void @llvm.trap()
  unreachable

checked.exit67.i:                                 ; preds = %checked.exit58.i
  %arrayidx28.i = getelementptr i8, ptr addrspace(1) %arrayidx19.i, i64 -2
  %30 = load i16, ptr addrspace(1) %arrayidx28.i, align 2, !tbaa !16
  %arrayidx35.i = getelementptr inbounds nuw i16, ptr addrspace(1) %elements15.i, i64 %27
  %31 = load i16, ptr addrspace(1) %arrayidx35.i, align 2, !tbaa !16
  %arrayidx44.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %27
  %32 = load i8, ptr addrspace(1) %arrayidx44.i, align 1, !tbaa !9
  %conv52.i = trunc i32 %cond.i.i36 to i16
  store i16 %conv52.i, ptr addrspace(1) %arrayidx14.i, align 2, !tbaa !16
  %33 = load i32, ptr addrspace(1) %row.090.i, align 4, !tbaa !2
  %34 = zext i32 %33 to i64
  %cmp.not.i68.i = icmp samesign ult i64 %indvars.iv.i33, %34
  br i1 %cmp.not.i68.i, label %checked.exit70.i, label %if.then.i69.i

if.then.i69.i:                                    ; preds = %checked.exit67.i
  tail call void @llvm.trap()
  unreachable

checked.exit70.i:                                 ; preds = %checked.exit67.i
  %conv29.i = sext i16 %30 to i32
  %conv36.i = sext i16 %31 to i32
  %sub37.i = add nsw i32 %conv36.i, -3
  %cond.i59.i = tail call noundef i32 @llvm.smax.i32(i32 %conv29.i, i32 %sub37.i)
  %cmp47.i = icmp eq i8 %32, %22
  %cond.i = select i1 %cmp47.i, i32 2, i32 -3
  %add49.i = add nsw i32 %cond.i59.i, %cond.i
  %cond.i63.i = tail call noundef i32 @llvm.smax.i32(i32 %add49.i, i32 %cond.i.i36)
  %cond.i64.i = tail call noundef i32 @llvm.smax.i32(i32 %cond.i63.i, i32 0)
  %conv58.i = trunc nuw i32 %cond.i64.i to i16
  %arrayidx63.i = getelementptr inbounds nuw i16, ptr addrspace(1) %elements59.i, i64 %indvars.iv.i33
  store i16 %conv58.i, ptr addrspace(1) %arrayidx63.i, align 2, !tbaa !16
  %cond.i71.i = tail call noundef i32 @llvm.smax.i32(i32 %best.187.i, i32 %cond.i64.i)
  %indvars.iv.next.i37 = add nuw nsw i64 %indvars.iv.i33, 1
  %exitcond.not.i = icmp eq i64 %indvars.iv.next.i37, %wide.trip.count.i
  br i1 %exitcond.not.i, label %for.cond.cleanup8.i, label %checked.exit49.i, !llvm.loop !18

local_score.exit:                                 ; preds = %for.cond.cleanup8.i, %new_shorts.exit45.i
  %best.0.lcssa.i = phi i32 [ 0, %new_shorts.exit45.i ], [ %best.1.lcssa.i, %for.cond.cleanup8.i ]
  %35 = load i32, ptr addrspace(1) %call.i18, align 4, !tbaa !2
  %36 = zext i32 %35 to i64
  %cmp.not.i39 = icmp samesign ult i64 %indvars.iv, %36
  br i1 %cmp.not.i39, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %local_score.exit
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %local_score.exit
  %mul = mul i32 %21, 7
  %arrayidx = getelementptr inbounds nuw i32, ptr addrspace(1) %elements, i64 %indvars.iv
  store i32 %mul, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  %37 = load i32, ptr addrspace(1) %call.i19, align 4, !tbaa !2
  %38 = zext i32 %37 to i64
  %cmp.not.i40 = icmp samesign ult i64 %indvars.iv, %38
  br i1 %cmp.not.i40, label %checked.exit42, label %if.then.i41

if.then.i41:                                      ; preds = %checked.exit
  tail call void @llvm.trap()
  unreachable

checked.exit42:                                   ; preds = %checked.exit
  %arrayidx17 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements13, i64 %indvars.iv
  store i32 %best.0.lcssa.i, ptr addrspace(1) %arrayidx17, align 4, !tbaa !2
  %39 = load i32, ptr addrspace(1) %previous.1124, align 4, !tbaa !2
  %add.i43 = add i32 %39, 1
  %cmp.i.i44 = icmp slt i32 %add.i43, 0
  br i1 %cmp.i.i44, label %if.then.i.i59, label %new_ints.exit.i

if.then.i.i59:                                    ; preds = %checked.exit42
  tail call void @llvm.trap()
  unreachable

new_ints.exit.i:                                  ; preds = %checked.exit42
  %conv.i.i = zext nneg i32 %add.i43 to i64
  %mul.i.i45 = shl nuw nsw i64 %conv.i.i, 2
  %add1.i.i46 = add nuw nsw i64 %mul.i.i45, 15
  %and.i.i47 = and i64 %add1.i.i46, 17179869176
  %call.i.i48 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i47) #5
  store i32 %add.i43, ptr addrspace(1) %call.i.i48, align 4, !tbaa !2
  %cmp54.not.i = icmp eq i32 %add.i43, 0
  br i1 %cmp54.not.i, label %for.cond4.preheader.i, label %for.body.lr.ph.i49

for.body.lr.ph.i49:                               ; preds = %new_ints.exit.i
  %elements.i50 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i48, i64 8
  %xtraiter = and i64 %conv.i.i, 7
  %40 = icmp ult i32 %add.i43, 8
  br i1 %40, label %checked.exit.i53.epil.preheader, label %for.body.lr.ph.i49.new

for.body.lr.ph.i49.new:                           ; preds = %for.body.lr.ph.i49
  %unroll_iter = and i64 %conv.i.i, 2147483640
  br label %checked.exit.i53

for.cond4.preheader.i.loopexit.unr-lcssa:         ; preds = %checked.exit.i53
  %lcmp.mod.not = icmp eq i64 %xtraiter, 0
  br i1 %lcmp.mod.not, label %for.cond4.preheader.i, label %checked.exit.i53.epil.preheader

checked.exit.i53.epil.preheader:                  ; preds = %for.cond4.preheader.i.loopexit.unr-lcssa, %for.body.lr.ph.i49
  %indvars.iv.i52.epil.init = phi i64 [ 0, %for.body.lr.ph.i49 ], [ %indvars.iv.next.i55.7, %for.cond4.preheader.i.loopexit.unr-lcssa ]
  %lcmp.mod230 = icmp ne i64 %xtraiter, 0
  tail call void @llvm.assume(i1 %lcmp.mod230)
  br label %checked.exit.i53.epil

checked.exit.i53.epil:                            ; preds = %checked.exit.i53.epil, %checked.exit.i53.epil.preheader
  %indvars.iv.i52.epil = phi i64 [ %indvars.iv.i52.epil.init, %checked.exit.i53.epil.preheader ], [ %indvars.iv.next.i55.epil, %checked.exit.i53.epil ]
  %epil.iter = phi i64 [ 0, %checked.exit.i53.epil.preheader ], [ %epil.iter.next, %checked.exit.i53.epil ]
  %arrayidx.i54.epil = getelementptr inbounds nuw i32, ptr addrspace(1) %elements.i50, i64 %indvars.iv.i52.epil
  %41 = trunc nuw nsw i64 %indvars.iv.i52.epil to i32
  store i32 %41, ptr addrspace(1) %arrayidx.i54.epil, align 4, !tbaa !2
  %indvars.iv.next.i55.epil = add nuw nsw i64 %indvars.iv.i52.epil, 1
  %epil.iter.next = add i64 %epil.iter, 1
  %epil.iter.cmp.not = icmp eq i64 %epil.iter.next, %xtraiter
  br i1 %epil.iter.cmp.not, label %for.cond4.preheader.i, label %checked.exit.i53.epil, !llvm.loop !19

for.cond4.preheader.i:                            ; preds = %for.cond4.preheader.i.loopexit.unr-lcssa, %checked.exit.i53.epil, %new_ints.exit.i
  %42 = load i32, ptr addrspace(1) %call9, align 4, !tbaa !2
  %cmp659.i = icmp sgt i32 %42, 0
  br i1 %cmp659.i, label %for.body8.lr.ph.i, label %for.cond.cleanup7.i

for.body8.lr.ph.i:                                ; preds = %for.cond4.preheader.i
  %elements9.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i48, i64 8
  %elements38.i = getelementptr inbounds nuw i8, ptr addrspace(1) %previous.1124, i64 8
  %elements33.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call9, i64 8
  %umax150 = tail call i64 @llvm.umax.i64(i64 %conv.i.i, i64 2)
  %arrayidx25.i.peel = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i48, i64 12
  %exitcond151.peel.not = icmp ult i32 %add.i43, 3
  br label %for.body8.i

checked.exit.i53:                                 ; preds = %checked.exit.i53, %for.body.lr.ph.i49.new
  %indvars.iv.i52 = phi i64 [ 0, %for.body.lr.ph.i49.new ], [ %indvars.iv.next.i55.7, %checked.exit.i53 ]
  %niter = phi i64 [ 0, %for.body.lr.ph.i49.new ], [ %niter.next.7, %checked.exit.i53 ]
  %arrayidx.i54 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements.i50, i64 %indvars.iv.i52
  %43 = trunc nuw nsw i64 %indvars.iv.i52 to i32
  store i32 %43, ptr addrspace(1) %arrayidx.i54, align 4, !tbaa !2
  %indvars.iv.next.i55 = or disjoint i64 %indvars.iv.i52, 1
  %arrayidx.i54.1 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements.i50, i64 %indvars.iv.next.i55
  %44 = trunc nuw nsw i64 %indvars.iv.next.i55 to i32
  store i32 %44, ptr addrspace(1) %arrayidx.i54.1, align 4, !tbaa !2
  %indvars.iv.next.i55.1 = or disjoint i64 %indvars.iv.i52, 2
  %arrayidx.i54.2 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements.i50, i64 %indvars.iv.next.i55.1
  %45 = trunc nuw nsw i64 %indvars.iv.next.i55.1 to i32
  store i32 %45, ptr addrspace(1) %arrayidx.i54.2, align 4, !tbaa !2
  %indvars.iv.next.i55.2 = or disjoint i64 %indvars.iv.i52, 3
  %arrayidx.i54.3 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements.i50, i64 %indvars.iv.next.i55.2
  %46 = trunc nuw nsw i64 %indvars.iv.next.i55.2 to i32
  store i32 %46, ptr addrspace(1) %arrayidx.i54.3, align 4, !tbaa !2
  %indvars.iv.next.i55.3 = or disjoint i64 %indvars.iv.i52, 4
  %arrayidx.i54.4 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements.i50, i64 %indvars.iv.next.i55.3
  %47 = trunc nuw nsw i64 %indvars.iv.next.i55.3 to i32
  store i32 %47, ptr addrspace(1) %arrayidx.i54.4, align 4, !tbaa !2
  %indvars.iv.next.i55.4 = or disjoint i64 %indvars.iv.i52, 5
  %arrayidx.i54.5 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements.i50, i64 %indvars.iv.next.i55.4
  %48 = trunc nuw nsw i64 %indvars.iv.next.i55.4 to i32
  store i32 %48, ptr addrspace(1) %arrayidx.i54.5, align 4, !tbaa !2
  %indvars.iv.next.i55.5 = or disjoint i64 %indvars.iv.i52, 6
  %arrayidx.i54.6 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements.i50, i64 %indvars.iv.next.i55.5
  %49 = trunc nuw nsw i64 %indvars.iv.next.i55.5 to i32
  store i32 %49, ptr addrspace(1) %arrayidx.i54.6, align 4, !tbaa !2
  %indvars.iv.next.i55.6 = or disjoint i64 %indvars.iv.i52, 7
  %arrayidx.i54.7 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements.i50, i64 %indvars.iv.next.i55.6
  %50 = trunc nuw nsw i64 %indvars.iv.next.i55.6 to i32
  store i32 %50, ptr addrspace(1) %arrayidx.i54.7, align 4, !tbaa !2
  %indvars.iv.next.i55.7 = add nuw nsw i64 %indvars.iv.i52, 8
  %niter.next.7 = add i64 %niter, 8
  %niter.ncmp.7 = icmp eq i64 %niter.next.7, %unroll_iter
  br i1 %niter.ncmp.7, label %for.cond4.preheader.i.loopexit.unr-lcssa, label %checked.exit.i53, !llvm.loop !21

for.cond.cleanup7.i:                              ; preds = %for.cond.cleanup19.i, %for.cond4.preheader.i
  %51 = load i32, ptr addrspace(1) %previous.1124, align 4, !tbaa !2
  %cmp.not.i32.i = icmp ult i32 %51, %add.i43
  br i1 %cmp.not.i32.i, label %edit_distance.exit, label %if.then.i33.i

if.then.i33.i:                                    ; preds = %for.cond.cleanup7.i
  tail call void @llvm.trap()
  unreachable

for.body8.i:                                      ; preds = %for.cond.cleanup19.i, %for.body8.lr.ph.i
  %52 = phi i32 [ %add.i43, %for.body8.lr.ph.i ], [ %60, %for.cond.cleanup19.i ]
  %indvars.iv66.i = phi i64 [ 0, %for.body8.lr.ph.i ], [ %indvars.iv.next67.i, %for.cond.cleanup19.i ]
  %cmp.not.i35.not.i = icmp eq i32 %52, 0
  br i1 %cmp.not.i35.not.i, label %if.then.i36.i, label %checked.exit37.i

if.then.i36.i:                                    ; preds = %for.body8.i
  tail call void @llvm.trap()
  unreachable

checked.exit37.i:                                 ; preds = %for.body8.i
  %53 = load i32, ptr addrspace(1) %elements9.i, align 4, !tbaa !2
  %inc14.i = add i32 %53, 1
  store i32 %inc14.i, ptr addrspace(1) %elements9.i, align 4, !tbaa !2
  %cmp1856.i = icmp sgt i32 %52, 1
  br i1 %cmp1856.i, label %checked.exit43.i.peel, label %for.cond.cleanup19.i

checked.exit43.i.peel:                            ; preds = %checked.exit37.i
  %arrayidx37.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements33.i, i64 %indvars.iv66.i
  %54 = trunc i64 %indvars.iv66.i to i32
  %55 = load i32, ptr addrspace(1) %arrayidx25.i.peel, align 4, !tbaa !2
  %cond.i.i58.peel = tail call noundef i32 @llvm.smin.i32(i32 %55, i32 %inc14.i)
  %add32.i.peel = add i32 %cond.i.i58.peel, 1
  %56 = load i32, ptr addrspace(1) %call9, align 4, !tbaa !2
  %cmp.not.i44.i.peel = icmp ugt i32 %56, %54
  br i1 %cmp.not.i44.i.peel, label %checked.exit46.i.peel, label %if.then.i45.i

checked.exit46.i.peel:                            ; preds = %checked.exit43.i.peel
  %57 = load i32, ptr addrspace(1) %previous.1124, align 4, !tbaa !2
  %cmp.not.i47.i.peel.not = icmp eq i32 %57, 0
  br i1 %cmp.not.i47.i.peel.not, label %if.then.i48.i, label %checked.exit53.i.peel

checked.exit53.i.peel:                            ; preds = %checked.exit46.i.peel
  %58 = load i8, ptr addrspace(1) %arrayidx37.i, align 1, !tbaa !9
  %59 = load i8, ptr addrspace(1) %elements38.i, align 1, !tbaa !9
  %cmp45.i.peel = icmp ne i8 %58, %59
  %conv46.i.peel = zext i1 %cmp45.i.peel to i32
  %add47.i.peel = add i32 %53, %conv46.i.peel
  %cond.i50.i.peel = tail call noundef i32 @llvm.smin.i32(i32 %add32.i.peel, i32 %add47.i.peel)
  store i32 %cond.i50.i.peel, ptr addrspace(1) %arrayidx25.i.peel, align 4, !tbaa !2
  br i1 %exitcond151.peel.not, label %for.cond.cleanup19.i, label %for.body20.i

for.cond.cleanup19.i:                             ; preds = %checked.exit53.i, %checked.exit53.i.peel, %checked.exit37.i
  %60 = phi i32 [ 1, %checked.exit37.i ], [ %add.i43, %checked.exit53.i.peel ], [ %add.i43, %checked.exit53.i ]
  %indvars.iv.next67.i = add nuw nsw i64 %indvars.iv66.i, 1
  %61 = load i32, ptr addrspace(1) %call9, align 4, !tbaa !2
  %62 = sext i32 %61 to i64
  %cmp6.i = icmp slt i64 %indvars.iv.next67.i, %62
  br i1 %cmp6.i, label %for.body8.i, label %for.cond.cleanup7.i, !llvm.loop !22

for.body20.i:                                     ; preds = %checked.exit53.i.peel, %checked.exit53.i
  %63 = phi i32 [ %cond.i50.i, %checked.exit53.i ], [ %cond.i50.i.peel, %checked.exit53.i.peel ]
  %indvars.iv62.i = phi i64 [ %indvars.iv.next63.i, %checked.exit53.i ], [ 2, %checked.exit53.i.peel ]
  %diagonal.057.i = phi i32 [ %64, %checked.exit53.i ], [ %55, %checked.exit53.i.peel ]
  %cmp.not.i38.i = icmp samesign ult i64 %indvars.iv62.i, %conv.i.i
  br i1 %cmp.not.i38.i, label %checked.exit43.i, label %if.then.i39.i

if.then.i39.i:                                    ; preds = %for.body20.i
  tail call void @llvm.trap()
  unreachable

checked.exit43.i:                                 ; preds = %for.body20.i
  %arrayidx25.i = getelementptr inbounds nuw i32, ptr addrspace(1) %elements9.i, i64 %indvars.iv62.i
  %64 = load i32, ptr addrspace(1) %arrayidx25.i, align 4, !tbaa !2
  %65 = add nsw i64 %indvars.iv62.i, -1
  %cond.i.i58 = tail call noundef i32 @llvm.smin.i32(i32 %64, i32 %63)
  %add32.i = add i32 %cond.i.i58, 1
  %66 = load i32, ptr addrspace(1) %call9, align 4, !tbaa !2
  %cmp.not.i44.i = icmp ugt i32 %66, %54
  br i1 %cmp.not.i44.i, label %checked.exit46.i, label %if.then.i45.i

if.then.i45.i:                                    ; preds = %checked.exit43.i.peel, %checked.exit43.i
  tail call void @llvm.trap()
  unreachable

checked.exit46.i:                                 ; preds = %checked.exit43.i
  %67 = load i32, ptr addrspace(1) %previous.1124, align 4, !tbaa !2
  %68 = zext i32 %67 to i64
  %cmp.not.i47.i = icmp samesign ult i64 %65, %68
  br i1 %cmp.not.i47.i, label %checked.exit53.i, label %if.then.i48.i

if.then.i48.i:                                    ; preds = %checked.exit46.i.peel, %checked.exit46.i
  tail call void @llvm.trap()
  unreachable

checked.exit53.i:                                 ; preds = %checked.exit46.i
  %69 = load i8, ptr addrspace(1) %arrayidx37.i, align 1, !tbaa !9
  %arrayidx43.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements38.i, i64 %65
  %70 = load i8, ptr addrspace(1) %arrayidx43.i, align 1, !tbaa !9
  %cmp45.i = icmp ne i8 %69, %70
  %conv46.i = zext i1 %cmp45.i to i32
  %add47.i = add i32 %diagonal.057.i, %conv46.i
  %cond.i50.i = tail call noundef i32 @llvm.smin.i32(i32 %add32.i, i32 %add47.i)
  store i32 %cond.i50.i, ptr addrspace(1) %arrayidx25.i, align 4, !tbaa !2
  %indvars.iv.next63.i = add nuw nsw i64 %indvars.iv62.i, 1
  %exitcond151.not = icmp eq i64 %indvars.iv.next63.i, %umax150
  br i1 %exitcond151.not, label %for.cond.cleanup19.i, label %for.body20.i, !llvm.loop !23

edit_distance.exit:                               ; preds = %for.cond.cleanup7.i
  %elements60.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i48, i64 8
  %idxprom64.i = zext nneg i32 %51 to i64
  %arrayidx65.i = getelementptr inbounds nuw i32, ptr addrspace(1) %elements60.i, i64 %idxprom64.i
  %71 = load i32, ptr addrspace(1) %arrayidx65.i, align 4, !tbaa !2
  %conv = sext i32 %71 to i64
  %add = add i64 %distances.1122, %conv
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond157.not = icmp eq i64 %indvars.iv.next, 12
  br i1 %exitcond157.not, label %for.cond.cleanup7, label %for.body8, !llvm.loop !25
}

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @new_read(ptr addrspace(1) noundef readonly captures(none) %reference, ptr addrspace(1) noundef captures(none) %random) unnamed_addr #0 gc "statepoint-example" {
for.body.lr.ph:
  %0 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i = mul i64 %0, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  store i64 %add.i.i, ptr addrspace(1) %random, align 8, !tbaa !6
  %shr.i = lshr i64 %add.i.i, 32
  %mul.i = mul nuw nsw i64 %shr.i, 50
  %shr3.i = lshr i64 %mul.i, 32
  %conv4.i = trunc nuw nsw i64 %shr3.i to i32
  %add = add nuw nsw i32 %conv4.i, 30
  %narrow.i = add nuw nsw i64 %shr3.i, 45
  %and.i = and i64 %narrow.i, 120
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i) #5
  store i32 %add, ptr addrspace(1) %call.i, align 4, !tbaa !2
  %1 = load i32, ptr addrspace(1) %reference, align 4, !tbaa !2
  %2 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i15 = mul i64 %2, 6364136223846793005
  %add.i.i16 = add i64 %mul.i.i15, 1442695040888963407
  store i64 %add.i.i16, ptr addrspace(1) %random, align 8, !tbaa !6
  %shr.i17 = lshr i64 %add.i.i16, 32
  %div = sdiv i32 %1, 2
  %conv.i = sext i32 %div to i64
  %mul.i18 = mul nsw i64 %shr.i17, %conv.i
  %shr3.i19 = lshr i64 %mul.i18, 32
  %conv4.i20 = trunc nuw i64 %shr3.i19 to i32
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %reference, i64 8
  %elements14 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  %3 = zext nneg i32 %add to i64
  %4 = zext nneg i32 %add to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %checked.exit47
  ret ptr addrspace(1) %call.i

for.body:                                         ; preds = %for.body.lr.ph, %checked.exit47
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %checked.exit47 ]
  %from.050 = phi i32 [ %conv4.i20, %for.body.lr.ph ], [ %inc19, %checked.exit47 ]
  %5 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i21 = mul i64 %5, 6364136223846793005
  %add.i.i22 = add i64 %mul.i.i21, 1442695040888963407
  %cmp5 = icmp ult i64 %add.i.i22, 922337204544471040
  br i1 %cmp5, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %mul.i.i27 = mul i64 %add.i.i22, 6364136223846793005
  %add.i.i28 = add i64 %mul.i.i27, 1442695040888963407
  %shr.i29 = lshr i64 %add.i.i28, 32
  %mul.i30 = mul nuw nsw i64 %shr.i29, 3
  %shr3.i31 = lshr i64 %mul.i30, 32
  %conv4.i32 = trunc nuw nsw i64 %shr3.i31 to i32
  %add7 = add i32 %from.050, %conv4.i32
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %6 = phi i64 [ %add.i.i28, %if.then ], [ %add.i.i22, %for.body ]
  %from.1 = phi i32 [ %add7, %if.then ], [ %from.050, %for.body ]
  %mul.i.i33 = mul i64 %6, 6364136223846793005
  %add.i.i34 = add i64 %mul.i.i33, 1442695040888963407
  store i64 %add.i.i34, ptr addrspace(1) %random, align 8, !tbaa !6
  %cmp9 = icmp ult i64 %add.i.i34, 1537228675672440832
  br i1 %cmp9, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.end
  %mul.i.i39 = mul i64 %add.i.i34, 6364136223846793005
  %add.i.i40 = add i64 %mul.i.i39, 1442695040888963407
  store i64 %add.i.i40, ptr addrspace(1) %random, align 8, !tbaa !6
  %7 = lshr i64 %add.i.i40, 62
  %8 = trunc nuw nsw i64 %7 to i8
  br label %cond.end

cond.false:                                       ; preds = %if.end
  %9 = load i32, ptr addrspace(1) %reference, align 4, !tbaa !2
  %cmp.not.i = icmp ult i32 %from.1, %9
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %cond.false
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %cond.false
  %idxprom = sext i32 %from.1 to i64
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %elements, i64 %idxprom
  %10 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !9
  br label %cond.end

cond.end:                                         ; preds = %checked.exit, %cond.true
  %cond = phi i8 [ %8, %cond.true ], [ %10, %checked.exit ]
  %cmp.not.i45 = icmp samesign ult i64 %indvars.iv, %3
  br i1 %cmp.not.i45, label %checked.exit47, label %if.then.i46

if.then.i46:                                      ; preds = %cond.end
  tail call void @llvm.trap()
  unreachable

checked.exit47:                                   ; preds = %cond.end
  %arrayidx18 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements14, i64 %indvars.iv
  store i8 %cond, ptr addrspace(1) %arrayidx18, align 1, !tbaa !9
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %inc19 = add i32 %from.1, 1
  %cmp = icmp samesign ult i64 %indvars.iv.next, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !26
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #4

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #5 = { nobuiltin nounwind "no-builtins" }
attributes #6 = { nobuiltin "no-builtins" }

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
!9 = !{!4, !4, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = distinct !{!12, !11}
!13 = distinct !{!13, !11}
!14 = distinct !{!14, !11}
!15 = distinct !{!15, !11}
!16 = !{!17, !17, i64 0}
!17 = !{!"short", !4, i64 0}
!18 = distinct !{!18, !11}
!19 = distinct !{!19, !20}
!20 = !{!"llvm.loop.unroll.disable"}
!21 = distinct !{!21, !11}
!22 = distinct !{!22, !11}
!23 = distinct !{!23, !11, !24}
!24 = !{!"llvm.loop.peeled.count", i32 1}
!25 = distinct !{!25, !11}
!26 = distinct !{!26, !11}
