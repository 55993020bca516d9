; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.OrderingClass = type { ptr }
%struct.ListenerClass = type { ptr, ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.RequestClass = type { ptr }
%struct.Exchange = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32 }
%struct.Book = type { ptr addrspace(1), ptr addrspace(1), i32 }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.Listener = type { [0 x ptr addrspace(1)], ptr }
%struct.Request = type { [1 x ptr addrspace(1)], ptr }
%struct.List = type { ptr addrspace(1), i32 }
%struct.Trader = type { i64, i64 }
%struct.Random = type { i64 }
%struct.SkipMap = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1) }
%struct.Ordering = type { [0 x ptr addrspace(1)], ptr }
%struct.Changing = type { [1 x ptr addrspace(1)], ptr, i32, i32 }
%struct.Order = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32, i8 }
%struct.Entering = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr, i32 }
%struct.Entry = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1) }
%struct.Object = type { [2 x ptr addrspace(1)], ptr }
%struct.BoxedLong = type { [2 x ptr addrspace(1)], ptr, i64 }
%struct.Trade = type { ptr addrspace(1), ptr addrspace(1), i32, i32 }
%struct.Clearing = type { [0 x ptr addrspace(1)], ptr, i64 }
%struct.Candles = type { [0 x ptr addrspace(1)], ptr, i64, i32, i32, i32 }
%struct.Ticker = type { [0 x ptr addrspace(1)], ptr, double }
%struct.Level = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr, i32 }

@Descending = internal constant %struct.OrderingClass { ptr @descending_before }, align 8
@Ascending = internal constant %struct.OrderingClass { ptr @ascending_before }, align 8
@Clearing_class = internal constant %struct.ListenerClass { ptr @clearing_traded, ptr @clearing_summary }, align 8
@Candles_class = internal constant %struct.ListenerClass { ptr @candles_traded, ptr @candles_summary }, align 8
@Ticker_class = internal constant %struct.ListenerClass { ptr @ticker_traded, ptr @ticker_summary }, align 8
@BoxedLong_class = internal constant %struct.ObjectClass { ptr @.str, ptr @boxed_long_hash, ptr @boxed_long_equals, ptr null }, align 8
@.str = private unnamed_addr constant [10 x i8] c"BoxedLong\00", align 1
@Cancel = internal constant %struct.RequestClass { ptr @cancel_apply }, align 8
@Improve = internal constant %struct.RequestClass { ptr @improve_apply }, align 8
@Immediate = internal constant %struct.RequestClass { ptr @immediate_apply }, align 8
@Limit = internal constant %struct.RequestClass { ptr @limit_apply }, align 8
@Level_class = internal constant %struct.ObjectClass { ptr @.str.1, ptr null, ptr null, ptr null }, align 8
@.str.1 = private unnamed_addr constant [6 x i8] c"Level\00", align 1

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %exchange = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %book = alloca ptr addrspace(1), align 8
  %i12 = alloca i32, align 4
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %made_31 = alloca ptr addrspace(1), align 8
  %tmp34 = alloca ptr addrspace(1), align 8
  %made_36 = alloca ptr addrspace(1), align 8
  %tmp39 = alloca ptr addrspace(1), align 8
  %i40 = alloca i64, align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %i50 = alloca i32, align 4
  %receiver_56 = alloca ptr addrspace(1), align 8
  %tmp59 = alloca i64, align 8
  %digest = alloca i64, align 8
  %i65 = alloca i32, align 4
  %trader = alloca ptr addrspace(1), align 8
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 101) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %exchange) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %exchange, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @new_refs(i32 noundef 8) #7
  %0 = load ptr addrspace(1), ptr %exchange, align 8, !tbaa !8
  %books = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %0, i32 0, i32 0
  store ptr addrspace(1) %call2, ptr addrspace(1) %books, align 8, !tbaa !10
  %call3 = call ptr addrspace(1) @new_refs(i32 noundef 64) #7
  %1 = load ptr addrspace(1), ptr %exchange, align 8, !tbaa !8
  %traders = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %1, i32 0, i32 1
  store ptr addrspace(1) %call3, ptr addrspace(1) %traders, align 8, !tbaa !12
  %call4 = call ptr addrspace(1) @new_refs(i32 noundef 4096) #7
  %2 = load ptr addrspace(1), ptr %exchange, align 8, !tbaa !8
  %open = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %2, i32 0, i32 2
  store ptr addrspace(1) %call4, ptr addrspace(1) %open, align 8, !tbaa !13
  %call5 = call ptr addrspace(1) @new_list() #7
  %3 = load ptr addrspace(1), ptr %exchange, align 8, !tbaa !8
  %listeners = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %3, i32 0, i32 3
  store ptr addrspace(1) %call5, ptr addrspace(1) %listeners, align 8, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %4, 8
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %book) #6
  %call6 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call6, ptr %book, align 8, !tbaa !8
  %call7 = call ptr addrspace(1) @new_map(ptr noundef @Descending) #7
  %5 = load ptr addrspace(1), ptr %book, align 8, !tbaa !8
  %bids = getelementptr inbounds nuw %struct.Book, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %call7, ptr addrspace(1) %bids, align 8, !tbaa !15
  %call8 = call ptr addrspace(1) @new_map(ptr noundef @Ascending) #7
  %6 = load ptr addrspace(1), ptr %book, align 8, !tbaa !8
  %asks = getelementptr inbounds nuw %struct.Book, ptr addrspace(1) %6, i32 0, i32 1
  store ptr addrspace(1) %call8, ptr addrspace(1) %asks, align 8, !tbaa !17
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %mul = mul i32 1000, %7
  %add = add i32 50000, %mul
  %8 = load ptr addrspace(1), ptr %book, align 8, !tbaa !8
  %last_price = getelementptr inbounds nuw %struct.Book, ptr addrspace(1) %8, i32 0, i32 2
  store i32 %add, ptr addrspace(1) %last_price, align 8, !tbaa !18
  %9 = load ptr addrspace(1), ptr %book, align 8, !tbaa !8
  %10 = load ptr addrspace(1), ptr %exchange, align 8, !tbaa !8
  %books9 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %books9, align 8, !tbaa !10
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !19
  %13 = load i32, ptr %i, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %exchange, align 8, !tbaa !8
  %books10 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load ptr addrspace(1), ptr addrspace(1) %books10, align 8, !tbaa !10
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load i32, ptr addrspace(1) %length, align 8, !tbaa !22
  %call11 = call i32 @checked(i32 noundef %13, i32 noundef %16) #7
  %idxprom = sext i32 %call11 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %12, i64 %idxprom
  store ptr addrspace(1) %9, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %book) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %17 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %17, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !23

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %i12) #6
  store i32 0, ptr %i12, align 4, !tbaa !2
  br label %for.cond13

for.cond13:                                       ; preds = %for.inc25, %for.end
  %18 = load i32, ptr %i12, align 4, !tbaa !2
  %cmp14 = icmp slt i32 %18, 64
  br i1 %cmp14, label %for.body16, label %for.cond.cleanup15

for.cond.cleanup15:                               ; preds = %for.cond13
  call void @llvm.lifetime.end.p0(ptr %i12) #6
  br label %for.end27

for.body16:                                       ; preds = %for.cond13
  %call17 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #7
  %19 = load ptr addrspace(1), ptr %exchange, align 8, !tbaa !8
  %traders18 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %19, i32 0, i32 1
  %20 = load ptr addrspace(1), ptr addrspace(1) %traders18, align 8, !tbaa !12
  %elements19 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %elements19, align 8, !tbaa !19
  %22 = load i32, ptr %i12, align 4, !tbaa !2
  %23 = load ptr addrspace(1), ptr %exchange, align 8, !tbaa !8
  %traders20 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %23, i32 0, i32 1
  %24 = load ptr addrspace(1), ptr addrspace(1) %traders20, align 8, !tbaa !12
  %length21 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 1
  %25 = load i32, ptr addrspace(1) %length21, align 8, !tbaa !22
  %call22 = call i32 @checked(i32 noundef %22, i32 noundef %25) #7
  %idxprom23 = sext i32 %call22 to i64
  %arrayidx24 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %21, i64 %idxprom23
  store ptr addrspace(1) %call17, ptr addrspace(1) %arrayidx24, align 8, !tbaa !8
  br label %for.inc25

for.inc25:                                        ; preds = %for.body16
  %26 = load i32, ptr %i12, align 4, !tbaa !2
  %inc26 = add i32 %26, 1
  store i32 %inc26, ptr %i12, align 4, !tbaa !2
  br label %for.cond13, !llvm.loop !25

for.end27:                                        ; preds = %for.cond.cleanup15
  %27 = load ptr addrspace(1), ptr %exchange, align 8, !tbaa !8
  %listeners28 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %27, i32 0, i32 3
  %28 = load ptr addrspace(1), ptr addrspace(1) %listeners28, align 8, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call29 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #7
  store ptr addrspace(1) %call29, ptr %made_, align 8, !tbaa !8
  %29 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Listener, ptr addrspace(1) %29, i32 0, i32 1
  store ptr @Clearing_class, ptr addrspace(1) %class, align 8, !tbaa !26
  %30 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %30, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %31 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %28, ptr addrspace(1) noundef %31) #7
  %32 = load ptr addrspace(1), ptr %exchange, align 8, !tbaa !8
  %listeners30 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %32, i32 0, i32 3
  %33 = load ptr addrspace(1), ptr addrspace(1) %listeners30, align 8, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %made_31) #6
  %call32 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 32) #7
  store ptr addrspace(1) %call32, ptr %made_31, align 8, !tbaa !8
  %34 = load ptr addrspace(1), ptr %made_31, align 8, !tbaa !8
  %class33 = getelementptr inbounds nuw %struct.Listener, ptr addrspace(1) %34, i32 0, i32 1
  store ptr @Candles_class, ptr addrspace(1) %class33, align 8, !tbaa !26
  %35 = load ptr addrspace(1), ptr %made_31, align 8, !tbaa !8
  store ptr addrspace(1) %35, ptr %tmp34, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_31) #6
  %36 = load ptr addrspace(1), ptr %tmp34, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %33, ptr addrspace(1) noundef %36) #7
  %37 = load ptr addrspace(1), ptr %exchange, align 8, !tbaa !8
  %listeners35 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %37, i32 0, i32 3
  %38 = load ptr addrspace(1), ptr addrspace(1) %listeners35, align 8, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %made_36) #6
  %call37 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #7
  store ptr addrspace(1) %call37, ptr %made_36, align 8, !tbaa !8
  %39 = load ptr addrspace(1), ptr %made_36, align 8, !tbaa !8
  %class38 = getelementptr inbounds nuw %struct.Listener, ptr addrspace(1) %39, i32 0, i32 1
  store ptr @Ticker_class, ptr addrspace(1) %class38, align 8, !tbaa !26
  %40 = load ptr addrspace(1), ptr %made_36, align 8, !tbaa !8
  store ptr addrspace(1) %40, ptr %tmp39, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_36) #6
  %41 = load ptr addrspace(1), ptr %tmp39, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %38, ptr addrspace(1) noundef %41) #7
  call void @llvm.lifetime.start.p0(ptr %i40) #6
  store i64 0, ptr %i40, align 8, !tbaa !6
  br label %for.cond41

for.cond41:                                       ; preds = %for.inc47, %for.end27
  %42 = load i64, ptr %i40, align 8, !tbaa !6
  %43 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp42 = icmp slt i64 %42, %43
  br i1 %cmp42, label %for.body44, label %for.cond.cleanup43

for.cond.cleanup43:                               ; preds = %for.cond41
  call void @llvm.lifetime.end.p0(ptr %i40) #6
  br label %for.end49

for.body44:                                       ; preds = %for.cond41
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %44 = load ptr addrspace(1), ptr %exchange, align 8, !tbaa !8
  %45 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call45 = call ptr addrspace(1) @random_request(ptr addrspace(1) noundef %44, ptr addrspace(1) noundef %45) #7
  store ptr addrspace(1) %call45, ptr %receiver_, align 8, !tbaa !29
  %46 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !29
  %class46 = getelementptr inbounds nuw %struct.Request, ptr addrspace(1) %46, i32 0, i32 1
  %47 = load ptr, ptr addrspace(1) %class46, align 8, !tbaa !31
  %apply = getelementptr inbounds nuw %struct.RequestClass, ptr %47, i32 0, i32 0
  %48 = load ptr, ptr %apply, align 8, !tbaa !34
  %49 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !29
  %50 = load ptr addrspace(1), ptr %exchange, align 8, !tbaa !8
  call void %48(ptr addrspace(1) noundef %49, ptr addrspace(1) noundef %50) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  br label %for.inc47

for.inc47:                                        ; preds = %for.body44
  %51 = load i64, ptr %i40, align 8, !tbaa !6
  %inc48 = add i64 %51, 1
  store i64 %inc48, ptr %i40, align 8, !tbaa !6
  br label %for.cond41, !llvm.loop !36

for.end49:                                        ; preds = %for.cond.cleanup43
  call void @llvm.lifetime.start.p0(ptr %i50) #6
  store i32 0, ptr %i50, align 4, !tbaa !2
  br label %for.cond51

for.cond51:                                       ; preds = %for.inc62, %for.end49
  %52 = load i32, ptr %i50, align 4, !tbaa !2
  %53 = load ptr addrspace(1), ptr %exchange, align 8, !tbaa !8
  %listeners52 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %53, i32 0, i32 3
  %54 = load ptr addrspace(1), ptr addrspace(1) %listeners52, align 8, !tbaa !14
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %54, i32 0, i32 1
  %55 = load i32, ptr addrspace(1) %size, align 8, !tbaa !37
  %cmp53 = icmp slt i32 %52, %55
  br i1 %cmp53, label %for.body55, label %for.cond.cleanup54

