; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %order) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %mul = mul i64 %order, %order
  %cmp.not110 = icmp slt i64 %mul, 1
  br i1 %cmp.not110, label %for.cond.cleanup, label %land.lhs.true.i.lr.ph

land.lhs.true.i.lr.ph:                            ; preds = %entry
  %cmp14106 = icmp sgt i64 %order, 0
  br label %land.lhs.true.i

for.cond.cleanup:                                 ; preds = %for.cond.cleanup16, %entry
  %total.0.lcssa = phi i64 [ 0, %entry ], [ %total.1.lcssa, %for.cond.cleanup16 ]
  tail call void @print_i64(i64 noundef %total.0.lcssa) #4
  ret void

land.lhs.true.i:                                  ; preds = %land.lhs.true.i.lr.ph, %for.cond.cleanup16
  %conv113 = phi i64 [ 1, %land.lhs.true.i.lr.ph ], [ %conv, %for.cond.cleanup16 ]
  %total.0112 = phi i64 [ 0, %land.lhs.true.i.lr.ph ], [ %total.1.lcssa, %for.cond.cleanup16 ]
  %round.0111 = phi i32 [ 1, %land.lhs.true.i.lr.ph ], [ %inc22, %for.cond.cleanup16 ]
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 20
  store i8 1, ptr addrspace(1) %tag1.i, align 4, !tbaa !6
  %number2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store i32 0, ptr addrspace(1) %number2.i, align 8, !tbaa !10
  store ptr addrspace(1) null, ptr addrspace(1) %call.i, align 8, !tbaa !11
  %right4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %right4.i, align 8, !tbaa !12
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 20
  store i8 4, ptr addrspace(1) %tag1.i.i, align 4, !tbaa !6
  %number2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store i32 3, ptr addrspace(1) %number2.i.i, align 8, !tbaa !10
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call.i.i, align 8, !tbaa !11
  %right4.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %right4.i.i, align 8, !tbaa !12
  %rem.i105 = srem i32 %round.0111, 1000003
  %call.i.i11 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i12 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i11, i64 20
  store i8 0, ptr addrspace(1) %tag1.i.i12, align 4, !tbaa !6
  %number2.i.i13 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i11, i64 16
  store i32 %rem.i105, ptr addrspace(1) %number2.i.i13, align 8, !tbaa !10
  store ptr addrspace(1) null, ptr addrspace(1) %call.i.i11, align 8, !tbaa !11
  %right4.i.i14 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i11, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %right4.i.i14, align 8, !tbaa !12
  %0 = load i8, ptr addrspace(1) %tag1.i, align 4, !tbaa !6
  %cmp4.i = icmp eq i8 %0, 0
  br i1 %cmp4.i, label %if.then.i, label %equals.exit.i

if.then.i:                                        ; preds = %land.lhs.true.i
  %conv6.i = sext i32 %rem.i105 to i64
  %1 = load i32, ptr addrspace(1) %number2.i, align 8, !tbaa !10
  %conv8.i = sext i32 %1 to i64
  %mul.i = mul nsw i64 %conv8.i, %conv6.i
  %rem.i.i = srem i64 %mul.i, 1000003
  %conv.i.i = trunc nsw i64 %rem.i.i to i32
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 20
  store i8 0, ptr addrspace(1) %tag1.i.i.i, align 4, !tbaa !6
  %number2.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 16
  store i32 %conv.i.i, ptr addrspace(1) %number2.i.i.i, align 8, !tbaa !10
  store ptr addrspace(1) null, ptr addrspace(1) %call.i.i.i, align 8, !tbaa !11
  %right4.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %right4.i.i.i, align 8, !tbaa !12
  br label %product.exit

equals.exit.i:                                    ; preds = %land.lhs.true.i
  switch i32 %rem.i105, label %cond.false18.i [
    i32 0, label %product.exit
    i32 1, label %product.exit.fold.split
  ]

cond.false18.i:                                   ; preds = %equals.exit.i
  %call.i.i15 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i16 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i15, i64 20
  store i8 3, ptr addrspace(1) %tag1.i.i16, align 4, !tbaa !6
  %number2.i32.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i15, i64 16
  store i32 0, ptr addrspace(1) %number2.i32.i, align 8, !tbaa !10
  store ptr addrspace(1) %call.i.i11, ptr addrspace(1) %call.i.i15, align 8, !tbaa !11
  %right4.i.i17 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i15, i64 8
  store ptr addrspace(1) %call.i, ptr addrspace(1) %right4.i.i17, align 8, !tbaa !12
  br label %product.exit

product.exit.fold.split:                          ; preds = %equals.exit.i
  br label %product.exit

product.exit:                                     ; preds = %equals.exit.i, %product.exit.fold.split, %if.then.i, %cond.false18.i
  %cmp4.i21 = phi i1 [ true, %if.then.i ], [ false, %cond.false18.i ], [ true, %equals.exit.i ], [ false, %product.exit.fold.split ]
  %retval.0.i = phi ptr addrspace(1) [ %call.i.i.i, %if.then.i ], [ %call.i.i15, %cond.false18.i ], [ %call.i.i11, %equals.exit.i ], [ %call.i, %product.exit.fold.split ]
  %2 = load i8, ptr addrspace(1) %tag1.i.i, align 4, !tbaa !6
  %cmp.i19 = icmp eq i8 %2, 0
  br i1 %cmp.i19, label %land.lhs.true.i26, label %cond.false.i

land.lhs.true.i26:                                ; preds = %product.exit
  %3 = load i32, ptr addrspace(1) %number2.i.i, align 8, !tbaa !10
  br i1 %cmp4.i21, label %if.then.i30, label %equals.exit.i28

if.then.i30:                                      ; preds = %land.lhs.true.i26
  %number6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %retval.0.i, i64 16
  %4 = load i32, ptr addrspace(1) %number6.i, align 8, !tbaa !10
  %add.i = add i32 %4, %3
  %rem.i21.i = srem i32 %add.i, 1000003
  br label %return.sink.split.i

equals.exit.i28:                                  ; preds = %land.lhs.true.i26
  %cmp3.i.not.i29 = icmp eq i32 %3, 0
  br i1 %cmp3.i.not.i29, label %sum.exit, label %return.sink.split.i

cond.false.i:                                     ; preds = %product.exit
  br i1 %cmp4.i21, label %equals.exit15.i, label %return.sink.split.i

