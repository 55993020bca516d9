; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.RopeClass = type { ptr, ptr, ptr, ptr, ptr }

@Leaf_class = internal constant %struct.RopeClass { ptr @leaf_length, ptr @leaf_depth, ptr @leaf_byte_at, ptr @leaf_slice, ptr @leaf_add_leaves }, align 8
@Branch_class = internal constant %struct.RopeClass { ptr @branch_length, ptr @branch_depth, ptr @branch_byte_at, ptr @branch_slice, ptr @branch_add_leaves }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #8
  store i64 53, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 20008) #8
  store i32 20000, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  br label %checked.exit.i

checked.exit.i:                                   ; preds = %checked.exit.i, %entry
  %indvars.iv.i = phi i64 [ 0, %entry ], [ %indvars.iv.next.i.1, %checked.exit.i ]
  %0 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i = mul i64 %0, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i.i = mul nuw nsw i64 %shr.i.i, 26
  %shr3.i.i = lshr i64 %mul.i.i, 32
  %1 = trunc nuw nsw i64 %shr3.i.i to i8
  %conv.i = add nuw nsw i8 %1, 97
  %arrayidx.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  store i8 %conv.i, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !9
  %2 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i.1 = mul i64 %2, 6364136223846793005
  %add.i.i.i.1 = add i64 %mul.i.i.i.1, 1442695040888963407
  store i64 %add.i.i.i.1, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i.1 = lshr i64 %add.i.i.i.1, 32
  %mul.i.i.1 = mul nuw nsw i64 %shr.i.i.1, 26
  %shr3.i.i.1 = lshr i64 %mul.i.i.1, 32
  %3 = trunc nuw nsw i64 %shr3.i.i.1 to i8
  %conv.i.1 = add nuw nsw i8 %3, 97
  %4 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  %arrayidx.i.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 1
  store i8 %conv.i.1, ptr addrspace(1) %arrayidx.i.1, align 1, !tbaa !9
  %indvars.iv.next.i.1 = add nuw nsw i64 %indvars.iv.i, 2
  %exitcond.not.i.1 = icmp eq i64 %indvars.iv.next.i.1, 20000
  br i1 %exitcond.not.i.1, label %random_text.exit, label %checked.exit.i, !llvm.loop !10

random_text.exit:                                 ; preds = %checked.exit.i
  %call.i7.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #8
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i7.i, i64 16
  store ptr @Leaf_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !12
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i7.i, align 8, !tbaa !16
  %offset2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i7.i, i64 24
  store i32 0, ptr addrspace(1) %offset2.i.i, align 8, !tbaa !19
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i7.i, i64 28
  store i32 20000, ptr addrspace(1) %length3.i.i, align 4, !tbaa !20
  %call.i.i53 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #8
  store i32 0, ptr addrspace(1) %call.i.i53, align 4, !tbaa !2
  %call.i7.i54 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #8
  %class.i.i55 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i7.i54, i64 16
  store ptr @Leaf_class, ptr addrspace(1) %class.i.i55, align 8, !tbaa !12
  store ptr addrspace(1) %call.i.i53, ptr addrspace(1) %call.i7.i54, align 8, !tbaa !16
  %offset2.i.i56 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i7.i54, i64 24
  store i32 0, ptr addrspace(1) %offset2.i.i56, align 8, !tbaa !19
  %length3.i.i57 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i7.i54, i64 28
  store i32 0, ptr addrspace(1) %length3.i.i57, align 4, !tbaa !20
  %call.i58 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 16, i64 noundef 0) #8
  %call1.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call.i58, ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %length3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 8
  store i32 16, ptr addrspace(1) %length3.i, align 8, !tbaa !24
  store ptr addrspace(1) %call.i7.i, ptr addrspace(1) %call.i58, align 8, !tbaa !25
  %5 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  store ptr addrspace(1) %call.i7.i, ptr addrspace(1) %arrayidx.1, align 8, !tbaa !25
  %6 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %arrayidx.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 16
  store ptr addrspace(1) %call.i7.i, ptr addrspace(1) %arrayidx.2, align 8, !tbaa !25
  %7 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %arrayidx.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 24
  store ptr addrspace(1) %call.i7.i, ptr addrspace(1) %arrayidx.3, align 8, !tbaa !25
  %8 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %arrayidx.4 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 32
  store ptr addrspace(1) %call.i7.i, ptr addrspace(1) %arrayidx.4, align 8, !tbaa !25
  %9 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %arrayidx.5 = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 40
  store ptr addrspace(1) %call.i7.i, ptr addrspace(1) %arrayidx.5, align 8, !tbaa !25
  %10 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %arrayidx.6 = getelementptr inbounds nuw i8, ptr addrspace(1) %10, i64 48
  store ptr addrspace(1) %call.i7.i, ptr addrspace(1) %arrayidx.6, align 8, !tbaa !25
  %11 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %arrayidx.7 = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 56
  store ptr addrspace(1) %call.i7.i, ptr addrspace(1) %arrayidx.7, align 8, !tbaa !25
  %12 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %arrayidx.8 = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 64
  store ptr addrspace(1) %call.i7.i, ptr addrspace(1) %arrayidx.8, align 8, !tbaa !25
  %13 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %arrayidx.9 = getelementptr inbounds nuw i8, ptr addrspace(1) %13, i64 72
  store ptr addrspace(1) %call.i7.i, ptr addrspace(1) %arrayidx.9, align 8, !tbaa !25
  %14 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %arrayidx.10 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 80
  store ptr addrspace(1) %call.i7.i, ptr addrspace(1) %arrayidx.10, align 8, !tbaa !25
  %15 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %arrayidx.11 = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 88
  store ptr addrspace(1) %call.i7.i, ptr addrspace(1) %arrayidx.11, align 8, !tbaa !25
  %16 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %arrayidx.12 = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 96
  store ptr addrspace(1) %call.i7.i, ptr addrspace(1) %arrayidx.12, align 8, !tbaa !25
  %17 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %arrayidx.13 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 104
  store ptr addrspace(1) %call.i7.i, ptr addrspace(1) %arrayidx.13, align 8, !tbaa !25
  %18 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %arrayidx.14 = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 112
  store ptr addrspace(1) %call.i7.i, ptr addrspace(1) %arrayidx.14, align 8, !tbaa !25
  %19 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %arrayidx.15 = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 120
  store ptr addrspace(1) %call.i7.i, ptr addrspace(1) %arrayidx.15, align 8, !tbaa !25
  %cmp6128 = icmp sgt i64 %n, 0
  br i1 %cmp6128, label %for.body8, label %for.cond.cleanup7

for.cond.cleanup7:                                ; preds = %if.end84, %random_text.exit
  %seen.0.lcssa = phi i64 [ 0, %random_text.exit ], [ %seen.1, %if.end84 ]
  %text.0.lcssa = phi ptr addrspace(1) [ %call.i7.i, %random_text.exit ], [ %text.1, %if.end84 ]
  tail call void @print_i64(i64 noundef %seen.0.lcssa) #8
  %class90 = getelementptr inbounds nuw i8, ptr addrspace(1) %text.0.lcssa, i64 16
  %20 = load ptr, ptr addrspace(1) %class90, align 8, !tbaa !12
  %21 = load ptr, ptr %20, align 8, !tbaa !26
  %call92 = tail call i32 %21(ptr addrspace(1) noundef %text.0.lcssa) #8
  %conv93 = sext i32 %call92 to i64
  tail call void @print_i64(i64 noundef %conv93) #8
  %22 = load ptr, ptr addrspace(1) %class90, align 8, !tbaa !12
  %depth = getelementptr inbounds nuw i8, ptr %22, i64 8
  %23 = load ptr, ptr %depth, align 8, !tbaa !28
  %call97 = tail call i32 %23(ptr addrspace(1) noundef %text.0.lcssa) #8
  %conv98 = sext i32 %call97 to i64
  tail call void @print_i64(i64 noundef %conv98) #8
  %call99 = tail call fastcc i64 @digest_of(ptr addrspace(1) noundef %text.0.lcssa) #9
  tail call void @print_i64(i64 noundef %call99) #8
  ret void