for.cond.cleanup54:                               ; preds = %for.cond51
  call void @llvm.lifetime.end.p0(ptr %i50) #6
  br label %for.end64

for.body55:                                       ; preds = %for.cond51
  call void @llvm.lifetime.start.p0(ptr %receiver_56) #6
  %56 = load ptr addrspace(1), ptr %exchange, align 8, !tbaa !8
  %listeners57 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %56, i32 0, i32 3
  %57 = load ptr addrspace(1), ptr addrspace(1) %listeners57, align 8, !tbaa !14
  %58 = load i32, ptr %i50, align 4, !tbaa !2
  %call58 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %57, i32 noundef %58) #7
  store ptr addrspace(1) %call58, ptr %receiver_56, align 8, !tbaa !39
  %59 = load ptr addrspace(1), ptr %receiver_56, align 8, !tbaa !39
  %class60 = getelementptr inbounds nuw %struct.Listener, ptr addrspace(1) %59, i32 0, i32 1
  %60 = load ptr, ptr addrspace(1) %class60, align 8, !tbaa !26
  %summary = getelementptr inbounds nuw %struct.ListenerClass, ptr %60, i32 0, i32 1
  %61 = load ptr, ptr %summary, align 8, !tbaa !41
  %62 = load ptr addrspace(1), ptr %receiver_56, align 8, !tbaa !39
  %call61 = call i64 %61(ptr addrspace(1) noundef %62) #7
  store i64 %call61, ptr %tmp59, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %receiver_56) #6
  %63 = load i64, ptr %tmp59, align 8, !tbaa !6
  call void @print_i64(i64 noundef %63) #7
  br label %for.inc62

for.inc62:                                        ; preds = %for.body55
  %64 = load i32, ptr %i50, align 4, !tbaa !2
  %inc63 = add i32 %64, 1
  store i32 %inc63, ptr %i50, align 4, !tbaa !2
  br label %for.cond51, !llvm.loop !43

for.end64:                                        ; preds = %for.cond.cleanup54
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i65) #6
  store i32 0, ptr %i65, align 4, !tbaa !2
  br label %for.cond66

for.cond66:                                       ; preds = %for.inc80, %for.end64
  %65 = load i32, ptr %i65, align 4, !tbaa !2
  %cmp67 = icmp slt i32 %65, 64
  br i1 %cmp67, label %for.body69, label %for.cond.cleanup68

for.cond.cleanup68:                               ; preds = %for.cond66
  call void @llvm.lifetime.end.p0(ptr %i65) #6
  br label %for.end82

for.body69:                                       ; preds = %for.cond66
  call void @llvm.lifetime.start.p0(ptr %trader) #6
  %66 = load ptr addrspace(1), ptr %exchange, align 8, !tbaa !8
  %traders70 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %66, i32 0, i32 1
  %67 = load ptr addrspace(1), ptr addrspace(1) %traders70, align 8, !tbaa !12
  %elements71 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %67, i32 0, i32 0
  %68 = load ptr addrspace(1), ptr addrspace(1) %elements71, align 8, !tbaa !19
  %69 = load i32, ptr %i65, align 4, !tbaa !2
  %70 = load ptr addrspace(1), ptr %exchange, align 8, !tbaa !8
  %traders72 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %70, i32 0, i32 1
  %71 = load ptr addrspace(1), ptr addrspace(1) %traders72, align 8, !tbaa !12
  %length73 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %71, i32 0, i32 1
  %72 = load i32, ptr addrspace(1) %length73, align 8, !tbaa !22
  %call74 = call i32 @checked(i32 noundef %69, i32 noundef %72) #7
  %idxprom75 = sext i32 %call74 to i64
  %arrayidx76 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %68, i64 %idxprom75
  %73 = load ptr addrspace(1), ptr addrspace(1) %arrayidx76, align 8, !tbaa !8
  store ptr addrspace(1) %73, ptr %trader, align 8, !tbaa !8
  %74 = load i64, ptr %digest, align 8, !tbaa !6
  %mul77 = mul i64 %74, 31
  %75 = load ptr addrspace(1), ptr %trader, align 8, !tbaa !8
  %cash = getelementptr inbounds nuw %struct.Trader, ptr addrspace(1) %75, i32 0, i32 0
  %76 = load i64, ptr addrspace(1) %cash, align 8, !tbaa !44
  %add78 = add i64 %mul77, %76
  %77 = load ptr addrspace(1), ptr %trader, align 8, !tbaa !8
  %shares = getelementptr inbounds nuw %struct.Trader, ptr addrspace(1) %77, i32 0, i32 1
  %78 = load i64, ptr addrspace(1) %shares, align 8, !tbaa !46
  %add79 = add i64 %add78, %78
  store i64 %add79, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %trader) #6
  br label %for.inc80

for.inc80:                                        ; preds = %for.body69
  %79 = load i32, ptr %i65, align 4, !tbaa !2
  %inc81 = add i32 %79, 1
  store i32 %inc81, ptr %i65, align 4, !tbaa !2
  br label %for.cond66, !llvm.loop !47

for.end82:                                        ; preds = %for.cond.cleanup68
  %80 = load i64, ptr %digest, align 8, !tbaa !6
  call void @print_i64(i64 noundef %80) #7
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %exchange) #6
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_random(i64 noundef %seed) #2 gc "statepoint-example" {
entry:
  %seed.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  store i64 %seed, ptr %seed.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  %0 = load i64, ptr %seed.addr, align 8, !tbaa !6
  %1 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %1, i32 0, i32 0
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !48
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_refs(i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %elements = alloca ptr addrspace(1), align 8
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %elements) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef %conv, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !50
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !50
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !19
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !22
  %6 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  call void @llvm.lifetime.end.p0(ptr %elements) #6
  ret ptr addrspace(1) %6
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_list() #2 gc "statepoint-example" {
entry:
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_map(ptr noundef %ordering) #0 gc "statepoint-example" {
entry:
  %ordering.addr = alloca ptr, align 8
  %map = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr %ordering, ptr %ordering.addr, align 8, !tbaa !51
  call void @llvm.lifetime.start.p0(ptr %map) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %map, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @new_entry(ptr addrspace(1) noundef null, ptr addrspace(1) noundef null, i32 noundef 6) #7
  %0 = load ptr addrspace(1), ptr %map, align 8, !tbaa !8
  %head = getelementptr inbounds nuw %struct.SkipMap, ptr addrspace(1) %0, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %head, align 8, !tbaa !53
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call2 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store ptr addrspace(1) %call2, ptr %made_, align 8, !tbaa !8
  %1 = load ptr, ptr %ordering.addr, align 8, !tbaa !51
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Ordering, ptr addrspace(1) %2, i32 0, i32 1
  store ptr %1, ptr addrspace(1) %class, align 8, !tbaa !56
  %3 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %4 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %map, align 8, !tbaa !8
  %ordering3 = getelementptr inbounds nuw %struct.SkipMap, ptr addrspace(1) %5, i32 0, i32 1
  store ptr addrspace(1) %4, ptr addrspace(1) %ordering3, align 8, !tbaa !58
  %call4 = call ptr addrspace(1) @new_random(i64 noundef 5) #7
  %6 = load ptr addrspace(1), ptr %map, align 8, !tbaa !8
  %random = getelementptr inbounds nuw %struct.SkipMap, ptr addrspace(1) %6, i32 0, i32 2
  store ptr addrspace(1) %call4, ptr addrspace(1) %random, align 8, !tbaa !59
  %7 = load ptr addrspace(1), ptr %map, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %map) #6
  ret ptr addrspace(1) %7
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @checked(i32 noundef %index, i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %index.addr = alloca i32, align 4
  %length.addr = alloca i32, align 4
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %index.addr, align 4, !tbaa !2
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp uge i32 %0, %1
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  %2 = load i32, ptr %index.addr, align 4, !tbaa !2
  ret i32 %2
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: inlinehint nounwind uwtable
define internal void @list_add(ptr addrspace(1) noundef %list, ptr addrspace(1) noundef %item) #2 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %item.addr = alloca ptr addrspace(1), align 8
  %larger = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store ptr addrspace(1) %item, ptr %item.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !60
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !37
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !60
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !22
  %cmp = icmp eq i32 %3, %6
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  call void @llvm.lifetime.start.p0(ptr %larger) #6
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items2, align 8, !tbaa !60
  %tobool3 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool3, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.then
  %9 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size4 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %size4, align 8, !tbaa !37
  %11 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size5 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load i32, ptr addrspace(1) %size5, align 8, !tbaa !37
  %div = sdiv i32 %12, 2
  %add = add i32 %10, %div
  br label %cond.end

cond.false:                                       ; preds = %if.then
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %add, %cond.true ], [ 10, %cond.false ]
  %call = call ptr addrspace(1) @new_refs(i32 noundef %cond) #7
  store ptr addrspace(1) %call, ptr %larger, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %cond.end
  %13 = load i32, ptr %i, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size6 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i32, ptr addrspace(1) %size6, align 8, !tbaa !37
  %cmp7 = icmp slt i32 %13, %15
  br i1 %cmp7, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %16 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items8 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %items8, align 8, !tbaa !60
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !19
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items9 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %items9, align 8, !tbaa !60
  %length10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !22
  %call11 = call i32 @checked(i32 noundef %19, i32 noundef %22) #7
  %idxprom = sext i32 %call11 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %elements12, align 8, !tbaa !19
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !22
  %call14 = call i32 @checked(i32 noundef %26, i32 noundef %28) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom15
  store ptr addrspace(1) %23, ptr addrspace(1) %arrayidx16, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %29, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !61

for.end:                                          ; preds = %for.cond.cleanup
  %30 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items17 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %31, i32 0, i32 0
  store ptr addrspace(1) %30, ptr addrspace(1) %items17, align 8, !tbaa !60
  call void @llvm.lifetime.end.p0(ptr %larger) #6
  br label %if.end

if.end:                                           ; preds = %for.end, %lor.lhs.false
  %32 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items18 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr addrspace(1) %items18, align 8, !tbaa !60
  %elements19 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load ptr addrspace(1), ptr addrspace(1) %elements19, align 8, !tbaa !19
  %36 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size20 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load i32, ptr addrspace(1) %size20, align 8, !tbaa !37
  %38 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items21 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load ptr addrspace(1), ptr addrspace(1) %items21, align 8, !tbaa !60
  %length22 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load i32, ptr addrspace(1) %length22, align 8, !tbaa !22
  %call23 = call i32 @checked(i32 noundef %37, i32 noundef %40) #7
  %idxprom24 = sext i32 %call23 to i64
  %arrayidx25 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %35, i64 %idxprom24
  store ptr addrspace(1) %32, ptr addrspace(1) %arrayidx25, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size26 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load i32, ptr addrspace(1) %size26, align 8, !tbaa !37
  %inc27 = add i32 %42, 1
  store i32 %inc27, ptr addrspace(1) %size26, align 8, !tbaa !37
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_request(ptr addrspace(1) noundef %exchange, ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %exchange.addr = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %kind = alloca i32, align 4
  %request = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %order = alloca ptr addrspace(1), align 8
  %margin = alloca i32, align 4
  %request23 = alloca ptr addrspace(1), align 8
  %made_24 = alloca ptr addrspace(1), align 8
  %tmp29 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %exchange, ptr %exchange.addr, align 8, !tbaa !8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %kind) #6
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call = call i32 @below(ptr addrspace(1) noundef %0, i32 noundef 10) #7
  store i32 %call, ptr %kind, align 4, !tbaa !2
  %1 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp = icmp slt i32 %1, 3
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %request) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  store ptr addrspace(1) %call1, ptr %made_, align 8, !tbaa !8
  %2 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp2 = icmp slt i32 %2, 2
  %3 = zext i1 %cmp2 to i64
  %cond = select i1 %cmp2, ptr @Cancel, ptr @Improve
  %4 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Request, ptr addrspace(1) %4, i32 0, i32 1
  store ptr %cond, ptr addrspace(1) %class, align 8, !tbaa !31
  %5 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %5, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %6 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %6, ptr %request, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call3 = call i32 @below(ptr addrspace(1) noundef %7, i32 noundef 4096) #7
  %8 = load ptr addrspace(1), ptr %request, align 8, !tbaa !8
  %slot = getelementptr inbounds nuw %struct.Changing, ptr addrspace(1) %8, i32 0, i32 2
  store i32 %call3, ptr addrspace(1) %slot, align 8, !tbaa !62
  %9 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call4 = call i32 @below(ptr addrspace(1) noundef %9, i32 noundef 10) #7
  %add = add i32 1, %call4
  %10 = load ptr addrspace(1), ptr %request, align 8, !tbaa !8
  %step = getelementptr inbounds nuw %struct.Changing, ptr addrspace(1) %10, i32 0, i32 3
  store i32 %add, ptr addrspace(1) %step, align 4, !tbaa !64
  %11 = load ptr addrspace(1), ptr %request, align 8, !tbaa !8
  store ptr addrspace(1) %11, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %request) #6
  br label %cleanup

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %order) #6
  %call5 = call ptr addrspace(1) @gc_alloc(i64 noundef 5, i64 noundef 8) #7
  store ptr addrspace(1) %call5, ptr %order, align 8, !tbaa !65
  %12 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %traders = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr addrspace(1), ptr addrspace(1) %traders, align 8, !tbaa !12
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !19
  %15 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call6 = call i32 @below(ptr addrspace(1) noundef %15, i32 noundef 64) #7
  %16 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %traders7 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %16, i32 0, i32 1
  %17 = load ptr addrspace(1), ptr addrspace(1) %traders7, align 8, !tbaa !12
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %17, i32 0, i32 1
  %18 = load i32, ptr addrspace(1) %length, align 8, !tbaa !22
  %call8 = call i32 @checked(i32 noundef %call6, i32 noundef %18) #7
  %idxprom = sext i32 %call8 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %14, i64 %idxprom
  %19 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %20 = load ptr addrspace(1), ptr %order, align 8, !tbaa !65
  %trader = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %20, i32 0, i32 0
  store ptr addrspace(1) %19, ptr addrspace(1) %trader, align 8, !tbaa !67
  %21 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %books = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %21, i32 0, i32 0
  %22 = load ptr addrspace(1), ptr addrspace(1) %books, align 8, !tbaa !10
  %elements9 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %22, i32 0, i32 0
  %23 = load ptr addrspace(1), ptr addrspace(1) %elements9, align 8, !tbaa !19
  %24 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call10 = call i32 @below(ptr addrspace(1) noundef %24, i32 noundef 8) #7
  %25 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %books11 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %25, i32 0, i32 0
  %26 = load ptr addrspace(1), ptr addrspace(1) %books11, align 8, !tbaa !10
  %length12 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %26, i32 0, i32 1
  %27 = load i32, ptr addrspace(1) %length12, align 8, !tbaa !22
  %call13 = call i32 @checked(i32 noundef %call10, i32 noundef %27) #7
  %idxprom14 = sext i32 %call13 to i64
  %arrayidx15 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %23, i64 %idxprom14
  %28 = load ptr addrspace(1), ptr addrspace(1) %arrayidx15, align 8, !tbaa !8
  %29 = load ptr addrspace(1), ptr %order, align 8, !tbaa !65
  %book = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %29, i32 0, i32 1
  store ptr addrspace(1) %28, ptr addrspace(1) %book, align 8, !tbaa !70
  %30 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call16 = call i32 @below(ptr addrspace(1) noundef %30, i32 noundef 100) #7
  %add17 = add i32 1, %call16
  %31 = load ptr addrspace(1), ptr %order, align 8, !tbaa !65
  %quantity = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %31, i32 0, i32 5
  store i32 %add17, ptr addrspace(1) %quantity, align 8, !tbaa !71
  %32 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call18 = call i32 @below(ptr addrspace(1) noundef %32, i32 noundef 2) #7
  %cmp19 = icmp eq i32 %call18, 0
  %33 = load ptr addrspace(1), ptr %order, align 8, !tbaa !65
  %buys = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %33, i32 0, i32 6
  %storedv = zext i1 %cmp19 to i8
  store i8 %storedv, ptr addrspace(1) %buys, align 4, !tbaa !72
  call void @llvm.lifetime.start.p0(ptr %margin) #6
  %34 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp20 = icmp eq i32 %34, 3
  br i1 %cmp20, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.end
  br label %cond.end