equals.exit15.i:                                  ; preds = %cond.false.i
  %number2.i13.i = getelementptr inbounds nuw i8, ptr addrspace(1) %retval.0.i, i64 16
  %5 = load i32, ptr addrspace(1) %number2.i13.i, align 8, !tbaa !10
  %cmp3.i14.not.i = icmp eq i32 %5, 0
  br i1 %cmp3.i14.not.i, label %sum.exit, label %return.sink.split.i

return.sink.split.i:                              ; preds = %equals.exit15.i, %cond.false.i, %equals.exit.i28, %if.then.i30
  %.sink25.i = phi i8 [ 0, %if.then.i30 ], [ 2, %equals.exit.i28 ], [ 2, %cond.false.i ], [ 2, %equals.exit15.i ]
  %.sink.i = phi i32 [ %rem.i21.i, %if.then.i30 ], [ 0, %equals.exit.i28 ], [ 0, %cond.false.i ], [ 0, %equals.exit15.i ]
  %a.sink.i = phi ptr addrspace(1) [ null, %if.then.i30 ], [ %call.i.i, %equals.exit.i28 ], [ %call.i.i, %cond.false.i ], [ %call.i.i, %equals.exit15.i ]
  %b.sink.i = phi ptr addrspace(1) [ null, %if.then.i30 ], [ %retval.0.i, %equals.exit.i28 ], [ %retval.0.i, %cond.false.i ], [ %retval.0.i, %equals.exit15.i ]
  %call.i.i22 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i23 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i22, i64 20
  store i8 %.sink25.i, ptr addrspace(1) %tag1.i.i23, align 4, !tbaa !6
  %number2.i16.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i22, i64 16
  store i32 %.sink.i, ptr addrspace(1) %number2.i16.i, align 8, !tbaa !10
  store ptr addrspace(1) %a.sink.i, ptr addrspace(1) %call.i.i22, align 8, !tbaa !11
  %right4.i.i24 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i22, i64 8
  store ptr addrspace(1) %b.sink.i, ptr addrspace(1) %right4.i.i24, align 8, !tbaa !12
  br label %sum.exit

sum.exit:                                         ; preds = %equals.exit.i28, %equals.exit15.i, %return.sink.split.i
  %retval.0.i25 = phi ptr addrspace(1) [ %retval.0.i, %equals.exit.i28 ], [ %call.i.i, %equals.exit15.i ], [ %call.i.i22, %return.sink.split.i ]
  %call.i.i32 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i33 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i32, i64 20
  store i8 4, ptr addrspace(1) %tag1.i.i33, align 4, !tbaa !6
  %number2.i.i34 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i32, i64 16
  store i32 4, ptr addrspace(1) %number2.i.i34, align 8, !tbaa !10
  store ptr addrspace(1) %retval.0.i25, ptr addrspace(1) %call.i.i32, align 8, !tbaa !11
  %right4.i.i35 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i32, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %right4.i.i35, align 8, !tbaa !12
  %call.i.i36 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i37 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i36, i64 20
  store i8 0, ptr addrspace(1) %tag1.i.i37, align 4, !tbaa !6
  %number2.i.i38 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i36, i64 16
  store i32 7, ptr addrspace(1) %number2.i.i38, align 8, !tbaa !10
  store ptr addrspace(1) null, ptr addrspace(1) %call.i.i36, align 8, !tbaa !11
  %right4.i.i39 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i36, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %right4.i.i39, align 8, !tbaa !12
  %tag.i40 = getelementptr inbounds nuw i8, ptr addrspace(1) %retval.0.i25, i64 20
  %6 = load i8, ptr addrspace(1) %tag.i40, align 4, !tbaa !6
  %cmp.i41 = icmp eq i8 %6, 0
  br i1 %cmp.i41, label %if.then.i62, label %sum.exit66

if.then.i62:                                      ; preds = %sum.exit
  %number.i59 = getelementptr inbounds nuw i8, ptr addrspace(1) %retval.0.i25, i64 16
  %7 = load i32, ptr addrspace(1) %number.i59, align 8, !tbaa !10
  %add.i64 = add i32 %7, 7
  %rem.i21.i65 = srem i32 %add.i64, 1000003
  br label %sum.exit66

sum.exit66:                                       ; preds = %if.then.i62, %sum.exit
  %.sink25.i46 = phi i8 [ 0, %if.then.i62 ], [ 2, %sum.exit ]
  %.sink.i47 = phi i32 [ %rem.i21.i65, %if.then.i62 ], [ 0, %sum.exit ]
  %a.sink.i48 = phi ptr addrspace(1) [ null, %if.then.i62 ], [ %retval.0.i25, %sum.exit ]
  %b.sink.i49 = phi ptr addrspace(1) [ null, %if.then.i62 ], [ %call.i.i36, %sum.exit ]
  %call.i.i50 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i51 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i50, i64 20
  store i8 %.sink25.i46, ptr addrspace(1) %tag1.i.i51, align 4, !tbaa !6
  %number2.i16.i52 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i50, i64 16
  store i32 %.sink.i47, ptr addrspace(1) %number2.i16.i52, align 8, !tbaa !10
  store ptr addrspace(1) %a.sink.i48, ptr addrspace(1) %call.i.i50, align 8, !tbaa !11
  %right4.i.i53 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i50, i64 8
  store ptr addrspace(1) %b.sink.i49, ptr addrspace(1) %right4.i.i53, align 8, !tbaa !12
  %call.i.i68 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i69 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i68, i64 20
  store i8 4, ptr addrspace(1) %tag1.i.i69, align 4, !tbaa !6
  %number2.i.i70 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i68, i64 16
  store i32 3, ptr addrspace(1) %number2.i.i70, align 8, !tbaa !10
  store ptr addrspace(1) %call.i.i50, ptr addrspace(1) %call.i.i68, align 8, !tbaa !11
  %right4.i.i71 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i68, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %right4.i.i71, align 8, !tbaa !12
  %8 = load i8, ptr addrspace(1) %tag1.i.i33, align 4, !tbaa !6
  %cmp.i73 = icmp eq i8 %8, 0
  br i1 %cmp.i73, label %equals.exit.i88, label %cond.false18.i77

equals.exit.i88:                                  ; preds = %sum.exit66
  %9 = load i32, ptr addrspace(1) %number2.i.i34, align 8, !tbaa !10
  switch i32 %9, label %cond.false18.i77 [
    i32 0, label %product.exit104
    i32 1, label %product.exit104.fold.split
  ]

