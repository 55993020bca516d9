; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %insertions) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %cmp.not11 = icmp slt i64 %insertions, 1
  br i1 %cmp.not11, label %for.cond.cleanup, label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %tree.0.lcssa = phi ptr addrspace(1) [ null, %entry ], [ %tree.2, %for.inc ]
  %snapshot.0.lcssa = phi ptr addrspace(1) [ null, %entry ], [ %snapshot.1, %for.inc ]
  %sum.0.lcssa = phi i64 [ 0, %entry ], [ %sum.1, %for.inc ]
  %call7 = tail call fastcc i64 @digest(ptr addrspace(1) noundef %snapshot.0.lcssa, i64 noundef %sum.0.lcssa) #3
  %call8 = tail call fastcc i64 @digest(ptr addrspace(1) noundef %tree.0.lcssa, i64 noundef %call7) #3
  tail call void @print_i64(i64 noundef %call8) #4
  ret void

for.body:                                         ; preds = %entry, %for.inc
  %i.016 = phi i64 [ %inc, %for.inc ], [ 1, %entry ]
  %sum.015 = phi i64 [ %sum.1, %for.inc ], [ 0, %entry ]
  %state.014 = phi i64 [ %add.i, %for.inc ], [ 11, %entry ]
  %snapshot.013 = phi ptr addrspace(1) [ %snapshot.1, %for.inc ], [ null, %entry ]
  %tree.012 = phi ptr addrspace(1) [ %tree.2, %for.inc ], [ null, %entry ]
  %mul.i = mul i64 %state.014, 6364136223846793005
  %add.i = add i64 %mul.i, 1442695040888963407
  %shr = lshr i64 %add.i, 44
  %call1 = tail call fastcc ptr addrspace(1) @insert(ptr addrspace(1) noundef %tree.012, i64 noundef %shr) #3
  %red = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 24
  %0 = load i32, ptr addrspace(1) %red, align 8, !tbaa !6
  %tobool.not = icmp eq i32 %0, 0
  br i1 %tobool.not, label %if.end, label %if.then

if.then:                                          ; preds = %for.body
  %1 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !11
  %key = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 16
  %2 = load i64, ptr addrspace(1) %key, align 8, !tbaa !12
  %right = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 8
  %3 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !13
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #4
  %red1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i32 0, ptr addrspace(1) %red1.i, align 8, !tbaa !6
  store ptr addrspace(1) %1, ptr addrspace(1) %call.i, align 8, !tbaa !11
  %key3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store i64 %2, ptr addrspace(1) %key3.i, align 8, !tbaa !12
  %right4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %3, ptr addrspace(1) %right4.i, align 8, !tbaa !13
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %tree.1 = phi ptr addrspace(1) [ %call.i, %if.then ], [ %call1, %for.body ]
  %rem = srem i64 %i.016, 20000
  %cmp3 = icmp eq i64 %rem, 0
  br i1 %cmp3, label %if.then4, label %for.inc

if.then4:                                         ; preds = %if.end
  %call5 = tail call fastcc i64 @digest(ptr addrspace(1) noundef %snapshot.013, i64 noundef %sum.015) #3
  br label %for.inc

for.inc:                                          ; preds = %if.end, %if.then4
  %tree.2 = phi ptr addrspace(1) [ null, %if.then4 ], [ %tree.1, %if.end ]
  %snapshot.1 = phi ptr addrspace(1) [ %tree.1, %if.then4 ], [ %snapshot.013, %if.end ]
  %sum.1 = phi i64 [ %call5, %if.then4 ], [ %sum.015, %if.end ]
  %inc = add i64 %i.016, 1
  %cmp.not = icmp sgt i64 %inc, %insertions
  br i1 %cmp.not, label %for.cond.cleanup, label %for.body, !llvm.loop !14
}

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @insert(ptr addrspace(1) noundef readonly captures(address_is_null, ret: address, provenance) %tree, i64 noundef range(i64 0, 1048576) %key) unnamed_addr #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %tree, null
  br i1 %tobool.not, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #4
  %red1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i32 1, ptr addrspace(1) %red1.i, align 8, !tbaa !6
  store ptr addrspace(1) null, ptr addrspace(1) %call.i, align 8, !tbaa !11
  %key3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store i64 %key, ptr addrspace(1) %key3.i, align 8, !tbaa !12
  %right4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %right4.i, align 8, !tbaa !13
  br label %common.ret16