cond.false:                                       ; preds = %if.end
  %35 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call21 = call i32 @below(ptr addrspace(1) noundef %35, i32 noundef 60) #7
  %sub = sub i32 %call21, 10
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond22 = phi i32 [ -30, %cond.true ], [ %sub, %cond.false ]
  store i32 %cond22, ptr %margin, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %request23) #6
  call void @llvm.lifetime.start.p0(ptr %made_24) #6
  %call25 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  store ptr addrspace(1) %call25, ptr %made_24, align 8, !tbaa !8
  %36 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp26 = icmp eq i32 %36, 3
  %37 = zext i1 %cmp26 to i64
  %cond27 = select i1 %cmp26, ptr @Immediate, ptr @Limit
  %38 = load ptr addrspace(1), ptr %made_24, align 8, !tbaa !8
  %class28 = getelementptr inbounds nuw %struct.Request, ptr addrspace(1) %38, i32 0, i32 1
  store ptr %cond27, ptr addrspace(1) %class28, align 8, !tbaa !31
  %39 = load ptr addrspace(1), ptr %made_24, align 8, !tbaa !8
  store ptr addrspace(1) %39, ptr %tmp29, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_24) #6
  %40 = load ptr addrspace(1), ptr %tmp29, align 8, !tbaa !8
  store ptr addrspace(1) %40, ptr %request23, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %order, align 8, !tbaa !65
  %42 = load ptr addrspace(1), ptr %request23, align 8, !tbaa !8
  %order30 = getelementptr inbounds nuw %struct.Entering, ptr addrspace(1) %42, i32 0, i32 0
  store ptr addrspace(1) %41, ptr addrspace(1) %order30, align 8, !tbaa !73
  %43 = load ptr addrspace(1), ptr %order, align 8, !tbaa !65
  %book31 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %43, i32 0, i32 1
  %44 = load ptr addrspace(1), ptr addrspace(1) %book31, align 8, !tbaa !70
  %last_price = getelementptr inbounds nuw %struct.Book, ptr addrspace(1) %44, i32 0, i32 2
  %45 = load i32, ptr addrspace(1) %last_price, align 8, !tbaa !18
  %46 = load ptr addrspace(1), ptr %order, align 8, !tbaa !65
  %buys32 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %46, i32 0, i32 6
  %47 = load i8, ptr addrspace(1) %buys32, align 4, !tbaa !72, !range !75, !noundef !76
  %loadedv = trunc i8 %47 to i1
  br i1 %loadedv, label %cond.true33, label %cond.false35

cond.true33:                                      ; preds = %cond.end
  %48 = load i32, ptr %margin, align 4, !tbaa !2
  %sub34 = sub i32 0, %48
  br label %cond.end36

cond.false35:                                     ; preds = %cond.end
  %49 = load i32, ptr %margin, align 4, !tbaa !2
  br label %cond.end36

cond.end36:                                       ; preds = %cond.false35, %cond.true33
  %cond37 = phi i32 [ %sub34, %cond.true33 ], [ %49, %cond.false35 ]
  %add38 = add i32 %45, %cond37
  %50 = load ptr addrspace(1), ptr %request23, align 8, !tbaa !8
  %price = getelementptr inbounds nuw %struct.Entering, ptr addrspace(1) %50, i32 0, i32 3
  store i32 %add38, ptr addrspace(1) %price, align 8, !tbaa !77
  %51 = load ptr addrspace(1), ptr %request23, align 8, !tbaa !8
  store ptr addrspace(1) %51, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %request23) #6
  call void @llvm.lifetime.end.p0(ptr %margin) #6
  call void @llvm.lifetime.end.p0(ptr %order) #6
  br label %cleanup

cleanup:                                          ; preds = %cond.end36, %if.then
  call void @llvm.lifetime.end.p0(ptr %kind) #6
  %52 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %52
}

declare dso_local void @print_i64(i64 noundef) #3

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @list_get(ptr addrspace(1) noundef %list, i32 noundef %index) #2 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !60
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !19
  %3 = load i32, ptr %index.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !37
  %call = call i32 @checked(i32 noundef %3, i32 noundef %5) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !60
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !22
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %8) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret ptr addrspace(1) %9
}

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_entry(ptr addrspace(1) noundef %key, ptr addrspace(1) noundef %value, i32 noundef %height) #0 gc "statepoint-example" {
entry:
  %key.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca ptr addrspace(1), align 8
  %height.addr = alloca i32, align 4
  %entry1 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %key, ptr %key.addr, align 8, !tbaa !78
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !78
  store i32 %height, ptr %height.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %entry1) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %entry1, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !78
  %1 = load ptr addrspace(1), ptr %entry1, align 8, !tbaa !8
  %key2 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %1, i32 0, i32 0
  store ptr addrspace(1) %0, ptr addrspace(1) %key2, align 8, !tbaa !80
  %2 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !78
  %3 = load ptr addrspace(1), ptr %entry1, align 8, !tbaa !8
  %value3 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %3, i32 0, i32 1
  store ptr addrspace(1) %2, ptr addrspace(1) %value3, align 8, !tbaa !82
  %4 = load i32, ptr %height.addr, align 4, !tbaa !2
  %call4 = call ptr addrspace(1) @new_refs(i32 noundef %4) #7
  %5 = load ptr addrspace(1), ptr %entry1, align 8, !tbaa !8
  %next = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %5, i32 0, i32 2
  store ptr addrspace(1) %call4, ptr addrspace(1) %next, align 8, !tbaa !83
  %6 = load ptr addrspace(1), ptr %entry1, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %entry1) #6
  ret ptr addrspace(1) %6
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @descending_before(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !78
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !78
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !78
  %call = call i64 @unbox(ptr addrspace(1) noundef %0) #7
  %1 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !78
  %call1 = call i64 @unbox(ptr addrspace(1) noundef %1) #7
  %cmp = icmp sgt i64 %call, %call1
  ret i1 %cmp
}

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @unbox(ptr addrspace(1) noundef %object) #2 gc "statepoint-example" {
entry:
  %object.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %object, ptr %object.addr, align 8, !tbaa !78
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %object.addr, align 8, !tbaa !78
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !78
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !78
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !78
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !84
  %cmp = icmp ne ptr %3, @BoxedLong_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !78
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load i64, ptr addrspace(1) %value, align 8, !tbaa !87
  ret i64 %6
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @boxed_long_hash(ptr addrspace(1) noundef %self) #2 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %value = alloca i64, align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %value) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i64, ptr addrspace(1) %value1, align 8, !tbaa !87
  store i64 %1, ptr %value, align 8, !tbaa !6
  %2 = load i64, ptr %value, align 8, !tbaa !6
  %3 = load i64, ptr %value, align 8, !tbaa !6
  %shr = lshr i64 %3, 32
  %xor = xor i64 %2, %shr
  %conv = trunc i64 %xor to i32
  call void @llvm.lifetime.end.p0(ptr %value) #6
  ret i32 %conv
}

; Function Attrs: inlinehint nounwind uwtable
define internal zeroext i1 @boxed_long_equals(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %other) #2 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %other.addr = alloca ptr addrspace(1), align 8
  %tested_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %other, ptr %other.addr, align 8, !tbaa !78
  call void @llvm.lifetime.start.p0(ptr %tested_) #6
  %0 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !78
  store ptr addrspace(1) %0, ptr %tested_, align 8, !tbaa !78
  %1 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !78
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %2 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !78
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !84
  %cmp = icmp eq ptr %3, @BoxedLong_class
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %4 = phi i1 [ false, %entry ], [ %cmp, %land.rhs ]
  %land.ext = zext i1 %4 to i32
  store i32 %land.ext, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_) #6
  %5 = load i32, ptr %tmp, align 4, !tbaa !2
  %tobool1 = icmp ne i32 %5, 0
  br i1 %tobool1, label %land.rhs2, label %land.end4

land.rhs2:                                        ; preds = %land.end
  %6 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !78
  %call = call i64 @unbox(ptr addrspace(1) noundef %6) #7
  %7 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %7, i32 0, i32 2
  %8 = load i64, ptr addrspace(1) %value, align 8, !tbaa !87
  %cmp3 = icmp eq i64 %call, %8
  br label %land.end4

land.end4:                                        ; preds = %land.rhs2, %land.end
  %9 = phi i1 [ false, %land.end ], [ %cmp3, %land.rhs2 ]
  ret i1 %9
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @ascending_before(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !78
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !78
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !78
  %call = call i64 @unbox(ptr addrspace(1) noundef %0) #7
  %1 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !78
  %call1 = call i64 @unbox(ptr addrspace(1) noundef %1) #7
  %cmp = icmp slt i64 %call, %call1
  ret i1 %cmp
}

; Function Attrs: nounwind uwtable
define internal void @clearing_traded(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %trade) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %trade.addr = alloca ptr addrspace(1), align 8
  %value = alloca i64, align 8
  %fee = alloca i64, align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %trade, ptr %trade.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %value) #6
  %0 = load ptr addrspace(1), ptr %trade.addr, align 8, !tbaa !8
  %price = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i32, ptr addrspace(1) %price, align 8, !tbaa !89
  %conv = sext i32 %1 to i64
  %2 = load ptr addrspace(1), ptr %trade.addr, align 8, !tbaa !8
  %quantity = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %2, i32 0, i32 3
  %3 = load i32, ptr addrspace(1) %quantity, align 4, !tbaa !91
  %conv1 = sext i32 %3 to i64
  %mul = mul i64 %conv, %conv1
  store i64 %mul, ptr %value, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %fee) #6
  %4 = load i64, ptr %value, align 8, !tbaa !6
  %div = sdiv i64 %4, 1000
  store i64 %div, ptr %fee, align 8, !tbaa !6
  %5 = load i64, ptr %value, align 8, !tbaa !6
  %6 = load i64, ptr %fee, align 8, !tbaa !6
  %add = add i64 %5, %6
  %7 = load ptr addrspace(1), ptr %trade.addr, align 8, !tbaa !8
  %buyer = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %buyer, align 8, !tbaa !92
  %cash = getelementptr inbounds nuw %struct.Trader, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load i64, ptr addrspace(1) %cash, align 8, !tbaa !44
  %sub = sub i64 %9, %add
  store i64 %sub, ptr addrspace(1) %cash, align 8, !tbaa !44
  %10 = load ptr addrspace(1), ptr %trade.addr, align 8, !tbaa !8
  %quantity2 = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %10, i32 0, i32 3
  %11 = load i32, ptr addrspace(1) %quantity2, align 4, !tbaa !91
  %conv3 = sext i32 %11 to i64
  %12 = load ptr addrspace(1), ptr %trade.addr, align 8, !tbaa !8
  %buyer4 = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load ptr addrspace(1), ptr addrspace(1) %buyer4, align 8, !tbaa !92
  %shares = getelementptr inbounds nuw %struct.Trader, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load i64, ptr addrspace(1) %shares, align 8, !tbaa !46
  %add5 = add i64 %14, %conv3
  store i64 %add5, ptr addrspace(1) %shares, align 8, !tbaa !46
  %15 = load i64, ptr %value, align 8, !tbaa !6
  %16 = load ptr addrspace(1), ptr %trade.addr, align 8, !tbaa !8
  %seller = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %16, i32 0, i32 1
  %17 = load ptr addrspace(1), ptr addrspace(1) %seller, align 8, !tbaa !93
  %cash6 = getelementptr inbounds nuw %struct.Trader, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load i64, ptr addrspace(1) %cash6, align 8, !tbaa !44
  %add7 = add i64 %18, %15
  store i64 %add7, ptr addrspace(1) %cash6, align 8, !tbaa !44
  %19 = load ptr addrspace(1), ptr %trade.addr, align 8, !tbaa !8
  %quantity8 = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %19, i32 0, i32 3
  %20 = load i32, ptr addrspace(1) %quantity8, align 4, !tbaa !91
  %conv9 = sext i32 %20 to i64
  %21 = load ptr addrspace(1), ptr %trade.addr, align 8, !tbaa !8
  %seller10 = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load ptr addrspace(1), ptr addrspace(1) %seller10, align 8, !tbaa !93
  %shares11 = getelementptr inbounds nuw %struct.Trader, ptr addrspace(1) %22, i32 0, i32 1
  %23 = load i64, ptr addrspace(1) %shares11, align 8, !tbaa !46
  %sub12 = sub i64 %23, %conv9
  store i64 %sub12, ptr addrspace(1) %shares11, align 8, !tbaa !46
  %24 = load i64, ptr %fee, align 8, !tbaa !6
  %25 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %fees = getelementptr inbounds nuw %struct.Clearing, ptr addrspace(1) %25, i32 0, i32 2
  %26 = load i64, ptr addrspace(1) %fees, align 8, !tbaa !94
  %add13 = add i64 %26, %24
  store i64 %add13, ptr addrspace(1) %fees, align 8, !tbaa !94
  call void @llvm.lifetime.end.p0(ptr %fee) #6
  call void @llvm.lifetime.end.p0(ptr %value) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal i64 @clearing_summary(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %fees = getelementptr inbounds nuw %struct.Clearing, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i64, ptr addrspace(1) %fees, align 8, !tbaa !94
  ret i64 %1
}