cond.false18.i77:                                 ; preds = %equals.exit.i88, %sum.exit66
  %call.i.i78 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i79 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i78, i64 20
  store i8 3, ptr addrspace(1) %tag1.i.i79, align 4, !tbaa !6
  %number2.i32.i80 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i78, i64 16
  store i32 0, ptr addrspace(1) %number2.i32.i80, align 8, !tbaa !10
  store ptr addrspace(1) %call.i.i32, ptr addrspace(1) %call.i.i78, align 8, !tbaa !11
  %right4.i.i81 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i78, i64 8
  store ptr addrspace(1) %call.i.i68, ptr addrspace(1) %right4.i.i81, align 8, !tbaa !12
  br label %product.exit104

product.exit104.fold.split:                       ; preds = %equals.exit.i88
  br label %product.exit104

product.exit104:                                  ; preds = %equals.exit.i88, %product.exit104.fold.split, %cond.false18.i77
  %retval.0.i82 = phi ptr addrspace(1) [ %call.i.i32, %equals.exit.i88 ], [ %call.i.i78, %cond.false18.i77 ], [ %call.i.i68, %product.exit104.fold.split ]
  br i1 %cmp14106, label %for.body17, label %for.cond.cleanup16

for.cond.cleanup16:                               ; preds = %for.body17, %product.exit104
  %total.1.lcssa = phi i64 [ %total.0112, %product.exit104 ], [ %add, %for.body17 ]
  %inc22 = add i32 %round.0111, 1
  %conv = sext i32 %inc22 to i64
  %cmp.not = icmp slt i64 %mul, %conv
  br i1 %cmp.not, label %for.cond.cleanup, label %land.lhs.true.i, !llvm.loop !13

for.body17:                                       ; preds = %product.exit104, %for.body17
  %i.0109 = phi i32 [ %inc, %for.body17 ], [ 0, %product.exit104 ]
  %t.0108 = phi ptr addrspace(1) [ %call18, %for.body17 ], [ %retval.0.i82, %product.exit104 ]
  %total.1107 = phi i64 [ %add, %for.body17 ], [ %total.0112, %product.exit104 ]
  %call18 = tail call fastcc ptr addrspace(1) @derive(ptr addrspace(1) noundef %t.0108) #5
  %call20 = tail call fastcc i64 @value(ptr addrspace(1) noundef %call18, i64 noundef %conv113) #5
  %add = add i64 %call20, %total.1107
  %inc = add i32 %i.0109, 1
  %conv13 = sext i32 %inc to i64
  %cmp14 = icmp sgt i64 %order, %conv13
  br i1 %cmp14, label %for.body17, label %for.cond.cleanup16, !llvm.loop !15
}

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @derive(ptr addrspace(1) noundef readonly captures(none) %t) unnamed_addr #0 gc "statepoint-example" {
entry:
  %tag = getelementptr inbounds nuw i8, ptr addrspace(1) %t, i64 20
  %0 = load i8, ptr addrspace(1) %tag, align 4, !tbaa !6
  switch i8 %0, label %sw.default [
    i8 0, label %sw.bb
    i8 1, label %sw.bb1
    i8 2, label %sw.bb3
    i8 3, label %sw.bb7
  ]

sw.bb:                                            ; preds = %entry
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 20
  store i8 0, ptr addrspace(1) %tag1.i.i, align 4, !tbaa !6
  %number2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store i32 0, ptr addrspace(1) %number2.i.i, align 8, !tbaa !10
  store ptr addrspace(1) null, ptr addrspace(1) %call.i.i, align 8, !tbaa !11
  %right4.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %right4.i.i, align 8, !tbaa !12
  br label %return

sw.bb1:                                           ; preds = %entry
  %call.i.i11 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i12 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i11, i64 20
  store i8 0, ptr addrspace(1) %tag1.i.i12, align 4, !tbaa !6
  %number2.i.i13 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i11, i64 16
  store i32 1, ptr addrspace(1) %number2.i.i13, align 8, !tbaa !10
  store ptr addrspace(1) null, ptr addrspace(1) %call.i.i11, align 8, !tbaa !11
  %right4.i.i14 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i11, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %right4.i.i14, align 8, !tbaa !12
  br label %return

sw.bb3:                                           ; preds = %entry
  %1 = load ptr addrspace(1), ptr addrspace(1) %t, align 8, !tbaa !11
  %call4 = tail call fastcc ptr addrspace(1) @derive(ptr addrspace(1) noundef %1) #5
  %right = getelementptr inbounds nuw i8, ptr addrspace(1) %t, i64 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !12
  %call5 = tail call fastcc ptr addrspace(1) @derive(ptr addrspace(1) noundef %2) #5
  %tag.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call4, i64 20
  %3 = load i8, ptr addrspace(1) %tag.i, align 4, !tbaa !6
  %cmp.i = icmp eq i8 %3, 0
  %tag2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call5, i64 20
  %4 = load i8, ptr addrspace(1) %tag2.i, align 4, !tbaa !6
  %cmp4.i = icmp eq i8 %4, 0
  br i1 %cmp.i, label %land.lhs.true.i, label %cond.false.i

land.lhs.true.i:                                  ; preds = %sw.bb3
  %number.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call4, i64 16
  %5 = load i32, ptr addrspace(1) %number.i, align 8, !tbaa !10
  br i1 %cmp4.i, label %if.then.i, label %equals.exit.i

if.then.i:                                        ; preds = %land.lhs.true.i
  %number6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call5, i64 16
  %6 = load i32, ptr addrspace(1) %number6.i, align 8, !tbaa !10
  %add.i = add i32 %6, %5
  %rem.i21.i = srem i32 %add.i, 1000003
  br label %return.sink.split.i

equals.exit.i:                                    ; preds = %land.lhs.true.i
  %cmp3.i.not.i = icmp eq i32 %5, 0
  br i1 %cmp3.i.not.i, label %return, label %return.sink.split.i

cond.false.i:                                     ; preds = %sw.bb3
  br i1 %cmp4.i, label %equals.exit15.i, label %return.sink.split.i

equals.exit15.i:                                  ; preds = %cond.false.i
  %number2.i13.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call5, i64 16
  %7 = load i32, ptr addrspace(1) %number2.i13.i, align 8, !tbaa !10
  %cmp3.i14.not.i = icmp eq i32 %7, 0
  br i1 %cmp3.i14.not.i, label %return, label %return.sink.split.i

