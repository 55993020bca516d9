; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %conv = trunc i64 %n to i32
  %call = tail call fastcc ptr addrspace(1) @product_of(i32 noundef 1, i32 noundef %conv) #3
  %0 = load i32, ptr addrspace(1) %call, align 4, !tbaa !2
  %cmp10.i = icmp sgt i32 %0, 0
  br i1 %cmp10.i, label %for.body.lr.ph.i, label %digit_sum.exit

for.body.lr.ph.i:                                 ; preds = %entry
  %digits.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 4
  %wide.trip.count.i = zext nneg i32 %0 to i64
  br label %for.body.i

for.body.i:                                       ; preds = %for.cond.cleanup2.i, %for.body.lr.ph.i
  %indvars.iv.i = phi i64 [ 0, %for.body.lr.ph.i ], [ %indvars.iv.next.i, %for.cond.cleanup2.i ]
  %sum.011.i = phi i64 [ 0, %for.body.lr.ph.i ], [ %sum.1.lcssa.i, %for.cond.cleanup2.i ]
  %arrayidx.i = getelementptr inbounds nuw i32, ptr addrspace(1) %digits.i, i64 %indvars.iv.i
  %1 = load i32, ptr addrspace(1) %arrayidx.i, align 4, !tbaa !2
  %tobool.not7.i = icmp eq i32 %1, 0
  br i1 %tobool.not7.i, label %for.cond.cleanup2.i, label %for.body3.i

for.cond.cleanup2.i:                              ; preds = %for.body3.i, %for.body.i
  %sum.1.lcssa.i = phi i64 [ %sum.011.i, %for.body.i ], [ %add.i, %for.body3.i ]
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count.i
  br i1 %exitcond.not.i, label %digit_sum.exit, label %for.body.i, !llvm.loop !6

for.body3.i:                                      ; preds = %for.body.i, %for.body3.i
  %rest.09.i = phi i32 [ %div.i, %for.body3.i ], [ %1, %for.body.i ]
  %sum.18.i = phi i64 [ %add.i, %for.body3.i ], [ %sum.011.i, %for.body.i ]
  %rem.i = urem i32 %rest.09.i, 10
  %conv.i = zext nneg i32 %rem.i to i64
  %add.i = add i64 %sum.18.i, %conv.i
  %div.i = udiv i32 %rest.09.i, 10
  %tobool.not.i = icmp ult i32 %rest.09.i, 10
  br i1 %tobool.not.i, label %for.cond.cleanup2.i, label %for.body3.i, !llvm.loop !8

digit_sum.exit:                                   ; preds = %for.cond.cleanup2.i, %entry
  %sum.0.lcssa.i = phi i64 [ 0, %entry ], [ %sum.1.lcssa.i, %for.cond.cleanup2.i ]
  tail call void @print_i64(i64 noundef %sum.0.lcssa.i) #4
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #4
  store i32 1, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  %digits.i5 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 4
  store i32 0, ptr addrspace(1) %digits.i5, align 4, !tbaa !2
  %call.i.i6 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #4
  store i32 1, ptr addrspace(1) %call.i.i6, align 4, !tbaa !2
  %digits.i7 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i6, i64 4
  store i32 1, ptr addrspace(1) %digits.i7, align 4, !tbaa !2
  %mul = mul i64 %n, 3
  %cmp42 = icmp sgt i64 %mul, 0
  br i1 %cmp42, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %add.exit, %digit_sum.exit
  %a.0.lcssa = phi ptr addrspace(1) [ %call.i.i, %digit_sum.exit ], [ %b.043, %add.exit ]
  %2 = load i32, ptr addrspace(1) %a.0.lcssa, align 4, !tbaa !2
  %cmp10.i8 = icmp sgt i32 %2, 0
  br i1 %cmp10.i8, label %for.body.lr.ph.i10, label %digit_sum.exit30

for.body.lr.ph.i10:                               ; preds = %for.cond.cleanup
  %digits.i11 = getelementptr inbounds nuw i8, ptr addrspace(1) %a.0.lcssa, i64 4
  %wide.trip.count.i12 = zext nneg i32 %2 to i64
  br label %for.body.i13