if.end:                                           ; preds = %entry
  %key1 = getelementptr inbounds nuw i8, ptr addrspace(1) %tree, i64 16
  %0 = load i64, ptr addrspace(1) %key1, align 8, !tbaa !12
  %cmp = icmp slt i64 %key, %0
  br i1 %cmp, label %if.then2, label %if.end6

common.ret16:                                     ; preds = %if.end6, %if.then, %if.then9, %if.then2
  %common.ret16.op = phi ptr addrspace(1) [ %call15, %if.then9 ], [ %call5, %if.then2 ], [ %call.i, %if.then ], [ %tree, %if.end6 ]
  ret ptr addrspace(1) %common.ret16.op

if.then2:                                         ; preds = %if.end
  %red = getelementptr inbounds nuw i8, ptr addrspace(1) %tree, i64 24
  %1 = load i32, ptr addrspace(1) %red, align 8, !tbaa !6
  %2 = load ptr addrspace(1), ptr addrspace(1) %tree, align 8, !tbaa !11
  %call3 = tail call fastcc ptr addrspace(1) @insert(ptr addrspace(1) noundef %2, i64 noundef %key) #3
  %3 = load i64, ptr addrspace(1) %key1, align 8, !tbaa !12
  %right = getelementptr inbounds nuw i8, ptr addrspace(1) %tree, i64 8
  %4 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !13
  %call5 = tail call fastcc ptr addrspace(1) @balanced(i32 noundef %1, ptr addrspace(1) noundef %call3, i64 noundef %3, ptr addrspace(1) noundef %4) #3
  br label %common.ret16

if.end6:                                          ; preds = %if.end
  %cmp8 = icmp sgt i64 %key, %0
  br i1 %cmp8, label %if.then9, label %common.ret16

if.then9:                                         ; preds = %if.end6
  %red10 = getelementptr inbounds nuw i8, ptr addrspace(1) %tree, i64 24
  %5 = load i32, ptr addrspace(1) %red10, align 8, !tbaa !6
  %6 = load ptr addrspace(1), ptr addrspace(1) %tree, align 8, !tbaa !11
  %right13 = getelementptr inbounds nuw i8, ptr addrspace(1) %tree, i64 8
  %7 = load ptr addrspace(1), ptr addrspace(1) %right13, align 8, !tbaa !13
  %call14 = tail call fastcc ptr addrspace(1) @insert(ptr addrspace(1) noundef %7, i64 noundef %key) #3
  %call15 = tail call fastcc ptr addrspace(1) @balanced(i32 noundef %5, ptr addrspace(1) noundef %6, i64 noundef %0, ptr addrspace(1) noundef %call14) #3
  br label %common.ret16
}

; Function Attrs: nofree nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal fastcc i64 @digest(ptr addrspace(1) noundef readonly captures(address_is_null) %tree, i64 noundef %sum) unnamed_addr #1 gc "statepoint-example" {
entry:
  %tobool.not6 = icmp eq ptr addrspace(1) %tree, null
  br i1 %tobool.not6, label %cond.end, label %cond.true

cond.true:                                        ; preds = %entry, %cond.true
  %sum.tr8 = phi i64 [ %add1, %cond.true ], [ %sum, %entry ]
  %tree.tr7 = phi ptr addrspace(1) [ %0, %cond.true ], [ %tree, %entry ]
  %right = getelementptr inbounds nuw i8, ptr addrspace(1) %tree.tr7, i64 8
  %0 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !13
  %1 = load ptr addrspace(1), ptr addrspace(1) %tree.tr7, align 8, !tbaa !11
  %call = tail call fastcc i64 @digest(ptr addrspace(1) noundef %1, i64 noundef %sum.tr8) #3
  %mul = mul i64 %call, 31
  %key = getelementptr inbounds nuw i8, ptr addrspace(1) %tree.tr7, i64 16
  %2 = load i64, ptr addrspace(1) %key, align 8, !tbaa !12
  %add = add i64 %mul, %2
  %red = getelementptr inbounds nuw i8, ptr addrspace(1) %tree.tr7, i64 24
  %3 = load i32, ptr addrspace(1) %red, align 8, !tbaa !6
  %conv = sext i32 %3 to i64
  %add1 = add i64 %add, %conv
  %tobool.not = icmp eq ptr addrspace(1) %0, null
  br i1 %tobool.not, label %cond.end, label %cond.true