return.sink.split.i:                              ; preds = %equals.exit15.i, %cond.false.i, %equals.exit.i, %if.then.i
  %.sink25.i = phi i8 [ 0, %if.then.i ], [ 2, %equals.exit.i ], [ 2, %cond.false.i ], [ 2, %equals.exit15.i ]
  %.sink.i = phi i32 [ %rem.i21.i, %if.then.i ], [ 0, %equals.exit.i ], [ 0, %cond.false.i ], [ 0, %equals.exit15.i ]
  %a.sink.i = phi ptr addrspace(1) [ null, %if.then.i ], [ %call4, %equals.exit.i ], [ %call4, %cond.false.i ], [ %call4, %equals.exit15.i ]
  %b.sink.i = phi ptr addrspace(1) [ null, %if.then.i ], [ %call5, %equals.exit.i ], [ %call5, %cond.false.i ], [ %call5, %equals.exit15.i ]
  %call.i.i15 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i16 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i15, i64 20
  store i8 %.sink25.i, ptr addrspace(1) %tag1.i.i16, align 4, !tbaa !6
  %number2.i16.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i15, i64 16
  store i32 %.sink.i, ptr addrspace(1) %number2.i16.i, align 8, !tbaa !10
  store ptr addrspace(1) %a.sink.i, ptr addrspace(1) %call.i.i15, align 8, !tbaa !11
  %right4.i.i17 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i15, i64 8
  store ptr addrspace(1) %b.sink.i, ptr addrspace(1) %right4.i.i17, align 8, !tbaa !12
  br label %return

sw.bb7:                                           ; preds = %entry
  %8 = load ptr addrspace(1), ptr addrspace(1) %t, align 8, !tbaa !11
  %call9 = tail call fastcc ptr addrspace(1) @derive(ptr addrspace(1) noundef %8) #5
  %right10 = getelementptr inbounds nuw i8, ptr addrspace(1) %t, i64 8
  %9 = load ptr addrspace(1), ptr addrspace(1) %right10, align 8, !tbaa !12
  %tag.i18 = getelementptr inbounds nuw i8, ptr addrspace(1) %call9, i64 20
  %10 = load i8, ptr addrspace(1) %tag.i18, align 4, !tbaa !6
  %cmp.i19 = icmp eq i8 %10, 0
  %tag2.i20 = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 20
  %11 = load i8, ptr addrspace(1) %tag2.i20, align 4, !tbaa !6
  %cmp4.i21 = icmp eq i8 %11, 0
  br i1 %cmp.i19, label %land.lhs.true.i26, label %lor.lhs.false.i

land.lhs.true.i26:                                ; preds = %sw.bb7
  %number.i27 = getelementptr inbounds nuw i8, ptr addrspace(1) %call9, i64 16
  %12 = load i32, ptr addrspace(1) %number.i27, align 8, !tbaa !10
  br i1 %cmp4.i21, label %if.then.i30, label %equals.exit.i28

if.then.i30:                                      ; preds = %land.lhs.true.i26
  %conv6.i = sext i32 %12 to i64
  %number7.i = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 16
  %13 = load i32, ptr addrspace(1) %number7.i, align 8, !tbaa !10
  %conv8.i = sext i32 %13 to i64
  %mul.i = mul nsw i64 %conv8.i, %conv6.i
  %rem.i.i = srem i64 %mul.i, 1000003
  %conv.i.i = trunc nsw i64 %rem.i.i to i32
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 20
  store i8 0, ptr addrspace(1) %tag1.i.i.i, align 4, !tbaa !6
  %number2.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 16
  store i32 %conv.i.i, ptr addrspace(1) %number2.i.i.i, align 8, !tbaa !10
  store ptr addrspace(1) null, ptr addrspace(1) %call.i.i.i, align 8, !tbaa !11
  %right4.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %right4.i.i.i, align 8, !tbaa !12
  br label %product.exit

equals.exit.i28:                                  ; preds = %land.lhs.true.i26
  switch i32 %12, label %cond.false18.i [
    i32 0, label %product.exit
    i32 1, label %product.exit.fold.split
  ]

lor.lhs.false.i:                                  ; preds = %sw.bb7
  br i1 %cmp4.i21, label %equals.exit17.i, label %cond.false18.i

equals.exit17.i:                                  ; preds = %lor.lhs.false.i
  %number2.i15.i = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 16
  %14 = load i32, ptr addrspace(1) %number2.i15.i, align 8, !tbaa !10
  switch i32 %14, label %cond.false18.i [
    i32 1, label %product.exit
    i32 0, label %return.fold.split.i
  ]

cond.false18.i:                                   ; preds = %equals.exit.i28, %equals.exit17.i, %lor.lhs.false.i
  %call.i.i22 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i23 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i22, i64 20
  store i8 3, ptr addrspace(1) %tag1.i.i23, align 4, !tbaa !6
  %number2.i32.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i22, i64 16
  store i32 0, ptr addrspace(1) %number2.i32.i, align 8, !tbaa !10
  store ptr addrspace(1) %call9, ptr addrspace(1) %call.i.i22, align 8, !tbaa !11
  %right4.i.i24 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i22, i64 8
  store ptr addrspace(1) %9, ptr addrspace(1) %right4.i.i24, align 8, !tbaa !12
  br label %product.exit

return.fold.split.i:                              ; preds = %equals.exit17.i
  br label %product.exit

product.exit.fold.split:                          ; preds = %equals.exit.i28
  br label %product.exit

product.exit:                                     ; preds = %equals.exit.i28, %product.exit.fold.split, %if.then.i30, %equals.exit17.i, %cond.false18.i, %return.fold.split.i
  %retval.0.i25 = phi ptr addrspace(1) [ %call.i.i.i, %if.then.i30 ], [ %call.i.i22, %cond.false18.i ], [ %call9, %equals.exit.i28 ], [ %call9, %equals.exit17.i ], [ %9, %return.fold.split.i ], [ %9, %product.exit.fold.split ]
  %15 = load ptr addrspace(1), ptr addrspace(1) %t, align 8, !tbaa !11
  %16 = load ptr addrspace(1), ptr addrspace(1) %right10, align 8, !tbaa !12
  %call14 = tail call fastcc ptr addrspace(1) @derive(ptr addrspace(1) noundef %16) #5
  %tag.i31 = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 20
  %17 = load i8, ptr addrspace(1) %tag.i31, align 4, !tbaa !6
  %cmp.i32 = icmp eq i8 %17, 0
  %tag2.i33 = getelementptr inbounds nuw i8, ptr addrspace(1) %call14, i64 20
  %18 = load i8, ptr addrspace(1) %tag2.i33, align 4, !tbaa !6
  %cmp4.i34 = icmp eq i8 %18, 0
  br i1 %cmp.i32, label %land.lhs.true.i45, label %lor.lhs.false.i35