for.body.i13:                                     ; preds = %for.cond.cleanup2.i26, %for.body.lr.ph.i10
  %indvars.iv.i14 = phi i64 [ 0, %for.body.lr.ph.i10 ], [ %indvars.iv.next.i28, %for.cond.cleanup2.i26 ]
  %sum.011.i15 = phi i64 [ 0, %for.body.lr.ph.i10 ], [ %sum.1.lcssa.i27, %for.cond.cleanup2.i26 ]
  %arrayidx.i16 = getelementptr inbounds nuw i32, ptr addrspace(1) %digits.i11, i64 %indvars.iv.i14
  %3 = load i32, ptr addrspace(1) %arrayidx.i16, align 4, !tbaa !2
  %tobool.not7.i17 = icmp eq i32 %3, 0
  br i1 %tobool.not7.i17, label %for.cond.cleanup2.i26, label %for.body3.i18

for.cond.cleanup2.i26:                            ; preds = %for.body3.i18, %for.body.i13
  %sum.1.lcssa.i27 = phi i64 [ %sum.011.i15, %for.body.i13 ], [ %add.i23, %for.body3.i18 ]
  %indvars.iv.next.i28 = add nuw nsw i64 %indvars.iv.i14, 1
  %exitcond.not.i29 = icmp eq i64 %indvars.iv.next.i28, %wide.trip.count.i12
  br i1 %exitcond.not.i29, label %digit_sum.exit30, label %for.body.i13, !llvm.loop !6

for.body3.i18:                                    ; preds = %for.body.i13, %for.body3.i18
  %rest.09.i19 = phi i32 [ %div.i24, %for.body3.i18 ], [ %3, %for.body.i13 ]
  %sum.18.i20 = phi i64 [ %add.i23, %for.body3.i18 ], [ %sum.011.i15, %for.body.i13 ]
  %rem.i21 = urem i32 %rest.09.i19, 10
  %conv.i22 = zext nneg i32 %rem.i21 to i64
  %add.i23 = add i64 %sum.18.i20, %conv.i22
  %div.i24 = udiv i32 %rest.09.i19, 10
  %tobool.not.i25 = icmp ult i32 %rest.09.i19, 10
  br i1 %tobool.not.i25, label %for.cond.cleanup2.i26, label %for.body3.i18, !llvm.loop !8

digit_sum.exit30:                                 ; preds = %for.cond.cleanup2.i26, %for.cond.cleanup
  %sum.0.lcssa.i9 = phi i64 [ 0, %for.cond.cleanup ], [ %sum.1.lcssa.i27, %for.cond.cleanup2.i26 ]
  tail call void @print_i64(i64 noundef %sum.0.lcssa.i9) #4
  ret void

for.body:                                         ; preds = %digit_sum.exit, %add.exit
  %4 = phi i32 [ %16, %add.exit ], [ 1, %digit_sum.exit ]
  %a.045 = phi ptr addrspace(1) [ %b.043, %add.exit ], [ %call.i.i, %digit_sum.exit ]
  %i.044 = phi i64 [ %inc, %add.exit ], [ 0, %digit_sum.exit ]
  %b.043 = phi ptr addrspace(1) [ %call.i.i32, %add.exit ], [ %call.i.i6, %digit_sum.exit ]
  %5 = load i32, ptr addrspace(1) %a.045, align 4, !tbaa !2
  %..i = tail call i32 @llvm.smax.i32(i32 %5, i32 %4)
  %add.i31 = add i32 %..i, 1
  %mul.i.i = shl i32 %add.i31, 2
  %add.i.i = add i32 %mul.i.i, 4
  %conv.i.i = sext i32 %add.i.i to i64
  %call.i.i32 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %conv.i.i) #4
  store i32 %add.i31, ptr addrspace(1) %call.i.i32, align 4, !tbaa !2
  %cmp519.i = icmp ult i32 %..i, 2147483647
  br i1 %cmp519.i, label %for.body.lr.ph.i33, label %add.exit

for.body.lr.ph.i33:                               ; preds = %for.body
  %digits.i34 = getelementptr inbounds nuw i8, ptr addrspace(1) %a.045, i64 4
  %digits16.i = getelementptr inbounds nuw i8, ptr addrspace(1) %b.043, i64 4
  %digits28.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i32, i64 4
  %wide.trip.count.i35 = zext nneg i32 %add.i31 to i64
  br label %for.body.i36

for.cond.cleanup.i:                               ; preds = %cond.end20.i
  %cmp5.i.i = icmp sgt i32 %add.i31, 1
  br i1 %cmp5.i.i, label %land.rhs.i.i, label %add.exit