; Function Attrs: nounwind uwtable
define internal void @candles_traded(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %trade) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %trade.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %trade, ptr %trade.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %count = getelementptr inbounds nuw %struct.Candles, ptr addrspace(1) %1, i32 0, i32 5
  %2 = load i32, ptr addrspace(1) %count, align 8, !tbaa !96
  %cmp = icmp eq i32 %2, 0
  br i1 %cmp, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %entry
  %3 = load ptr addrspace(1), ptr %trade.addr, align 8, !tbaa !8
  %price = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load i32, ptr addrspace(1) %price, align 8, !tbaa !89
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %low = getelementptr inbounds nuw %struct.Candles, ptr addrspace(1) %5, i32 0, i32 3
  %6 = load i32, ptr addrspace(1) %low, align 8, !tbaa !98
  %cmp1 = icmp slt i32 %4, %6
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  %7 = load ptr addrspace(1), ptr %trade.addr, align 8, !tbaa !8
  %price2 = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %7, i32 0, i32 2
  %8 = load i32, ptr addrspace(1) %price2, align 8, !tbaa !89
  %9 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %low3 = getelementptr inbounds nuw %struct.Candles, ptr addrspace(1) %9, i32 0, i32 3
  store i32 %8, ptr addrspace(1) %low3, align 8, !tbaa !98
  br label %if.end

if.end:                                           ; preds = %if.then, %lor.lhs.false
  %10 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %count4 = getelementptr inbounds nuw %struct.Candles, ptr addrspace(1) %10, i32 0, i32 5
  %11 = load i32, ptr addrspace(1) %count4, align 8, !tbaa !96
  %cmp5 = icmp eq i32 %11, 0
  br i1 %cmp5, label %if.then9, label %lor.lhs.false6

lor.lhs.false6:                                   ; preds = %if.end
  %12 = load ptr addrspace(1), ptr %trade.addr, align 8, !tbaa !8
  %price7 = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %12, i32 0, i32 2
  %13 = load i32, ptr addrspace(1) %price7, align 8, !tbaa !89
  %14 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %high = getelementptr inbounds nuw %struct.Candles, ptr addrspace(1) %14, i32 0, i32 4
  %15 = load i32, ptr addrspace(1) %high, align 4, !tbaa !99
  %cmp8 = icmp sgt i32 %13, %15
  br i1 %cmp8, label %if.then9, label %if.end12

if.then9:                                         ; preds = %lor.lhs.false6, %if.end
  %16 = load ptr addrspace(1), ptr %trade.addr, align 8, !tbaa !8
  %price10 = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %16, i32 0, i32 2
  %17 = load i32, ptr addrspace(1) %price10, align 8, !tbaa !89
  %18 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %high11 = getelementptr inbounds nuw %struct.Candles, ptr addrspace(1) %18, i32 0, i32 4
  store i32 %17, ptr addrspace(1) %high11, align 4, !tbaa !99
  br label %if.end12

if.end12:                                         ; preds = %if.then9, %lor.lhs.false6
  %19 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %count13 = getelementptr inbounds nuw %struct.Candles, ptr addrspace(1) %19, i32 0, i32 5
  %20 = load i32, ptr addrspace(1) %count13, align 8, !tbaa !96
  %inc = add i32 %20, 1
  store i32 %inc, ptr addrspace(1) %count13, align 8, !tbaa !96
  %cmp14 = icmp eq i32 %inc, 20
  br i1 %cmp14, label %if.then15, label %if.end19

if.then15:                                        ; preds = %if.end12
  %21 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %high16 = getelementptr inbounds nuw %struct.Candles, ptr addrspace(1) %21, i32 0, i32 4
  %22 = load i32, ptr addrspace(1) %high16, align 4, !tbaa !99
  %23 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %low17 = getelementptr inbounds nuw %struct.Candles, ptr addrspace(1) %23, i32 0, i32 3
  %24 = load i32, ptr addrspace(1) %low17, align 8, !tbaa !98
  %sub = sub i32 %22, %24
  %conv = sext i32 %sub to i64
  %25 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %ranges = getelementptr inbounds nuw %struct.Candles, ptr addrspace(1) %25, i32 0, i32 2
  %26 = load i64, ptr addrspace(1) %ranges, align 8, !tbaa !100
  %add = add i64 %26, %conv
  store i64 %add, ptr addrspace(1) %ranges, align 8, !tbaa !100
  %27 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %count18 = getelementptr inbounds nuw %struct.Candles, ptr addrspace(1) %27, i32 0, i32 5
  store i32 0, ptr addrspace(1) %count18, align 8, !tbaa !96
  br label %if.end19

if.end19:                                         ; preds = %if.then15, %if.end12
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal i64 @candles_summary(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %ranges = getelementptr inbounds nuw %struct.Candles, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i64, ptr addrspace(1) %ranges, align 8, !tbaa !100
  ret i64 %1
}

; Function Attrs: nounwind uwtable
define internal void @ticker_traded(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %trade) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %trade.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %trade, ptr %trade.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %trade.addr, align 8, !tbaa !8
  %price = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %1, i32 0, i32 2
  %2 = load i32, ptr addrspace(1) %price, align 8, !tbaa !89
  %conv = sitofp i32 %2 to double
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %average = getelementptr inbounds nuw %struct.Ticker, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load double, ptr addrspace(1) %average, align 8, !tbaa !101
  %sub = fsub double %conv, %4
  %mul = fmul double %sub, 5.000000e-02
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %average1 = getelementptr inbounds nuw %struct.Ticker, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load double, ptr addrspace(1) %average1, align 8, !tbaa !101
  %add = fadd double %6, %mul
  store double %add, ptr addrspace(1) %average1, align 8, !tbaa !101
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal i64 @ticker_summary(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %average = getelementptr inbounds nuw %struct.Ticker, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load double, ptr addrspace(1) %average, align 8, !tbaa !101
  %mul = fmul double %1, 1.000000e+03
  %conv = fptosi double %mul to i64
  ret i64 %conv
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @below(ptr addrspace(1) noundef %random, i32 noundef %bound) #2 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %bound.addr = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %bound, ptr %bound.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !48
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !48
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !48
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @next_random(i64 noundef %state) #2 gc "statepoint-example" {
entry:
  %state.addr = alloca i64, align 8
  store i64 %state, ptr %state.addr, align 8, !tbaa !6
  %0 = load i64, ptr %state.addr, align 8, !tbaa !6
  %mul = mul i64 %0, 6364136223846793005
  %add = add i64 %mul, 1442695040888963407
  ret i64 %add
}

; Function Attrs: nounwind uwtable
define internal void @cancel_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %exchange) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %exchange.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %exchange, ptr %exchange.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %open = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load ptr addrspace(1), ptr addrspace(1) %open, align 8, !tbaa !13
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !19
  %3 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %slot = getelementptr inbounds nuw %struct.Changing, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load i32, ptr addrspace(1) %slot, align 8, !tbaa !62
  %5 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %open1 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load ptr addrspace(1), ptr addrspace(1) %open1, align 8, !tbaa !13
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load i32, ptr addrspace(1) %length, align 8, !tbaa !22
  %call = call i32 @checked(i32 noundef %4, i32 noundef %7) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  call void @withdraw(ptr addrspace(1) noundef %8) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @withdraw(ptr addrspace(1) noundef %order) #0 gc "statepoint-example" {
entry:
  %order.addr = alloca ptr addrspace(1), align 8
  %level2 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %order, ptr %order.addr, align 8, !tbaa !65
  %0 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %entry
  %1 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %level = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %1, i32 0, i32 2
  %2 = load ptr addrspace(1), ptr addrspace(1) %level, align 8, !tbaa !104
  %tobool1 = icmp ne ptr addrspace(1) %2, null
  br i1 %tobool1, label %if.end, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %entry
  br label %return

if.end:                                           ; preds = %lor.lhs.false
  call void @llvm.lifetime.start.p0(ptr %level2) #6
  %3 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %level3 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load ptr addrspace(1), ptr addrspace(1) %level3, align 8, !tbaa !104
  store ptr addrspace(1) %4, ptr %level2, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %earlier = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %5, i32 0, i32 3
  %6 = load ptr addrspace(1), ptr addrspace(1) %earlier, align 8, !tbaa !105
  %tobool4 = icmp ne ptr addrspace(1) %6, null
  br i1 %tobool4, label %if.then5, label %if.else

if.then5:                                         ; preds = %if.end
  %7 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %later = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %7, i32 0, i32 4
  %8 = load ptr addrspace(1), ptr addrspace(1) %later, align 8, !tbaa !106
  %9 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %earlier6 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %9, i32 0, i32 3
  %10 = load ptr addrspace(1), ptr addrspace(1) %earlier6, align 8, !tbaa !105
  %later7 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %10, i32 0, i32 4
  store ptr addrspace(1) %8, ptr addrspace(1) %later7, align 8, !tbaa !106
  br label %if.end9

if.else:                                          ; preds = %if.end
  %11 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %later8 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %11, i32 0, i32 4
  %12 = load ptr addrspace(1), ptr addrspace(1) %later8, align 8, !tbaa !106
  %13 = load ptr addrspace(1), ptr %level2, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Level, ptr addrspace(1) %13, i32 0, i32 0
  store ptr addrspace(1) %12, ptr addrspace(1) %first, align 8, !tbaa !107
  br label %if.end9

if.end9:                                          ; preds = %if.else, %if.then5
  %14 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %later10 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %14, i32 0, i32 4
  %15 = load ptr addrspace(1), ptr addrspace(1) %later10, align 8, !tbaa !106
  %tobool11 = icmp ne ptr addrspace(1) %15, null
  br i1 %tobool11, label %if.then12, label %if.else16

if.then12:                                        ; preds = %if.end9
  %16 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %earlier13 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %16, i32 0, i32 3
  %17 = load ptr addrspace(1), ptr addrspace(1) %earlier13, align 8, !tbaa !105
  %18 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %later14 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %18, i32 0, i32 4
  %19 = load ptr addrspace(1), ptr addrspace(1) %later14, align 8, !tbaa !106
  %earlier15 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %19, i32 0, i32 3
  store ptr addrspace(1) %17, ptr addrspace(1) %earlier15, align 8, !tbaa !105
  br label %if.end18

if.else16:                                        ; preds = %if.end9
  %20 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %earlier17 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %20, i32 0, i32 3
  %21 = load ptr addrspace(1), ptr addrspace(1) %earlier17, align 8, !tbaa !105
  %22 = load ptr addrspace(1), ptr %level2, align 8, !tbaa !8
  %last = getelementptr inbounds nuw %struct.Level, ptr addrspace(1) %22, i32 0, i32 1
  store ptr addrspace(1) %21, ptr addrspace(1) %last, align 8, !tbaa !109
  br label %if.end18

if.end18:                                         ; preds = %if.else16, %if.then12
  %23 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %level19 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %23, i32 0, i32 2
  store ptr addrspace(1) null, ptr addrspace(1) %level19, align 8, !tbaa !104
  %24 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %earlier20 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %24, i32 0, i32 3
  store ptr addrspace(1) null, ptr addrspace(1) %earlier20, align 8, !tbaa !105
  %25 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %later21 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %25, i32 0, i32 4
  store ptr addrspace(1) null, ptr addrspace(1) %later21, align 8, !tbaa !106
  %26 = load ptr addrspace(1), ptr %level2, align 8, !tbaa !8
  %first22 = getelementptr inbounds nuw %struct.Level, ptr addrspace(1) %26, i32 0, i32 0
  %27 = load ptr addrspace(1), ptr addrspace(1) %first22, align 8, !tbaa !107
  %tobool23 = icmp ne ptr addrspace(1) %27, null
  br i1 %tobool23, label %if.end26, label %if.then24