land.lhs.true.i45:                                ; preds = %product.exit
  %number.i46 = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 16
  %19 = load i32, ptr addrspace(1) %number.i46, align 8, !tbaa !10
  br i1 %cmp4.i34, label %if.then.i52, label %equals.exit.i47

if.then.i52:                                      ; preds = %land.lhs.true.i45
  %conv6.i53 = sext i32 %19 to i64
  %number7.i54 = getelementptr inbounds nuw i8, ptr addrspace(1) %call14, i64 16
  %20 = load i32, ptr addrspace(1) %number7.i54, align 8, !tbaa !10
  %conv8.i55 = sext i32 %20 to i64
  %mul.i56 = mul nsw i64 %conv8.i55, %conv6.i53
  %rem.i.i57 = srem i64 %mul.i56, 1000003
  %conv.i.i58 = trunc nsw i64 %rem.i.i57 to i32
  %call.i.i.i59 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i.i60 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i59, i64 20
  store i8 0, ptr addrspace(1) %tag1.i.i.i60, align 4, !tbaa !6
  %number2.i.i.i61 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i59, i64 16
  store i32 %conv.i.i58, ptr addrspace(1) %number2.i.i.i61, align 8, !tbaa !10
  store ptr addrspace(1) null, ptr addrspace(1) %call.i.i.i59, align 8, !tbaa !11
  %right4.i.i.i62 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i59, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %right4.i.i.i62, align 8, !tbaa !12
  br label %product.exit63

equals.exit.i47:                                  ; preds = %land.lhs.true.i45
  switch i32 %19, label %cond.false18.i36 [
    i32 0, label %product.exit63
    i32 1, label %product.exit63.fold.split
  ]

lor.lhs.false.i35:                                ; preds = %product.exit
  br i1 %cmp4.i34, label %equals.exit17.i42, label %cond.false18.i36

equals.exit17.i42:                                ; preds = %lor.lhs.false.i35
  %number2.i15.i43 = getelementptr inbounds nuw i8, ptr addrspace(1) %call14, i64 16
  %21 = load i32, ptr addrspace(1) %number2.i15.i43, align 8, !tbaa !10
  switch i32 %21, label %cond.false18.i36 [
    i32 1, label %product.exit63
    i32 0, label %return.fold.split.i44
  ]

cond.false18.i36:                                 ; preds = %equals.exit.i47, %equals.exit17.i42, %lor.lhs.false.i35
  %call.i.i37 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i38 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i37, i64 20
  store i8 3, ptr addrspace(1) %tag1.i.i38, align 4, !tbaa !6
  %number2.i32.i39 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i37, i64 16
  store i32 0, ptr addrspace(1) %number2.i32.i39, align 8, !tbaa !10
  store ptr addrspace(1) %15, ptr addrspace(1) %call.i.i37, align 8, !tbaa !11
  %right4.i.i40 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i37, i64 8
  store ptr addrspace(1) %call14, ptr addrspace(1) %right4.i.i40, align 8, !tbaa !12
  br label %product.exit63

return.fold.split.i44:                            ; preds = %equals.exit17.i42
  br label %product.exit63

product.exit63.fold.split:                        ; preds = %equals.exit.i47
  br label %product.exit63

product.exit63:                                   ; preds = %equals.exit.i47, %product.exit63.fold.split, %if.then.i52, %equals.exit17.i42, %cond.false18.i36, %return.fold.split.i44
  %retval.0.i41 = phi ptr addrspace(1) [ %call.i.i.i59, %if.then.i52 ], [ %call.i.i37, %cond.false18.i36 ], [ %15, %equals.exit.i47 ], [ %15, %equals.exit17.i42 ], [ %call14, %return.fold.split.i44 ], [ %call14, %product.exit63.fold.split ]
  %tag.i64 = getelementptr inbounds nuw i8, ptr addrspace(1) %retval.0.i25, i64 20
  %22 = load i8, ptr addrspace(1) %tag.i64, align 4, !tbaa !6
  %cmp.i65 = icmp eq i8 %22, 0
  %tag2.i66 = getelementptr inbounds nuw i8, ptr addrspace(1) %retval.0.i41, i64 20
  %23 = load i8, ptr addrspace(1) %tag2.i66, align 4, !tbaa !6
  %cmp4.i67 = icmp eq i8 %23, 0
  br i1 %cmp.i65, label %land.lhs.true.i82, label %cond.false.i68

land.lhs.true.i82:                                ; preds = %product.exit63
  %number.i83 = getelementptr inbounds nuw i8, ptr addrspace(1) %retval.0.i25, i64 16
  %24 = load i32, ptr addrspace(1) %number.i83, align 8, !tbaa !10
  br i1 %cmp4.i67, label %if.then.i86, label %equals.exit.i84

if.then.i86:                                      ; preds = %land.lhs.true.i82
  %number6.i87 = getelementptr inbounds nuw i8, ptr addrspace(1) %retval.0.i41, i64 16
  %25 = load i32, ptr addrspace(1) %number6.i87, align 8, !tbaa !10
  %add.i88 = add i32 %25, %24
  %rem.i21.i89 = srem i32 %add.i88, 1000003
  br label %return.sink.split.i69

equals.exit.i84:                                  ; preds = %land.lhs.true.i82
  %cmp3.i.not.i85 = icmp eq i32 %24, 0
  br i1 %cmp3.i.not.i85, label %return, label %return.sink.split.i69

cond.false.i68:                                   ; preds = %product.exit63
  br i1 %cmp4.i67, label %equals.exit15.i79, label %return.sink.split.i69

equals.exit15.i79:                                ; preds = %cond.false.i68
  %number2.i13.i80 = getelementptr inbounds nuw i8, ptr addrspace(1) %retval.0.i41, i64 16
  %26 = load i32, ptr addrspace(1) %number2.i13.i80, align 8, !tbaa !10
  %cmp3.i14.not.i81 = icmp eq i32 %26, 0
  br i1 %cmp3.i14.not.i81, label %return, label %return.sink.split.i69