land.rhs.i.i:                                     ; preds = %for.cond.cleanup.i, %while.body.i.i
  %6 = phi i32 [ %dec.i.i, %while.body.i.i ], [ %add.i31, %for.cond.cleanup.i ]
  %7 = zext nneg i32 %6 to i64
  %8 = getelementptr i32, ptr addrspace(1) %call.i.i32, i64 %7
  %9 = load i32, ptr addrspace(1) %8, align 4, !tbaa !2
  %tobool.not.i.i = icmp eq i32 %9, 0
  br i1 %tobool.not.i.i, label %while.body.i.i, label %add.exit

while.body.i.i:                                   ; preds = %land.rhs.i.i
  %dec.i.i = add nsw i32 %6, -1
  store i32 %dec.i.i, ptr addrspace(1) %call.i.i32, align 4, !tbaa !2
  %cmp.i.i = icmp sgt i32 %6, 2
  br i1 %cmp.i.i, label %land.rhs.i.i, label %add.exit, !llvm.loop !9

for.body.i36:                                     ; preds = %cond.end20.i, %for.body.lr.ph.i33
  %indvars.iv.i37 = phi i64 [ 0, %for.body.lr.ph.i33 ], [ %indvars.iv.next.i39, %cond.end20.i ]
  %carry.020.i = phi i32 [ 0, %for.body.lr.ph.i33 ], [ %conv.i38, %cond.end20.i ]
  %10 = load i32, ptr addrspace(1) %a.045, align 4, !tbaa !2
  %11 = sext i32 %10 to i64
  %cmp7.i = icmp slt i64 %indvars.iv.i37, %11
  br i1 %cmp7.i, label %cond.true8.i, label %cond.end10.i

cond.true8.i:                                     ; preds = %for.body.i36
  %arrayidx.i41 = getelementptr inbounds nuw i32, ptr addrspace(1) %digits.i34, i64 %indvars.iv.i37
  %12 = load i32, ptr addrspace(1) %arrayidx.i41, align 4, !tbaa !2
  br label %cond.end10.i

cond.end10.i:                                     ; preds = %cond.true8.i, %for.body.i36
  %cond11.i = phi i32 [ %12, %cond.true8.i ], [ 0, %for.body.i36 ]
  %add12.i = add i32 %cond11.i, %carry.020.i
  %13 = load i32, ptr addrspace(1) %b.043, align 4, !tbaa !2
  %14 = sext i32 %13 to i64
  %cmp14.i = icmp slt i64 %indvars.iv.i37, %14
  br i1 %cmp14.i, label %cond.true15.i, label %cond.end20.i

cond.true15.i:                                    ; preds = %cond.end10.i
  %arrayidx18.i = getelementptr inbounds nuw i32, ptr addrspace(1) %digits16.i, i64 %indvars.iv.i37
  %15 = load i32, ptr addrspace(1) %arrayidx18.i, align 4, !tbaa !2
  br label %cond.end20.i

cond.end20.i:                                     ; preds = %cond.true15.i, %cond.end10.i
  %cond21.i = phi i32 [ %15, %cond.true15.i ], [ 0, %cond.end10.i ]
  %add22.i = add i32 %add12.i, %cond21.i
  %cmp23.i = icmp ugt i32 %add22.i, 999999999
  %conv.i38 = zext i1 %cmp23.i to i32
  %sub.i = add i32 %add22.i, -1000000000
  %cond27.i = select i1 %cmp23.i, i32 %sub.i, i32 %add22.i
  %arrayidx30.i = getelementptr inbounds nuw i32, ptr addrspace(1) %digits28.i, i64 %indvars.iv.i37
  store i32 %cond27.i, ptr addrspace(1) %arrayidx30.i, align 4, !tbaa !2
  %indvars.iv.next.i39 = add nuw nsw i64 %indvars.iv.i37, 1
  %exitcond.not.i40 = icmp eq i64 %indvars.iv.next.i39, %wide.trip.count.i35
  br i1 %exitcond.not.i40, label %for.cond.cleanup.i, label %for.body.i36, !llvm.loop !10

