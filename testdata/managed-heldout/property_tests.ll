; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.FunctionClass = type { ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.DomainClass = type { ptr, ptr }
%struct.ThunkClass = type { ptr }

@Total = internal constant %struct.FunctionClass { ptr @total_apply }, align 8
@Invoice = internal constant %struct.FunctionClass { ptr @invoice_apply }, align 8
@Nested = internal constant %struct.FunctionClass { ptr @nested_apply }, align 8
@Outliers = internal constant %struct.FunctionClass { ptr @outliers_apply }, align 8
@BoxedLong_class = internal constant %struct.ObjectClass { ptr @.str, ptr @boxed_long_hash, ptr @boxed_long_equals, ptr null }, align 8
@.str = private unnamed_addr constant [10 x i8] c"BoxedLong\00", align 1
@Lists_class = internal constant %struct.DomainClass { ptr @lists_generate, ptr @lists_shrink }, align 8
@Cons_class = internal constant %struct.ObjectClass { ptr @.str.1, ptr @cons_hash, ptr null, ptr null }, align 8
@.str.1 = private unnamed_addr constant [5 x i8] c"Cons\00", align 1
@ShrinkTail = internal constant %struct.ThunkClass { ptr @shrink_tail_force }, align 8
@WithHead = internal constant %struct.FunctionClass { ptr @with_head_apply }, align 8
@ShrinkHead = internal constant %struct.ThunkClass { ptr @shrink_head_force }, align 8
@MapRest_class = internal constant %struct.ThunkClass { ptr @map_rest_force }, align 8
@AppendRest_class = internal constant %struct.ThunkClass { ptr @append_rest_force }, align 8
@WithTail = internal constant %struct.FunctionClass { ptr @with_tail_apply }, align 8
@Numbers_class = internal constant %struct.DomainClass { ptr @numbers_generate, ptr @numbers_shrink }, align 8
@Approach_class = internal constant %struct.ThunkClass { ptr @approach_force }, align 8
@Identity = internal constant %struct.FunctionClass { ptr @identity_apply }, align 8
@Pairs_class = internal constant %struct.DomainClass { ptr @pairs_generate, ptr @pairs_shrink }, align 8
@Pair_class = internal constant %struct.ObjectClass { ptr @.str.2, ptr @pair_hash, ptr null, ptr null }, align 8
@.str.2 = private unnamed_addr constant [5 x i8] c"Pair\00", align 1
@WithSecond = internal constant %struct.FunctionClass { ptr @with_second_apply }, align 8
@ShrinkSecond = internal constant %struct.ThunkClass { ptr @shrink_second_force }, align 8
@WithFirst = internal constant %struct.FunctionClass { ptr @with_first_apply }, align 8
@Product = internal constant %struct.FunctionClass { ptr @product_apply }, align 8
@Exceeds = internal constant %struct.FunctionClass { ptr @exceeds_apply }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 24) #5
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i64 109, ptr addrspace(1) %call.i, align 8, !tbaa !6
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call, align 8, !tbaa !9
  %cmp58 = icmp sgt i64 %n, 0
  br i1 %cmp58, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %sw.epilog, %entry
  %trials = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  %0 = load i64, ptr addrspace(1) %trials, align 8, !tbaa !12
  tail call void @print_i64(i64 noundef %0) #5
  %shrinks = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  %1 = load i64, ptr addrspace(1) %shrinks, align 8, !tbaa !13
  tail call void @print_i64(i64 noundef %1) #5
  %digest = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 24
  %2 = load i64, ptr addrspace(1) %digest, align 8, !tbaa !14
  tail call void @print_i64(i64 noundef %2) #5
  ret void

for.body:                                         ; preds = %entry, %sw.epilog
  %i.059 = phi i64 [ %inc, %sw.epilog ], [ 0, %entry ]
  %3 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !9
  %4 = load i64, ptr addrspace(1) %3, align 8, !tbaa !6
  %mul.i.i = mul i64 %4, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  store i64 %add.i.i, ptr addrspace(1) %3, align 8, !tbaa !6
  %shr.i = lshr i64 %add.i.i, 32
  %mul.i = mul nuw nsw i64 %shr.i, 100
  %shr3.i = lshr i64 %mul.i, 32
  %rem = and i64 %i.059, 3
  %call.i14 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i14, i64 16
  store ptr @Numbers_class, ptr addrspace(1) %class.i, align 8, !tbaa !15
  %bound1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i14, i64 24
  switch i64 %rem, label %default.unreachable [
    i64 0, label %sw.bb
    i64 1, label %sw.bb7
    i64 2, label %sw.bb14
    i64 3, label %sw.default
  ]

sw.bb:                                            ; preds = %for.body
  store i32 200, ptr addrspace(1) %bound1.i, align 8, !tbaa !18
  %call.i15 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i16 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15, i64 16
  store ptr @Lists_class, ptr addrspace(1) %class.i16, align 8, !tbaa !15
  store ptr addrspace(1) %call.i14, ptr addrspace(1) %call.i15, align 8, !tbaa !21
  %bound2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15, i64 24
  store i32 14, ptr addrspace(1) %bound2.i, align 8, !tbaa !23
  %call.i17 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i17, i64 8
  store ptr @Total, ptr addrspace(1) %class1.i, align 8, !tbaa !24
  store ptr addrspace(1) null, ptr addrspace(1) %call.i17, align 8, !tbaa !27
  %add = add nuw nsw i64 %shr3.i, 900
  tail call fastcc void @check(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call.i15, ptr addrspace(1) noundef %call.i17, i64 noundef %add) #6
  br label %sw.epilog

sw.bb7:                                           ; preds = %for.body
  store i32 10, ptr addrspace(1) %bound1.i, align 8, !tbaa !18
  %call.i21 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i22 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i21, i64 16
  store ptr @Numbers_class, ptr addrspace(1) %class.i22, align 8, !tbaa !15
  %bound1.i23 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i21, i64 24
  store i32 100, ptr addrspace(1) %bound1.i23, align 8, !tbaa !18
  %call.i24 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i25 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i24, i64 16
  store ptr @Pairs_class, ptr addrspace(1) %class.i25, align 8, !tbaa !15
  store ptr addrspace(1) %call.i14, ptr addrspace(1) %call.i24, align 8, !tbaa !31
  %second2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i24, i64 8
  store ptr addrspace(1) %call.i21, ptr addrspace(1) %second2.i, align 8, !tbaa !33
  %call.i26 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i27 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i26, i64 16
  store ptr @Lists_class, ptr addrspace(1) %class.i27, align 8, !tbaa !15
  store ptr addrspace(1) %call.i24, ptr addrspace(1) %call.i26, align 8, !tbaa !21
  %bound2.i28 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i26, i64 24
  store i32 10, ptr addrspace(1) %bound2.i28, align 8, !tbaa !23
  %call.i29 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %class1.i30 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i29, i64 8
  store ptr @Invoice, ptr addrspace(1) %class1.i30, align 8, !tbaa !24
  store ptr addrspace(1) null, ptr addrspace(1) %call.i29, align 8, !tbaa !27
  %add13 = add nuw nsw i64 %shr3.i, 2000
  tail call fastcc void @check(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call.i26, ptr addrspace(1) noundef %call.i29, i64 noundef %add13) #6
  br label %sw.epilog

sw.bb14:                                          ; preds = %for.body
  store i32 50, ptr addrspace(1) %bound1.i, align 8, !tbaa !18
  %call.i34 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i35 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i34, i64 16
  store ptr @Lists_class, ptr addrspace(1) %class.i35, align 8, !tbaa !15
  store ptr addrspace(1) %call.i14, ptr addrspace(1) %call.i34, align 8, !tbaa !21
  %bound2.i36 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i34, i64 24
  store i32 6, ptr addrspace(1) %bound2.i36, align 8, !tbaa !23
  %call.i37 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i38 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i37, i64 16
  store ptr @Lists_class, ptr addrspace(1) %class.i38, align 8, !tbaa !15
  store ptr addrspace(1) %call.i34, ptr addrspace(1) %call.i37, align 8, !tbaa !21
  %bound2.i39 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i37, i64 24
  store i32 6, ptr addrspace(1) %bound2.i39, align 8, !tbaa !23
  %call.i40 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %class1.i41 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i40, i64 8
  store ptr @Nested, ptr addrspace(1) %class1.i41, align 8, !tbaa !24
  store ptr addrspace(1) null, ptr addrspace(1) %call.i40, align 8, !tbaa !27
  %add19 = add nuw nsw i64 %shr3.i, 250
  tail call fastcc void @check(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call.i37, ptr addrspace(1) noundef %call.i40, i64 noundef %add19) #6
  br label %sw.epilog

default.unreachable:                              ; preds = %for.body
  unreachable

sw.default:                                       ; preds = %for.body
  store i32 500, ptr addrspace(1) %bound1.i, align 8, !tbaa !18
  %call.i45 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i46 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i45, i64 16
  store ptr @Numbers_class, ptr addrspace(1) %class.i46, align 8, !tbaa !15
  %bound1.i47 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i45, i64 24
  store i32 300, ptr addrspace(1) %bound1.i47, align 8, !tbaa !18
  %call.i48 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i49 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i48, i64 16
  store ptr @Lists_class, ptr addrspace(1) %class.i49, align 8, !tbaa !15
  store ptr addrspace(1) %call.i45, ptr addrspace(1) %call.i48, align 8, !tbaa !21
  %bound2.i50 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i48, i64 24
  store i32 12, ptr addrspace(1) %bound2.i50, align 8, !tbaa !23
  %call.i51 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i52 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i51, i64 16
  store ptr @Pairs_class, ptr addrspace(1) %class.i52, align 8, !tbaa !15
  store ptr addrspace(1) %call.i14, ptr addrspace(1) %call.i51, align 8, !tbaa !31
  %second2.i53 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i51, i64 8
  store ptr addrspace(1) %call.i48, ptr addrspace(1) %second2.i53, align 8, !tbaa !33
  %call.i54 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %class1.i55 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i54, i64 8
  store ptr @Outliers, ptr addrspace(1) %class1.i55, align 8, !tbaa !24
  store ptr addrspace(1) null, ptr addrspace(1) %call.i54, align 8, !tbaa !27
  %rem255657 = and i64 %shr3.i, 3
  %add26 = or disjoint i64 %rem255657, 4
  tail call fastcc void @check(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call.i51, ptr addrspace(1) noundef %call.i54, i64 noundef %add26) #6
  br label %sw.epilog