for.body8:                                        ; preds = %random_text.exit, %if.end84
  %text.0131 = phi ptr addrspace(1) [ %text.1, %if.end84 ], [ %call.i7.i, %random_text.exit ]
  %seen.0130 = phi i64 [ %seen.1, %if.end84 ], [ 0, %random_text.exit ]
  %edit.0129 = phi i64 [ %inc86, %if.end84 ], [ 0, %random_text.exit ]
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %text.0131, i64 16
  %24 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %25 = load ptr, ptr %24, align 8, !tbaa !26
  %call11 = tail call i32 %25(ptr addrspace(1) noundef %text.0131) #8
  %sub = add i32 %call11, -200
  %26 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i59 = mul i64 %26, 6364136223846793005
  %add.i.i = add i64 %mul.i.i59, 1442695040888963407
  %shr.i = lshr i64 %add.i.i, 32
  %conv.i60 = sext i32 %sub to i64
  %mul.i = mul nsw i64 %shr.i, %conv.i60
  %shr3.i = lshr i64 %mul.i, 32
  %conv4.i = trunc nuw i64 %shr3.i to i32
  %mul.i.i61 = mul i64 %add.i.i, 6364136223846793005
  %add.i.i62 = add i64 %mul.i.i61, 1442695040888963407
  store i64 %add.i.i62, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %rem.urem = and i64 %edit.0129, 15
  %conv = trunc nuw nsw i64 %rem.urem to i32
  %27 = load i32, ptr addrspace(1) %length3.i, align 8, !tbaa !24
  %cmp.not.i67 = icmp ugt i32 %27, %conv
  br i1 %cmp.not.i67, label %checked.exit69, label %if.then.i68

if.then.i68:                                      ; preds = %for.body8
  tail call void @llvm.trap()
  unreachable

checked.exit69:                                   ; preds = %for.body8
  %28 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %arrayidx18 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %28, i64 %rem.urem
  store ptr addrspace(1) %text.0131, ptr addrspace(1) %arrayidx18, align 8, !tbaa !25
  %cmp19 = icmp ult i64 %add.i.i62, 576460752303423488
  br i1 %cmp19, label %if.then, label %if.else

if.then:                                          ; preds = %checked.exit69
  %29 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !21
  %mul.i.i70 = mul i64 %add.i.i62, 6364136223846793005
  %add.i.i71 = add i64 %mul.i.i70, 1442695040888963407
  store i64 %add.i.i71, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %30 = lshr i64 %add.i.i71, 60
  %conv4.i75 = trunc nuw nsw i64 %30 to i32
  %cmp.not.i76 = icmp ugt i32 %27, %conv4.i75
  br i1 %cmp.not.i76, label %checked.exit78, label %if.then.i77

if.then.i77:                                      ; preds = %if.then
  tail call void @llvm.trap()
  unreachable

checked.exit78:                                   ; preds = %if.then
  %arrayidx26 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %29, i64 %30
  %31 = load ptr addrspace(1), ptr addrspace(1) %arrayidx26, align 8, !tbaa !25
  br label %if.end84

if.else:                                          ; preds = %checked.exit69
  %cmp27 = icmp ult i64 %add.i.i62, 3458764513820540928
  br i1 %cmp27, label %if.then29, label %if.else36

if.then29:                                        ; preds = %if.else
  %32 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %slice = getelementptr inbounds nuw i8, ptr %32, i64 24
  %33 = load ptr, ptr %slice, align 8, !tbaa !29
  %add = add i32 %conv4.i, 200
  %call33 = tail call ptr addrspace(1) %33(ptr addrspace(1) noundef %text.0131, i32 noundef %conv4.i, i32 noundef %add) #8
  %call34 = tail call fastcc i64 @digest_of(ptr addrspace(1) noundef %call33) #9
  %add35 = add i64 %call34, %seen.0130
  br label %if.end84

if.else36:                                        ; preds = %if.else
  %cmp37 = icmp ult i64 %add.i.i62, 6917529027641081856
  br i1 %cmp37, label %for.body45.preheader, label %if.else56

for.body45.preheader:                             ; preds = %if.else36
  %34 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %byte_at = getelementptr inbounds nuw i8, ptr %34, i64 16
  %35 = load ptr, ptr %byte_at, align 8, !tbaa !30
  %call50 = tail call i32 %35(ptr addrspace(1) noundef %text.0131, i32 noundef %conv4.i) #8
  %conv51 = sext i32 %call50 to i64
  %add52 = add i64 %seen.0130, %conv51
  %36 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %byte_at.1 = getelementptr inbounds nuw i8, ptr %36, i64 16
  %37 = load ptr, ptr %byte_at.1, align 8, !tbaa !30
  %add49.1 = add i32 %conv4.i, 1
  %call50.1 = tail call i32 %37(ptr addrspace(1) noundef %text.0131, i32 noundef %add49.1) #8
  %conv51.1 = sext i32 %call50.1 to i64
  %add52.1 = add i64 %add52, %conv51.1
  %38 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %byte_at.2 = getelementptr inbounds nuw i8, ptr %38, i64 16
  %39 = load ptr, ptr %byte_at.2, align 8, !tbaa !30
  %add49.2 = add i32 %conv4.i, 2
  %call50.2 = tail call i32 %39(ptr addrspace(1) noundef %text.0131, i32 noundef %add49.2) #8
  %conv51.2 = sext i32 %call50.2 to i64
  %add52.2 = add i64 %add52.1, %conv51.2
  %40 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %byte_at.3 = getelementptr inbounds nuw i8, ptr %40, i64 16
  %41 = load ptr, ptr %byte_at.3, align 8, !tbaa !30
  %add49.3 = add i32 %conv4.i, 3
  %call50.3 = tail call i32 %41(ptr addrspace(1) noundef %text.0131, i32 noundef %add49.3) #8
  %conv51.3 = sext i32 %call50.3 to i64
  %add52.3 = add i64 %add52.2, %conv51.3
  %42 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %byte_at.4 = getelementptr inbounds nuw i8, ptr %42, i64 16
  %43 = load ptr, ptr %byte_at.4, align 8, !tbaa !30
  %add49.4 = add i32 %conv4.i, 4
  %call50.4 = tail call i32 %43(ptr addrspace(1) noundef %text.0131, i32 noundef %add49.4) #8
  %conv51.4 = sext i32 %call50.4 to i64
  %add52.4 = add i64 %add52.3, %conv51.4
  %44 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %byte_at.5 = getelementptr inbounds nuw i8, ptr %44, i64 16
  %45 = load ptr, ptr %byte_at.5, align 8, !tbaa !30
  %add49.5 = add i32 %conv4.i, 5
  %call50.5 = tail call i32 %45(ptr addrspace(1) noundef %text.0131, i32 noundef %add49.5) #8
  %conv51.5 = sext i32 %call50.5 to i64
  %add52.5 = add i64 %add52.4, %conv51.5
  %46 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %byte_at.6 = getelementptr inbounds nuw i8, ptr %46, i64 16
  %47 = load ptr, ptr %byte_at.6, align 8, !tbaa !30
  %add49.6 = add i32 %conv4.i, 6
  %call50.6 = tail call i32 %47(ptr addrspace(1) noundef %text.0131, i32 noundef %add49.6) #8
  %conv51.6 = sext i32 %call50.6 to i64
  %add52.6 = add i64 %add52.5, %conv51.6
  %48 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %byte_at.7 = getelementptr inbounds nuw i8, ptr %48, i64 16
  %49 = load ptr, ptr %byte_at.7, align 8, !tbaa !30
  %add49.7 = add i32 %conv4.i, 7
  %call50.7 = tail call i32 %49(ptr addrspace(1) noundef %text.0131, i32 noundef %add49.7) #8
  %conv51.7 = sext i32 %call50.7 to i64
  %add52.7 = add i64 %add52.6, %conv51.7
  br label %if.end84

if.else56:                                        ; preds = %if.else36
  %cmp57 = icmp sgt i32 %call11, 20000
  br i1 %cmp57, label %if.then59, label %if.else63