cond.end:                                         ; preds = %cond.true, %entry
  %sum.tr.lcssa = phi i64 [ %sum, %entry ], [ %add1, %cond.true ]
  ret i64 %sum.tr.lcssa
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #2

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @balanced(i32 noundef %red, ptr addrspace(1) noundef %l, i64 noundef %key, ptr addrspace(1) noundef %r) unnamed_addr #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq i32 %red, 0
  br i1 %tobool.not, label %land.lhs.true, label %if.end61

land.lhs.true:                                    ; preds = %entry
  %tobool.not.i = icmp eq ptr addrspace(1) %l, null
  br i1 %tobool.not.i, label %land.lhs.true29, label %is_red.exit

is_red.exit:                                      ; preds = %land.lhs.true
  %red.i = getelementptr inbounds nuw i8, ptr addrspace(1) %l, i64 24
  %0 = load i32, ptr addrspace(1) %red.i, align 8, !tbaa !6
  %tobool1.i.not = icmp eq i32 %0, 0
  br i1 %tobool1.i.not, label %land.lhs.true29, label %if.then

if.then:                                          ; preds = %is_red.exit
  %1 = load ptr addrspace(1), ptr addrspace(1) %l, align 8, !tbaa !11
  %tobool.not.i37 = icmp eq ptr addrspace(1) %1, null
  br i1 %tobool.not.i37, label %if.end, label %is_red.exit42

is_red.exit42:                                    ; preds = %if.then
  %red.i39 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 24
  %2 = load i32, ptr addrspace(1) %red.i39, align 8, !tbaa !6
  %tobool1.i40.not = icmp eq i32 %2, 0
  br i1 %tobool1.i40.not, label %if.end, label %if.then4

if.then4:                                         ; preds = %is_red.exit42
  %3 = load ptr addrspace(1), ptr addrspace(1) %1, align 8, !tbaa !11
  %key8 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 16
  %4 = load i64, ptr addrspace(1) %key8, align 8, !tbaa !12
  %right = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %5 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !13
  %key10 = getelementptr inbounds nuw i8, ptr addrspace(1) %l, i64 16
  %6 = load i64, ptr addrspace(1) %key10, align 8, !tbaa !12
  %right11 = getelementptr inbounds nuw i8, ptr addrspace(1) %l, i64 8
  %7 = load ptr addrspace(1), ptr addrspace(1) %right11, align 8, !tbaa !13
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #4
  %red1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 24
  store i32 0, ptr addrspace(1) %red1.i.i, align 8, !tbaa !6
  store ptr addrspace(1) %3, ptr addrspace(1) %call.i.i, align 8, !tbaa !11
  %key3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store i64 %4, ptr addrspace(1) %key3.i.i, align 8, !tbaa !12
  %right4.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store ptr addrspace(1) %5, ptr addrspace(1) %right4.i.i, align 8, !tbaa !13
  %call.i1.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #4
  %red1.i2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i, i64 24
  store i32 0, ptr addrspace(1) %red1.i2.i, align 8, !tbaa !6
  store ptr addrspace(1) %7, ptr addrspace(1) %call.i1.i, align 8, !tbaa !11
  %key3.i3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i, i64 16
  store i64 %key, ptr addrspace(1) %key3.i3.i, align 8, !tbaa !12
  %right4.i4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i, i64 8
  store ptr addrspace(1) %r, ptr addrspace(1) %right4.i4.i, align 8, !tbaa !13
  %call.i5.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #4
  %red1.i6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5.i, i64 24
  store i32 1, ptr addrspace(1) %red1.i6.i, align 8, !tbaa !6
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i5.i, align 8, !tbaa !11
  %key3.i7.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5.i, i64 16
  store i64 %6, ptr addrspace(1) %key3.i7.i, align 8, !tbaa !12
  %right4.i8.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5.i, i64 8
  store ptr addrspace(1) %call.i1.i, ptr addrspace(1) %right4.i8.i, align 8, !tbaa !13
  br label %return