if.then24:                                        ; preds = %if.end18
  %28 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %book = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %28, i32 0, i32 1
  %29 = load ptr addrspace(1), ptr addrspace(1) %book, align 8, !tbaa !70
  %30 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %buys = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %30, i32 0, i32 6
  %31 = load i8, ptr addrspace(1) %buys, align 4, !tbaa !72, !range !75, !noundef !76
  %loadedv = trunc i8 %31 to i1
  %call = call ptr addrspace(1) @side(ptr addrspace(1) noundef %29, i1 noundef zeroext %loadedv) #7
  %32 = load ptr addrspace(1), ptr %level2, align 8, !tbaa !8
  %price = getelementptr inbounds nuw %struct.Level, ptr addrspace(1) %32, i32 0, i32 4
  %33 = load i32, ptr addrspace(1) %price, align 8, !tbaa !110
  %conv = sext i32 %33 to i64
  %call25 = call ptr addrspace(1) @box(i64 noundef %conv) #7
  call void @map_remove(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call25) #7
  br label %if.end26

if.end26:                                         ; preds = %if.then24, %if.end18
  call void @llvm.lifetime.end.p0(ptr %level2) #6
  br label %return

return:                                           ; preds = %if.end26, %if.then
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @map_remove(ptr addrspace(1) noundef %map, ptr addrspace(1) noundef %key) #0 gc "statepoint-example" {
entry:
  %map.addr = alloca ptr addrspace(1), align 8
  %key.addr = alloca ptr addrspace(1), align 8
  %at = alloca ptr addrspace(1), align 8
  %lane = alloca i32, align 4
  %next = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  store ptr addrspace(1) %map, ptr %map.addr, align 8, !tbaa !8
  store ptr addrspace(1) %key, ptr %key.addr, align 8, !tbaa !78
  call void @llvm.lifetime.start.p0(ptr %at) #6
  %0 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !8
  %head = getelementptr inbounds nuw %struct.SkipMap, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !53
  store ptr addrspace(1) %1, ptr %at, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %lane) #6
  store i32 5, ptr %lane, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %lane, align 4, !tbaa !2
  %cmp = icmp sge i32 %2, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %lane) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %5 = load i32, ptr %lane, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !78
  %call = call ptr addrspace(1) @last_before(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %4, i32 noundef %5, ptr addrspace(1) noundef %6) #7
  store ptr addrspace(1) %call, ptr %at, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %next) #6
  %7 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %next1 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %7, i32 0, i32 2
  %8 = load ptr addrspace(1), ptr addrspace(1) %next1, align 8, !tbaa !83
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !19
  %10 = load i32, ptr %lane, align 4, !tbaa !2
  %11 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %next2 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %11, i32 0, i32 2
  %12 = load ptr addrspace(1), ptr addrspace(1) %next2, align 8, !tbaa !83
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load i32, ptr addrspace(1) %length, align 8, !tbaa !22
  %call3 = call i32 @checked(i32 noundef %10, i32 noundef %13) #7
  %idxprom = sext i32 %call3 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %9, i64 %idxprom
  %14 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %14, ptr %next, align 8, !tbaa !8
  %15 = load ptr addrspace(1), ptr %next, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %15, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %for.body
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %16 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !78
  store ptr addrspace(1) %16, ptr %receiver_, align 8, !tbaa !78
  %17 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !78
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %17, i32 0, i32 1
  %18 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !84
  %equals = getelementptr inbounds nuw %struct.ObjectClass, ptr %18, i32 0, i32 2
  %19 = load ptr, ptr %equals, align 8, !tbaa !111
  %20 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !78
  %21 = load ptr addrspace(1), ptr %next, align 8, !tbaa !8
  %key4 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %21, i32 0, i32 0
  %22 = load ptr addrspace(1), ptr addrspace(1) %key4, align 8, !tbaa !80
  %call5 = call zeroext i1 %19(ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %22) #7
  %storedv = zext i1 %call5 to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !114
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %23 = load i8, ptr %tmp, align 1, !tbaa !114, !range !75, !noundef !76
  %loadedv = trunc i8 %23 to i1
  br i1 %loadedv, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  %24 = load ptr addrspace(1), ptr %next, align 8, !tbaa !8
  %next6 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %24, i32 0, i32 2
  %25 = load ptr addrspace(1), ptr addrspace(1) %next6, align 8, !tbaa !83
  %elements7 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %25, i32 0, i32 0
  %26 = load ptr addrspace(1), ptr addrspace(1) %elements7, align 8, !tbaa !19
  %27 = load i32, ptr %lane, align 4, !tbaa !2
  %28 = load ptr addrspace(1), ptr %next, align 8, !tbaa !8
  %next8 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %28, i32 0, i32 2
  %29 = load ptr addrspace(1), ptr addrspace(1) %next8, align 8, !tbaa !83
  %length9 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %29, i32 0, i32 1
  %30 = load i32, ptr addrspace(1) %length9, align 8, !tbaa !22
  %call10 = call i32 @checked(i32 noundef %27, i32 noundef %30) #7
  %idxprom11 = sext i32 %call10 to i64
  %arrayidx12 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %26, i64 %idxprom11
  %31 = load ptr addrspace(1), ptr addrspace(1) %arrayidx12, align 8, !tbaa !8
  %32 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %next13 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %32, i32 0, i32 2
  %33 = load ptr addrspace(1), ptr addrspace(1) %next13, align 8, !tbaa !83
  %elements14 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr addrspace(1) %elements14, align 8, !tbaa !19
  %35 = load i32, ptr %lane, align 4, !tbaa !2
  %36 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %next15 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %36, i32 0, i32 2
  %37 = load ptr addrspace(1), ptr addrspace(1) %next15, align 8, !tbaa !83
  %length16 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %37, i32 0, i32 1
  %38 = load i32, ptr addrspace(1) %length16, align 8, !tbaa !22
  %call17 = call i32 @checked(i32 noundef %35, i32 noundef %38) #7
  %idxprom18 = sext i32 %call17 to i64
  %arrayidx19 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %34, i64 %idxprom18
  store ptr addrspace(1) %31, ptr addrspace(1) %arrayidx19, align 8, !tbaa !8
  br label %if.end

if.end:                                           ; preds = %if.then, %land.lhs.true, %for.body
  call void @llvm.lifetime.end.p0(ptr %next) #6
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %39 = load i32, ptr %lane, align 4, !tbaa !2
  %dec = add i32 %39, -1
  store i32 %dec, ptr %lane, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !115

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %at) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @side(ptr addrspace(1) noundef %book, i1 noundef zeroext %buys) #0 gc "statepoint-example" {
entry:
  %book.addr = alloca ptr addrspace(1), align 8
  %buys.addr = alloca i8, align 1
  store ptr addrspace(1) %book, ptr %book.addr, align 8, !tbaa !8
  %storedv = zext i1 %buys to i8
  store i8 %storedv, ptr %buys.addr, align 1, !tbaa !114
  %0 = load i8, ptr %buys.addr, align 1, !tbaa !114, !range !75, !noundef !76
  %loadedv = trunc i8 %0 to i1
  br i1 %loadedv, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %1 = load ptr addrspace(1), ptr %book.addr, align 8, !tbaa !8
  %bids = getelementptr inbounds nuw %struct.Book, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %bids, align 8, !tbaa !15
  br label %cond.end

cond.false:                                       ; preds = %entry
  %3 = load ptr addrspace(1), ptr %book.addr, align 8, !tbaa !8
  %asks = getelementptr inbounds nuw %struct.Book, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr addrspace(1), ptr addrspace(1) %asks, align 8, !tbaa !17
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %2, %cond.true ], [ %4, %cond.false ]
  ret ptr addrspace(1) %cond
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @box(i64 noundef %value) #2 gc "statepoint-example" {
entry:
  %value.addr = alloca i64, align 8
  %boxed = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store i64 %value, ptr %value.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %boxed) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @BoxedLong_class, ptr addrspace(1) %class, align 8, !tbaa !84
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %boxed, align 8, !tbaa !8
  %3 = load i64, ptr %value.addr, align 8, !tbaa !6
  %4 = load ptr addrspace(1), ptr %boxed, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.BoxedLong, ptr addrspace(1) %4, i32 0, i32 2
  store i64 %3, ptr addrspace(1) %value1, align 8, !tbaa !87
  %5 = load ptr addrspace(1), ptr %boxed, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %boxed) #6
  ret ptr addrspace(1) %5
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @last_before(ptr addrspace(1) noundef %map, ptr addrspace(1) noundef %at, i32 noundef %lane, ptr addrspace(1) noundef %key) #0 gc "statepoint-example" {
entry:
  %map.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca ptr addrspace(1), align 8
  %lane.addr = alloca i32, align 4
  %key.addr = alloca ptr addrspace(1), align 8
  %next = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  store ptr addrspace(1) %map, ptr %map.addr, align 8, !tbaa !8
  store ptr addrspace(1) %at, ptr %at.addr, align 8, !tbaa !8
  store i32 %lane, ptr %lane.addr, align 4, !tbaa !2
  store ptr addrspace(1) %key, ptr %key.addr, align 8, !tbaa !78
  call void @llvm.lifetime.start.p0(ptr %next) #6
  br label %for.cond

for.cond:                                         ; preds = %for.body, %entry
  %0 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %next1 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load ptr addrspace(1), ptr addrspace(1) %next1, align 8, !tbaa !83
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !19
  %3 = load i32, ptr %lane.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %next2 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %4, i32 0, i32 2
  %5 = load ptr addrspace(1), ptr addrspace(1) %next2, align 8, !tbaa !83
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !22
  %call = call i32 @checked(i32 noundef %3, i32 noundef %6) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %7 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %7, ptr %next, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %7, null
  br i1 %tobool, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %8 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !8
  %ordering = getelementptr inbounds nuw %struct.SkipMap, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr addrspace(1), ptr addrspace(1) %ordering, align 8, !tbaa !58
  store ptr addrspace(1) %9, ptr %receiver_, align 8, !tbaa !116
  %10 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !116
  %class = getelementptr inbounds nuw %struct.Ordering, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !56
  %before = getelementptr inbounds nuw %struct.OrderingClass, ptr %11, i32 0, i32 0
  %12 = load ptr, ptr %before, align 8, !tbaa !117
  %13 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !116
  %14 = load ptr addrspace(1), ptr %next, align 8, !tbaa !8
  %key3 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load ptr addrspace(1), ptr addrspace(1) %key3, align 8, !tbaa !80
  %16 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !78
  %call4 = call zeroext i1 %12(ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %16) #7
  %storedv = zext i1 %call4 to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !114
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %17 = load i8, ptr %tmp, align 1, !tbaa !114, !range !75, !noundef !76
  %loadedv = trunc i8 %17 to i1
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond
  %18 = phi i1 [ false, %for.cond ], [ %loadedv, %land.rhs ]
  br i1 %18, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %land.end
  call void @llvm.lifetime.end.p0(ptr %next) #6
  br label %for.end

for.body:                                         ; preds = %land.end
  %19 = load ptr addrspace(1), ptr %next, align 8, !tbaa !8
  store ptr addrspace(1) %19, ptr %at.addr, align 8, !tbaa !8
  br label %for.cond, !llvm.loop !119

for.end:                                          ; preds = %for.cond.cleanup
  %20 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  ret ptr addrspace(1) %20
}

; Function Attrs: nounwind uwtable
define internal void @improve_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %exchange) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %exchange.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %order = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %price = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %exchange, ptr %exchange.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %order) #6
  %1 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %open = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %1, i32 0, i32 2
  %2 = load ptr addrspace(1), ptr addrspace(1) %open, align 8, !tbaa !13
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !19
  %4 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %slot = getelementptr inbounds nuw %struct.Changing, ptr addrspace(1) %4, i32 0, i32 2
  %5 = load i32, ptr addrspace(1) %slot, align 8, !tbaa !62
  %6 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %open1 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load ptr addrspace(1), ptr addrspace(1) %open1, align 8, !tbaa !13
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !22
  %call = call i32 @checked(i32 noundef %5, i32 noundef %8) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %9, ptr %order, align 8, !tbaa !65
  %10 = load ptr addrspace(1), ptr %order, align 8, !tbaa !65
  %tobool = icmp ne ptr addrspace(1) %10, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %entry
  %11 = load ptr addrspace(1), ptr %order, align 8, !tbaa !65
  %level = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %11, i32 0, i32 2
  %12 = load ptr addrspace(1), ptr addrspace(1) %level, align 8, !tbaa !104
  %tobool2 = icmp ne ptr addrspace(1) %12, null
  br i1 %tobool2, label %if.end, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %entry
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %lor.lhs.false
  call void @llvm.lifetime.start.p0(ptr %price) #6
  %13 = load ptr addrspace(1), ptr %order, align 8, !tbaa !65
  %level3 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %13, i32 0, i32 2
  %14 = load ptr addrspace(1), ptr addrspace(1) %level3, align 8, !tbaa !104
  %price4 = getelementptr inbounds nuw %struct.Level, ptr addrspace(1) %14, i32 0, i32 4
  %15 = load i32, ptr addrspace(1) %price4, align 8, !tbaa !110
  %16 = load ptr addrspace(1), ptr %order, align 8, !tbaa !65
  %buys = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %16, i32 0, i32 6
  %17 = load i8, ptr addrspace(1) %buys, align 4, !tbaa !72, !range !75, !noundef !76
  %loadedv = trunc i8 %17 to i1
  br i1 %loadedv, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.end
  %18 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %step = getelementptr inbounds nuw %struct.Changing, ptr addrspace(1) %18, i32 0, i32 3
  %19 = load i32, ptr addrspace(1) %step, align 4, !tbaa !64
  br label %cond.end