if.then59:                                        ; preds = %if.else56
  %mul.i.i79 = mul i64 %add.i.i62, 6364136223846793005
  %add.i.i80 = add i64 %mul.i.i79, 1442695040888963407
  store i64 %add.i.i80, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i81 = lshr i64 %add.i.i80, 32
  %mul.i82 = mul nuw nsw i64 %shr.i81, 40
  %shr3.i83 = lshr i64 %mul.i82, 32
  %conv4.i84 = trunc nuw nsw i64 %shr3.i83 to i32
  %add61 = add i32 %conv4.i84, %conv4.i
  %call62 = tail call fastcc ptr addrspace(1) @replace(ptr addrspace(1) noundef %text.0131, i32 noundef %conv4.i, i32 noundef %add61, ptr addrspace(1) noundef %call.i7.i54) #9
  br label %if.end84

if.else63:                                        ; preds = %if.else56
  %cmp64 = icmp sgt i64 %add.i.i62, -1
  %mul.i.i85 = mul i64 %add.i.i62, 6364136223846793005
  %add.i.i86 = add i64 %mul.i.i85, 1442695040888963407
  store i64 %add.i.i86, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i87 = lshr i64 %add.i.i86, 32
  br i1 %cmp64, label %if.then66, label %if.else76

if.then66:                                        ; preds = %if.else63
  %mul.i89 = mul nsw i64 %shr.i87, %conv.i60
  %shr3.i90 = lshr i64 %mul.i89, 32
  %conv4.i91 = trunc nuw i64 %shr3.i90 to i32
  %50 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %slice72 = getelementptr inbounds nuw i8, ptr %50, i64 24
  %51 = load ptr, ptr %slice72, align 8, !tbaa !29
  %add73 = add i32 %conv4.i91, 80
  %call74 = tail call ptr addrspace(1) %51(ptr addrspace(1) noundef %text.0131, i32 noundef %conv4.i91, i32 noundef %add73) #8
  %call75 = tail call fastcc ptr addrspace(1) @replace(ptr addrspace(1) noundef %text.0131, i32 noundef %conv4.i, i32 noundef %conv4.i, ptr addrspace(1) noundef %call74) #9
  br label %if.end84

if.else76:                                        ; preds = %if.else63
  %mul.i95 = mul nuw nsw i64 %shr.i87, 12
  %shr3.i96 = lshr i64 %mul.i95, 32
  %conv4.i97 = trunc nuw nsw i64 %shr3.i96 to i32
  %add78 = add nuw nsw i32 %conv4.i97, 1
  %narrow.i.i = and i64 %shr3.i96, 8
  %and.i.i = or disjoint i64 %narrow.i.i, 16
  %call.i.i98 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i) #8
  store i32 %add78, ptr addrspace(1) %call.i.i98, align 4, !tbaa !2
  %elements.i99 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i98, i64 8
  %wide.trip.count.i = zext nneg i32 %add78 to i64
  %xtraiter = and i64 %wide.trip.count.i, 1
  %52 = icmp eq i64 %shr3.i96, 0
  br i1 %52, label %checked.exit.i106.epil.preheader, label %if.else76.new

if.else76.new:                                    ; preds = %if.else76
  %unroll_iter = and i64 %wide.trip.count.i, 2147483646
  br label %checked.exit.i106

checked.exit.i106:                                ; preds = %checked.exit.i106, %if.else76.new
  %indvars.iv.i101 = phi i64 [ 0, %if.else76.new ], [ %indvars.iv.next.i112.1, %checked.exit.i106 ]
  %niter = phi i64 [ 0, %if.else76.new ], [ %niter.next.1, %checked.exit.i106 ]
  %53 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i102 = mul i64 %53, 6364136223846793005
  %add.i.i.i103 = add i64 %mul.i.i.i102, 1442695040888963407
  store i64 %add.i.i.i103, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i107 = lshr i64 %add.i.i.i103, 32
  %mul.i.i108 = mul nuw nsw i64 %shr.i.i107, 26
  %shr3.i.i109 = lshr i64 %mul.i.i108, 32
  %54 = trunc nuw nsw i64 %shr3.i.i109 to i8
  %conv.i110 = add nuw nsw i8 %54, 97
  %arrayidx.i111 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i99, i64 %indvars.iv.i101
  store i8 %conv.i110, ptr addrspace(1) %arrayidx.i111, align 1, !tbaa !9
  %55 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i102.1 = mul i64 %55, 6364136223846793005
  %add.i.i.i103.1 = add i64 %mul.i.i.i102.1, 1442695040888963407
  store i64 %add.i.i.i103.1, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i107.1 = lshr i64 %add.i.i.i103.1, 32
  %mul.i.i108.1 = mul nuw nsw i64 %shr.i.i107.1, 26
  %shr3.i.i109.1 = lshr i64 %mul.i.i108.1, 32
  %56 = trunc nuw nsw i64 %shr3.i.i109.1 to i8
  %conv.i110.1 = add nuw nsw i8 %56, 97
  %57 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i99, i64 %indvars.iv.i101
  %arrayidx.i111.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %57, i64 1
  store i8 %conv.i110.1, ptr addrspace(1) %arrayidx.i111.1, align 1, !tbaa !9
  %indvars.iv.next.i112.1 = add nuw nsw i64 %indvars.iv.i101, 2
  %niter.next.1 = add i64 %niter, 2
  %niter.ncmp.1 = icmp eq i64 %niter.next.1, %unroll_iter
  br i1 %niter.ncmp.1, label %random_text.exit118.unr-lcssa, label %checked.exit.i106, !llvm.loop !10

random_text.exit118.unr-lcssa:                    ; preds = %checked.exit.i106
  %lcmp.mod.not = icmp eq i64 %xtraiter, 0
  br i1 %lcmp.mod.not, label %random_text.exit118, label %checked.exit.i106.epil.preheader

checked.exit.i106.epil.preheader:                 ; preds = %random_text.exit118.unr-lcssa, %if.else76
  %indvars.iv.i101.epil.init = phi i64 [ 0, %if.else76 ], [ %indvars.iv.next.i112.1, %random_text.exit118.unr-lcssa ]
  %lcmp.mod134 = icmp ne i64 %xtraiter, 0
  tail call void @llvm.assume(i1 %lcmp.mod134)
  %58 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i102.epil = mul i64 %58, 6364136223846793005
  %add.i.i.i103.epil = add i64 %mul.i.i.i102.epil, 1442695040888963407
  store i64 %add.i.i.i103.epil, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i107.epil = lshr i64 %add.i.i.i103.epil, 32
  %mul.i.i108.epil = mul nuw nsw i64 %shr.i.i107.epil, 26
  %shr3.i.i109.epil = lshr i64 %mul.i.i108.epil, 32
  %59 = trunc nuw nsw i64 %shr3.i.i109.epil to i8
  %conv.i110.epil = add nuw nsw i8 %59, 97
  %arrayidx.i111.epil = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i99, i64 %indvars.iv.i101.epil.init
  store i8 %conv.i110.epil, ptr addrspace(1) %arrayidx.i111.epil, align 1, !tbaa !9
  br label %random_text.exit118

random_text.exit118:                              ; preds = %random_text.exit118.unr-lcssa, %checked.exit.i106.epil.preheader
  %call.i7.i114 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #8
  %class.i.i115 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i7.i114, i64 16
  store ptr @Leaf_class, ptr addrspace(1) %class.i.i115, align 8, !tbaa !12
  store ptr addrspace(1) %call.i.i98, ptr addrspace(1) %call.i7.i114, align 8, !tbaa !16
  %offset2.i.i116 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i7.i114, i64 24
  store i32 0, ptr addrspace(1) %offset2.i.i116, align 8, !tbaa !19
  %length3.i.i117 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i7.i114, i64 28
  store i32 %add78, ptr addrspace(1) %length3.i.i117, align 4, !tbaa !20
  %call80 = tail call fastcc ptr addrspace(1) @replace(ptr addrspace(1) noundef %text.0131, i32 noundef %conv4.i, i32 noundef %conv4.i, ptr addrspace(1) noundef %call.i7.i114) #9
  br label %if.end84