if.end:                                           ; preds = %if.then, %is_red.exit42
  %right13 = getelementptr inbounds nuw i8, ptr addrspace(1) %l, i64 8
  %8 = load ptr addrspace(1), ptr addrspace(1) %right13, align 8, !tbaa !13
  %tobool.not.i43 = icmp eq ptr addrspace(1) %8, null
  br i1 %tobool.not.i43, label %land.lhs.true29, label %is_red.exit48

is_red.exit48:                                    ; preds = %if.end
  %red.i45 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 24
  %9 = load i32, ptr addrspace(1) %red.i45, align 8, !tbaa !6
  %tobool1.i46.not = icmp eq i32 %9, 0
  br i1 %tobool1.i46.not, label %land.lhs.true29, label %if.then16

if.then16:                                        ; preds = %is_red.exit48
  %key18 = getelementptr inbounds nuw i8, ptr addrspace(1) %l, i64 16
  %10 = load i64, ptr addrspace(1) %key18, align 8, !tbaa !12
  %11 = load ptr addrspace(1), ptr addrspace(1) %8, align 8, !tbaa !11
  %key22 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 16
  %12 = load i64, ptr addrspace(1) %key22, align 8, !tbaa !12
  %right24 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %13 = load ptr addrspace(1), ptr addrspace(1) %right24, align 8, !tbaa !13
  %call.i.i49 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #4
  %red1.i.i50 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i49, i64 24
  store i32 0, ptr addrspace(1) %red1.i.i50, align 8, !tbaa !6
  store ptr addrspace(1) %1, ptr addrspace(1) %call.i.i49, align 8, !tbaa !11
  %key3.i.i51 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i49, i64 16
  store i64 %10, ptr addrspace(1) %key3.i.i51, align 8, !tbaa !12
  %right4.i.i52 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i49, i64 8
  store ptr addrspace(1) %11, ptr addrspace(1) %right4.i.i52, align 8, !tbaa !13
  %call.i1.i53 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #4
  %red1.i2.i54 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i53, i64 24
  store i32 0, ptr addrspace(1) %red1.i2.i54, align 8, !tbaa !6
  store ptr addrspace(1) %13, ptr addrspace(1) %call.i1.i53, align 8, !tbaa !11
  %key3.i3.i55 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i53, i64 16
  store i64 %key, ptr addrspace(1) %key3.i3.i55, align 8, !tbaa !12
  %right4.i4.i56 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i53, i64 8
  store ptr addrspace(1) %r, ptr addrspace(1) %right4.i4.i56, align 8, !tbaa !13
  %call.i5.i57 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #4
  %red1.i6.i58 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5.i57, i64 24
  store i32 1, ptr addrspace(1) %red1.i6.i58, align 8, !tbaa !6
  store ptr addrspace(1) %call.i.i49, ptr addrspace(1) %call.i5.i57, align 8, !tbaa !11
  %key3.i7.i59 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5.i57, i64 16
  store i64 %12, ptr addrspace(1) %key3.i7.i59, align 8, !tbaa !12
  %right4.i8.i60 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5.i57, i64 8
  store ptr addrspace(1) %call.i1.i53, ptr addrspace(1) %right4.i8.i60, align 8, !tbaa !13
  br label %return

land.lhs.true29:                                  ; preds = %if.end, %land.lhs.true, %is_red.exit, %is_red.exit48
  %tobool.not.i61 = icmp eq ptr addrspace(1) %r, null
  br i1 %tobool.not.i61, label %if.end61, label %is_red.exit66