return.sink.split.i69:                            ; preds = %equals.exit15.i79, %cond.false.i68, %equals.exit.i84, %if.then.i86
  %.sink25.i70 = phi i8 [ 0, %if.then.i86 ], [ 2, %equals.exit.i84 ], [ 2, %cond.false.i68 ], [ 2, %equals.exit15.i79 ]
  %.sink.i71 = phi i32 [ %rem.i21.i89, %if.then.i86 ], [ 0, %equals.exit.i84 ], [ 0, %cond.false.i68 ], [ 0, %equals.exit15.i79 ]
  %a.sink.i72 = phi ptr addrspace(1) [ null, %if.then.i86 ], [ %retval.0.i25, %equals.exit.i84 ], [ %retval.0.i25, %cond.false.i68 ], [ %retval.0.i25, %equals.exit15.i79 ]
  %b.sink.i73 = phi ptr addrspace(1) [ null, %if.then.i86 ], [ %retval.0.i41, %equals.exit.i84 ], [ %retval.0.i41, %cond.false.i68 ], [ %retval.0.i41, %equals.exit15.i79 ]
  %call.i.i74 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i75 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i74, i64 20
  store i8 %.sink25.i70, ptr addrspace(1) %tag1.i.i75, align 4, !tbaa !6
  %number2.i16.i76 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i74, i64 16
  store i32 %.sink.i71, ptr addrspace(1) %number2.i16.i76, align 8, !tbaa !10
  store ptr addrspace(1) %a.sink.i72, ptr addrspace(1) %call.i.i74, align 8, !tbaa !11
  %right4.i.i77 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i74, i64 8
  store ptr addrspace(1) %b.sink.i73, ptr addrspace(1) %right4.i.i77, align 8, !tbaa !12
  br label %return

sw.default:                                       ; preds = %entry
  %number = getelementptr inbounds nuw i8, ptr addrspace(1) %t, i64 16
  %27 = load i32, ptr addrspace(1) %number, align 8, !tbaa !10
  %rem.i167 = srem i32 %27, 1000003
  %call.i.i91 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i92 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i91, i64 20
  store i8 0, ptr addrspace(1) %tag1.i.i92, align 4, !tbaa !6
  %number2.i.i93 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i91, i64 16
  store i32 %rem.i167, ptr addrspace(1) %number2.i.i93, align 8, !tbaa !10
  store ptr addrspace(1) null, ptr addrspace(1) %call.i.i91, align 8, !tbaa !11
  %right4.i.i94 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i91, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %right4.i.i94, align 8, !tbaa !12
  %28 = load ptr addrspace(1), ptr addrspace(1) %t, align 8, !tbaa !11
  %29 = load i32, ptr addrspace(1) %number, align 8, !tbaa !10
  %sub = add i32 %29, -1
  %cmp.i95 = icmp eq i32 %sub, 1
  br i1 %cmp.i95, label %land.lhs.true.i115, label %power.exit

power.exit:                                       ; preds = %sw.default
  %call.i.i97 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i98 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i97, i64 20
  store i8 4, ptr addrspace(1) %tag1.i.i98, align 4, !tbaa !6
  %number2.i.i99 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i97, i64 16
  store i32 %sub, ptr addrspace(1) %number2.i.i99, align 8, !tbaa !10
  store ptr addrspace(1) %28, ptr addrspace(1) %call.i.i97, align 8, !tbaa !11
  %right4.i.i100 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i97, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %right4.i.i100, align 8, !tbaa !12
  %.pre = load i8, ptr addrspace(1) %tag1.i.i92, align 4, !tbaa !6
  %30 = icmp eq i8 %.pre, 0
  br i1 %30, label %land.lhs.true.i115.thread, label %cond.false18.i106

land.lhs.true.i115.thread:                        ; preds = %power.exit
  %31 = load i32, ptr addrspace(1) %number2.i.i93, align 8, !tbaa !10
  br label %equals.exit.i117

land.lhs.true.i115:                               ; preds = %sw.default
  %tag2.i103.phi.trans.insert = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 20
  %.pre168 = load i8, ptr addrspace(1) %tag2.i103.phi.trans.insert, align 4, !tbaa !6
  %32 = icmp eq i8 %.pre168, 0
  %33 = load i32, ptr addrspace(1) %number2.i.i93, align 8, !tbaa !10
  br i1 %32, label %if.then.i122, label %equals.exit.i117

if.then.i122:                                     ; preds = %land.lhs.true.i115
  %conv6.i123 = sext i32 %33 to i64
  %number7.i124 = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 16
  %34 = load i32, ptr addrspace(1) %number7.i124, align 8, !tbaa !10
  %conv8.i125 = sext i32 %34 to i64
  %mul.i126 = mul nsw i64 %conv8.i125, %conv6.i123
  %rem.i.i127 = srem i64 %mul.i126, 1000003
  %conv.i.i128 = trunc nsw i64 %rem.i.i127 to i32
  %call.i.i.i129 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i.i130 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i129, i64 20
  store i8 0, ptr addrspace(1) %tag1.i.i.i130, align 4, !tbaa !6
  %number2.i.i.i131 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i129, i64 16
  store i32 %conv.i.i128, ptr addrspace(1) %number2.i.i.i131, align 8, !tbaa !10
  store ptr addrspace(1) null, ptr addrspace(1) %call.i.i.i129, align 8, !tbaa !11
  %right4.i.i.i132 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i129, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %right4.i.i.i132, align 8, !tbaa !12
  br label %product.exit133

equals.exit.i117:                                 ; preds = %land.lhs.true.i115.thread, %land.lhs.true.i115
  %35 = phi i32 [ %31, %land.lhs.true.i115.thread ], [ %33, %land.lhs.true.i115 ]
  %cond.i174177 = phi ptr addrspace(1) [ %call.i.i97, %land.lhs.true.i115.thread ], [ %28, %land.lhs.true.i115 ]
  switch i32 %35, label %cond.false18.i106 [
    i32 0, label %product.exit133
    i32 1, label %product.exit133.fold.split
  ]

cond.false18.i106:                                ; preds = %power.exit, %equals.exit.i117
  %cond.i173 = phi ptr addrspace(1) [ %cond.i174177, %equals.exit.i117 ], [ %call.i.i97, %power.exit ]
  %call.i.i107 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i108 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i107, i64 20
  store i8 3, ptr addrspace(1) %tag1.i.i108, align 4, !tbaa !6
  %number2.i32.i109 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i107, i64 16
  store i32 0, ptr addrspace(1) %number2.i32.i109, align 8, !tbaa !10
  store ptr addrspace(1) %call.i.i91, ptr addrspace(1) %call.i.i107, align 8, !tbaa !11
  %right4.i.i110 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i107, i64 8
  store ptr addrspace(1) %cond.i173, ptr addrspace(1) %right4.i.i110, align 8, !tbaa !12
  br label %product.exit133