if.end84:                                         ; preds = %for.body45.preheader, %if.then29, %if.then59, %random_text.exit118, %if.then66, %checked.exit78
  %seen.1 = phi i64 [ %seen.0130, %checked.exit78 ], [ %add35, %if.then29 ], [ %seen.0130, %random_text.exit118 ], [ %seen.0130, %if.then59 ], [ %seen.0130, %if.then66 ], [ %add52.7, %for.body45.preheader ]
  %text.1 = phi ptr addrspace(1) [ %31, %checked.exit78 ], [ %text.0131, %if.then29 ], [ %call80, %random_text.exit118 ], [ %call62, %if.then59 ], [ %call75, %if.then66 ], [ %text.0131, %for.body45.preheader ]
  %inc86 = add nuw nsw i64 %edit.0129, 1
  %exitcond.not = icmp eq i64 %inc86, %n
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !llvm.loop !31
}

; Function Attrs: nounwind uwtable
define internal fastcc i64 @digest_of(ptr addrspace(1) noundef %rope) unnamed_addr #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #8
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call, align 8, !tbaa !32
  %0 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !34
  %tobool.not.i = icmp eq ptr addrspace(1) %0, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %entry
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  %1 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !36
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %2 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !24
  %cmp.i = icmp eq i32 %1, %2
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %1, 2
  %add.i = add i32 %div.i, %1
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %entry
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %entry ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #8
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !21
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !24
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  %3 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !36
  %cmp729.i = icmp sgt i32 %3, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %3 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !34
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %4 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !34
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %5 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !24
  %6 = zext i32 %5 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %6
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i19.i

if.then.i19.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body.i
  %exitcond.not.i = icmp eq i64 %indvars.iv.i, %conv.i.i
  br i1 %exitcond.not.i, label %if.then.i21.i, label %checked.exit22.i

if.then.i21.i:                                    ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i:                                 ; preds = %checked.exit.i
  %7 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !21
  %8 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !21
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %8, i64 %indvars.iv.i
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !25
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %7, i64 %indvars.iv.i
  store ptr addrspace(1) %9, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !25
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !37

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %10 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %2, %lor.lhs.false.i ]
  %11 = phi i32 [ %3, %for.cond.cleanup.i ], [ %1, %lor.lhs.false.i ]
  %12 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %0, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %11, %10
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  %13 = load ptr addrspace(1), ptr addrspace(1) %12, align 8, !tbaa !21
  %idxprom24.i = sext i32 %11 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %13, i64 %idxprom24.i
  store ptr addrspace(1) %rope, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !25
  %inc27.i = add nuw i32 %11, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !36
  %current.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  %at.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  %.pre.i.pre = load ptr addrspace(1), ptr addrspace(1) %current.i, align 8, !tbaa !38
  br label %while.cond

while.cond:                                       ; preds = %cursor_next.exit, %list_add.exit
  %14 = phi ptr addrspace(1) [ %.pre.i.pre, %list_add.exit ], [ %15, %cursor_next.exit ]
  %digest.0 = phi i64 [ 0, %list_add.exit ], [ %add, %cursor_next.exit ]
  br label %while.cond.i

while.cond.i:                                     ; preds = %if.end28.i, %while.cond
  %15 = phi ptr addrspace(1) [ %rope.069.i, %if.end28.i ], [ %14, %while.cond ]
  %tobool.not.i5 = icmp eq ptr addrspace(1) %15, null
  br i1 %tobool.not.i5, label %while.body.i, label %lor.rhs.i

lor.rhs.i:                                        ; preds = %while.cond.i
  %16 = load i32, ptr addrspace(1) %at.i, align 8, !tbaa !39
  %length.i6 = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 28
  %17 = load i32, ptr addrspace(1) %length.i6, align 4, !tbaa !20
  %cmp.i7 = icmp eq i32 %16, %17
  br i1 %cmp.i7, label %while.body.i, label %while.body

while.body.i:                                     ; preds = %lor.rhs.i, %while.cond.i
  %18 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !32
  %size.i8 = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 8
  %19 = load i32, ptr addrspace(1) %size.i8, align 8, !tbaa !36
  %cmp2.i = icmp eq i32 %19, 0
  br i1 %cmp2.i, label %while.end, label %checked.exit.i.i.i

checked.exit.i.i.i:                               ; preds = %while.body.i
  %sub.i.i = add i32 %19, -1
  %20 = load ptr addrspace(1), ptr addrspace(1) %18, align 8, !tbaa !34
  %length.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 8
  %21 = load i32, ptr addrspace(1) %length.i.i.i, align 8, !tbaa !24
  %cmp.not.i3.i.i.i = icmp ult i32 %sub.i.i, %21
  br i1 %cmp.not.i3.i.i.i, label %list_remove_last.exit.i, label %if.then.i4.i.i.i

if.then.i4.i.i.i:                                 ; preds = %checked.exit.i.i.i
  tail call void @llvm.trap()
  unreachable

list_remove_last.exit.i:                          ; preds = %checked.exit.i.i.i
  %22 = load ptr addrspace(1), ptr addrspace(1) %20, align 8, !tbaa !21
  %idxprom.i.i.i = sext i32 %sub.i.i to i64
  %arrayidx.i.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %22, i64 %idxprom.i.i.i
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i.i, align 8, !tbaa !25
  store ptr addrspace(1) null, ptr addrspace(1) %arrayidx.i.i.i, align 8, !tbaa !25
  store i32 %sub.i.i, ptr addrspace(1) %size.i8, align 8, !tbaa !36
  %tobool4.not75.i = icmp eq ptr addrspace(1) %23, null
  br i1 %tobool4.not75.i, label %if.end28.i, label %land.rhs.i

land.rhs.i:                                       ; preds = %list_remove_last.exit.i, %if.end20.i
  %rope.076.i = phi ptr addrspace(1) [ %42, %if.end20.i ], [ %23, %list_remove_last.exit.i ]
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %rope.076.i, i64 16
  %24 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !12
  %cmp5.i = icmp eq ptr %24, @Branch_class
  br i1 %cmp5.i, label %if.end12.i, label %land.lhs.true24.i

if.end12.i:                                       ; preds = %land.rhs.i
  %25 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !32
  %right.i = getelementptr inbounds nuw i8, ptr addrspace(1) %rope.076.i, i64 8
  %26 = load ptr addrspace(1), ptr addrspace(1) %right.i, align 8, !tbaa !40
  %27 = load ptr addrspace(1), ptr addrspace(1) %25, align 8, !tbaa !34
  %tobool.not.i.i = icmp eq ptr addrspace(1) %27, null
  br i1 %tobool.not.i.i, label %new_refs.exit.i.i, label %lor.lhs.false.i.i

lor.lhs.false.i.i:                                ; preds = %if.end12.i
  %size.i18.i = getelementptr inbounds nuw i8, ptr addrspace(1) %25, i64 8
  %28 = load i32, ptr addrspace(1) %size.i18.i, align 8, !tbaa !36
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 8
  %29 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !24
  %cmp.i.i9 = icmp eq i32 %28, %29
  br i1 %cmp.i.i9, label %cond.end.i.i, label %if.end.i.i

cond.end.i.i:                                     ; preds = %lor.lhs.false.i.i
  %div.i.i = sdiv i32 %28, 2
  %add.i.i = add i32 %div.i.i, %28
  %cmp.i.i.i = icmp slt i32 %add.i.i, 0
  br i1 %cmp.i.i.i, label %if.then.i.i.i, label %new_refs.exit.i.i

if.then.i.i.i:                                    ; preds = %cond.end.i.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i.i:                                ; preds = %cond.end.i.i, %if.end12.i
  %cond28.i.i = phi i32 [ %add.i.i, %cond.end.i.i ], [ 10, %if.end12.i ]
  %conv.i.i.i = zext nneg i32 %cond28.i.i to i64
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i.i, i64 noundef 0) #8
  %call1.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !21
  %length3.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i, i64 8
  store i32 %cond28.i.i, ptr addrspace(1) %length3.i.i.i, align 8, !tbaa !24
  %size6.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %25, i64 8
  %30 = load i32, ptr addrspace(1) %size6.i.i, align 8, !tbaa !36
  %cmp729.i.i = icmp sgt i32 %30, 0
  br i1 %cmp729.i.i, label %for.body.preheader.i.i, label %for.cond.cleanup.i.i