cond.false:                                       ; preds = %if.end
  %20 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %step5 = getelementptr inbounds nuw %struct.Changing, ptr addrspace(1) %20, i32 0, i32 3
  %21 = load i32, ptr addrspace(1) %step5, align 4, !tbaa !64
  %sub = sub i32 0, %21
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %19, %cond.true ], [ %sub, %cond.false ]
  %add = add i32 %15, %cond
  store i32 %add, ptr %price, align 4, !tbaa !2
  %22 = load ptr addrspace(1), ptr %order, align 8, !tbaa !65
  call void @withdraw(ptr addrspace(1) noundef %22) #7
  %23 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %open6 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %23, i32 0, i32 2
  %24 = load ptr addrspace(1), ptr addrspace(1) %open6, align 8, !tbaa !13
  %elements7 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %elements7, align 8, !tbaa !19
  %26 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %slot8 = getelementptr inbounds nuw %struct.Changing, ptr addrspace(1) %26, i32 0, i32 2
  %27 = load i32, ptr addrspace(1) %slot8, align 8, !tbaa !62
  %28 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %open9 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %28, i32 0, i32 2
  %29 = load ptr addrspace(1), ptr addrspace(1) %open9, align 8, !tbaa !13
  %length10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %29, i32 0, i32 1
  %30 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !22
  %call11 = call i32 @checked(i32 noundef %27, i32 noundef %30) #7
  %idxprom12 = sext i32 %call11 to i64
  %arrayidx13 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom12
  store ptr addrspace(1) null, ptr addrspace(1) %arrayidx13, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %32 = load ptr addrspace(1), ptr %order, align 8, !tbaa !65
  %33 = load i32, ptr %price, align 4, !tbaa !2
  call void @place(ptr addrspace(1) noundef %31, ptr addrspace(1) noundef %32, i32 noundef %33) #7
  call void @llvm.lifetime.end.p0(ptr %price) #6
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %cond.end, %if.then
  call void @llvm.lifetime.end.p0(ptr %order) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %unreachable [
    i32 0, label %cleanup.cont
    i32 1, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup, %cleanup
  ret void

unreachable:                                      ; preds = %cleanup
  unreachable
}

; Function Attrs: nounwind uwtable
define internal void @place(ptr addrspace(1) noundef %exchange, ptr addrspace(1) noundef %order, i32 noundef %price) #0 gc "statepoint-example" {
entry:
  %exchange.addr = alloca ptr addrspace(1), align 8
  %order.addr = alloca ptr addrspace(1), align 8
  %price.addr = alloca i32, align 4
  %slot = alloca i32, align 4
  %levels = alloca ptr addrspace(1), align 8
  %level = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp20 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %exchange, ptr %exchange.addr, align 8, !tbaa !8
  store ptr addrspace(1) %order, ptr %order.addr, align 8, !tbaa !65
  store i32 %price, ptr %price.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %2 = load i32, ptr %price.addr, align 4, !tbaa !2
  call void @match(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %1, i32 noundef %2) #7
  %3 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %quantity = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %3, i32 0, i32 5
  %4 = load i32, ptr addrspace(1) %quantity, align 8, !tbaa !71
  %cmp = icmp eq i32 %4, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %slot) #6
  %5 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %placed = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %5, i32 0, i32 4
  %6 = load i32, ptr addrspace(1) %placed, align 8, !tbaa !120
  %inc = add i32 %6, 1
  store i32 %inc, ptr addrspace(1) %placed, align 8, !tbaa !120
  %rem = srem i32 %6, 4096
  store i32 %rem, ptr %slot, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %open = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %7, i32 0, i32 2
  %8 = load ptr addrspace(1), ptr addrspace(1) %open, align 8, !tbaa !13
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !19
  %10 = load i32, ptr %slot, align 4, !tbaa !2
  %11 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %open1 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %11, i32 0, i32 2
  %12 = load ptr addrspace(1), ptr addrspace(1) %open1, align 8, !tbaa !13
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load i32, ptr addrspace(1) %length, align 8, !tbaa !22
  %call = call i32 @checked(i32 noundef %10, i32 noundef %13) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %9, i64 %idxprom
  %14 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  call void @withdraw(ptr addrspace(1) noundef %14) #7
  %15 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %16 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %open2 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %16, i32 0, i32 2
  %17 = load ptr addrspace(1), ptr addrspace(1) %open2, align 8, !tbaa !13
  %elements3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %elements3, align 8, !tbaa !19
  %19 = load i32, ptr %slot, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %open4 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %20, i32 0, i32 2
  %21 = load ptr addrspace(1), ptr addrspace(1) %open4, align 8, !tbaa !13
  %length5 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %length5, align 8, !tbaa !22
  %call6 = call i32 @checked(i32 noundef %19, i32 noundef %22) #7
  %idxprom7 = sext i32 %call6 to i64
  %arrayidx8 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom7
  store ptr addrspace(1) %15, ptr addrspace(1) %arrayidx8, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %levels) #6
  %23 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %book = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %23, i32 0, i32 1
  %24 = load ptr addrspace(1), ptr addrspace(1) %book, align 8, !tbaa !70
  %25 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %buys = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %25, i32 0, i32 6
  %26 = load i8, ptr addrspace(1) %buys, align 4, !tbaa !72, !range !75, !noundef !76
  %loadedv = trunc i8 %26 to i1
  %call9 = call ptr addrspace(1) @side(ptr addrspace(1) noundef %24, i1 noundef zeroext %loadedv) #7
  store ptr addrspace(1) %call9, ptr %levels, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %level) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %27 = load ptr addrspace(1), ptr %levels, align 8, !tbaa !8
  %28 = load i32, ptr %price.addr, align 4, !tbaa !2
  %conv = sext i32 %28 to i64
  %call10 = call ptr addrspace(1) @box(i64 noundef %conv) #7
  %call11 = call ptr addrspace(1) @map_get(ptr addrspace(1) noundef %27, ptr addrspace(1) noundef %call10) #7
  store ptr addrspace(1) %call11, ptr %cast_, align 8, !tbaa !78
  %29 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !78
  %tobool = icmp ne ptr addrspace(1) %29, null
  br i1 %tobool, label %land.lhs.true, label %if.end15

land.lhs.true:                                    ; preds = %if.end
  %30 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !78
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %30, i32 0, i32 1
  %31 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !84
  %cmp12 = icmp ne ptr %31, @Level_class
  br i1 %cmp12, label %if.then14, label %if.end15

if.then14:                                        ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end15:                                         ; preds = %land.lhs.true, %if.end
  %32 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !78
  store ptr addrspace(1) %32, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %33 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %33, ptr %level, align 8, !tbaa !8
  %34 = load ptr addrspace(1), ptr %level, align 8, !tbaa !8
  %tobool16 = icmp ne ptr addrspace(1) %34, null
  br i1 %tobool16, label %if.end24, label %if.then17

if.then17:                                        ; preds = %if.end15
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call18 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call18, ptr %made_, align 8, !tbaa !8
  %35 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class19 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %35, i32 0, i32 1
  store ptr @Level_class, ptr addrspace(1) %class19, align 8, !tbaa !84
  %36 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %36, ptr %tmp20, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %37 = load ptr addrspace(1), ptr %tmp20, align 8, !tbaa !8
  store ptr addrspace(1) %37, ptr %level, align 8, !tbaa !8
  %38 = load i32, ptr %price.addr, align 4, !tbaa !2
  %39 = load ptr addrspace(1), ptr %level, align 8, !tbaa !8
  %price21 = getelementptr inbounds nuw %struct.Level, ptr addrspace(1) %39, i32 0, i32 4
  store i32 %38, ptr addrspace(1) %price21, align 8, !tbaa !110
  %40 = load ptr addrspace(1), ptr %levels, align 8, !tbaa !8
  %41 = load i32, ptr %price.addr, align 4, !tbaa !2
  %conv22 = sext i32 %41 to i64
  %call23 = call ptr addrspace(1) @box(i64 noundef %conv22) #7
  %42 = load ptr addrspace(1), ptr %level, align 8, !tbaa !8
  call void @map_insert(ptr addrspace(1) noundef %40, ptr addrspace(1) noundef %call23, ptr addrspace(1) noundef %42) #7
  br label %if.end24

if.end24:                                         ; preds = %if.then17, %if.end15
  %43 = load ptr addrspace(1), ptr %level, align 8, !tbaa !8
  %44 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %level25 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %44, i32 0, i32 2
  store ptr addrspace(1) %43, ptr addrspace(1) %level25, align 8, !tbaa !104
  %45 = load ptr addrspace(1), ptr %level, align 8, !tbaa !8
  %last = getelementptr inbounds nuw %struct.Level, ptr addrspace(1) %45, i32 0, i32 1
  %46 = load ptr addrspace(1), ptr addrspace(1) %last, align 8, !tbaa !109
  %47 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %earlier = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %47, i32 0, i32 3
  store ptr addrspace(1) %46, ptr addrspace(1) %earlier, align 8, !tbaa !105
  %48 = load ptr addrspace(1), ptr %level, align 8, !tbaa !8
  %last26 = getelementptr inbounds nuw %struct.Level, ptr addrspace(1) %48, i32 0, i32 1
  %49 = load ptr addrspace(1), ptr addrspace(1) %last26, align 8, !tbaa !109
  %tobool27 = icmp ne ptr addrspace(1) %49, null
  br i1 %tobool27, label %if.then28, label %if.else

if.then28:                                        ; preds = %if.end24
  %50 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %51 = load ptr addrspace(1), ptr %level, align 8, !tbaa !8
  %last29 = getelementptr inbounds nuw %struct.Level, ptr addrspace(1) %51, i32 0, i32 1
  %52 = load ptr addrspace(1), ptr addrspace(1) %last29, align 8, !tbaa !109
  %later = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %52, i32 0, i32 4
  store ptr addrspace(1) %50, ptr addrspace(1) %later, align 8, !tbaa !106
  br label %if.end30

if.else:                                          ; preds = %if.end24
  %53 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %54 = load ptr addrspace(1), ptr %level, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Level, ptr addrspace(1) %54, i32 0, i32 0
  store ptr addrspace(1) %53, ptr addrspace(1) %first, align 8, !tbaa !107
  br label %if.end30

if.end30:                                         ; preds = %if.else, %if.then28
  %55 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %56 = load ptr addrspace(1), ptr %level, align 8, !tbaa !8
  %last31 = getelementptr inbounds nuw %struct.Level, ptr addrspace(1) %56, i32 0, i32 1
  store ptr addrspace(1) %55, ptr addrspace(1) %last31, align 8, !tbaa !109
  call void @llvm.lifetime.end.p0(ptr %level) #6
  call void @llvm.lifetime.end.p0(ptr %levels) #6
  call void @llvm.lifetime.end.p0(ptr %slot) #6
  br label %return

return:                                           ; preds = %if.end30, %if.then
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @match(ptr addrspace(1) noundef %exchange, ptr addrspace(1) noundef %order, i32 noundef %limit) #0 gc "statepoint-example" {
entry:
  %exchange.addr = alloca ptr addrspace(1), align 8
  %order.addr = alloca ptr addrspace(1), align 8
  %limit.addr = alloca i32, align 4
  %best = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %resting = alloca ptr addrspace(1), align 8
  %trade = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %exchange, ptr %exchange.addr, align 8, !tbaa !8
  store ptr addrspace(1) %order, ptr %order.addr, align 8, !tbaa !65
  store i32 %limit, ptr %limit.addr, align 4, !tbaa !2
  br label %while.cond

while.cond:                                       ; preds = %cleanup.cont, %entry
  %0 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %quantity = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %0, i32 0, i32 5
  %1 = load i32, ptr addrspace(1) %quantity, align 8, !tbaa !71
  %cmp = icmp sgt i32 %1, 0
  br i1 %cmp, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  call void @llvm.lifetime.start.p0(ptr %best) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %2 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %book = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr addrspace(1), ptr addrspace(1) %book, align 8, !tbaa !70
  %4 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %buys = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %4, i32 0, i32 6
  %5 = load i8, ptr addrspace(1) %buys, align 4, !tbaa !72, !range !75, !noundef !76
  %loadedv = trunc i8 %5 to i1
  %lnot = xor i1 %loadedv, true
  %call = call ptr addrspace(1) @side(ptr addrspace(1) noundef %3, i1 noundef zeroext %lnot) #7
  %call1 = call ptr addrspace(1) @map_first(ptr addrspace(1) noundef %call) #7
  store ptr addrspace(1) %call1, ptr %cast_, align 8, !tbaa !78
  %6 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !78
  %tobool = icmp ne ptr addrspace(1) %6, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %while.body
  %7 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !78
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !84
  %cmp2 = icmp ne ptr %8, @Level_class
  br i1 %cmp2, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %while.body
  %9 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !78
  store ptr addrspace(1) %9, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %10 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %10, ptr %best, align 8, !tbaa !8
  %11 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %tobool3 = icmp ne ptr addrspace(1) %11, null
  br i1 %tobool3, label %lor.lhs.false, label %if.then9

lor.lhs.false:                                    ; preds = %if.end
  %12 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %buys4 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %12, i32 0, i32 6
  %13 = load i8, ptr addrspace(1) %buys4, align 4, !tbaa !72, !range !75, !noundef !76
  %loadedv5 = trunc i8 %13 to i1
  br i1 %loadedv5, label %cond.true, label %cond.false

cond.true:                                        ; preds = %lor.lhs.false
  %14 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %price = getelementptr inbounds nuw %struct.Level, ptr addrspace(1) %14, i32 0, i32 4
  %15 = load i32, ptr addrspace(1) %price, align 8, !tbaa !110
  %16 = load i32, ptr %limit.addr, align 4, !tbaa !2
  %cmp6 = icmp sgt i32 %15, %16
  br i1 %cmp6, label %if.then9, label %if.end10

cond.false:                                       ; preds = %lor.lhs.false
  %17 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %price7 = getelementptr inbounds nuw %struct.Level, ptr addrspace(1) %17, i32 0, i32 4
  %18 = load i32, ptr addrspace(1) %price7, align 8, !tbaa !110
  %19 = load i32, ptr %limit.addr, align 4, !tbaa !2
  %cmp8 = icmp slt i32 %18, %19
  br i1 %cmp8, label %if.then9, label %if.end10