is_red.exit66:                                    ; preds = %land.lhs.true29
  %red.i63 = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 24
  %14 = load i32, ptr addrspace(1) %red.i63, align 8, !tbaa !6
  %tobool1.i64.not = icmp eq i32 %14, 0
  br i1 %tobool1.i64.not, label %if.end61, label %if.then32

if.then32:                                        ; preds = %is_red.exit66
  %15 = load ptr addrspace(1), ptr addrspace(1) %r, align 8, !tbaa !11
  %tobool.not.i67 = icmp eq ptr addrspace(1) %15, null
  br i1 %tobool.not.i67, label %if.end46, label %is_red.exit72

is_red.exit72:                                    ; preds = %if.then32
  %red.i69 = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 24
  %16 = load i32, ptr addrspace(1) %red.i69, align 8, !tbaa !6
  %tobool1.i70.not = icmp eq i32 %16, 0
  br i1 %tobool1.i70.not, label %if.end46, label %if.then36

if.then36:                                        ; preds = %is_red.exit72
  %17 = load ptr addrspace(1), ptr addrspace(1) %15, align 8, !tbaa !11
  %key40 = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 16
  %18 = load i64, ptr addrspace(1) %key40, align 8, !tbaa !12
  %right42 = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 8
  %19 = load ptr addrspace(1), ptr addrspace(1) %right42, align 8, !tbaa !13
  %key43 = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 16
  %20 = load i64, ptr addrspace(1) %key43, align 8, !tbaa !12
  %right44 = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 8
  %21 = load ptr addrspace(1), ptr addrspace(1) %right44, align 8, !tbaa !13
  %call.i.i73 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #4
  %red1.i.i74 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i73, i64 24
  store i32 0, ptr addrspace(1) %red1.i.i74, align 8, !tbaa !6
  store ptr addrspace(1) %l, ptr addrspace(1) %call.i.i73, align 8, !tbaa !11
  %key3.i.i75 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i73, i64 16
  store i64 %key, ptr addrspace(1) %key3.i.i75, align 8, !tbaa !12
  %right4.i.i76 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i73, i64 8
  store ptr addrspace(1) %17, ptr addrspace(1) %right4.i.i76, align 8, !tbaa !13
  %call.i1.i77 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #4
  %red1.i2.i78 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i77, i64 24
  store i32 0, ptr addrspace(1) %red1.i2.i78, align 8, !tbaa !6
  store ptr addrspace(1) %19, ptr addrspace(1) %call.i1.i77, align 8, !tbaa !11
  %key3.i3.i79 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i77, i64 16
  store i64 %20, ptr addrspace(1) %key3.i3.i79, align 8, !tbaa !12
  %right4.i4.i80 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i77, i64 8
  store ptr addrspace(1) %21, ptr addrspace(1) %right4.i4.i80, align 8, !tbaa !13
  %call.i5.i81 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #4
  %red1.i6.i82 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5.i81, i64 24
  store i32 1, ptr addrspace(1) %red1.i6.i82, align 8, !tbaa !6
  store ptr addrspace(1) %call.i.i73, ptr addrspace(1) %call.i5.i81, align 8, !tbaa !11
  %key3.i7.i83 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5.i81, i64 16
  store i64 %18, ptr addrspace(1) %key3.i7.i83, align 8, !tbaa !12
  %right4.i8.i84 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5.i81, i64 8
  store ptr addrspace(1) %call.i1.i77, ptr addrspace(1) %right4.i8.i84, align 8, !tbaa !13
  br label %return

if.end46:                                         ; preds = %if.then32, %is_red.exit72
  %right47 = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 8
  %22 = load ptr addrspace(1), ptr addrspace(1) %right47, align 8, !tbaa !13
  %tobool.not.i85 = icmp eq ptr addrspace(1) %22, null
  br i1 %tobool.not.i85, label %if.end61, label %is_red.exit90

is_red.exit90:                                    ; preds = %if.end46
  %red.i87 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 24
  %23 = load i32, ptr addrspace(1) %red.i87, align 8, !tbaa !6
  %tobool1.i88.not = icmp eq i32 %23, 0
  br i1 %tobool1.i88.not, label %if.end61, label %if.then50