for.body.preheader.i.i:                           ; preds = %new_refs.exit.i.i
  %wide.trip.count32.i.i = zext nneg i32 %30 to i64
  br label %for.body.i.i

for.cond.cleanup.i.i:                             ; preds = %checked.exit22.i.i, %new_refs.exit.i.i
  store ptr addrspace(1) %call1.i.i.i, ptr addrspace(1) %25, align 8, !tbaa !34
  br label %if.end.i.i

for.body.i.i:                                     ; preds = %checked.exit22.i.i, %for.body.preheader.i.i
  %indvars.iv.i.i = phi i64 [ 0, %for.body.preheader.i.i ], [ %indvars.iv.next.i.i, %checked.exit22.i.i ]
  %31 = load ptr addrspace(1), ptr addrspace(1) %25, align 8, !tbaa !34
  %length10.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i64 8
  %32 = load i32, ptr addrspace(1) %length10.i.i, align 8, !tbaa !24
  %33 = zext i32 %32 to i64
  %cmp.not.i.i.i = icmp samesign ult i64 %indvars.iv.i.i, %33
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i19.i.i

if.then.i19.i.i:                                  ; preds = %for.body.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body.i.i
  %exitcond.not.i.i = icmp eq i64 %indvars.iv.i.i, %conv.i.i.i
  br i1 %exitcond.not.i.i, label %if.then.i21.i.i, label %checked.exit22.i.i

if.then.i21.i.i:                                  ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i.i:                               ; preds = %checked.exit.i.i
  %34 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !21
  %35 = load ptr addrspace(1), ptr addrspace(1) %31, align 8, !tbaa !21
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %35, i64 %indvars.iv.i.i
  %36 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !25
  %arrayidx16.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %34, i64 %indvars.iv.i.i
  store ptr addrspace(1) %36, ptr addrspace(1) %arrayidx16.i.i, align 8, !tbaa !25
  %indvars.iv.next.i.i = add nuw nsw i64 %indvars.iv.i.i, 1
  %exitcond33.not.i.i = icmp eq i64 %indvars.iv.next.i.i, %wide.trip.count32.i.i
  br i1 %exitcond33.not.i.i, label %for.cond.cleanup.i.i, label %for.body.i.i, !llvm.loop !37

if.end.i.i:                                       ; preds = %for.cond.cleanup.i.i, %lor.lhs.false.i.i
  %37 = phi i32 [ %cond28.i.i, %for.cond.cleanup.i.i ], [ %29, %lor.lhs.false.i.i ]
  %38 = phi i32 [ %30, %for.cond.cleanup.i.i ], [ %28, %lor.lhs.false.i.i ]
  %39 = phi ptr addrspace(1) [ %call1.i.i.i, %for.cond.cleanup.i.i ], [ %27, %lor.lhs.false.i.i ]
  %cmp.not.i23.i.i = icmp ult i32 %38, %37
  br i1 %cmp.not.i23.i.i, label %land.lhs.true16.i, label %if.then.i24.i.i

if.then.i24.i.i:                                  ; preds = %if.end.i.i
  tail call void @llvm.trap()
  unreachable

land.lhs.true16.i:                                ; preds = %if.end.i.i
  %size20.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %25, i64 8
  %40 = load ptr addrspace(1), ptr addrspace(1) %39, align 8, !tbaa !21
  %idxprom24.i.i = sext i32 %38 to i64
  %arrayidx25.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %40, i64 %idxprom24.i.i
  store ptr addrspace(1) %26, ptr addrspace(1) %arrayidx25.i.i, align 8, !tbaa !25
  %inc27.i.i = add nuw i32 %38, 1
  store i32 %inc27.i.i, ptr addrspace(1) %size20.i.i, align 8, !tbaa !36
  %41 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !12
  %cmp18.not.i = icmp eq ptr %41, @Branch_class
  br i1 %cmp18.not.i, label %if.end20.i, label %if.then19.i

if.then19.i:                                      ; preds = %land.lhs.true16.i
  tail call void @llvm.trap()
  unreachable

if.end20.i:                                       ; preds = %land.lhs.true16.i
  %42 = load ptr addrspace(1), ptr addrspace(1) %rope.076.i, align 8, !tbaa !42
  %tobool4.not.i = icmp eq ptr addrspace(1) %42, null
  br i1 %tobool4.not.i, label %if.end28.i, label %land.rhs.i, !llvm.loop !43

land.lhs.true24.i:                                ; preds = %land.rhs.i
  %cmp26.not.i = icmp eq ptr %24, @Leaf_class
  br i1 %cmp26.not.i, label %if.end28.i, label %if.then27.i

if.then27.i:                                      ; preds = %land.lhs.true24.i
  tail call void @llvm.trap()
  unreachable

if.end28.i:                                       ; preds = %if.end20.i, %land.lhs.true24.i, %list_remove_last.exit.i
  %rope.069.i = phi ptr addrspace(1) [ %rope.076.i, %land.lhs.true24.i ], [ null, %list_remove_last.exit.i ], [ null, %if.end20.i ]
  store ptr addrspace(1) %rope.069.i, ptr addrspace(1) %current.i, align 8, !tbaa !38
  store i32 0, ptr addrspace(1) %at.i, align 8, !tbaa !39
  br label %while.cond.i, !llvm.loop !44

while.body:                                       ; preds = %lor.rhs.i
  %inc.i = add i32 %16, 1
  store i32 %inc.i, ptr addrspace(1) %at.i, align 8, !tbaa !39
  %43 = load ptr addrspace(1), ptr addrspace(1) %15, align 8, !tbaa !16
  %offset.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 24
  %44 = load i32, ptr addrspace(1) %offset.i.i, align 8, !tbaa !19
  %add.i.i12 = add i32 %44, %16
  %45 = load i32, ptr addrspace(1) %43, align 4, !tbaa !2
  %cmp.not.i.i.i13 = icmp ult i32 %add.i.i12, %45
  br i1 %cmp.not.i.i.i13, label %cursor_next.exit, label %if.then.i.i.i14

if.then.i.i.i14:                                  ; preds = %while.body
  tail call void @llvm.trap()
  unreachable

cursor_next.exit:                                 ; preds = %while.body
  %mul = mul i64 %digest.0, 31
  %elements.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %43, i64 8
  %idxprom.i.i = sext i32 %add.i.i12 to i64
  %arrayidx.i.i15 = getelementptr inbounds i8, ptr addrspace(1) %elements.i.i, i64 %idxprom.i.i
  %46 = load i8, ptr addrspace(1) %arrayidx.i.i15, align 1, !tbaa !9
  %conv = sext i8 %46 to i64
  %add = add i64 %mul, %conv
  br label %while.cond, !llvm.loop !45

while.end:                                        ; preds = %while.body.i
  ret i64 %digest.0
}

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @replace(ptr addrspace(1) noundef %text, i32 noundef %start, i32 noundef %end, ptr addrspace(1) noundef %insertion) unnamed_addr #0 gc "statepoint-example" {
entry:
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %text, i64 16
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %slice = getelementptr inbounds nuw i8, ptr %0, i64 24
  %1 = load ptr, ptr %slice, align 8, !tbaa !29
  %call = tail call ptr addrspace(1) %1(ptr addrspace(1) noundef %text, i32 noundef 0, i32 noundef %start) #8
  %call1 = tail call fastcc ptr addrspace(1) @join(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %insertion) #9
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %slice5 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %3 = load ptr, ptr %slice5, align 8, !tbaa !29
  %4 = load ptr, ptr %2, align 8, !tbaa !26
  %call9 = tail call i32 %4(ptr addrspace(1) noundef %text) #8
  %call10 = tail call ptr addrspace(1) %3(ptr addrspace(1) noundef %text, i32 noundef %end, i32 noundef %call9) #8
  %call11 = tail call fastcc ptr addrspace(1) @join(ptr addrspace(1) noundef %call1, ptr addrspace(1) noundef %call10) #9
  %class14 = getelementptr inbounds nuw i8, ptr addrspace(1) %call11, i64 16
  %5 = load ptr, ptr addrspace(1) %class14, align 8, !tbaa !12
  %depth = getelementptr inbounds nuw i8, ptr %5, i64 8
  %6 = load ptr, ptr %depth, align 8, !tbaa !28
  %call15 = tail call i32 %6(ptr addrspace(1) noundef %call11) #8
  %cmp = icmp slt i32 %call15, 29
  br i1 %cmp, label %cleanup, label %if.end