if.then9:                                         ; preds = %cond.false, %cond.true, %if.end
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end10:                                         ; preds = %cond.false, %cond.true
  call void @llvm.lifetime.start.p0(ptr %resting) #6
  %20 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Level, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %first, align 8, !tbaa !107
  store ptr addrspace(1) %21, ptr %resting, align 8, !tbaa !65
  call void @llvm.lifetime.start.p0(ptr %trade) #6
  %call11 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call11, ptr %trade, align 8, !tbaa !8
  %22 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %buys12 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %22, i32 0, i32 6
  %23 = load i8, ptr addrspace(1) %buys12, align 4, !tbaa !72, !range !75, !noundef !76
  %loadedv13 = trunc i8 %23 to i1
  br i1 %loadedv13, label %cond.true14, label %cond.false15

cond.true14:                                      ; preds = %if.end10
  %24 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  br label %cond.end

cond.false15:                                     ; preds = %if.end10
  %25 = load ptr addrspace(1), ptr %resting, align 8, !tbaa !65
  br label %cond.end

cond.end:                                         ; preds = %cond.false15, %cond.true14
  %cond = phi ptr addrspace(1) [ %24, %cond.true14 ], [ %25, %cond.false15 ]
  %trader = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %cond, i32 0, i32 0
  %26 = load ptr addrspace(1), ptr addrspace(1) %trader, align 8, !tbaa !67
  %27 = load ptr addrspace(1), ptr %trade, align 8, !tbaa !8
  %buyer = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %27, i32 0, i32 0
  store ptr addrspace(1) %26, ptr addrspace(1) %buyer, align 8, !tbaa !92
  %28 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %buys16 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %28, i32 0, i32 6
  %29 = load i8, ptr addrspace(1) %buys16, align 4, !tbaa !72, !range !75, !noundef !76
  %loadedv17 = trunc i8 %29 to i1
  br i1 %loadedv17, label %cond.true18, label %cond.false19

cond.true18:                                      ; preds = %cond.end
  %30 = load ptr addrspace(1), ptr %resting, align 8, !tbaa !65
  br label %cond.end20

cond.false19:                                     ; preds = %cond.end
  %31 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  br label %cond.end20

cond.end20:                                       ; preds = %cond.false19, %cond.true18
  %cond21 = phi ptr addrspace(1) [ %30, %cond.true18 ], [ %31, %cond.false19 ]
  %trader22 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %cond21, i32 0, i32 0
  %32 = load ptr addrspace(1), ptr addrspace(1) %trader22, align 8, !tbaa !67
  %33 = load ptr addrspace(1), ptr %trade, align 8, !tbaa !8
  %seller = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %33, i32 0, i32 1
  store ptr addrspace(1) %32, ptr addrspace(1) %seller, align 8, !tbaa !93
  %34 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %price23 = getelementptr inbounds nuw %struct.Level, ptr addrspace(1) %34, i32 0, i32 4
  %35 = load i32, ptr addrspace(1) %price23, align 8, !tbaa !110
  %36 = load ptr addrspace(1), ptr %trade, align 8, !tbaa !8
  %price24 = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %36, i32 0, i32 2
  store i32 %35, ptr addrspace(1) %price24, align 8, !tbaa !89
  %37 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %quantity25 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %37, i32 0, i32 5
  %38 = load i32, ptr addrspace(1) %quantity25, align 8, !tbaa !71
  %39 = load ptr addrspace(1), ptr %resting, align 8, !tbaa !65
  %quantity26 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %39, i32 0, i32 5
  %40 = load i32, ptr addrspace(1) %quantity26, align 8, !tbaa !71
  %cmp27 = icmp slt i32 %38, %40
  br i1 %cmp27, label %cond.true28, label %cond.false30

cond.true28:                                      ; preds = %cond.end20
  %41 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %quantity29 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %41, i32 0, i32 5
  %42 = load i32, ptr addrspace(1) %quantity29, align 8, !tbaa !71
  br label %cond.end32

cond.false30:                                     ; preds = %cond.end20
  %43 = load ptr addrspace(1), ptr %resting, align 8, !tbaa !65
  %quantity31 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %43, i32 0, i32 5
  %44 = load i32, ptr addrspace(1) %quantity31, align 8, !tbaa !71
  br label %cond.end32

cond.end32:                                       ; preds = %cond.false30, %cond.true28
  %cond33 = phi i32 [ %42, %cond.true28 ], [ %44, %cond.false30 ]
  %45 = load ptr addrspace(1), ptr %trade, align 8, !tbaa !8
  %quantity34 = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %45, i32 0, i32 3
  store i32 %cond33, ptr addrspace(1) %quantity34, align 4, !tbaa !91
  %46 = load ptr addrspace(1), ptr %trade, align 8, !tbaa !8
  %quantity35 = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %46, i32 0, i32 3
  %47 = load i32, ptr addrspace(1) %quantity35, align 4, !tbaa !91
  %48 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %quantity36 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %48, i32 0, i32 5
  %49 = load i32, ptr addrspace(1) %quantity36, align 8, !tbaa !71
  %sub = sub i32 %49, %47
  store i32 %sub, ptr addrspace(1) %quantity36, align 8, !tbaa !71
  %50 = load ptr addrspace(1), ptr %trade, align 8, !tbaa !8
  %quantity37 = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %50, i32 0, i32 3
  %51 = load i32, ptr addrspace(1) %quantity37, align 4, !tbaa !91
  %52 = load ptr addrspace(1), ptr %resting, align 8, !tbaa !65
  %quantity38 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %52, i32 0, i32 5
  %53 = load i32, ptr addrspace(1) %quantity38, align 8, !tbaa !71
  %sub39 = sub i32 %53, %51
  store i32 %sub39, ptr addrspace(1) %quantity38, align 8, !tbaa !71
  %54 = load ptr addrspace(1), ptr %trade, align 8, !tbaa !8
  %price40 = getelementptr inbounds nuw %struct.Trade, ptr addrspace(1) %54, i32 0, i32 2
  %55 = load i32, ptr addrspace(1) %price40, align 8, !tbaa !89
  %56 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !65
  %book41 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %56, i32 0, i32 1
  %57 = load ptr addrspace(1), ptr addrspace(1) %book41, align 8, !tbaa !70
  %last_price = getelementptr inbounds nuw %struct.Book, ptr addrspace(1) %57, i32 0, i32 2
  store i32 %55, ptr addrspace(1) %last_price, align 8, !tbaa !18
  %58 = load ptr addrspace(1), ptr %resting, align 8, !tbaa !65
  %quantity42 = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %58, i32 0, i32 5
  %59 = load i32, ptr addrspace(1) %quantity42, align 8, !tbaa !71
  %cmp43 = icmp eq i32 %59, 0
  br i1 %cmp43, label %if.then44, label %if.end45

if.then44:                                        ; preds = %cond.end32
  %60 = load ptr addrspace(1), ptr %resting, align 8, !tbaa !65
  call void @withdraw(ptr addrspace(1) noundef %60) #7
  br label %if.end45

if.end45:                                         ; preds = %if.then44, %cond.end32
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end45
  %61 = load i32, ptr %i, align 4, !tbaa !2
  %62 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %listeners = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %62, i32 0, i32 3
  %63 = load ptr addrspace(1), ptr addrspace(1) %listeners, align 8, !tbaa !14
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %63, i32 0, i32 1
  %64 = load i32, ptr addrspace(1) %size, align 8, !tbaa !37
  %cmp46 = icmp slt i32 %61, %64
  br i1 %cmp46, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 4, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %65 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %listeners47 = getelementptr inbounds nuw %struct.Exchange, ptr addrspace(1) %65, i32 0, i32 3
  %66 = load ptr addrspace(1), ptr addrspace(1) %listeners47, align 8, !tbaa !14
  %67 = load i32, ptr %i, align 4, !tbaa !2
  %call48 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %66, i32 noundef %67) #7
  store ptr addrspace(1) %call48, ptr %receiver_, align 8, !tbaa !39
  %68 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !39
  %class49 = getelementptr inbounds nuw %struct.Listener, ptr addrspace(1) %68, i32 0, i32 1
  %69 = load ptr, ptr addrspace(1) %class49, align 8, !tbaa !26
  %traded = getelementptr inbounds nuw %struct.ListenerClass, ptr %69, i32 0, i32 0
  %70 = load ptr, ptr %traded, align 8, !tbaa !121
  %71 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !39
  %72 = load ptr addrspace(1), ptr %trade, align 8, !tbaa !8
  call void %70(ptr addrspace(1) noundef %71, ptr addrspace(1) noundef %72) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %73 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %73, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !122

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %trade) #6
  call void @llvm.lifetime.end.p0(ptr %resting) #6
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %for.end, %if.then9
  call void @llvm.lifetime.end.p0(ptr %best) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %unreachable [
    i32 0, label %cleanup.cont
    i32 1, label %while.end
  ]

cleanup.cont:                                     ; preds = %cleanup
  br label %while.cond, !llvm.loop !123

while.end:                                        ; preds = %cleanup, %while.cond
  ret void

unreachable:                                      ; preds = %cleanup
  unreachable
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @map_get(ptr addrspace(1) noundef %map, ptr addrspace(1) noundef %key) #0 gc "statepoint-example" {
entry:
  %map.addr = alloca ptr addrspace(1), align 8
  %key.addr = alloca ptr addrspace(1), align 8
  %at = alloca ptr addrspace(1), align 8
  %lane = alloca i32, align 4
  %found = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  store ptr addrspace(1) %map, ptr %map.addr, align 8, !tbaa !8
  store ptr addrspace(1) %key, ptr %key.addr, align 8, !tbaa !78
  call void @llvm.lifetime.start.p0(ptr %at) #6
  %0 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !8
  %head = getelementptr inbounds nuw %struct.SkipMap, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !53
  store ptr addrspace(1) %1, ptr %at, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %lane) #6
  store i32 5, ptr %lane, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %lane, align 4, !tbaa !2
  %cmp = icmp sge i32 %2, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %lane) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %5 = load i32, ptr %lane, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !78
  %call = call ptr addrspace(1) @last_before(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %4, i32 noundef %5, ptr addrspace(1) noundef %6) #7
  store ptr addrspace(1) %call, ptr %at, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %lane, align 4, !tbaa !2
  %dec = add i32 %7, -1
  store i32 %dec, ptr %lane, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !124

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %found) #6
  %8 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %next = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load ptr addrspace(1), ptr addrspace(1) %next, align 8, !tbaa !83
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %9, i32 0, i32 0
  %10 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !19
  %11 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %next1 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %11, i32 0, i32 2
  %12 = load ptr addrspace(1), ptr addrspace(1) %next1, align 8, !tbaa !83
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load i32, ptr addrspace(1) %length, align 8, !tbaa !22
  %call2 = call i32 @checked(i32 noundef 0, i32 noundef %13) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %10, i64 %idxprom
  %14 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %14, ptr %found, align 8, !tbaa !8
  %15 = load ptr addrspace(1), ptr %found, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %15, null
  br i1 %tobool, label %land.lhs.true, label %cond.false

land.lhs.true:                                    ; preds = %for.end
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %16 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !78
  store ptr addrspace(1) %16, ptr %receiver_, align 8, !tbaa !78
  %17 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !78
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %17, i32 0, i32 1
  %18 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !84
  %equals = getelementptr inbounds nuw %struct.ObjectClass, ptr %18, i32 0, i32 2
  %19 = load ptr, ptr %equals, align 8, !tbaa !111
  %20 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !78
  %21 = load ptr addrspace(1), ptr %found, align 8, !tbaa !8
  %key3 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %21, i32 0, i32 0
  %22 = load ptr addrspace(1), ptr addrspace(1) %key3, align 8, !tbaa !80
  %call4 = call zeroext i1 %19(ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %22) #7
  %storedv = zext i1 %call4 to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !114
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %23 = load i8, ptr %tmp, align 1, !tbaa !114, !range !75, !noundef !76
  %loadedv = trunc i8 %23 to i1
  br i1 %loadedv, label %cond.true, label %cond.false

cond.true:                                        ; preds = %land.lhs.true
  %24 = load ptr addrspace(1), ptr %found, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %24, i32 0, i32 1
  %25 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !82
  br label %cond.end

cond.false:                                       ; preds = %land.lhs.true, %for.end
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %25, %cond.true ], [ null, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %found) #6
  call void @llvm.lifetime.end.p0(ptr %at) #6
  ret ptr addrspace(1) %cond
}