add.exit:                                         ; preds = %land.rhs.i.i, %while.body.i.i, %for.body, %for.cond.cleanup.i
  %16 = phi i32 [ %add.i31, %for.cond.cleanup.i ], [ %add.i31, %for.body ], [ %6, %land.rhs.i.i ], [ %dec.i.i, %while.body.i.i ]
  %inc = add nuw nsw i64 %i.044, 1
  %exitcond.not = icmp eq i64 %inc, %mul
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !11
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @product_of(i32 noundef range(i32 -1073741823, 1073741825) %from, i32 noundef %to) unnamed_addr #0 gc "statepoint-example" {
entry:
  %cmp = icmp eq i32 %from, %to
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #4
  store i32 1, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  %digits.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 4
  store i32 %from, ptr addrspace(1) %digits.i, align 4, !tbaa !2
  br label %return

if.end:                                           ; preds = %entry
  %add = add i32 %to, %from
  %div = sdiv i32 %add, 2
  %call1 = tail call fastcc ptr addrspace(1) @product_of(i32 noundef %from, i32 noundef %div) #3
  %add4 = add nsw i32 %div, 1
  %call5 = tail call fastcc ptr addrspace(1) @product_of(i32 noundef %add4, i32 noundef %to) #3
  %0 = load i32, ptr addrspace(1) %call1, align 4, !tbaa !2
  %1 = load i32, ptr addrspace(1) %call5, align 4, !tbaa !2
  %add.i = add i32 %1, %0
  %mul.i.i = shl i32 %add.i, 2
  %add.i.i = add i32 %mul.i.i, 4
  %conv.i.i = sext i32 %add.i.i to i64
  %call.i.i8 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %conv.i.i) #4
  store i32 %add.i, ptr addrspace(1) %call.i.i8, align 4, !tbaa !2
  %2 = load i32, ptr addrspace(1) %call1, align 4, !tbaa !2
  %cmp25.i = icmp sgt i32 %2, 0
  br i1 %cmp25.i, label %for.cond3.preheader.lr.ph.i, label %for.cond.cleanup.i

for.cond3.preheader.lr.ph.i:                      ; preds = %if.end
  %digits.i9 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i8, i64 4
  %digits9.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 4
  %digits13.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call5, i64 4
  br label %for.cond3.preheader.i

for.cond3.preheader.i:                            ; preds = %for.cond.cleanup6.i, %for.cond3.preheader.lr.ph.i
  %indvars.iv30.i = phi i64 [ 0, %for.cond3.preheader.lr.ph.i ], [ %indvars.iv.next31.i, %for.cond.cleanup6.i ]
  %3 = load i32, ptr addrspace(1) %call5, align 4, !tbaa !2
  %cmp521.i = icmp sgt i32 %3, 0
  br i1 %cmp521.i, label %for.body7.lr.ph.i, label %for.cond.cleanup6.i

for.body7.lr.ph.i:                                ; preds = %for.cond3.preheader.i
  %arrayidx11.i = getelementptr inbounds nuw i32, ptr addrspace(1) %digits9.i, i64 %indvars.iv30.i
  br label %for.body7.i

for.cond.cleanup.loopexit.i:                      ; preds = %for.cond.cleanup6.i
  %.pr.i.pre.i = load i32, ptr addrspace(1) %call.i.i8, align 4, !tbaa !2
  br label %for.cond.cleanup.i

for.cond.cleanup.i:                               ; preds = %for.cond.cleanup.loopexit.i, %if.end
  %.pr.i.i = phi i32 [ %.pr.i.pre.i, %for.cond.cleanup.loopexit.i ], [ %add.i, %if.end ]
  %cmp5.i.i = icmp sgt i32 %.pr.i.i, 1
  br i1 %cmp5.i.i, label %land.rhs.i.i, label %return

land.rhs.i.i:                                     ; preds = %for.cond.cleanup.i, %while.body.i.i
  %4 = phi i32 [ %dec.i.i, %while.body.i.i ], [ %.pr.i.i, %for.cond.cleanup.i ]
  %5 = zext nneg i32 %4 to i64
  %6 = getelementptr i32, ptr addrspace(1) %call.i.i8, i64 %5
  %7 = load i32, ptr addrspace(1) %6, align 4, !tbaa !2
  %tobool.not.i.i = icmp eq i32 %7, 0
  br i1 %tobool.not.i.i, label %while.body.i.i, label %return

while.body.i.i:                                   ; preds = %land.rhs.i.i
  %dec.i.i = add nsw i32 %4, -1
  store i32 %dec.i.i, ptr addrspace(1) %call.i.i8, align 4, !tbaa !2
  %cmp.i.i = icmp sgt i32 %4, 2
  br i1 %cmp.i.i, label %land.rhs.i.i, label %return, !llvm.loop !9