sw.epilog:                                        ; preds = %sw.default, %sw.bb14, %sw.bb7, %sw.bb
  %inc = add nuw nsw i64 %i.059, 1
  %exitcond.not = icmp eq i64 %inc, %n
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !34
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define internal fastcc void @check(ptr addrspace(1) noundef captures(none) %runner, ptr addrspace(1) noundef %domain, ptr addrspace(1) noundef %measure, i64 noundef range(i64 -2147483398, 2147485648) %limit) unnamed_addr #0 gc "statepoint-example" {
entry:
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %domain, i64 16
  %trials.i = getelementptr inbounds nuw i8, ptr addrspace(1) %runner, i64 8
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %measure, i64 8
  br label %do.body

do.body:                                          ; preds = %refutes.exit, %entry
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !15
  %1 = load ptr, ptr %0, align 8, !tbaa !36
  %2 = load ptr addrspace(1), ptr addrspace(1) %runner, align 8, !tbaa !9
  %call = tail call ptr addrspace(1) %1(ptr addrspace(1) noundef %domain, ptr addrspace(1) noundef %2) #5
  %3 = load i64, ptr addrspace(1) %trials.i, align 8, !tbaa !12
  %inc.i = add i64 %3, 1
  store i64 %inc.i, ptr addrspace(1) %trials.i, align 8, !tbaa !12
  %4 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !24
  %5 = load ptr, ptr %4, align 8, !tbaa !38
  %call.i = tail call ptr addrspace(1) %5(ptr addrspace(1) noundef %measure, ptr addrspace(1) noundef %call) #5
  %tobool.not.i.i = icmp eq ptr addrspace(1) %call.i, null
  br i1 %tobool.not.i.i, label %refutes.exit, label %land.lhs.true.i.i

land.lhs.true.i.i:                                ; preds = %do.body
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  %6 = load ptr, ptr addrspace(1) %class.i.i, align 8, !tbaa !40
  %cmp.not.i.i = icmp eq ptr %6, @BoxedLong_class
  br i1 %cmp.not.i.i, label %refutes.exit, label %if.then.i.i

if.then.i.i:                                      ; preds = %land.lhs.true.i.i
  tail call void @llvm.trap()
  unreachable

refutes.exit:                                     ; preds = %do.body, %land.lhs.true.i.i
  %value.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  %7 = load i64, ptr addrspace(1) %value.i.i, align 8, !tbaa !43
  %cmp.i.not = icmp slt i64 %7, %limit
  br i1 %cmp.i.not, label %do.body, label %do.end, !llvm.loop !45

do.end:                                           ; preds = %refutes.exit
  %8 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !15
  %shrink = getelementptr inbounds nuw i8, ptr %8, i64 8
  %9 = load ptr, ptr %shrink, align 8, !tbaa !46
  %call5 = tail call ptr addrspace(1) %9(ptr addrspace(1) noundef %domain, ptr addrspace(1) noundef %call) #5
  %tobool.not41 = icmp eq ptr addrspace(1) %call5, null
  br i1 %tobool.not41, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %do.end
  %shrinks = getelementptr inbounds nuw i8, ptr addrspace(1) %runner, i64 16
  br label %for.body

for.cond.cleanup:                                 ; preds = %if.end, %do.end
  %value.0.lcssa = phi ptr addrspace(1) [ %call, %do.end ], [ %value.1, %if.end ]
  %digest = getelementptr inbounds nuw i8, ptr addrspace(1) %runner, i64 24
  %10 = load i64, ptr addrspace(1) %digest, align 8, !tbaa !14
  %tobool.not.i = icmp eq ptr addrspace(1) %value.0.lcssa, null
  br i1 %tobool.not.i, label %hash_of.exit, label %cond.true.i

cond.true.i:                                      ; preds = %for.cond.cleanup
  %class.i19 = getelementptr inbounds nuw i8, ptr addrspace(1) %value.0.lcssa, i64 16
  %11 = load ptr, ptr addrspace(1) %class.i19, align 8, !tbaa !40
  %hash.i = getelementptr inbounds nuw i8, ptr %11, i64 8
  %12 = load ptr, ptr %hash.i, align 8, !tbaa !47
  %call.i20 = tail call i32 %12(ptr addrspace(1) noundef nonnull %value.0.lcssa) #5
  %13 = sext i32 %call.i20 to i64
  br label %hash_of.exit

hash_of.exit:                                     ; preds = %for.cond.cleanup, %cond.true.i
  %cond.i = phi i64 [ %13, %cond.true.i ], [ 0, %for.cond.cleanup ]
  %mul = mul i64 %10, 31
  %add = add i64 %cond.i, %mul
  store i64 %add, ptr addrspace(1) %digest, align 8, !tbaa !14
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %if.end
  %value.043 = phi ptr addrspace(1) [ %call, %for.body.lr.ph ], [ %value.1, %if.end ]
  %simpler.042 = phi ptr addrspace(1) [ %call5, %for.body.lr.ph ], [ %simpler.1, %if.end ]
  %14 = load ptr addrspace(1), ptr addrspace(1) %simpler.042, align 8, !tbaa !50
  %15 = load i64, ptr addrspace(1) %trials.i, align 8, !tbaa !12
  %inc.i22 = add i64 %15, 1
  store i64 %inc.i22, ptr addrspace(1) %trials.i, align 8, !tbaa !12
  %16 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !24
  %17 = load ptr, ptr %16, align 8, !tbaa !38
  %call.i24 = tail call ptr addrspace(1) %17(ptr addrspace(1) noundef %measure, ptr addrspace(1) noundef %14) #5
  %tobool.not.i.i25 = icmp eq ptr addrspace(1) %call.i24, null
  br i1 %tobool.not.i.i25, label %refutes.exit32, label %land.lhs.true.i.i26

land.lhs.true.i.i26:                              ; preds = %for.body
  %class.i.i27 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i24, i64 16
  %18 = load ptr, ptr addrspace(1) %class.i.i27, align 8, !tbaa !40
  %cmp.not.i.i28 = icmp eq ptr %18, @BoxedLong_class
  br i1 %cmp.not.i.i28, label %refutes.exit32, label %if.then.i.i29

if.then.i.i29:                                    ; preds = %land.lhs.true.i.i26
  tail call void @llvm.trap()
  unreachable

refutes.exit32:                                   ; preds = %for.body, %land.lhs.true.i.i26
  %value.i.i30 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i24, i64 24
  %19 = load i64, ptr addrspace(1) %value.i.i30, align 8, !tbaa !43
  %cmp.i31.not = icmp slt i64 %19, %limit
  br i1 %cmp.i31.not, label %if.else, label %if.then

if.then:                                          ; preds = %refutes.exit32
  %20 = load ptr addrspace(1), ptr addrspace(1) %simpler.042, align 8, !tbaa !50
  %21 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !15
  %shrink11 = getelementptr inbounds nuw i8, ptr %21, i64 8
  %22 = load ptr, ptr %shrink11, align 8, !tbaa !46
  %call12 = tail call ptr addrspace(1) %22(ptr addrspace(1) noundef %domain, ptr addrspace(1) noundef %20) #5
  %23 = load i64, ptr addrspace(1) %shrinks, align 8, !tbaa !13
  %inc = add i64 %23, 1
  store i64 %inc, ptr addrspace(1) %shrinks, align 8, !tbaa !13
  br label %if.end

if.else:                                          ; preds = %refutes.exit32
  %pending.i = getelementptr inbounds nuw i8, ptr addrspace(1) %simpler.042, i64 8
  %24 = load ptr addrspace(1), ptr addrspace(1) %pending.i, align 8, !tbaa !54
  %tobool.not.i33 = icmp eq ptr addrspace(1) %24, null
  br i1 %tobool.not.i33, label %entry.if.end_crit_edge.i, label %if.then.i

entry.if.end_crit_edge.i:                         ; preds = %if.else
  %tail3.phi.trans.insert.i = getelementptr inbounds nuw i8, ptr addrspace(1) %simpler.042, i64 16
  %.pre.i = load ptr addrspace(1), ptr addrspace(1) %tail3.phi.trans.insert.i, align 8, !tbaa !55
  br label %if.end

if.then.i:                                        ; preds = %if.else
  %class.i34 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 16
  %25 = load ptr, ptr addrspace(1) %class.i34, align 8, !tbaa !56
  %26 = load ptr, ptr %25, align 8, !tbaa !59
  %call.i35 = tail call ptr addrspace(1) %26(ptr addrspace(1) noundef nonnull %24) #5
  %tail.i = getelementptr inbounds nuw i8, ptr addrspace(1) %simpler.042, i64 16
  store ptr addrspace(1) %call.i35, ptr addrspace(1) %tail.i, align 8, !tbaa !55
  store ptr addrspace(1) null, ptr addrspace(1) %pending.i, align 8, !tbaa !54
  br label %if.end

if.end:                                           ; preds = %if.then.i, %entry.if.end_crit_edge.i, %if.then
  %simpler.1 = phi ptr addrspace(1) [ %call12, %if.then ], [ %.pre.i, %entry.if.end_crit_edge.i ], [ %call.i35, %if.then.i ]
  %value.1 = phi ptr addrspace(1) [ %20, %if.then ], [ %value.043, %entry.if.end_crit_edge.i ], [ %value.043, %if.then.i ]
  %tobool.not = icmp eq ptr addrspace(1) %simpler.1, null
  br i1 %tobool.not, label %for.cond.cleanup, label %for.body, !llvm.loop !61
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i32 @boxed_long_hash(ptr addrspace(1) noundef readonly captures(none) %self) #2 gc "statepoint-example" {
entry:
  %value1 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load i64, ptr addrspace(1) %value1, align 8, !tbaa !43
  %shr = lshr i64 %0, 32
  %xor = xor i64 %shr, %0
  %conv = trunc i64 %xor to i32
  ret i32 %conv
}

; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal zeroext i1 @boxed_long_equals(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %other) #2 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %other, null
  br i1 %tobool.not, label %land.end4, label %land.rhs

land.rhs:                                         ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 16
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !40
  %cmp = icmp eq ptr %0, @BoxedLong_class
  br i1 %cmp, label %unbox.exit, label %land.end4

unbox.exit:                                       ; preds = %land.rhs
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 24
  %1 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !43
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %2 = load i64, ptr addrspace(1) %value, align 8, !tbaa !43
  %cmp3 = icmp eq i64 %1, %2
  br label %land.end4

land.end4:                                        ; preds = %entry, %unbox.exit, %land.rhs
  %3 = phi i1 [ false, %land.rhs ], [ %cmp3, %unbox.exit ], [ false, %entry ]
  ret i1 %3
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #3

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @lists_generate(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %bound = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load i32, ptr addrspace(1) %bound, align 8, !tbaa !23
  %1 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i = mul i64 %1, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  store i64 %add.i.i, ptr addrspace(1) %random, align 8, !tbaa !6
  %shr.i = lshr i64 %add.i.i, 32
  %conv.i = sext i32 %0 to i64
  %mul.i = mul nsw i64 %shr.i, %conv.i
  %shr3.i = lshr i64 %mul.i, 32
  %conv4.i = trunc nuw i64 %shr3.i to i32
  %cmp6 = icmp sgt i32 %conv4.i, 0
  br i1 %cmp6, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %list.0.lcssa = phi ptr addrspace(1) [ null, %entry ], [ %call.i, %for.body ]
  ret ptr addrspace(1) %list.0.lcssa

for.body:                                         ; preds = %entry, %for.body
  %list.08 = phi ptr addrspace(1) [ %call.i, %for.body ], [ null, %entry ]
  %count.07 = phi i32 [ %dec, %for.body ], [ %conv4.i, %entry ]
  %2 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !21
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 16
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !15
  %4 = load ptr, ptr %3, align 8, !tbaa !36
  %call1 = tail call ptr addrspace(1) %4(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %random) #5
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Cons_class, ptr addrspace(1) %class.i, align 8, !tbaa !40
  store ptr addrspace(1) %call1, ptr addrspace(1) %call.i, align 8, !tbaa !62
  %tail2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %list.08, ptr addrspace(1) %tail2.i, align 8, !tbaa !65
  %dec = add nsw i32 %count.07, -1
  %cmp = icmp samesign ugt i32 %count.07, 1
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !66
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @lists_shrink(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %value, null
  br i1 %tobool.not, label %cond.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %value, i64 16
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !40
  %cmp.not = icmp eq ptr %0, @Cons_class
  br i1 %cmp.not, label %cond.true, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

cond.true:                                        ; preds = %land.lhs.true
  %tail = getelementptr inbounds nuw i8, ptr addrspace(1) %value, i64 8
  %1 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !65
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @ShrinkTail, ptr addrspace(1) %class1.i, align 8, !tbaa !56
  store ptr addrspace(1) %self, ptr addrspace(1) %call.i, align 8, !tbaa !67
  %value3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %value, ptr addrspace(1) %value3.i, align 8, !tbaa !69
  %call.i5 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #5
  store ptr addrspace(1) %1, ptr addrspace(1) %call.i5, align 8, !tbaa !50
  %pending2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5, i64 8
  store ptr addrspace(1) %call.i, ptr addrspace(1) %pending2.i, align 8, !tbaa !54
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.true
  %cond = phi ptr addrspace(1) [ %call.i5, %cond.true ], [ null, %entry ]
  ret ptr addrspace(1) %cond
}

; Function Attrs: nounwind uwtable
define internal i32 @cons_hash(ptr addrspace(1) noundef readonly captures(address_is_null) %self) #0 gc "statepoint-example" {
entry:
  %tobool.not4 = icmp eq ptr addrspace(1) %self, null
  br i1 %tobool.not4, label %for.cond.cleanup, label %for.body

for.cond.cleanup:                                 ; preds = %hash_of.exit, %entry
  %hash.0.lcssa = phi i32 [ 1, %entry ], [ %add, %hash_of.exit ]
  ret i32 %hash.0.lcssa

for.body:                                         ; preds = %entry, %hash_of.exit
  %cell.06 = phi ptr addrspace(1) [ %3, %hash_of.exit ], [ %self, %entry ]
  %hash.05 = phi i32 [ %add, %hash_of.exit ], [ 1, %entry ]
  %mul = mul i32 %hash.05, 31
  %0 = load ptr addrspace(1), ptr addrspace(1) %cell.06, align 8, !tbaa !62
  %tobool.not.i = icmp eq ptr addrspace(1) %0, null
  br i1 %tobool.not.i, label %hash_of.exit, label %cond.true.i

cond.true.i:                                      ; preds = %for.body
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !40
  %hash.i = getelementptr inbounds nuw i8, ptr %1, i64 8
  %2 = load ptr, ptr %hash.i, align 8, !tbaa !47
  %call.i = tail call i32 %2(ptr addrspace(1) noundef nonnull %0) #5
  br label %hash_of.exit

hash_of.exit:                                     ; preds = %for.body, %cond.true.i
  %cond.i = phi i32 [ %call.i, %cond.true.i ], [ 0, %for.body ]
  %add = add i32 %cond.i, %mul
  %tail = getelementptr inbounds nuw i8, ptr addrspace(1) %cell.06, i64 8
  %3 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !65
  %tobool.not = icmp eq ptr addrspace(1) %3, null
  br i1 %tobool.not, label %for.cond.cleanup, label %for.body, !llvm.loop !70
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @shrink_tail_force(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !67
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %1 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !69
  %tail = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !65
  %tobool.not.i = icmp eq ptr addrspace(1) %2, null
  br i1 %tobool.not.i, label %lists_shrink.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %entry
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 16
  %3 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !40
  %cmp.not.i = icmp eq ptr %3, @Cons_class
  br i1 %cmp.not.i, label %cond.true.i, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

cond.true.i:                                      ; preds = %land.lhs.true.i
  %tail.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %4 = load ptr addrspace(1), ptr addrspace(1) %tail.i, align 8, !tbaa !65
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store ptr @ShrinkTail, ptr addrspace(1) %class1.i.i, align 8, !tbaa !56
  store ptr addrspace(1) %0, ptr addrspace(1) %call.i.i, align 8, !tbaa !67
  %value3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store ptr addrspace(1) %2, ptr addrspace(1) %value3.i.i, align 8, !tbaa !69
  %call.i5.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #5
  store ptr addrspace(1) %4, ptr addrspace(1) %call.i5.i, align 8, !tbaa !50
  %pending2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5.i, i64 8
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %pending2.i.i, align 8, !tbaa !54
  br label %lists_shrink.exit

lists_shrink.exit:                                ; preds = %entry, %cond.true.i
  %cond.i = phi ptr addrspace(1) [ %call.i5.i, %cond.true.i ], [ null, %entry ]
  %5 = load ptr addrspace(1), ptr addrspace(1) %1, align 8, !tbaa !62
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @WithHead, ptr addrspace(1) %class1.i, align 8, !tbaa !24
  store ptr addrspace(1) %5, ptr addrspace(1) %call.i, align 8, !tbaa !27
  %tobool.not.i5 = icmp eq ptr addrspace(1) %cond.i, null
  br i1 %tobool.not.i5, label %map.exit, label %if.end.i

if.end.i:                                         ; preds = %lists_shrink.exit
  %call.i6 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i7 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i6, i64 16
  store ptr @MapRest_class, ptr addrspace(1) %class.i7, align 8, !tbaa !56
  store ptr addrspace(1) %cond.i, ptr addrspace(1) %call.i6, align 8, !tbaa !71
  %function2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i6, i64 8
  store ptr addrspace(1) %call.i, ptr addrspace(1) %function2.i, align 8, !tbaa !73
  %6 = load ptr, ptr addrspace(1) %class1.i, align 8, !tbaa !24
  %7 = load ptr, ptr %6, align 8, !tbaa !38
  %8 = load ptr addrspace(1), ptr addrspace(1) %cond.i, align 8, !tbaa !50
  %call5.i = tail call ptr addrspace(1) %7(ptr addrspace(1) noundef %call.i, ptr addrspace(1) noundef %8) #5
  %call.i.i8 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #5
  store ptr addrspace(1) %call5.i, ptr addrspace(1) %call.i.i8, align 8, !tbaa !50
  %pending2.i.i9 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i8, i64 8
  store ptr addrspace(1) %call.i6, ptr addrspace(1) %pending2.i.i9, align 8, !tbaa !54
  br label %map.exit

map.exit:                                         ; preds = %lists_shrink.exit, %if.end.i
  %retval.0.i = phi ptr addrspace(1) [ %call.i.i8, %if.end.i ], [ null, %lists_shrink.exit ]
  %call.i10 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i11 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i10, i64 16
  store ptr @ShrinkHead, ptr addrspace(1) %class1.i11, align 8, !tbaa !56
  store ptr addrspace(1) %0, ptr addrspace(1) %call.i10, align 8, !tbaa !67
  %value3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i10, i64 8
  store ptr addrspace(1) %1, ptr addrspace(1) %value3.i, align 8, !tbaa !69
  %tobool.not.i12 = icmp eq ptr addrspace(1) %retval.0.i, null
  br i1 %tobool.not.i12, label %if.then.i17, label %if.end.i13

if.then.i17:                                      ; preds = %map.exit
  %9 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !21
  %class.i20 = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 16
  %10 = load ptr, ptr addrspace(1) %class.i20, align 8, !tbaa !15
  %shrink.i = getelementptr inbounds nuw i8, ptr %10, i64 8
  %11 = load ptr, ptr %shrink.i, align 8, !tbaa !46
  %12 = load ptr addrspace(1), ptr addrspace(1) %1, align 8, !tbaa !62
  %call.i21 = tail call ptr addrspace(1) %11(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %12) #5
  %13 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !65
  %call.i.i23 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %class1.i.i24 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i23, i64 8
  store ptr @WithTail, ptr addrspace(1) %class1.i.i24, align 8, !tbaa !24
  store ptr addrspace(1) %13, ptr addrspace(1) %call.i.i23, align 8, !tbaa !27
  %tobool.not.i.i = icmp eq ptr addrspace(1) %call.i21, null
  br i1 %tobool.not.i.i, label %append.exit, label %if.end.i.i

if.end.i.i:                                       ; preds = %if.then.i17
  %call.i4.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i4.i, i64 16
  store ptr @MapRest_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !56
  store ptr addrspace(1) %call.i21, ptr addrspace(1) %call.i4.i, align 8, !tbaa !71
  %function2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i4.i, i64 8
  store ptr addrspace(1) %call.i.i23, ptr addrspace(1) %function2.i.i, align 8, !tbaa !73
  %14 = load ptr, ptr addrspace(1) %class1.i.i24, align 8, !tbaa !24
  %15 = load ptr, ptr %14, align 8, !tbaa !38
  %16 = load ptr addrspace(1), ptr addrspace(1) %call.i21, align 8, !tbaa !50
  %call5.i.i = tail call ptr addrspace(1) %15(ptr addrspace(1) noundef %call.i.i23, ptr addrspace(1) noundef %16) #5
  br label %append.exit.sink.split

if.end.i13:                                       ; preds = %map.exit
  %call1.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 16
  store ptr @AppendRest_class, ptr addrspace(1) %class2.i, align 8, !tbaa !56
  store ptr addrspace(1) %retval.0.i, ptr addrspace(1) %call1.i, align 8, !tbaa !74
  %after5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 8
  store ptr addrspace(1) %call.i10, ptr addrspace(1) %after5.i, align 8, !tbaa !76
  %17 = load ptr addrspace(1), ptr addrspace(1) %retval.0.i, align 8, !tbaa !50
  br label %append.exit.sink.split

append.exit.sink.split:                           ; preds = %if.end.i13, %if.end.i.i
  %call5.i.i.sink = phi ptr addrspace(1) [ %call5.i.i, %if.end.i.i ], [ %17, %if.end.i13 ]
  %call.i4.i.sink = phi ptr addrspace(1) [ %call.i4.i, %if.end.i.i ], [ %call1.i, %if.end.i13 ]
  %call.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #5
  store ptr addrspace(1) %call5.i.i.sink, ptr addrspace(1) %call.i.i.i, align 8, !tbaa !50
  %pending2.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  store ptr addrspace(1) %call.i4.i.sink, ptr addrspace(1) %pending2.i.i.i, align 8, !tbaa !54
  br label %append.exit

append.exit:                                      ; preds = %append.exit.sink.split, %if.then.i17
  %retval.0.i16 = phi ptr addrspace(1) [ null, %if.then.i17 ], [ %call.i.i.i, %append.exit.sink.split ]
  ret ptr addrspace(1) %retval.0.i16
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @map_rest_force(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !71
  %pending.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load ptr addrspace(1), ptr addrspace(1) %pending.i, align 8, !tbaa !54
  %tobool.not.i = icmp eq ptr addrspace(1) %1, null
  br i1 %tobool.not.i, label %entry.if.end_crit_edge.i, label %if.then.i

entry.if.end_crit_edge.i:                         ; preds = %entry
  %tail3.phi.trans.insert.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %.pre.i = load ptr addrspace(1), ptr addrspace(1) %tail3.phi.trans.insert.i, align 8, !tbaa !55
  br label %rest.exit

if.then.i:                                        ; preds = %entry
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 16
  %2 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !56
  %3 = load ptr, ptr %2, align 8, !tbaa !59
  %call.i = tail call ptr addrspace(1) %3(ptr addrspace(1) noundef nonnull %1) #5
  %tail.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  store ptr addrspace(1) %call.i, ptr addrspace(1) %tail.i, align 8, !tbaa !55
  store ptr addrspace(1) null, ptr addrspace(1) %pending.i, align 8, !tbaa !54
  br label %rest.exit

rest.exit:                                        ; preds = %entry.if.end_crit_edge.i, %if.then.i
  %4 = phi ptr addrspace(1) [ %.pre.i, %entry.if.end_crit_edge.i ], [ %call.i, %if.then.i ]
  %tobool.not.i2 = icmp eq ptr addrspace(1) %4, null
  br i1 %tobool.not.i2, label %map.exit, label %if.end.i

if.end.i:                                         ; preds = %rest.exit
  %function = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %5 = load ptr addrspace(1), ptr addrspace(1) %function, align 8, !tbaa !73
  %call.i3 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i4 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i3, i64 16
  store ptr @MapRest_class, ptr addrspace(1) %class.i4, align 8, !tbaa !56
  store ptr addrspace(1) %4, ptr addrspace(1) %call.i3, align 8, !tbaa !71
  %function2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i3, i64 8
  store ptr addrspace(1) %5, ptr addrspace(1) %function2.i, align 8, !tbaa !73
  %class4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %6 = load ptr, ptr addrspace(1) %class4.i, align 8, !tbaa !24
  %7 = load ptr, ptr %6, align 8, !tbaa !38
  %8 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !50
  %call5.i = tail call ptr addrspace(1) %7(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %8) #5
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #5
  store ptr addrspace(1) %call5.i, ptr addrspace(1) %call.i.i, align 8, !tbaa !50
  %pending2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store ptr addrspace(1) %call.i3, ptr addrspace(1) %pending2.i.i, align 8, !tbaa !54
  br label %map.exit

map.exit:                                         ; preds = %rest.exit, %if.end.i
  %retval.0.i = phi ptr addrspace(1) [ %call.i.i, %if.end.i ], [ null, %rest.exit ]
  ret ptr addrspace(1) %retval.0.i
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @with_head_apply(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %tail) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !27
  %tobool.not = icmp eq ptr addrspace(1) %tail, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %tail, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !40
  %cmp.not = icmp eq ptr %1, @Cons_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Cons_class, ptr addrspace(1) %class.i, align 8, !tbaa !40
  store ptr addrspace(1) %0, ptr addrspace(1) %call.i, align 8, !tbaa !62
  %tail2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %tail, ptr addrspace(1) %tail2.i, align 8, !tbaa !65
  ret ptr addrspace(1) %call.i
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @append_rest_force(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !74
  %pending.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load ptr addrspace(1), ptr addrspace(1) %pending.i, align 8, !tbaa !54
  %tobool.not.i = icmp eq ptr addrspace(1) %1, null
  br i1 %tobool.not.i, label %entry.if.end_crit_edge.i, label %if.then.i

entry.if.end_crit_edge.i:                         ; preds = %entry
  %tail3.phi.trans.insert.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %.pre.i = load ptr addrspace(1), ptr addrspace(1) %tail3.phi.trans.insert.i, align 8, !tbaa !55
  br label %rest.exit

if.then.i:                                        ; preds = %entry
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 16
  %2 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !56
  %3 = load ptr, ptr %2, align 8, !tbaa !59
  %call.i = tail call ptr addrspace(1) %3(ptr addrspace(1) noundef nonnull %1) #5
  %tail.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  store ptr addrspace(1) %call.i, ptr addrspace(1) %tail.i, align 8, !tbaa !55
  store ptr addrspace(1) null, ptr addrspace(1) %pending.i, align 8, !tbaa !54
  br label %rest.exit

rest.exit:                                        ; preds = %entry.if.end_crit_edge.i, %if.then.i
  %4 = phi ptr addrspace(1) [ %.pre.i, %entry.if.end_crit_edge.i ], [ %call.i, %if.then.i ]
  %after = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %5 = load ptr addrspace(1), ptr addrspace(1) %after, align 8, !tbaa !76
  %tobool.not.i2 = icmp eq ptr addrspace(1) %4, null
  br i1 %tobool.not.i2, label %if.then.i3, label %if.end.i

if.then.i3:                                       ; preds = %rest.exit
  %class.i4 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 16
  %6 = load ptr, ptr addrspace(1) %class.i4, align 8, !tbaa !56
  %7 = load ptr, ptr %6, align 8, !tbaa !59
  %call.i5 = tail call ptr addrspace(1) %7(ptr addrspace(1) noundef %5) #5
  br label %append.exit

if.end.i:                                         ; preds = %rest.exit
  %call1.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 16
  store ptr @AppendRest_class, ptr addrspace(1) %class2.i, align 8, !tbaa !56
  store ptr addrspace(1) %4, ptr addrspace(1) %call1.i, align 8, !tbaa !74
  %after5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 8
  store ptr addrspace(1) %5, ptr addrspace(1) %after5.i, align 8, !tbaa !76
  %8 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !50
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #5
  store ptr addrspace(1) %8, ptr addrspace(1) %call.i.i, align 8, !tbaa !50
  %pending2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store ptr addrspace(1) %call1.i, ptr addrspace(1) %pending2.i.i, align 8, !tbaa !54
  br label %append.exit

append.exit:                                      ; preds = %if.then.i3, %if.end.i
  %retval.0.i = phi ptr addrspace(1) [ %call.i.i, %if.end.i ], [ %call.i5, %if.then.i3 ]
  ret ptr addrspace(1) %retval.0.i
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @shrink_head_force(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !67
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %1 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !69
  %2 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !21
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 16
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !15
  %shrink = getelementptr inbounds nuw i8, ptr %3, i64 8
  %4 = load ptr, ptr %shrink, align 8, !tbaa !46
  %5 = load ptr addrspace(1), ptr addrspace(1) %1, align 8, !tbaa !62
  %call = tail call ptr addrspace(1) %4(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %5) #5
  %tail = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %6 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !65
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @WithTail, ptr addrspace(1) %class1.i, align 8, !tbaa !24
  store ptr addrspace(1) %6, ptr addrspace(1) %call.i, align 8, !tbaa !27
  %tobool.not.i = icmp eq ptr addrspace(1) %call, null
  br i1 %tobool.not.i, label %map.exit, label %if.end.i

if.end.i:                                         ; preds = %entry
  %call.i4 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i4, i64 16
  store ptr @MapRest_class, ptr addrspace(1) %class.i, align 8, !tbaa !56
  store ptr addrspace(1) %call, ptr addrspace(1) %call.i4, align 8, !tbaa !71
  %function2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i4, i64 8
  store ptr addrspace(1) %call.i, ptr addrspace(1) %function2.i, align 8, !tbaa !73
  %7 = load ptr, ptr addrspace(1) %class1.i, align 8, !tbaa !24
  %8 = load ptr, ptr %7, align 8, !tbaa !38
  %9 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !50
  %call5.i = tail call ptr addrspace(1) %8(ptr addrspace(1) noundef %call.i, ptr addrspace(1) noundef %9) #5
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #5
  store ptr addrspace(1) %call5.i, ptr addrspace(1) %call.i.i, align 8, !tbaa !50
  %pending2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store ptr addrspace(1) %call.i4, ptr addrspace(1) %pending2.i.i, align 8, !tbaa !54
  br label %map.exit

map.exit:                                         ; preds = %entry, %if.end.i
  %retval.0.i = phi ptr addrspace(1) [ %call.i.i, %if.end.i ], [ null, %entry ]
  ret ptr addrspace(1) %retval.0.i
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @with_tail_apply(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %head) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !27
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Cons_class, ptr addrspace(1) %class.i, align 8, !tbaa !40
  store ptr addrspace(1) %head, ptr addrspace(1) %call.i, align 8, !tbaa !62
  %tail2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %0, ptr addrspace(1) %tail2.i, align 8, !tbaa !65
  ret ptr addrspace(1) %call.i
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @numbers_generate(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef captures(none) %random) #0 gc "statepoint-example" {
entry:
  %bound = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load i32, ptr addrspace(1) %bound, align 8, !tbaa !18
  %1 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i = mul i64 %1, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  store i64 %add.i.i, ptr addrspace(1) %random, align 8, !tbaa !6
  %shr.i = lshr i64 %add.i.i, 32
  %conv.i = sext i32 %0 to i64
  %mul.i = mul nsw i64 %shr.i, %conv.i
  %conv = ashr i64 %mul.i, 32
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i, align 8, !tbaa !40
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i64 %conv, ptr addrspace(1) %value1.i, align 8, !tbaa !43
  ret ptr addrspace(1) %call.i
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @numbers_shrink(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %value) #0 gc "statepoint-example" {
entry:
  %tobool.not.i = icmp eq ptr addrspace(1) %value, null
  br i1 %tobool.not.i, label %unbox.exit8, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %entry
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %value, i64 16
  %0 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !40
  %cmp.not.i = icmp eq ptr %0, @BoxedLong_class
  br i1 %cmp.not.i, label %unbox.exit8, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

unbox.exit8:                                      ; preds = %land.lhs.true.i, %entry
  %.in = getelementptr inbounds nuw i8, ptr addrspace(1) %value, i64 24
  %1 = load i64, ptr addrspace(1) %.in, align 8, !tbaa !43
  %cmp.i = icmp eq i64 %1, 0
  br i1 %cmp.i, label %approach.exit, label %if.end.i

if.end.i:                                         ; preds = %unbox.exit8
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 24) #5
  %class.i9 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Approach_class, ptr addrspace(1) %class.i9, align 8, !tbaa !56
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i64 %1, ptr addrspace(1) %value1.i, align 8, !tbaa !77
  %gap2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 32
  store i64 %1, ptr addrspace(1) %gap2.i, align 8, !tbaa !79
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !40
  %value1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 24
  store i64 0, ptr addrspace(1) %value1.i.i, align 8, !tbaa !43
  %call.i7.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #5
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i7.i, align 8, !tbaa !50
  %pending2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i7.i, i64 8
  store ptr addrspace(1) %call.i, ptr addrspace(1) %pending2.i.i, align 8, !tbaa !54
  br label %approach.exit

approach.exit:                                    ; preds = %unbox.exit8, %if.end.i
  %retval.0.i = phi ptr addrspace(1) [ %call.i7.i, %if.end.i ], [ null, %unbox.exit8 ]
  ret ptr addrspace(1) %retval.0.i
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @approach_force(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %gap = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 32
  %0 = load i64, ptr addrspace(1) %gap, align 8, !tbaa !79
  %.off = add i64 %0, 1
  %cmp.i = icmp ult i64 %.off, 3
  br i1 %cmp.i, label %approach.exit, label %if.end.i

if.end.i:                                         ; preds = %entry
  %div = sdiv i64 %0, 2
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %1 = load i64, ptr addrspace(1) %value, align 8, !tbaa !77
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 24) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Approach_class, ptr addrspace(1) %class.i, align 8, !tbaa !56
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i64 %1, ptr addrspace(1) %value1.i, align 8, !tbaa !77
  %gap2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 32
  store i64 %div, ptr addrspace(1) %gap2.i, align 8, !tbaa !79
  %sub.i = sub i64 %1, %div
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !40
  %value1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 24
  store i64 %sub.i, ptr addrspace(1) %value1.i.i, align 8, !tbaa !43
  %call.i7.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #5
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i7.i, align 8, !tbaa !50
  %pending2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i7.i, i64 8
  store ptr addrspace(1) %call.i, ptr addrspace(1) %pending2.i.i, align 8, !tbaa !54
  br label %approach.exit

approach.exit:                                    ; preds = %entry, %if.end.i
  %retval.0.i = phi ptr addrspace(1) [ %call.i7.i, %if.end.i ], [ null, %entry ]
  ret ptr addrspace(1) %retval.0.i
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @total_apply(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %list) #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @Identity, ptr addrspace(1) %class1.i, align 8, !tbaa !24
  store ptr addrspace(1) null, ptr addrspace(1) %call.i, align 8, !tbaa !27
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !40
  %value1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 24
  store i64 0, ptr addrspace(1) %value1.i.i, align 8, !tbaa !43
  %tobool.not.i = icmp eq ptr addrspace(1) %list, null
  br i1 %tobool.not.i, label %sum_by.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %entry
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %list, i64 16
  %0 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !40
  %cmp.not.i = icmp eq ptr %0, @Cons_class
  br i1 %cmp.not.i, label %for.body.i, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

for.body.i:                                       ; preds = %land.lhs.true.i, %unbox.exit14.i
  %1 = phi i64 [ %add.i, %unbox.exit14.i ], [ 0, %land.lhs.true.i ]
  %cell.021.i = phi ptr addrspace(1) [ %7, %unbox.exit14.i ], [ %list, %land.lhs.true.i ]
  %2 = load ptr, ptr addrspace(1) %class1.i, align 8, !tbaa !24
  %3 = load ptr, ptr %2, align 8, !tbaa !38
  %4 = load ptr addrspace(1), ptr addrspace(1) %cell.021.i, align 8, !tbaa !62
  %call5.i = tail call ptr addrspace(1) %3(ptr addrspace(1) noundef %call.i, ptr addrspace(1) noundef %4) #5
  %tobool.not.i8.i = icmp eq ptr addrspace(1) %call5.i, null
  br i1 %tobool.not.i8.i, label %unbox.exit14.i, label %land.lhs.true.i9.i

land.lhs.true.i9.i:                               ; preds = %for.body.i
  %class.i10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call5.i, i64 16
  %5 = load ptr, ptr addrspace(1) %class.i10.i, align 8, !tbaa !40
  %cmp.not.i11.i = icmp eq ptr %5, @BoxedLong_class
  br i1 %cmp.not.i11.i, label %unbox.exit14.i, label %if.then.i12.i

if.then.i12.i:                                    ; preds = %land.lhs.true.i9.i
  tail call void @llvm.trap()
  unreachable

unbox.exit14.i:                                   ; preds = %land.lhs.true.i9.i, %for.body.i
  %value.i13.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call5.i, i64 24
  %6 = load i64, ptr addrspace(1) %value.i13.i, align 8, !tbaa !43
  %add.i = add i64 %6, %1
  %call.i15.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i16.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i16.i, align 8, !tbaa !40
  %value1.i17.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15.i, i64 24
  store i64 %add.i, ptr addrspace(1) %value1.i17.i, align 8, !tbaa !43
  %tail.i = getelementptr inbounds nuw i8, ptr addrspace(1) %cell.021.i, i64 8
  %7 = load ptr addrspace(1), ptr addrspace(1) %tail.i, align 8, !tbaa !65
  %tobool1.not.i = icmp eq ptr addrspace(1) %7, null
  br i1 %tobool1.not.i, label %sum_by.exit, label %for.body.i, !llvm.loop !80

sum_by.exit:                                      ; preds = %unbox.exit14.i, %entry
  %total.0.lcssa.i = phi ptr addrspace(1) [ %call.i.i, %entry ], [ %call.i15.i, %unbox.exit14.i ]
  ret ptr addrspace(1) %total.0.lcssa.i
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define internal noundef ptr addrspace(1) @identity_apply(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readnone returned captures(ret: address, provenance) %value) #4 gc "statepoint-example" {
entry:
  ret ptr addrspace(1) %value
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @pairs_generate(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !31
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !15
  %2 = load ptr, ptr %1, align 8, !tbaa !36
  %call = tail call ptr addrspace(1) %2(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %random) #5
  %second = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %3 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !33
  %class4 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 16
  %4 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !15
  %5 = load ptr, ptr %4, align 8, !tbaa !36
  %call6 = tail call ptr addrspace(1) %5(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %random) #5
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Pair_class, ptr addrspace(1) %class.i, align 8, !tbaa !40
  store ptr addrspace(1) %call, ptr addrspace(1) %call.i, align 8, !tbaa !81
  %second2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %call6, ptr addrspace(1) %second2.i, align 8, !tbaa !83
  ret ptr addrspace(1) %call.i
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @pairs_shrink(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %value, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %value, i64 16
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !40
  %cmp.not = icmp eq ptr %0, @Pair_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !31
  %class2 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 16
  %2 = load ptr, ptr addrspace(1) %class2, align 8, !tbaa !15
  %shrink = getelementptr inbounds nuw i8, ptr %2, i64 8
  %3 = load ptr, ptr %shrink, align 8, !tbaa !46
  %4 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !81
  %call = tail call ptr addrspace(1) %3(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %4) #5
  %second = getelementptr inbounds nuw i8, ptr addrspace(1) %value, i64 8
  %5 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !83
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @WithSecond, ptr addrspace(1) %class1.i, align 8, !tbaa !24
  store ptr addrspace(1) %5, ptr addrspace(1) %call.i, align 8, !tbaa !27
  %tobool.not.i = icmp eq ptr addrspace(1) %call, null
  br i1 %tobool.not.i, label %map.exit, label %if.end.i

if.end.i:                                         ; preds = %if.end
  %call.i7 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i7, i64 16
  store ptr @MapRest_class, ptr addrspace(1) %class.i, align 8, !tbaa !56
  store ptr addrspace(1) %call, ptr addrspace(1) %call.i7, align 8, !tbaa !71
  %function2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i7, i64 8
  store ptr addrspace(1) %call.i, ptr addrspace(1) %function2.i, align 8, !tbaa !73
  %6 = load ptr, ptr addrspace(1) %class1.i, align 8, !tbaa !24
  %7 = load ptr, ptr %6, align 8, !tbaa !38
  %8 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !50
  %call5.i = tail call ptr addrspace(1) %7(ptr addrspace(1) noundef %call.i, ptr addrspace(1) noundef %8) #5
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #5
  store ptr addrspace(1) %call5.i, ptr addrspace(1) %call.i.i, align 8, !tbaa !50
  %pending2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store ptr addrspace(1) %call.i7, ptr addrspace(1) %pending2.i.i, align 8, !tbaa !54
  br label %map.exit

map.exit:                                         ; preds = %if.end, %if.end.i
  %retval.0.i = phi ptr addrspace(1) [ %call.i.i, %if.end.i ], [ null, %if.end ]
  %call.i8 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i9 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8, i64 16
  store ptr @ShrinkSecond, ptr addrspace(1) %class1.i9, align 8, !tbaa !56
  store ptr addrspace(1) %self, ptr addrspace(1) %call.i8, align 8, !tbaa !67
  %value3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8, i64 8
  store ptr addrspace(1) %value, ptr addrspace(1) %value3.i, align 8, !tbaa !69
  %tobool.not.i10 = icmp eq ptr addrspace(1) %retval.0.i, null
  br i1 %tobool.not.i10, label %if.then.i, label %if.end.i11

if.then.i:                                        ; preds = %map.exit
  %second.i = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %9 = load ptr addrspace(1), ptr addrspace(1) %second.i, align 8, !tbaa !33
  %class.i17 = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 16
  %10 = load ptr, ptr addrspace(1) %class.i17, align 8, !tbaa !15
  %shrink.i = getelementptr inbounds nuw i8, ptr %10, i64 8
  %11 = load ptr, ptr %shrink.i, align 8, !tbaa !46
  %12 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !83
  %call.i18 = tail call ptr addrspace(1) %11(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %12) #5
  %13 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !81
  %call.i.i19 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %class1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i19, i64 8
  store ptr @WithFirst, ptr addrspace(1) %class1.i.i, align 8, !tbaa !24
  store ptr addrspace(1) %13, ptr addrspace(1) %call.i.i19, align 8, !tbaa !27
  %tobool.not.i.i = icmp eq ptr addrspace(1) %call.i18, null
  br i1 %tobool.not.i.i, label %append.exit, label %if.end.i.i

if.end.i.i:                                       ; preds = %if.then.i
  %call.i4.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i4.i, i64 16
  store ptr @MapRest_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !56
  store ptr addrspace(1) %call.i18, ptr addrspace(1) %call.i4.i, align 8, !tbaa !71
  %function2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i4.i, i64 8
  store ptr addrspace(1) %call.i.i19, ptr addrspace(1) %function2.i.i, align 8, !tbaa !73
  %14 = load ptr, ptr addrspace(1) %class1.i.i, align 8, !tbaa !24
  %15 = load ptr, ptr %14, align 8, !tbaa !38
  %16 = load ptr addrspace(1), ptr addrspace(1) %call.i18, align 8, !tbaa !50
  %call5.i.i = tail call ptr addrspace(1) %15(ptr addrspace(1) noundef %call.i.i19, ptr addrspace(1) noundef %16) #5
  br label %append.exit.sink.split

if.end.i11:                                       ; preds = %map.exit
  %call1.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 16
  store ptr @AppendRest_class, ptr addrspace(1) %class2.i, align 8, !tbaa !56
  store ptr addrspace(1) %retval.0.i, ptr addrspace(1) %call1.i, align 8, !tbaa !74
  %after5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 8
  store ptr addrspace(1) %call.i8, ptr addrspace(1) %after5.i, align 8, !tbaa !76
  %17 = load ptr addrspace(1), ptr addrspace(1) %retval.0.i, align 8, !tbaa !50
  br label %append.exit.sink.split

append.exit.sink.split:                           ; preds = %if.end.i11, %if.end.i.i
  %call5.i.i.sink = phi ptr addrspace(1) [ %call5.i.i, %if.end.i.i ], [ %17, %if.end.i11 ]
  %call.i4.i.sink = phi ptr addrspace(1) [ %call.i4.i, %if.end.i.i ], [ %call1.i, %if.end.i11 ]
  %call.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #5
  store ptr addrspace(1) %call5.i.i.sink, ptr addrspace(1) %call.i.i.i, align 8, !tbaa !50
  %pending2.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  store ptr addrspace(1) %call.i4.i.sink, ptr addrspace(1) %pending2.i.i.i, align 8, !tbaa !54
  br label %append.exit

append.exit:                                      ; preds = %append.exit.sink.split, %if.then.i
  %retval.0.i14 = phi ptr addrspace(1) [ null, %if.then.i ], [ %call.i.i.i, %append.exit.sink.split ]
  ret ptr addrspace(1) %retval.0.i14
}

; Function Attrs: nounwind uwtable
define internal i32 @pair_hash(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !81
  %tobool.not.i = icmp eq ptr addrspace(1) %0, null
  br i1 %tobool.not.i, label %hash_of.exit, label %cond.true.i

cond.true.i:                                      ; preds = %entry
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !40
  %hash.i = getelementptr inbounds nuw i8, ptr %1, i64 8
  %2 = load ptr, ptr %hash.i, align 8, !tbaa !47
  %call.i = tail call i32 %2(ptr addrspace(1) noundef nonnull %0) #5
  %3 = mul i32 %call.i, 41
  br label %hash_of.exit

hash_of.exit:                                     ; preds = %entry, %cond.true.i
  %cond.i = phi i32 [ %3, %cond.true.i ], [ 0, %entry ]
  %second = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %4 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !83
  %tobool.not.i2 = icmp eq ptr addrspace(1) %4, null
  br i1 %tobool.not.i2, label %hash_of.exit8, label %cond.true.i3

cond.true.i3:                                     ; preds = %hash_of.exit
  %class.i4 = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 16
  %5 = load ptr, ptr addrspace(1) %class.i4, align 8, !tbaa !40
  %hash.i5 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %6 = load ptr, ptr %hash.i5, align 8, !tbaa !47
  %call.i6 = tail call i32 %6(ptr addrspace(1) noundef nonnull %4) #5
  br label %hash_of.exit8

hash_of.exit8:                                    ; preds = %hash_of.exit, %cond.true.i3
  %cond.i7 = phi i32 [ %call.i6, %cond.true.i3 ], [ 0, %hash_of.exit ]
  %add = add i32 %cond.i7, %cond.i
  ret i32 %add
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @with_second_apply(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %first) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !27
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Pair_class, ptr addrspace(1) %class.i, align 8, !tbaa !40
  store ptr addrspace(1) %first, ptr addrspace(1) %call.i, align 8, !tbaa !81
  %second2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %0, ptr addrspace(1) %second2.i, align 8, !tbaa !83
  ret ptr addrspace(1) %call.i
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @shrink_second_force(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !67
  %value2 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %1 = load ptr addrspace(1), ptr addrspace(1) %value2, align 8, !tbaa !69
  %second = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !33
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 16
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !15
  %shrink = getelementptr inbounds nuw i8, ptr %3, i64 8
  %4 = load ptr, ptr %shrink, align 8, !tbaa !46
  %second3 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %5 = load ptr addrspace(1), ptr addrspace(1) %second3, align 8, !tbaa !83
  %call = tail call ptr addrspace(1) %4(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %5) #5
  %6 = load ptr addrspace(1), ptr addrspace(1) %1, align 8, !tbaa !81
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @WithFirst, ptr addrspace(1) %class1.i, align 8, !tbaa !24
  store ptr addrspace(1) %6, ptr addrspace(1) %call.i, align 8, !tbaa !27
  %tobool.not.i = icmp eq ptr addrspace(1) %call, null
  br i1 %tobool.not.i, label %map.exit, label %if.end.i

if.end.i:                                         ; preds = %entry
  %call.i4 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i4, i64 16
  store ptr @MapRest_class, ptr addrspace(1) %class.i, align 8, !tbaa !56
  store ptr addrspace(1) %call, ptr addrspace(1) %call.i4, align 8, !tbaa !71
  %function2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i4, i64 8
  store ptr addrspace(1) %call.i, ptr addrspace(1) %function2.i, align 8, !tbaa !73
  %7 = load ptr, ptr addrspace(1) %class1.i, align 8, !tbaa !24
  %8 = load ptr, ptr %7, align 8, !tbaa !38
  %9 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !50
  %call5.i = tail call ptr addrspace(1) %8(ptr addrspace(1) noundef %call.i, ptr addrspace(1) noundef %9) #5
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #5
  store ptr addrspace(1) %call5.i, ptr addrspace(1) %call.i.i, align 8, !tbaa !50
  %pending2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store ptr addrspace(1) %call.i4, ptr addrspace(1) %pending2.i.i, align 8, !tbaa !54
  br label %map.exit

map.exit:                                         ; preds = %entry, %if.end.i
  %retval.0.i = phi ptr addrspace(1) [ %call.i.i, %if.end.i ], [ null, %entry ]
  ret ptr addrspace(1) %retval.0.i
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @with_first_apply(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %second) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !27
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Pair_class, ptr addrspace(1) %class.i, align 8, !tbaa !40
  store ptr addrspace(1) %0, ptr addrspace(1) %call.i, align 8, !tbaa !81
  %second2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %second, ptr addrspace(1) %second2.i, align 8, !tbaa !83
  ret ptr addrspace(1) %call.i
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @invoice_apply(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %list) #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @Product, ptr addrspace(1) %class1.i, align 8, !tbaa !24
  store ptr addrspace(1) null, ptr addrspace(1) %call.i, align 8, !tbaa !27
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !40
  %value1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 24
  store i64 0, ptr addrspace(1) %value1.i.i, align 8, !tbaa !43
  %tobool.not.i = icmp eq ptr addrspace(1) %list, null
  br i1 %tobool.not.i, label %sum_by.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %entry
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %list, i64 16
  %0 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !40
  %cmp.not.i = icmp eq ptr %0, @Cons_class
  br i1 %cmp.not.i, label %for.body.i, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

for.body.i:                                       ; preds = %land.lhs.true.i, %unbox.exit14.i
  %1 = phi i64 [ %add.i, %unbox.exit14.i ], [ 0, %land.lhs.true.i ]
  %cell.021.i = phi ptr addrspace(1) [ %7, %unbox.exit14.i ], [ %list, %land.lhs.true.i ]
  %2 = load ptr, ptr addrspace(1) %class1.i, align 8, !tbaa !24
  %3 = load ptr, ptr %2, align 8, !tbaa !38
  %4 = load ptr addrspace(1), ptr addrspace(1) %cell.021.i, align 8, !tbaa !62
  %call5.i = tail call ptr addrspace(1) %3(ptr addrspace(1) noundef %call.i, ptr addrspace(1) noundef %4) #5
  %tobool.not.i8.i = icmp eq ptr addrspace(1) %call5.i, null
  br i1 %tobool.not.i8.i, label %unbox.exit14.i, label %land.lhs.true.i9.i

land.lhs.true.i9.i:                               ; preds = %for.body.i
  %class.i10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call5.i, i64 16
  %5 = load ptr, ptr addrspace(1) %class.i10.i, align 8, !tbaa !40
  %cmp.not.i11.i = icmp eq ptr %5, @BoxedLong_class
  br i1 %cmp.not.i11.i, label %unbox.exit14.i, label %if.then.i12.i

if.then.i12.i:                                    ; preds = %land.lhs.true.i9.i
  tail call void @llvm.trap()
  unreachable

unbox.exit14.i:                                   ; preds = %land.lhs.true.i9.i, %for.body.i
  %value.i13.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call5.i, i64 24
  %6 = load i64, ptr addrspace(1) %value.i13.i, align 8, !tbaa !43
  %add.i = add i64 %6, %1
  %call.i15.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i16.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i16.i, align 8, !tbaa !40
  %value1.i17.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15.i, i64 24
  store i64 %add.i, ptr addrspace(1) %value1.i17.i, align 8, !tbaa !43
  %tail.i = getelementptr inbounds nuw i8, ptr addrspace(1) %cell.021.i, i64 8
  %7 = load ptr addrspace(1), ptr addrspace(1) %tail.i, align 8, !tbaa !65
  %tobool1.not.i = icmp eq ptr addrspace(1) %7, null
  br i1 %tobool1.not.i, label %sum_by.exit, label %for.body.i, !llvm.loop !80

sum_by.exit:                                      ; preds = %unbox.exit14.i, %entry
  %total.0.lcssa.i = phi ptr addrspace(1) [ %call.i.i, %entry ], [ %call.i15.i, %unbox.exit14.i ]
  ret ptr addrspace(1) %total.0.lcssa.i
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @product_apply(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %value) #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %value, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %value, i64 16
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !40
  %cmp.not = icmp eq ptr %0, @Pair_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %1 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !81
  %tobool.not.i = icmp eq ptr addrspace(1) %1, null
  br i1 %tobool.not.i, label %unbox.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %if.end
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 16
  %2 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !40
  %cmp.not.i = icmp eq ptr %2, @BoxedLong_class
  br i1 %cmp.not.i, label %unbox.exit, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

unbox.exit:                                       ; preds = %if.end, %land.lhs.true.i
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 24
  %3 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !43
  br i1 %tobool.not, label %if.end7, label %land.lhs.true3

land.lhs.true3:                                   ; preds = %unbox.exit
  %class4 = getelementptr inbounds nuw i8, ptr addrspace(1) %value, i64 16
  %4 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !40
  %cmp5.not = icmp eq ptr %4, @Pair_class
  br i1 %cmp5.not, label %if.end7, label %if.then6

if.then6:                                         ; preds = %land.lhs.true3
  tail call void @llvm.trap()
  unreachable

if.end7:                                          ; preds = %land.lhs.true3, %unbox.exit
  %second = getelementptr inbounds nuw i8, ptr addrspace(1) %value, i64 8
  %5 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !83
  %tobool.not.i7 = icmp eq ptr addrspace(1) %5, null
  br i1 %tobool.not.i7, label %unbox.exit13, label %land.lhs.true.i8

land.lhs.true.i8:                                 ; preds = %if.end7
  %class.i9 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 16
  %6 = load ptr, ptr addrspace(1) %class.i9, align 8, !tbaa !40
  %cmp.not.i10 = icmp eq ptr %6, @BoxedLong_class
  br i1 %cmp.not.i10, label %unbox.exit13, label %if.then.i11

if.then.i11:                                      ; preds = %land.lhs.true.i8
  tail call void @llvm.trap()
  unreachable

unbox.exit13:                                     ; preds = %if.end7, %land.lhs.true.i8
  %value.i12 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 24
  %7 = load i64, ptr addrspace(1) %value.i12, align 8, !tbaa !43
  %mul = mul i64 %7, %3
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i14 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i14, align 8, !tbaa !40
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i64 %mul, ptr addrspace(1) %value1.i, align 8, !tbaa !43
  ret ptr addrspace(1) %call.i
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @nested_apply(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %list) #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @Total, ptr addrspace(1) %class1.i, align 8, !tbaa !24
  store ptr addrspace(1) null, ptr addrspace(1) %call.i, align 8, !tbaa !27
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !40
  %value1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 24
  store i64 0, ptr addrspace(1) %value1.i.i, align 8, !tbaa !43
  %tobool.not.i = icmp eq ptr addrspace(1) %list, null
  br i1 %tobool.not.i, label %sum_by.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %entry
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %list, i64 16
  %0 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !40
  %cmp.not.i = icmp eq ptr %0, @Cons_class
  br i1 %cmp.not.i, label %for.body.i, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

for.body.i:                                       ; preds = %land.lhs.true.i, %unbox.exit14.i
  %1 = phi i64 [ %add.i, %unbox.exit14.i ], [ 0, %land.lhs.true.i ]
  %cell.021.i = phi ptr addrspace(1) [ %7, %unbox.exit14.i ], [ %list, %land.lhs.true.i ]
  %2 = load ptr, ptr addrspace(1) %class1.i, align 8, !tbaa !24
  %3 = load ptr, ptr %2, align 8, !tbaa !38
  %4 = load ptr addrspace(1), ptr addrspace(1) %cell.021.i, align 8, !tbaa !62
  %call5.i = tail call ptr addrspace(1) %3(ptr addrspace(1) noundef %call.i, ptr addrspace(1) noundef %4) #5
  %tobool.not.i8.i = icmp eq ptr addrspace(1) %call5.i, null
  br i1 %tobool.not.i8.i, label %unbox.exit14.i, label %land.lhs.true.i9.i

land.lhs.true.i9.i:                               ; preds = %for.body.i
  %class.i10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call5.i, i64 16
  %5 = load ptr, ptr addrspace(1) %class.i10.i, align 8, !tbaa !40
  %cmp.not.i11.i = icmp eq ptr %5, @BoxedLong_class
  br i1 %cmp.not.i11.i, label %unbox.exit14.i, label %if.then.i12.i

if.then.i12.i:                                    ; preds = %land.lhs.true.i9.i
  tail call void @llvm.trap()
  unreachable

unbox.exit14.i:                                   ; preds = %land.lhs.true.i9.i, %for.body.i
  %value.i13.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call5.i, i64 24
  %6 = load i64, ptr addrspace(1) %value.i13.i, align 8, !tbaa !43
  %add.i = add i64 %6, %1
  %call.i15.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i16.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i16.i, align 8, !tbaa !40
  %value1.i17.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15.i, i64 24
  store i64 %add.i, ptr addrspace(1) %value1.i17.i, align 8, !tbaa !43
  %tail.i = getelementptr inbounds nuw i8, ptr addrspace(1) %cell.021.i, i64 8
  %7 = load ptr addrspace(1), ptr addrspace(1) %tail.i, align 8, !tbaa !65
  %tobool1.not.i = icmp eq ptr addrspace(1) %7, null
  br i1 %tobool1.not.i, label %sum_by.exit, label %for.body.i, !llvm.loop !80

sum_by.exit:                                      ; preds = %unbox.exit14.i, %entry
  %total.0.lcssa.i = phi ptr addrspace(1) [ %call.i.i, %entry ], [ %call.i15.i, %unbox.exit14.i ]
  ret ptr addrspace(1) %total.0.lcssa.i
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @outliers_apply(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %value) #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %value, null
  br i1 %tobool.not, label %if.end7, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %value, i64 16
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !40
  %cmp.not = icmp eq ptr %0, @Pair_class
  br i1 %cmp.not, label %if.end7, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end7:                                          ; preds = %land.lhs.true, %entry
  %.in = getelementptr inbounds nuw i8, ptr addrspace(1) %value, i64 8
  %1 = load ptr addrspace(1), ptr addrspace(1) %.in, align 8, !tbaa !83
  %2 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !81
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @Exceeds, ptr addrspace(1) %class1.i, align 8, !tbaa !24
  store ptr addrspace(1) %2, ptr addrspace(1) %call.i, align 8, !tbaa !27
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !40
  %value1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 24
  store i64 0, ptr addrspace(1) %value1.i.i, align 8, !tbaa !43
  %tobool.not.i = icmp eq ptr addrspace(1) %1, null
  br i1 %tobool.not.i, label %sum_by.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %if.end7
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 16
  %3 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !40
  %cmp.not.i = icmp eq ptr %3, @Cons_class
  br i1 %cmp.not.i, label %for.body.i, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

for.body.i:                                       ; preds = %land.lhs.true.i, %unbox.exit14.i
  %4 = phi i64 [ %add.i, %unbox.exit14.i ], [ 0, %land.lhs.true.i ]
  %cell.021.i = phi ptr addrspace(1) [ %10, %unbox.exit14.i ], [ %1, %land.lhs.true.i ]
  %5 = load ptr, ptr addrspace(1) %class1.i, align 8, !tbaa !24
  %6 = load ptr, ptr %5, align 8, !tbaa !38
  %7 = load ptr addrspace(1), ptr addrspace(1) %cell.021.i, align 8, !tbaa !62
  %call5.i = tail call ptr addrspace(1) %6(ptr addrspace(1) noundef %call.i, ptr addrspace(1) noundef %7) #5
  %tobool.not.i8.i = icmp eq ptr addrspace(1) %call5.i, null
  br i1 %tobool.not.i8.i, label %unbox.exit14.i, label %land.lhs.true.i9.i

land.lhs.true.i9.i:                               ; preds = %for.body.i
  %class.i10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call5.i, i64 16
  %8 = load ptr, ptr addrspace(1) %class.i10.i, align 8, !tbaa !40
  %cmp.not.i11.i = icmp eq ptr %8, @BoxedLong_class
  br i1 %cmp.not.i11.i, label %unbox.exit14.i, label %if.then.i12.i

if.then.i12.i:                                    ; preds = %land.lhs.true.i9.i
  tail call void @llvm.trap()
  unreachable

unbox.exit14.i:                                   ; preds = %land.lhs.true.i9.i, %for.body.i
  %value.i13.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call5.i, i64 24
  %9 = load i64, ptr addrspace(1) %value.i13.i, align 8, !tbaa !43
  %add.i = add i64 %9, %4
  %call.i15.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i16.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i16.i, align 8, !tbaa !40
  %value1.i17.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15.i, i64 24
  store i64 %add.i, ptr addrspace(1) %value1.i17.i, align 8, !tbaa !43
  %tail.i = getelementptr inbounds nuw i8, ptr addrspace(1) %cell.021.i, i64 8
  %10 = load ptr addrspace(1), ptr addrspace(1) %tail.i, align 8, !tbaa !65
  %tobool1.not.i = icmp eq ptr addrspace(1) %10, null
  br i1 %tobool1.not.i, label %sum_by.exit, label %for.body.i, !llvm.loop !80

sum_by.exit:                                      ; preds = %unbox.exit14.i, %if.end7
  %total.0.lcssa.i = phi ptr addrspace(1) [ %call.i.i, %if.end7 ], [ %call.i15.i, %unbox.exit14.i ]
  ret ptr addrspace(1) %total.0.lcssa.i
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @exceeds_apply(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %value) #0 gc "statepoint-example" {
entry:
  %tobool.not.i = icmp eq ptr addrspace(1) %value, null
  br i1 %tobool.not.i, label %unbox.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %entry
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %value, i64 16
  %0 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !40
  %cmp.not.i = icmp eq ptr %0, @BoxedLong_class
  br i1 %cmp.not.i, label %unbox.exit, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

unbox.exit:                                       ; preds = %entry, %land.lhs.true.i
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %value, i64 24
  %1 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !43
  %2 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !27
  %tobool.not.i1 = icmp eq ptr addrspace(1) %2, null
  br i1 %tobool.not.i1, label %unbox.exit7, label %land.lhs.true.i2

land.lhs.true.i2:                                 ; preds = %unbox.exit
  %class.i3 = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 16
  %3 = load ptr, ptr addrspace(1) %class.i3, align 8, !tbaa !40
  %cmp.not.i4 = icmp eq ptr %3, @BoxedLong_class
  br i1 %cmp.not.i4, label %unbox.exit7, label %if.then.i5

if.then.i5:                                       ; preds = %land.lhs.true.i2
  tail call void @llvm.trap()
  unreachable

unbox.exit7:                                      ; preds = %unbox.exit, %land.lhs.true.i2
  %value.i6 = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 24
  %4 = load i64, ptr addrspace(1) %value.i6, align 8, !tbaa !43
  %cmp = icmp sgt i64 %1, %4
  %conv2 = zext i1 %cmp to i64
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i8 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i8, align 8, !tbaa !40
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i64 %conv2, ptr addrspace(1) %value1.i, align 8, !tbaa !43
  ret ptr addrspace(1) %call.i
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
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
!9 = !{!10, !11, i64 0}
!10 = !{!"", !11, i64 0, !8, i64 8, !8, i64 16, !8, i64 24}
!11 = !{!"any pointer", !4, i64 0}
!12 = !{!10, !8, i64 8}
!13 = !{!10, !8, i64 16}
!14 = !{!10, !8, i64 24}
!15 = !{!16, !17, i64 16}
!16 = !{!"Domain", !4, i64 0, !17, i64 16}
!17 = !{!"p1 _ZTS11DomainClass", !11, i64 0}
!18 = !{!19, !3, i64 24}
!19 = !{!"", !4, i64 0, !20, i64 16, !3, i64 24}
!20 = !{!"p1 _ZTS6Domain", !11, i64 0}
!21 = !{!22, !20, i64 0}
!22 = !{!"", !20, i64 0, !4, i64 8, !20, i64 16, !3, i64 24}
!23 = !{!22, !3, i64 24}
!24 = !{!25, !26, i64 8}
!25 = !{!"Function", !4, i64 0, !26, i64 8}
!26 = !{!"p1 _ZTS13FunctionClass", !11, i64 0}
!27 = !{!28, !29, i64 0}
!28 = !{!"", !29, i64 0, !4, i64 8, !30, i64 8}
!29 = !{!"p1 _ZTS6Object", !11, i64 0}
!30 = !{!"p1 _ZTS8Function", !11, i64 0}
!31 = !{!32, !20, i64 0}
!32 = !{!"", !20, i64 0, !20, i64 8, !4, i64 16, !20, i64 16}
!33 = !{!32, !20, i64 8}
!34 = distinct !{!34, !35}
!35 = !{!"llvm.loop.mustprogress"}
!36 = !{!37, !11, i64 0}
!37 = !{!"DomainClass", !11, i64 0, !11, i64 8}
!38 = !{!39, !11, i64 0}
!39 = !{!"FunctionClass", !11, i64 0}
!40 = !{!41, !42, i64 16}
!41 = !{!"Object", !4, i64 0, !42, i64 16}
!42 = !{!"p1 _ZTS11ObjectClass", !11, i64 0}
!43 = !{!44, !8, i64 24}
!44 = !{!"", !4, i64 0, !29, i64 16, !8, i64 24}
!45 = distinct !{!45, !35}
!46 = !{!37, !11, i64 8}
!47 = !{!48, !11, i64 8}
!48 = !{!"ObjectClass", !49, i64 0, !11, i64 8, !11, i64 16, !11, i64 24}
!49 = !{!"p1 omnipotent char", !11, i64 0}
!50 = !{!51, !29, i64 0}
!51 = !{!"Stream", !29, i64 0, !52, i64 8, !53, i64 16}
!52 = !{!"p1 _ZTS5Thunk", !11, i64 0}
!53 = !{!"p1 _ZTS6Stream", !11, i64 0}
!54 = !{!51, !52, i64 8}
!55 = !{!51, !53, i64 16}
!56 = !{!57, !58, i64 16}
!57 = !{!"Thunk", !4, i64 0, !58, i64 16}
!58 = !{!"p1 _ZTS10ThunkClass", !11, i64 0}
!59 = !{!60, !11, i64 0}
!60 = !{!"ThunkClass", !11, i64 0}
!61 = distinct !{!61, !35}
!62 = !{!63, !29, i64 0}
!63 = !{!"Cons", !29, i64 0, !64, i64 8, !4, i64 16, !29, i64 16}
!64 = !{!"p1 _ZTS4Cons", !11, i64 0}
!65 = !{!63, !64, i64 8}
!66 = distinct !{!66, !35}
!67 = !{!68, !11, i64 0}
!68 = !{!"", !11, i64 0, !11, i64 8, !4, i64 16, !52, i64 16}
!69 = !{!68, !11, i64 8}
!70 = distinct !{!70, !35}
!71 = !{!72, !53, i64 0}
!72 = !{!"", !53, i64 0, !30, i64 8, !4, i64 16, !52, i64 16}
!73 = !{!72, !30, i64 8}
!74 = !{!75, !53, i64 0}
!75 = !{!"", !53, i64 0, !52, i64 8, !4, i64 16, !52, i64 16}
!76 = !{!75, !52, i64 8}
!77 = !{!78, !8, i64 24}
!78 = !{!"", !4, i64 0, !52, i64 16, !8, i64 24, !8, i64 32}
!79 = !{!78, !8, i64 32}
!80 = distinct !{!80, !35}
!81 = !{!82, !29, i64 0}
!82 = !{!"", !29, i64 0, !29, i64 8, !4, i64 16, !29, i64 16}
!83 = !{!82, !29, i64 8}