if.end:                                           ; preds = %entry
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  %7 = load ptr, ptr addrspace(1) %class14, align 8, !tbaa !12
  %add_leaves = getelementptr inbounds nuw i8, ptr %7, i64 32
  %8 = load ptr, ptr %add_leaves, align 8, !tbaa !46
  tail call void %8(ptr addrspace(1) noundef %call11, ptr addrspace(1) noundef %call.i) #8
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  %9 = load i32, ptr addrspace(1) %size, align 8, !tbaa !36
  %call19 = tail call fastcc ptr addrspace(1) @join_range(ptr addrspace(1) noundef %call.i, i32 noundef 0, i32 noundef %9) #9
  br label %cleanup

cleanup:                                          ; preds = %entry, %if.end
  %retval.0 = phi ptr addrspace(1) [ %call19, %if.end ], [ %call11, %entry ]
  ret ptr addrspace(1) %retval.0
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i32 @leaf_length(ptr addrspace(1) noundef readonly captures(none) %self) #3 gc "statepoint-example" {
entry:
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 28
  %0 = load i32, ptr addrspace(1) %length, align 4, !tbaa !20
  ret i32 %0
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define internal noundef i32 @leaf_depth(ptr addrspace(1) readnone captures(none) %self) #4 gc "statepoint-example" {
entry:
  ret i32 0
}

; Function Attrs: nounwind memory(read, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define internal range(i32 -128, 128) i32 @leaf_byte_at(ptr addrspace(1) noundef readonly captures(none) %self, i32 noundef %index) #5 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !16
  %offset = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %1 = load i32, ptr addrspace(1) %offset, align 8, !tbaa !19
  %add = add i32 %1, %index
  %2 = load i32, ptr addrspace(1) %0, align 4, !tbaa !2
  %cmp.not.i = icmp ult i32 %add, %2
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %entry
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %elements, i64 %idxprom
  %3 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !9
  %conv = sext i8 %3 to i32
  ret i32 %conv
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @leaf_slice(ptr addrspace(1) noundef readonly captures(ret: address, provenance) %self, i32 noundef %start, i32 noundef %end) #0 gc "statepoint-example" {
entry:
  %sub = sub i32 %end, %start
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 28
  %0 = load i32, ptr addrspace(1) %length, align 4, !tbaa !20
  %cmp = icmp eq i32 %sub, %0
  br i1 %cmp, label %cond.end, label %cond.false

cond.false:                                       ; preds = %entry
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !16
  %offset = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %2 = load i32, ptr addrspace(1) %offset, align 8, !tbaa !19
  %add = add i32 %2, %start
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #8
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Leaf_class, ptr addrspace(1) %class.i, align 8, !tbaa !12
  store ptr addrspace(1) %1, ptr addrspace(1) %call.i, align 8, !tbaa !16
  %offset2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i32 %add, ptr addrspace(1) %offset2.i, align 8, !tbaa !19
  %length3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 28
  store i32 %sub, ptr addrspace(1) %length3.i, align 4, !tbaa !20
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.false
  %cond = phi ptr addrspace(1) [ %call.i, %cond.false ], [ %self, %entry ]
  ret ptr addrspace(1) %cond
}

; Function Attrs: nounwind uwtable
define internal void @leaf_add_leaves(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef captures(none) %leaves) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %leaves, align 8, !tbaa !34
  %tobool.not.i = icmp eq ptr addrspace(1) %0, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %entry
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %leaves, i64 8
  %1 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !36
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %2 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !24
  %cmp.i = icmp eq i32 %1, %2
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %1, 2
  %add.i = add i32 %div.i, %1
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %entry
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %entry ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #8
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #8
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !21
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !24
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %leaves, i64 8
  %3 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !36
  %cmp729.i = icmp sgt i32 %3, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %3 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %leaves, align 8, !tbaa !34
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %4 = load ptr addrspace(1), ptr addrspace(1) %leaves, align 8, !tbaa !34
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %5 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !24
  %6 = zext i32 %5 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %6
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i19.i

if.then.i19.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body.i
  %exitcond.not.i = icmp eq i64 %indvars.iv.i, %conv.i.i
  br i1 %exitcond.not.i, label %if.then.i21.i, label %checked.exit22.i

if.then.i21.i:                                    ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i:                                 ; preds = %checked.exit.i
  %7 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !21
  %8 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !21
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %8, i64 %indvars.iv.i
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !25
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %7, i64 %indvars.iv.i
  store ptr addrspace(1) %9, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !25
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !37

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %10 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %2, %lor.lhs.false.i ]
  %11 = phi i32 [ %3, %for.cond.cleanup.i ], [ %1, %lor.lhs.false.i ]
  %12 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %0, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %11, %10
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %leaves, i64 8
  %13 = load ptr addrspace(1), ptr addrspace(1) %12, align 8, !tbaa !21
  %idxprom24.i = sext i32 %11 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %13, i64 %idxprom24.i
  store ptr addrspace(1) %self, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !25
  %inc27.i = add nuw i32 %11, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !36
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i32 @branch_length(ptr addrspace(1) noundef readonly captures(none) %self) #3 gc "statepoint-example" {
entry:
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load i32, ptr addrspace(1) %length, align 8, !tbaa !47
  ret i32 %0
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i32 @branch_depth(ptr addrspace(1) noundef readonly captures(none) %self) #3 gc "statepoint-example" {
entry:
  %depth = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 28
  %0 = load i32, ptr addrspace(1) %depth, align 4, !tbaa !48
  ret i32 %0
}

; Function Attrs: nounwind uwtable
define internal i32 @branch_byte_at(ptr addrspace(1) noundef readonly captures(none) %self, i32 noundef %index) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !42
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %2 = load ptr, ptr %1, align 8, !tbaa !26
  %call = tail call i32 %2(ptr addrspace(1) noundef %0) #8
  %cmp = icmp slt i32 %index, %call
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %3 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !42
  %class4 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 16
  %4 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !12
  %byte_at = getelementptr inbounds nuw i8, ptr %4, i64 16
  %5 = load ptr, ptr %byte_at, align 8, !tbaa !30
  %call5 = tail call i32 %5(ptr addrspace(1) noundef %3, i32 noundef %index) #8
  br label %cond.end

cond.false:                                       ; preds = %entry
  %right = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %6 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !40
  %class8 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 16
  %7 = load ptr, ptr addrspace(1) %class8, align 8, !tbaa !12
  %byte_at9 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %8 = load ptr, ptr %byte_at9, align 8, !tbaa !30
  %sub = sub i32 %index, %call
  %call10 = tail call i32 %8(ptr addrspace(1) noundef %6, i32 noundef %sub) #8
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %call5, %cond.true ], [ %call10, %cond.false ]
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @branch_slice(ptr addrspace(1) noundef readonly captures(ret: address, provenance) %self, i32 noundef %start, i32 noundef %end) #0 gc "statepoint-example" {
entry:
  %sub = sub i32 %end, %start
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load i32, ptr addrspace(1) %length, align 8, !tbaa !47
  %cmp = icmp eq i32 %sub, %0
  br i1 %cmp, label %cleanup35, label %if.end

if.end:                                           ; preds = %entry
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !42
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 16
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %3 = load ptr, ptr %2, align 8, !tbaa !26
  %call = tail call i32 %3(ptr addrspace(1) noundef %1) #8
  %cmp2.not = icmp sgt i32 %end, %call
  br i1 %cmp2.not, label %if.end9, label %if.then3