if.then50:                                        ; preds = %is_red.exit90
  %key52 = getelementptr inbounds nuw i8, ptr addrspace(1) %r, i64 16
  %24 = load i64, ptr addrspace(1) %key52, align 8, !tbaa !12
  %25 = load ptr addrspace(1), ptr addrspace(1) %22, align 8, !tbaa !11
  %key56 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 16
  %26 = load i64, ptr addrspace(1) %key56, align 8, !tbaa !12
  %right58 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  %27 = load ptr addrspace(1), ptr addrspace(1) %right58, align 8, !tbaa !13
  %call59 = tail call fastcc ptr addrspace(1) @rotated(ptr addrspace(1) noundef %l, i64 noundef %key, ptr addrspace(1) noundef %15, i64 noundef %24, ptr addrspace(1) noundef %25, i64 noundef %26, ptr addrspace(1) noundef %27) #3
  br label %return

if.end61:                                         ; preds = %if.end46, %land.lhs.true29, %entry, %is_red.exit90, %is_red.exit66
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #4
  %red1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i32 %red, ptr addrspace(1) %red1.i, align 8, !tbaa !6
  store ptr addrspace(1) %l, ptr addrspace(1) %call.i, align 8, !tbaa !11
  %key3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store i64 %key, ptr addrspace(1) %key3.i, align 8, !tbaa !12
  %right4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %r, ptr addrspace(1) %right4.i, align 8, !tbaa !13
  br label %return

return:                                           ; preds = %if.end61, %if.then50, %if.then36, %if.then16, %if.then4
  %retval.0 = phi ptr addrspace(1) [ %call.i, %if.end61 ], [ %call.i5.i81, %if.then36 ], [ %call59, %if.then50 ], [ %call.i5.i, %if.then4 ], [ %call.i5.i57, %if.then16 ]
  ret ptr addrspace(1) %retval.0
}

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @rotated(ptr addrspace(1) noundef %a, i64 noundef %x, ptr addrspace(1) noundef %b, i64 noundef %y, ptr addrspace(1) noundef %c, i64 noundef %z, ptr addrspace(1) noundef %d) unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #4
  %red1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i32 0, ptr addrspace(1) %red1.i, align 8, !tbaa !6
  store ptr addrspace(1) %a, ptr addrspace(1) %call.i, align 8, !tbaa !11
  %key3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store i64 %x, ptr addrspace(1) %key3.i, align 8, !tbaa !12
  %right4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %b, ptr addrspace(1) %right4.i, align 8, !tbaa !13
  %call.i1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #4
  %red1.i2 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1, i64 24
  store i32 0, ptr addrspace(1) %red1.i2, align 8, !tbaa !6
  store ptr addrspace(1) %c, ptr addrspace(1) %call.i1, align 8, !tbaa !11
  %key3.i3 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1, i64 16
  store i64 %z, ptr addrspace(1) %key3.i3, align 8, !tbaa !12
  %right4.i4 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1, i64 8
  store ptr addrspace(1) %d, ptr addrspace(1) %right4.i4, align 8, !tbaa !13
  %call.i5 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #4
  %red1.i6 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5, i64 24
  store i32 1, ptr addrspace(1) %red1.i6, align 8, !tbaa !6
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call.i5, align 8, !tbaa !11
  %key3.i7 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5, i64 16
  store i64 %y, ptr addrspace(1) %key3.i7, align 8, !tbaa !12
  %right4.i8 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5, i64 8
  store ptr addrspace(1) %call.i1, ptr addrspace(1) %right4.i8, align 8, !tbaa !13
  ret ptr addrspace(1) %call.i5
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nofree nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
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
!6 = !{!7, !3, i64 24}
!7 = !{!"Node", !8, i64 0, !8, i64 8, !10, i64 16, !3, i64 24}
!8 = !{!"p1 _ZTS4Node", !9, i64 0}
!9 = !{!"any pointer", !4, i64 0}
!10 = !{!"long", !4, i64 0}
!11 = !{!7, !8, i64 0}
!12 = !{!7, !10, i64 16}
!13 = !{!7, !8, i64 8}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.mustprogress"}