product.exit133.fold.split:                       ; preds = %equals.exit.i117
  br label %product.exit133

product.exit133:                                  ; preds = %equals.exit.i117, %product.exit133.fold.split, %if.then.i122, %cond.false18.i106
  %retval.0.i111 = phi ptr addrspace(1) [ %call.i.i.i129, %if.then.i122 ], [ %call.i.i107, %cond.false18.i106 ], [ %call.i.i91, %equals.exit.i117 ], [ %cond.i174177, %product.exit133.fold.split ]
  %36 = load ptr addrspace(1), ptr addrspace(1) %t, align 8, !tbaa !11
  %call24 = tail call fastcc ptr addrspace(1) @derive(ptr addrspace(1) noundef %36) #5
  %tag.i134 = getelementptr inbounds nuw i8, ptr addrspace(1) %retval.0.i111, i64 20
  %37 = load i8, ptr addrspace(1) %tag.i134, align 4, !tbaa !6
  %cmp.i135 = icmp eq i8 %37, 0
  %tag2.i136 = getelementptr inbounds nuw i8, ptr addrspace(1) %call24, i64 20
  %38 = load i8, ptr addrspace(1) %tag2.i136, align 4, !tbaa !6
  %cmp4.i137 = icmp eq i8 %38, 0
  br i1 %cmp.i135, label %land.lhs.true.i148, label %lor.lhs.false.i138

land.lhs.true.i148:                               ; preds = %product.exit133
  %number.i149 = getelementptr inbounds nuw i8, ptr addrspace(1) %retval.0.i111, i64 16
  %39 = load i32, ptr addrspace(1) %number.i149, align 8, !tbaa !10
  br i1 %cmp4.i137, label %if.then.i155, label %equals.exit.i150

if.then.i155:                                     ; preds = %land.lhs.true.i148
  %conv6.i156 = sext i32 %39 to i64
  %number7.i157 = getelementptr inbounds nuw i8, ptr addrspace(1) %call24, i64 16
  %40 = load i32, ptr addrspace(1) %number7.i157, align 8, !tbaa !10
  %conv8.i158 = sext i32 %40 to i64
  %mul.i159 = mul nsw i64 %conv8.i158, %conv6.i156
  %rem.i.i160 = srem i64 %mul.i159, 1000003
  %conv.i.i161 = trunc nsw i64 %rem.i.i160 to i32
  %call.i.i.i162 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i.i163 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i162, i64 20
  store i8 0, ptr addrspace(1) %tag1.i.i.i163, align 4, !tbaa !6
  %number2.i.i.i164 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i162, i64 16
  store i32 %conv.i.i161, ptr addrspace(1) %number2.i.i.i164, align 8, !tbaa !10
  store ptr addrspace(1) null, ptr addrspace(1) %call.i.i.i162, align 8, !tbaa !11
  %right4.i.i.i165 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i162, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %right4.i.i.i165, align 8, !tbaa !12
  br label %return

equals.exit.i150:                                 ; preds = %land.lhs.true.i148
  switch i32 %39, label %cond.false18.i139 [
    i32 0, label %return
    i32 1, label %return.fold.split
  ]

lor.lhs.false.i138:                               ; preds = %product.exit133
  br i1 %cmp4.i137, label %equals.exit17.i145, label %cond.false18.i139

equals.exit17.i145:                               ; preds = %lor.lhs.false.i138
  %number2.i15.i146 = getelementptr inbounds nuw i8, ptr addrspace(1) %call24, i64 16
  %41 = load i32, ptr addrspace(1) %number2.i15.i146, align 8, !tbaa !10
  switch i32 %41, label %cond.false18.i139 [
    i32 1, label %return
    i32 0, label %return.fold.split.i147
  ]

cond.false18.i139:                                ; preds = %equals.exit.i150, %equals.exit17.i145, %lor.lhs.false.i138
  %call.i.i140 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  %tag1.i.i141 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i140, i64 20
  store i8 3, ptr addrspace(1) %tag1.i.i141, align 4, !tbaa !6
  %number2.i32.i142 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i140, i64 16
  store i32 0, ptr addrspace(1) %number2.i32.i142, align 8, !tbaa !10
  store ptr addrspace(1) %retval.0.i111, ptr addrspace(1) %call.i.i140, align 8, !tbaa !11
  %right4.i.i143 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i140, i64 8
  store ptr addrspace(1) %call24, ptr addrspace(1) %right4.i.i143, align 8, !tbaa !12
  br label %return

return.fold.split.i147:                           ; preds = %equals.exit17.i145
  br label %return

return.fold.split:                                ; preds = %equals.exit.i150
  br label %return

return:                                           ; preds = %equals.exit.i150, %return.fold.split, %return.fold.split.i147, %cond.false18.i139, %equals.exit17.i145, %if.then.i155, %return.sink.split.i69, %equals.exit15.i79, %equals.exit.i84, %return.sink.split.i, %equals.exit15.i, %equals.exit.i, %sw.bb1, %sw.bb
  %retval.0 = phi ptr addrspace(1) [ %call.i.i74, %return.sink.split.i69 ], [ %call.i.i, %sw.bb ], [ %call.i.i11, %sw.bb1 ], [ %call.i.i15, %return.sink.split.i ], [ %call5, %equals.exit.i ], [ %call4, %equals.exit15.i ], [ %retval.0.i41, %equals.exit.i84 ], [ %retval.0.i25, %equals.exit15.i79 ], [ %call.i.i.i162, %if.then.i155 ], [ %call.i.i140, %cond.false18.i139 ], [ %retval.0.i111, %equals.exit.i150 ], [ %retval.0.i111, %equals.exit17.i145 ], [ %call24, %return.fold.split.i147 ], [ %call24, %return.fold.split ]
  ret ptr addrspace(1) %retval.0
}

; Function Attrs: nofree nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal fastcc range(i64 -2147483648, 2147483648) i64 @value(ptr addrspace(1) noundef readonly captures(none) %t, i64 noundef range(i64 -2147483648, 2147483648) %x) unnamed_addr #1 gc "statepoint-example" {
entry:
  %tag = getelementptr inbounds nuw i8, ptr addrspace(1) %t, i64 20
  %0 = load i8, ptr addrspace(1) %tag, align 4, !tbaa !6
  switch i8 %0, label %sw.epilog [
    i8 0, label %sw.bb
    i8 1, label %common.ret20
    i8 2, label %sw.bb3
    i8 3, label %sw.bb5
  ]