if.then3:                                         ; preds = %if.end
  %4 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !42
  %class7 = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 16
  %5 = load ptr, ptr addrspace(1) %class7, align 8, !tbaa !12
  %slice = getelementptr inbounds nuw i8, ptr %5, i64 24
  %6 = load ptr, ptr %slice, align 8, !tbaa !29
  %call8 = tail call ptr addrspace(1) %6(ptr addrspace(1) noundef %4, i32 noundef %start, i32 noundef %end) #8
  br label %cleanup35

if.end9:                                          ; preds = %if.end
  %cmp10.not = icmp slt i32 %start, %call
  br i1 %cmp10.not, label %if.end19, label %if.then11

if.then11:                                        ; preds = %if.end9
  %right = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %7 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !40
  %class14 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 16
  %8 = load ptr, ptr addrspace(1) %class14, align 8, !tbaa !12
  %slice15 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %9 = load ptr, ptr %slice15, align 8, !tbaa !29
  %sub16 = sub i32 %start, %call
  %sub17 = sub i32 %end, %call
  %call18 = tail call ptr addrspace(1) %9(ptr addrspace(1) noundef %7, i32 noundef %sub16, i32 noundef %sub17) #8
  br label %cleanup35

if.end19:                                         ; preds = %if.end9
  %10 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !42
  %class24 = getelementptr inbounds nuw i8, ptr addrspace(1) %10, i64 16
  %11 = load ptr, ptr addrspace(1) %class24, align 8, !tbaa !12
  %slice25 = getelementptr inbounds nuw i8, ptr %11, i64 24
  %12 = load ptr, ptr %slice25, align 8, !tbaa !29
  %call26 = tail call ptr addrspace(1) %12(ptr addrspace(1) noundef %10, i32 noundef %start, i32 noundef %call) #8
  %right28 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %13 = load ptr addrspace(1), ptr addrspace(1) %right28, align 8, !tbaa !40
  %class30 = getelementptr inbounds nuw i8, ptr addrspace(1) %13, i64 16
  %14 = load ptr, ptr addrspace(1) %class30, align 8, !tbaa !12
  %slice31 = getelementptr inbounds nuw i8, ptr %14, i64 24
  %15 = load ptr, ptr %slice31, align 8, !tbaa !29
  %sub32 = sub i32 %end, %call
  %call33 = tail call ptr addrspace(1) %15(ptr addrspace(1) noundef %13, i32 noundef 0, i32 noundef %sub32) #8
  %call34 = tail call fastcc ptr addrspace(1) @join(ptr addrspace(1) noundef %call26, ptr addrspace(1) noundef %call33) #9
  br label %cleanup35

cleanup35:                                        ; preds = %if.then3, %if.then11, %if.end19, %entry
  %retval.0 = phi ptr addrspace(1) [ %self, %entry ], [ %call8, %if.then3 ], [ %call18, %if.then11 ], [ %call34, %if.end19 ]
  ret ptr addrspace(1) %retval.0
}

; Function Attrs: nounwind uwtable
define internal void @branch_add_leaves(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %leaves) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !42
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %add_leaves = getelementptr inbounds nuw i8, ptr %1, i64 32
  %2 = load ptr, ptr %add_leaves, align 8, !tbaa !46
  tail call void %2(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %leaves) #8
  %right = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %3 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !40
  %class2 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 16
  %4 = load ptr, ptr addrspace(1) %class2, align 8, !tbaa !12
  %add_leaves3 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %5 = load ptr, ptr %add_leaves3, align 8, !tbaa !46
  tail call void %5(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %leaves) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @join(ptr addrspace(1) noundef %left, ptr addrspace(1) noundef %right) unnamed_addr #0 gc "statepoint-example" {
entry:
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %left, i64 16
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %1 = load ptr, ptr %0, align 8, !tbaa !26
  %call = tail call i32 %1(ptr addrspace(1) noundef %left) #8
  %class3 = getelementptr inbounds nuw i8, ptr addrspace(1) %right, i64 16
  %2 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !12
  %3 = load ptr, ptr %2, align 8, !tbaa !26
  %call5 = tail call i32 %3(ptr addrspace(1) noundef %right) #8
  %cmp = icmp eq i32 %call, 0
  br i1 %cmp, label %cleanup, label %if.end

if.end:                                           ; preds = %entry
  %cmp6 = icmp eq i32 %call5, 0
  br i1 %cmp6, label %cleanup, label %if.end8

if.end8:                                          ; preds = %if.end
  %add = add i32 %call5, %call
  %cmp9 = icmp sgt i32 %add, 32
  br i1 %cmp9, label %if.then10, label %if.end12

if.then10:                                        ; preds = %if.end8
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #8
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Branch_class, ptr addrspace(1) %class.i, align 8, !tbaa !12
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %depth.i = getelementptr inbounds nuw i8, ptr %4, i64 8
  %5 = load ptr, ptr %depth.i, align 8, !tbaa !28
  %call3.i = tail call i32 %5(ptr addrspace(1) noundef %left) #8
  %6 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !12
  %depth7.i = getelementptr inbounds nuw i8, ptr %6, i64 8
  %7 = load ptr, ptr %depth7.i, align 8, !tbaa !28
  %call8.i = tail call i32 %7(ptr addrspace(1) noundef %right) #8
  store ptr addrspace(1) %left, ptr addrspace(1) %call.i, align 8, !tbaa !42
  %right10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %right, ptr addrspace(1) %right10.i, align 8, !tbaa !40
  %8 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %9 = load ptr, ptr %8, align 8, !tbaa !26
  %call14.i = tail call i32 %9(ptr addrspace(1) noundef %left) #8
  %10 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !12
  %11 = load ptr, ptr %10, align 8, !tbaa !26
  %call19.i = tail call i32 %11(ptr addrspace(1) noundef %right) #8
  %add.i = add i32 %call19.i, %call14.i
  %length20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i32 %add.i, ptr addrspace(1) %length20.i, align 8, !tbaa !47
  %cond.i = tail call i32 @llvm.smax.i32(i32 %call3.i, i32 %call8.i)
  %add21.i = add i32 %cond.i, 1
  br label %cleanup.sink.split

if.end12:                                         ; preds = %if.end8
  %cmp.i = icmp slt i32 %add, 0
  br i1 %cmp.i, label %if.then.i, label %new_bytes.exit

if.then.i:                                        ; preds = %if.end12
  tail call void @llvm.trap()
  unreachable

new_bytes.exit:                                   ; preds = %if.end12
  %narrow.i = add nuw nsw i32 %add, 15
  %12 = and i32 %narrow.i, 2147483640
  %and.i = zext nneg i32 %12 to i64
  %call.i29 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i) #8
  store i32 %add, ptr addrspace(1) %call.i29, align 4, !tbaa !2
  %cmp1536 = icmp sgt i32 %call, 0
  br i1 %cmp1536, label %for.body.lr.ph, label %for.cond23.preheader

for.body.lr.ph:                                   ; preds = %new_bytes.exit
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i29, i64 8
  %wide.trip.count = zext nneg i32 %call to i64
  br label %for.body

for.cond23.preheader:                             ; preds = %checked.exit, %new_bytes.exit
  %13 = phi i32 [ %add, %new_bytes.exit ], [ %18, %checked.exit ]
  %cmp2438 = icmp sgt i32 %call5, 0
  br i1 %cmp2438, label %for.body27.lr.ph, label %for.cond.cleanup26

for.body27.lr.ph:                                 ; preds = %for.cond23.preheader
  %elements34 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i29, i64 8
  %14 = zext i32 %call to i64
  %wide.trip.count45 = zext nneg i32 %call5 to i64
  br label %for.body27

for.body:                                         ; preds = %for.body.lr.ph, %checked.exit
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %checked.exit ]
  %15 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !12
  %byte_at = getelementptr inbounds nuw i8, ptr %15, i64 16
  %16 = load ptr, ptr %byte_at, align 8, !tbaa !30
  %17 = trunc nuw nsw i64 %indvars.iv to i32
  %call19 = tail call i32 %16(ptr addrspace(1) noundef %left, i32 noundef %17) #8
  %18 = load i32, ptr addrspace(1) %call.i29, align 4, !tbaa !2
  %19 = zext i32 %18 to i64
  %cmp.not.i = icmp samesign ult i64 %indvars.iv, %19
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i30