; Function Attrs: nounwind uwtable
define internal void @map_insert(ptr addrspace(1) noundef %map, ptr addrspace(1) noundef %key, ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %map.addr = alloca ptr addrspace(1), align 8
  %key.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca ptr addrspace(1), align 8
  %height = alloca i32, align 4
  %entry2 = alloca ptr addrspace(1), align 8
  %at = alloca ptr addrspace(1), align 8
  %lane = alloca i32, align 4
  store ptr addrspace(1) %map, ptr %map.addr, align 8, !tbaa !8
  store ptr addrspace(1) %key, ptr %key.addr, align 8, !tbaa !78
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !78
  call void @llvm.lifetime.start.p0(ptr %height) #6
  store i32 1, ptr %height, align 4, !tbaa !2
  br label %while.cond

while.cond:                                       ; preds = %while.body, %entry
  %0 = load i32, ptr %height, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 6
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %while.cond
  %1 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !8
  %random = getelementptr inbounds nuw %struct.SkipMap, ptr addrspace(1) %1, i32 0, i32 2
  %2 = load ptr addrspace(1), ptr addrspace(1) %random, align 8, !tbaa !59
  %call = call i32 @below(ptr addrspace(1) noundef %2, i32 noundef 3) #7
  %cmp1 = icmp eq i32 %call, 0
  br label %land.end

land.end:                                         ; preds = %land.rhs, %while.cond
  %3 = phi i1 [ false, %while.cond ], [ %cmp1, %land.rhs ]
  br i1 %3, label %while.body, label %while.end

while.body:                                       ; preds = %land.end
  %4 = load i32, ptr %height, align 4, !tbaa !2
  %inc = add i32 %4, 1
  store i32 %inc, ptr %height, align 4, !tbaa !2
  br label %while.cond, !llvm.loop !125

while.end:                                        ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %entry2) #6
  %5 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !78
  %6 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !78
  %7 = load i32, ptr %height, align 4, !tbaa !2
  %call3 = call ptr addrspace(1) @new_entry(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %6, i32 noundef %7) #7
  store ptr addrspace(1) %call3, ptr %entry2, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %at) #6
  %8 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !8
  %head = getelementptr inbounds nuw %struct.SkipMap, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !53
  store ptr addrspace(1) %9, ptr %at, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %lane) #6
  store i32 5, ptr %lane, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %while.end
  %10 = load i32, ptr %lane, align 4, !tbaa !2
  %cmp4 = icmp sge i32 %10, 0
  br i1 %cmp4, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %lane) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %11 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !8
  %12 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %13 = load i32, ptr %lane, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !78
  %call5 = call ptr addrspace(1) @last_before(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %12, i32 noundef %13, ptr addrspace(1) noundef %14) #7
  store ptr addrspace(1) %call5, ptr %at, align 8, !tbaa !8
  %15 = load i32, ptr %lane, align 4, !tbaa !2
  %16 = load i32, ptr %height, align 4, !tbaa !2
  %cmp6 = icmp slt i32 %15, %16
  br i1 %cmp6, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %17 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %next = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %17, i32 0, i32 2
  %18 = load ptr addrspace(1), ptr addrspace(1) %next, align 8, !tbaa !83
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %18, i32 0, i32 0
  %19 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !19
  %20 = load i32, ptr %lane, align 4, !tbaa !2
  %21 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %next7 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %21, i32 0, i32 2
  %22 = load ptr addrspace(1), ptr addrspace(1) %next7, align 8, !tbaa !83
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %22, i32 0, i32 1
  %23 = load i32, ptr addrspace(1) %length, align 8, !tbaa !22
  %call8 = call i32 @checked(i32 noundef %20, i32 noundef %23) #7
  %idxprom = sext i32 %call8 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %19, i64 %idxprom
  %24 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %25 = load ptr addrspace(1), ptr %entry2, align 8, !tbaa !8
  %next9 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %25, i32 0, i32 2
  %26 = load ptr addrspace(1), ptr addrspace(1) %next9, align 8, !tbaa !83
  %elements10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %26, i32 0, i32 0
  %27 = load ptr addrspace(1), ptr addrspace(1) %elements10, align 8, !tbaa !19
  %28 = load i32, ptr %lane, align 4, !tbaa !2
  %29 = load ptr addrspace(1), ptr %entry2, align 8, !tbaa !8
  %next11 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %29, i32 0, i32 2
  %30 = load ptr addrspace(1), ptr addrspace(1) %next11, align 8, !tbaa !83
  %length12 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %30, i32 0, i32 1
  %31 = load i32, ptr addrspace(1) %length12, align 8, !tbaa !22
  %call13 = call i32 @checked(i32 noundef %28, i32 noundef %31) #7
  %idxprom14 = sext i32 %call13 to i64
  %arrayidx15 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %27, i64 %idxprom14
  store ptr addrspace(1) %24, ptr addrspace(1) %arrayidx15, align 8, !tbaa !8
  %32 = load ptr addrspace(1), ptr %entry2, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %next16 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %33, i32 0, i32 2
  %34 = load ptr addrspace(1), ptr addrspace(1) %next16, align 8, !tbaa !83
  %elements17 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load ptr addrspace(1), ptr addrspace(1) %elements17, align 8, !tbaa !19
  %36 = load i32, ptr %lane, align 4, !tbaa !2
  %37 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %next18 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %37, i32 0, i32 2
  %38 = load ptr addrspace(1), ptr addrspace(1) %next18, align 8, !tbaa !83
  %length19 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %38, i32 0, i32 1
  %39 = load i32, ptr addrspace(1) %length19, align 8, !tbaa !22
  %call20 = call i32 @checked(i32 noundef %36, i32 noundef %39) #7
  %idxprom21 = sext i32 %call20 to i64
  %arrayidx22 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %35, i64 %idxprom21
  store ptr addrspace(1) %32, ptr addrspace(1) %arrayidx22, align 8, !tbaa !8
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %40 = load i32, ptr %lane, align 4, !tbaa !2
  %dec = add i32 %40, -1
  store i32 %dec, ptr %lane, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !126

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %at) #6
  call void @llvm.lifetime.end.p0(ptr %entry2) #6
  call void @llvm.lifetime.end.p0(ptr %height) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @map_first(ptr addrspace(1) noundef %map) #0 gc "statepoint-example" {
entry:
  %map.addr = alloca ptr addrspace(1), align 8
  %first = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %map, ptr %map.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %first) #6
  %0 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !8
  %head = getelementptr inbounds nuw %struct.SkipMap, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !53
  %next = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %1, i32 0, i32 2
  %2 = load ptr addrspace(1), ptr addrspace(1) %next, align 8, !tbaa !83
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !19
  %4 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !8
  %head1 = getelementptr inbounds nuw %struct.SkipMap, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %head1, align 8, !tbaa !53
  %next2 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load ptr addrspace(1), ptr addrspace(1) %next2, align 8, !tbaa !83
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load i32, ptr addrspace(1) %length, align 8, !tbaa !22
  %call = call i32 @checked(i32 noundef 0, i32 noundef %7) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %8, ptr %first, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %first, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %9, null
  br i1 %tobool, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %10 = load ptr addrspace(1), ptr %first, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !82
  br label %cond.end

cond.false:                                       ; preds = %entry
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %11, %cond.true ], [ null, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %first) #6
  ret ptr addrspace(1) %cond
}

; Function Attrs: nounwind uwtable
define internal void @immediate_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %exchange) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %exchange.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %exchange, ptr %exchange.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %order = getelementptr inbounds nuw %struct.Entering, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %order, align 8, !tbaa !73
  %4 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %price = getelementptr inbounds nuw %struct.Entering, ptr addrspace(1) %4, i32 0, i32 3
  %5 = load i32, ptr addrspace(1) %price, align 8, !tbaa !77
  call void @match(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %3, i32 noundef %5) #7
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @limit_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %exchange) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %exchange.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %exchange, ptr %exchange.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %exchange.addr, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %order = getelementptr inbounds nuw %struct.Entering, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %order, align 8, !tbaa !73
  %4 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %price = getelementptr inbounds nuw %struct.Entering, ptr addrspace(1) %4, i32 0, i32 3
  %5 = load i32, ptr addrspace(1) %price, align 8, !tbaa !77
  call void @place(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %3, i32 noundef %5) #7
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { cold inlinehint noreturn nounwind optsize uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin "no-builtins" }
attributes #8 = { cold nobuiltin noreturn "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"long", !4, i64 0}
!8 = !{!9, !9, i64 0}
!9 = !{!"any pointer", !4, i64 0}
!10 = !{!11, !9, i64 0}
!11 = !{!"", !9, i64 0, !9, i64 8, !9, i64 16, !9, i64 24, !3, i64 32}
!12 = !{!11, !9, i64 8}
!13 = !{!11, !9, i64 16}
!14 = !{!11, !9, i64 24}
!15 = !{!16, !9, i64 0}
!16 = !{!"", !9, i64 0, !9, i64 8, !3, i64 16}
!17 = !{!16, !9, i64 8}
!18 = !{!16, !3, i64 16}
!19 = !{!20, !21, i64 0}
!20 = !{!"", !21, i64 0, !3, i64 8, !3, i64 12}
!21 = !{!"any p2 pointer", !9, i64 0}
!22 = !{!20, !3, i64 8}
!23 = distinct !{!23, !24}
!24 = !{!"llvm.loop.mustprogress"}
!25 = distinct !{!25, !24}
!26 = !{!27, !28, i64 0}
!27 = !{!"Listener", !4, i64 0, !28, i64 0}
!28 = !{!"p1 _ZTS13ListenerClass", !9, i64 0}
!29 = !{!30, !30, i64 0}
!30 = !{!"p1 _ZTS7Request", !9, i64 0}
!31 = !{!32, !33, i64 8}
!32 = !{!"Request", !4, i64 0, !33, i64 8}
!33 = !{!"p1 _ZTS12RequestClass", !9, i64 0}
!34 = !{!35, !9, i64 0}
!35 = !{!"RequestClass", !9, i64 0}
!36 = distinct !{!36, !24}
!37 = !{!38, !3, i64 8}
!38 = !{!"", !9, i64 0, !3, i64 8}
!39 = !{!40, !40, i64 0}
!40 = !{!"p1 _ZTS8Listener", !9, i64 0}
!41 = !{!42, !9, i64 8}
!42 = !{!"ListenerClass", !9, i64 0, !9, i64 8}
!43 = distinct !{!43, !24}
!44 = !{!45, !7, i64 0}
!45 = !{!"", !7, i64 0, !7, i64 8}
!46 = !{!45, !7, i64 8}
!47 = distinct !{!47, !24}
!48 = !{!49, !7, i64 0}
!49 = !{!"", !7, i64 0}
!50 = !{!21, !21, i64 0}
!51 = !{!52, !52, i64 0}
!52 = !{!"p1 _ZTS13OrderingClass", !9, i64 0}
!53 = !{!54, !9, i64 0}
!54 = !{!"", !9, i64 0, !55, i64 8, !9, i64 16}
!55 = !{!"p1 _ZTS8Ordering", !9, i64 0}
!56 = !{!57, !52, i64 0}
!57 = !{!"Ordering", !4, i64 0, !52, i64 0}
!58 = !{!54, !55, i64 8}
!59 = !{!54, !9, i64 16}
!60 = !{!38, !9, i64 0}
!61 = distinct !{!61, !24}
!62 = !{!63, !3, i64 16}
!63 = !{!"", !4, i64 0, !30, i64 8, !3, i64 16, !3, i64 20}
!64 = !{!63, !3, i64 20}
!65 = !{!66, !66, i64 0}
!66 = !{!"p1 _ZTS5Order", !9, i64 0}
!67 = !{!68, !9, i64 0}
!68 = !{!"Order", !9, i64 0, !9, i64 8, !9, i64 16, !66, i64 24, !66, i64 32, !3, i64 40, !69, i64 44}
!69 = !{!"_Bool", !4, i64 0}
!70 = !{!68, !9, i64 8}
!71 = !{!68, !3, i64 40}
!72 = !{!68, !69, i64 44}
!73 = !{!74, !66, i64 0}
!74 = !{!"", !66, i64 0, !4, i64 8, !30, i64 8, !3, i64 16}
!75 = !{i8 0, i8 2}
!76 = !{}
!77 = !{!74, !3, i64 16}
!78 = !{!79, !79, i64 0}
!79 = !{!"p1 _ZTS6Object", !9, i64 0}
!80 = !{!81, !79, i64 0}
!81 = !{!"", !79, i64 0, !79, i64 8, !9, i64 16}
!82 = !{!81, !79, i64 8}
!83 = !{!81, !9, i64 16}
!84 = !{!85, !86, i64 16}
!85 = !{!"Object", !4, i64 0, !86, i64 16}
!86 = !{!"p1 _ZTS11ObjectClass", !9, i64 0}
!87 = !{!88, !7, i64 24}
!88 = !{!"", !4, i64 0, !79, i64 16, !7, i64 24}
!89 = !{!90, !3, i64 16}
!90 = !{!"", !9, i64 0, !9, i64 8, !3, i64 16, !3, i64 20}
!91 = !{!90, !3, i64 20}
!92 = !{!90, !9, i64 0}
!93 = !{!90, !9, i64 8}
!94 = !{!95, !7, i64 8}
!95 = !{!"", !4, i64 0, !40, i64 0, !7, i64 8}
!96 = !{!97, !3, i64 24}
!97 = !{!"", !4, i64 0, !40, i64 0, !7, i64 8, !3, i64 16, !3, i64 20, !3, i64 24}
!98 = !{!97, !3, i64 16}
!99 = !{!97, !3, i64 20}
!100 = !{!97, !7, i64 8}
!101 = !{!102, !103, i64 8}
!102 = !{!"", !4, i64 0, !40, i64 0, !103, i64 8}
!103 = !{!"double", !4, i64 0}
!104 = !{!68, !9, i64 16}
!105 = !{!68, !66, i64 24}
!106 = !{!68, !66, i64 32}
!107 = !{!108, !66, i64 0}
!108 = !{!"", !66, i64 0, !66, i64 8, !4, i64 16, !79, i64 16, !3, i64 24}
!109 = !{!108, !66, i64 8}
!110 = !{!108, !3, i64 24}
!111 = !{!112, !9, i64 16}
!112 = !{!"ObjectClass", !113, i64 0, !9, i64 8, !9, i64 16, !9, i64 24}
!113 = !{!"p1 omnipotent char", !9, i64 0}
!114 = !{!69, !69, i64 0}
!115 = distinct !{!115, !24}
!116 = !{!55, !55, i64 0}
!117 = !{!118, !9, i64 0}
!118 = !{!"OrderingClass", !9, i64 0}
!119 = distinct !{!119, !24}
!120 = !{!11, !3, i64 32}
!121 = !{!42, !9, i64 0}
!122 = distinct !{!122, !24}
!123 = distinct !{!123, !24}
!124 = distinct !{!124, !24}
!125 = distinct !{!125, !24}
!126 = distinct !{!126, !24}