for.cond.cleanup6.loopexit.i:                     ; preds = %for.body7.i
  %8 = trunc i64 %div.i to i32
  br label %for.cond.cleanup6.i

for.cond.cleanup6.i:                              ; preds = %for.cond.cleanup6.loopexit.i, %for.cond3.preheader.i
  %carry.0.lcssa.i = phi i32 [ 0, %for.cond3.preheader.i ], [ %8, %for.cond.cleanup6.loopexit.i ]
  %.lcssa.i = phi i32 [ %3, %for.cond3.preheader.i ], [ %17, %for.cond.cleanup6.loopexit.i ]
  %9 = trunc nuw nsw i64 %indvars.iv30.i to i32
  %add27.i = add i32 %.lcssa.i, %9
  %idxprom28.i = sext i32 %add27.i to i64
  %arrayidx29.i = getelementptr inbounds i32, ptr addrspace(1) %digits.i9, i64 %idxprom28.i
  store i32 %carry.0.lcssa.i, ptr addrspace(1) %arrayidx29.i, align 4, !tbaa !2
  %indvars.iv.next31.i = add nuw nsw i64 %indvars.iv30.i, 1
  %10 = load i32, ptr addrspace(1) %call1, align 4, !tbaa !2
  %11 = sext i32 %10 to i64
  %cmp.i = icmp slt i64 %indvars.iv.next31.i, %11
  br i1 %cmp.i, label %for.cond3.preheader.i, label %for.cond.cleanup.loopexit.i, !llvm.loop !12

for.body7.i:                                      ; preds = %for.body7.i, %for.body7.lr.ph.i
  %indvars.iv.i = phi i64 [ 0, %for.body7.lr.ph.i ], [ %indvars.iv.next.i, %for.body7.i ]
  %carry.022.i = phi i64 [ 0, %for.body7.lr.ph.i ], [ %div.i, %for.body7.i ]
  %12 = add nuw nsw i64 %indvars.iv.i, %indvars.iv30.i
  %sext.i = shl i64 %12, 32
  %13 = ashr exact i64 %sext.i, 30
  %arrayidx.i = getelementptr inbounds i8, ptr addrspace(1) %digits.i9, i64 %13
  %14 = load i32, ptr addrspace(1) %arrayidx.i, align 4, !tbaa !2
  %conv.i = zext i32 %14 to i64
  %15 = load i32, ptr addrspace(1) %arrayidx11.i, align 4, !tbaa !2
  %conv12.i = zext i32 %15 to i64
  %arrayidx15.i = getelementptr inbounds nuw i32, ptr addrspace(1) %digits13.i, i64 %indvars.iv.i
  %16 = load i32, ptr addrspace(1) %arrayidx15.i, align 4, !tbaa !2
  %conv16.i = zext i32 %16 to i64
  %mul.i = mul nuw i64 %conv16.i, %conv12.i
  %add17.i = add nuw nsw i64 %carry.022.i, %conv.i
  %add18.i = add i64 %add17.i, %mul.i
  %rem.i = urem i64 %add18.i, 1000000000
  %conv19.i = trunc nuw nsw i64 %rem.i to i32
  store i32 %conv19.i, ptr addrspace(1) %arrayidx.i, align 4, !tbaa !2
  %div.i = udiv i64 %add18.i, 1000000000
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %17 = load i32, ptr addrspace(1) %call5, align 4, !tbaa !2
  %18 = sext i32 %17 to i64
  %cmp5.i = icmp slt i64 %indvars.iv.next.i, %18
  br i1 %cmp5.i, label %for.body7.i, label %for.cond.cleanup6.loopexit.i, !llvm.loop !13

return:                                           ; preds = %while.body.i.i, %land.rhs.i.i, %for.cond.cleanup.i, %if.then
  %retval.0 = phi ptr addrspace(1) [ %call.i.i, %if.then ], [ %call.i.i8, %for.cond.cleanup.i ], [ %call.i.i8, %land.rhs.i.i ], [ %call.i.i8, %while.body.i.i ]
  ret ptr addrspace(1) %retval.0
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nobuiltin "no-builtins" }
attributes #4 = { nobuiltin nounwind "no-builtins" }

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
!11 = distinct !{!11, !7}
!12 = distinct !{!12, !7}
!13 = distinct !{!13, !7}