if.then.i30:                                      ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %for.body
  %conv = trunc i32 %call19 to i8
  %arrayidx = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %indvars.iv
  store i8 %conv, ptr addrspace(1) %arrayidx, align 1, !tbaa !9
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond23.preheader, label %for.body, !llvm.loop !49

for.cond.cleanup26.loopexit:                      ; preds = %checked.exit35
  %.pre = load i32, ptr addrspace(1) %call.i29, align 4, !tbaa !2
  br label %for.cond.cleanup26

for.cond.cleanup26:                               ; preds = %for.cond.cleanup26.loopexit, %for.cond23.preheader
  %20 = phi i32 [ %.pre, %for.cond.cleanup26.loopexit ], [ %13, %for.cond23.preheader ]
  %call.i31 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #8
  %class.i32 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i31, i64 16
  store ptr @Leaf_class, ptr addrspace(1) %class.i32, align 8, !tbaa !12
  store ptr addrspace(1) %call.i29, ptr addrspace(1) %call.i31, align 8, !tbaa !16
  %offset2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i31, i64 24
  store i32 0, ptr addrspace(1) %offset2.i, align 8, !tbaa !19
  br label %cleanup.sink.split

for.body27:                                       ; preds = %for.body27.lr.ph, %checked.exit35
  %indvars.iv41 = phi i64 [ 0, %for.body27.lr.ph ], [ %indvars.iv.next42, %checked.exit35 ]
  %21 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !12
  %byte_at31 = getelementptr inbounds nuw i8, ptr %21, i64 16
  %22 = load ptr, ptr %byte_at31, align 8, !tbaa !30
  %23 = trunc nuw nsw i64 %indvars.iv41 to i32
  %call32 = tail call i32 %22(ptr addrspace(1) noundef %right, i32 noundef %23) #8
  %24 = add nuw nsw i64 %indvars.iv41, %14
  %25 = load i32, ptr addrspace(1) %call.i29, align 4, !tbaa !2
  %26 = zext i32 %25 to i64
  %cmp.not.i33 = icmp samesign ult i64 %24, %26
  br i1 %cmp.not.i33, label %checked.exit35, label %if.then.i34

if.then.i34:                                      ; preds = %for.body27
  tail call void @llvm.trap()
  unreachable

checked.exit35:                                   ; preds = %for.body27
  %conv33 = trunc i32 %call32 to i8
  %sext = shl nuw i64 %24, 32
  %idxprom38 = ashr exact i64 %sext, 32
  %arrayidx39 = getelementptr inbounds i8, ptr addrspace(1) %elements34, i64 %idxprom38
  store i8 %conv33, ptr addrspace(1) %arrayidx39, align 1, !tbaa !9
  %indvars.iv.next42 = add nuw nsw i64 %indvars.iv41, 1
  %exitcond46.not = icmp eq i64 %indvars.iv.next42, %wide.trip.count45
  br i1 %exitcond46.not, label %for.cond.cleanup26.loopexit, label %for.body27, !llvm.loop !50

cleanup.sink.split:                               ; preds = %if.then10, %for.cond.cleanup26
  %call.i31.sink = phi ptr addrspace(1) [ %call.i31, %for.cond.cleanup26 ], [ %call.i, %if.then10 ]
  %.sink = phi i32 [ %20, %for.cond.cleanup26 ], [ %add21.i, %if.then10 ]
  %length3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i31.sink, i64 28
  store i32 %.sink, ptr addrspace(1) %length3.i, align 4, !tbaa !2
  br label %cleanup

cleanup:                                          ; preds = %cleanup.sink.split, %if.end, %entry
  %retval.0 = phi ptr addrspace(1) [ %left, %if.end ], [ %right, %entry ], [ %call.i31.sink, %cleanup.sink.split ]
  ret ptr addrspace(1) %retval.0
}

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @join_range(ptr addrspace(1) noundef %leaves, i32 noundef range(i32 -1073741824, 1073741824) %start, i32 noundef %end) unnamed_addr #0 gc "statepoint-example" {
entry:
  %sub = sub i32 %end, %start
  %cmp = icmp eq i32 %sub, 1
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %0 = load ptr addrspace(1), ptr addrspace(1) %leaves, align 8, !tbaa !34
  %1 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !21
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %leaves, i64 8
  %2 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !36
  %cmp.not.i.i = icmp ult i32 %start, %2
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %if.then
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %if.then
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %3 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !24
  %cmp.not.i3.i = icmp ult i32 %start, %3
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %idxprom.i = sext i32 %start to i64
  %arrayidx.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %1, i64 %idxprom.i
  %4 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !25
  br label %common.ret10

common.ret10:                                     ; preds = %if.end, %list_get.exit
  %common.ret10.op = phi ptr addrspace(1) [ %4, %list_get.exit ], [ %call5, %if.end ]
  ret ptr addrspace(1) %common.ret10.op

if.end:                                           ; preds = %entry
  %add = add i32 %end, %start
  %div = sdiv i32 %add, 2
  %call1 = tail call fastcc ptr addrspace(1) @join_range(ptr addrspace(1) noundef %leaves, i32 noundef %start, i32 noundef %div) #9
  %call4 = tail call fastcc ptr addrspace(1) @join_range(ptr addrspace(1) noundef %leaves, i32 noundef %div, i32 noundef %end) #9
  %call5 = tail call fastcc ptr addrspace(1) @join(ptr addrspace(1) noundef %call1, ptr addrspace(1) noundef %call4) #9
  br label %common.ret10
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #7

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind memory(read, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #8 = { nobuiltin nounwind "no-builtins" }
attributes #9 = { nobuiltin "no-builtins" }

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
!12 = !{!13, !14, i64 16}
!13 = !{!"Rope", !4, i64 0, !14, i64 16}
!14 = !{!"p1 _ZTS9RopeClass", !15, i64 0}
!15 = !{!"any pointer", !4, i64 0}
!16 = !{!17, !15, i64 0}
!17 = !{!"", !15, i64 0, !4, i64 8, !18, i64 16, !3, i64 24, !3, i64 28}
!18 = !{!"p1 _ZTS4Rope", !15, i64 0}
!19 = !{!17, !3, i64 24}
!20 = !{!17, !3, i64 28}
!21 = !{!22, !23, i64 0}
!22 = !{!"", !23, i64 0, !3, i64 8, !3, i64 12}
!23 = !{!"any p2 pointer", !15, i64 0}
!24 = !{!22, !3, i64 8}
!25 = !{!15, !15, i64 0}
!26 = !{!27, !15, i64 0}
!27 = !{!"RopeClass", !15, i64 0, !15, i64 8, !15, i64 16, !15, i64 24, !15, i64 32}
!28 = !{!27, !15, i64 8}
!29 = !{!27, !15, i64 24}
!30 = !{!27, !15, i64 16}
!31 = distinct !{!31, !11}
!32 = !{!33, !15, i64 0}
!33 = !{!"", !15, i64 0, !15, i64 8, !3, i64 16}
!34 = !{!35, !15, i64 0}
!35 = !{!"", !15, i64 0, !3, i64 8}
!36 = !{!35, !3, i64 8}
!37 = distinct !{!37, !11}
!38 = !{!33, !15, i64 8}
!39 = !{!33, !3, i64 16}
!40 = !{!41, !18, i64 8}
!41 = !{!"", !18, i64 0, !18, i64 8, !4, i64 16, !18, i64 16, !3, i64 24, !3, i64 28}
!42 = !{!41, !18, i64 0}
!43 = distinct !{!43, !11}
!44 = distinct !{!44, !11}
!45 = distinct !{!45, !11}
!46 = !{!27, !15, i64 32}
!47 = !{!41, !3, i64 24}
!48 = !{!41, !3, i64 28}
!49 = distinct !{!49, !11}
!50 = distinct !{!50, !11}