sw.bb:                                            ; preds = %entry
  %number = getelementptr inbounds nuw i8, ptr addrspace(1) %t, i64 16
  %1 = load i32, ptr addrspace(1) %number, align 8, !tbaa !10
  %conv1 = sext i32 %1 to i64
  br label %common.ret20

common.ret.loopexit.unr-lcssa:                    ; preds = %for.body
  %lcmp.mod.not = icmp eq i32 %xtraiter, 0
  br i1 %lcmp.mod.not, label %common.ret20, label %for.body.epil.preheader

for.body.epil.preheader:                          ; preds = %common.ret.loopexit.unr-lcssa, %for.body.preheader
  %result.016.epil.init = phi i64 [ 1, %for.body.preheader ], [ %rem16.3, %common.ret.loopexit.unr-lcssa ]
  %lcmp.mod19 = icmp ne i32 %xtraiter, 0
  tail call void @llvm.assume(i1 %lcmp.mod19)
  br label %for.body.epil

for.body.epil:                                    ; preds = %for.body.epil, %for.body.epil.preheader
  %result.016.epil = phi i64 [ %rem16.epil, %for.body.epil ], [ %result.016.epil.init, %for.body.epil.preheader ]
  %epil.iter = phi i32 [ %epil.iter.next, %for.body.epil ], [ 0, %for.body.epil.preheader ]
  %mul15.epil = mul nsw i64 %result.016.epil, %call12
  %rem16.epil = srem i64 %mul15.epil, 1000003
  %epil.iter.next = add i32 %epil.iter, 1
  %epil.iter.cmp.not = icmp eq i32 %epil.iter.next, %xtraiter
  br i1 %epil.iter.cmp.not, label %common.ret20, label %for.body.epil, !llvm.loop !16

common.ret20:                                     ; preds = %entry, %sw.bb, %sw.epilog, %for.body.epil, %common.ret.loopexit.unr-lcssa, %sw.bb5, %sw.bb3
  %common.ret20.op = phi i64 [ %rem10, %sw.bb5 ], [ %rem, %sw.bb3 ], [ %conv1, %sw.bb ], [ 1, %sw.epilog ], [ %x, %entry ], [ %rem16.3, %common.ret.loopexit.unr-lcssa ], [ %rem16.epil, %for.body.epil ]
  ret i64 %common.ret20.op

sw.bb3:                                           ; preds = %entry
  %2 = load ptr addrspace(1), ptr addrspace(1) %t, align 8, !tbaa !11
  %call = tail call fastcc i64 @value(ptr addrspace(1) noundef %2, i64 noundef %x) #5
  %right = getelementptr inbounds nuw i8, ptr addrspace(1) %t, i64 8
  %3 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !12
  %call4 = tail call fastcc i64 @value(ptr addrspace(1) noundef %3, i64 noundef %x) #5
  %add = add nsw i64 %call4, %call
  %rem = srem i64 %add, 1000003
  br label %common.ret20

sw.bb5:                                           ; preds = %entry
  %4 = load ptr addrspace(1), ptr addrspace(1) %t, align 8, !tbaa !11
  %call7 = tail call fastcc i64 @value(ptr addrspace(1) noundef %4, i64 noundef %x) #5
  %right8 = getelementptr inbounds nuw i8, ptr addrspace(1) %t, i64 8
  %5 = load ptr addrspace(1), ptr addrspace(1) %right8, align 8, !tbaa !12
  %call9 = tail call fastcc i64 @value(ptr addrspace(1) noundef %5, i64 noundef %x) #5
  %mul = mul nsw i64 %call9, %call7
  %rem10 = srem i64 %mul, 1000003
  br label %common.ret20

sw.epilog:                                        ; preds = %entry
  %6 = load ptr addrspace(1), ptr addrspace(1) %t, align 8, !tbaa !11
  %call12 = tail call fastcc i64 @value(ptr addrspace(1) noundef %6, i64 noundef %x) #5
  %number13 = getelementptr inbounds nuw i8, ptr addrspace(1) %t, i64 16
  %7 = load i32, ptr addrspace(1) %number13, align 8, !tbaa !10
  %cmp15 = icmp sgt i32 %7, 0
  br i1 %cmp15, label %for.body.preheader, label %common.ret20

for.body.preheader:                               ; preds = %sw.epilog
  %xtraiter = and i32 %7, 3
  %8 = icmp ult i32 %7, 4
  br i1 %8, label %for.body.epil.preheader, label %for.body.preheader.new

for.body.preheader.new:                           ; preds = %for.body.preheader
  %unroll_iter = and i32 %7, 2147483644
  br label %for.body

for.body:                                         ; preds = %for.body, %for.body.preheader.new
  %result.016 = phi i64 [ 1, %for.body.preheader.new ], [ %rem16.3, %for.body ]
  %niter = phi i32 [ 0, %for.body.preheader.new ], [ %niter.next.3, %for.body ]
  %mul15 = mul nsw i64 %result.016, %call12
  %rem16 = srem i64 %mul15, 1000003
  %mul15.1 = mul nsw i64 %rem16, %call12
  %rem16.1 = srem i64 %mul15.1, 1000003
  %mul15.2 = mul nsw i64 %rem16.1, %call12
  %rem16.2 = srem i64 %mul15.2, 1000003
  %mul15.3 = mul nsw i64 %rem16.2, %call12
  %rem16.3 = srem i64 %mul15.3, 1000003
  %niter.next.3 = add i32 %niter, 4
  %niter.ncmp.3 = icmp eq i32 %niter.next.3, %unroll_iter
  br i1 %niter.ncmp.3, label %common.ret.loopexit.unr-lcssa, label %for.body, !llvm.loop !18
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #2

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #3

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nofree nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #4 = { nobuiltin nounwind "no-builtins" }
attributes #5 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !4, i64 20}
!7 = !{!"Node", !8, i64 0, !8, i64 8, !3, i64 16, !4, i64 20}
!8 = !{!"p1 _ZTS4Node", !9, i64 0}
!9 = !{!"any pointer", !4, i64 0}
!10 = !{!7, !3, i64 16}
!11 = !{!7, !8, i64 0}
!12 = !{!7, !8, i64 8}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.mustprogress"}
!15 = distinct !{!15, !14}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.unroll.disable"}
!18 = distinct !{!18, !14}
