; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.VisitorClass = type { ptr, ptr, ptr, ptr, ptr, ptr }
%struct.ValueClass = type { ptr }
%struct.Visitor = type { [1 x ptr addrspace(1)], ptr }
%struct.Builder = type { ptr addrspace(1), i32 }
%struct.Tokenizer = type { ptr addrspace(1), i32 }
%struct.Value = type { [2 x ptr addrspace(1)], ptr }
%struct.Printer = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.ByteArray = type { i32, i32, [0 x i8] }
%struct.Census = type { [1 x ptr addrspace(1)], ptr, i64, i64, i64, i64 }
%struct.Random = type { i64 }
%struct.Token = type { ptr addrspace(1), i64, i32 }
%struct.Flag = type { [2 x ptr addrspace(1)], ptr, i8 }
%struct.Number = type { [2 x ptr addrspace(1)], ptr, i64 }
%struct.Text = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr }
%struct.Array = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr }
%struct.Record = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.List = type { ptr addrspace(1), i32 }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }

@Census_class = internal constant %struct.VisitorClass { ptr @census_null, ptr @census_flag, ptr @census_number, ptr @census_text, ptr @census_array, ptr @census_record }, align 8
@Printer_class = internal constant %struct.VisitorClass { ptr @printer_null, ptr @printer_flag, ptr @printer_number, ptr @printer_text, ptr @printer_array, ptr @printer_record }, align 8
@.str = private unnamed_addr constant [5 x i8] c"null\00", align 1
@.str.1 = private unnamed_addr constant [5 x i8] c"true\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"false\00", align 1
@.str.3 = private unnamed_addr constant [3 x i8] c", \00", align 1
@.str.4 = private unnamed_addr constant [3 x i8] c": \00", align 1
@Null_class = internal constant %struct.ValueClass { ptr @null_accept }, align 8
@Flag_class = internal constant %struct.ValueClass { ptr @flag_accept }, align 8
@Number_class = internal constant %struct.ValueClass { ptr @number_accept }, align 8
@Text_class = internal constant %struct.ValueClass { ptr @text_accept }, align 8
@Array_class = internal constant %struct.ValueClass { ptr @array_accept }, align 8
@Record_class = internal constant %struct.ValueClass { ptr @record_accept }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %census = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %digest = alloca i64, align 8
  %document = alloca i64, align 8
  %cleanup.dest.slot = alloca i32, align 4
  %source = alloca ptr addrspace(1), align 8
  %in = alloca ptr addrspace(1), align 8
  %tree = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %printer = alloca ptr addrspace(1), align 8
  %made_8 = alloca ptr addrspace(1), align 8
  %tmp11 = alloca ptr addrspace(1), align 8
  %receiver_13 = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 11) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %census) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 40) #7
  store ptr addrspace(1) %call1, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Visitor, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Census_class, ptr addrspace(1) %class, align 8, !tbaa !10
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %census, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %document) #6
  store i64 0, ptr %document, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.inc28, %entry
  %3 = load i64, ptr %document, align 8, !tbaa !6
  %4 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp = icmp slt i64 %3, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %document) #6
  br label %for.end30

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %source) #6
  %call2 = call ptr addrspace(1) @new_builder() #7
  store ptr addrspace(1) %call2, ptr %source, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %source, align 8, !tbaa !8
  %6 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @write_value(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %6, i32 noundef 0) #7
  call void @llvm.lifetime.start.p0(ptr %in) #6
  %call3 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call3, ptr %in, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %source, align 8, !tbaa !8
  %bytes = getelementptr inbounds nuw %struct.Builder, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %bytes, align 8, !tbaa !13
  %9 = load ptr addrspace(1), ptr %source, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.Builder, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %length, align 8, !tbaa !15
  %call4 = call ptr addrspace(1) @copy_range(ptr addrspace(1) noundef %8, i32 noundef 0, i32 noundef %10) #7
  %11 = load ptr addrspace(1), ptr %in, align 8, !tbaa !8
  %source5 = getelementptr inbounds nuw %struct.Tokenizer, ptr addrspace(1) %11, i32 0, i32 0
  store ptr addrspace(1) %call4, ptr addrspace(1) %source5, align 8, !tbaa !13
  call void @llvm.lifetime.start.p0(ptr %tree) #6
  %12 = load ptr addrspace(1), ptr %in, align 8, !tbaa !8
  %call6 = call ptr addrspace(1) @parse(ptr addrspace(1) noundef %12) #7
  store ptr addrspace(1) %call6, ptr %tree, align 8, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %13 = load ptr addrspace(1), ptr %tree, align 8, !tbaa !16
  store ptr addrspace(1) %13, ptr %receiver_, align 8, !tbaa !16
  %14 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %class7 = getelementptr inbounds nuw %struct.Value, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load ptr, ptr addrspace(1) %class7, align 8, !tbaa !18
  %accept = getelementptr inbounds nuw %struct.ValueClass, ptr %15, i32 0, i32 0
  %16 = load ptr, ptr %accept, align 8, !tbaa !21
  %17 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %18 = load ptr addrspace(1), ptr %census, align 8, !tbaa !8
  call void %16(ptr addrspace(1) noundef %17, ptr addrspace(1) noundef %18) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  call void @llvm.lifetime.start.p0(ptr %printer) #6
  call void @llvm.lifetime.start.p0(ptr %made_8) #6
  %call9 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call9, ptr %made_8, align 8, !tbaa !8
  %19 = load ptr addrspace(1), ptr %made_8, align 8, !tbaa !8
  %class10 = getelementptr inbounds nuw %struct.Visitor, ptr addrspace(1) %19, i32 0, i32 1
  store ptr @Printer_class, ptr addrspace(1) %class10, align 8, !tbaa !10
  %20 = load ptr addrspace(1), ptr %made_8, align 8, !tbaa !8
  store ptr addrspace(1) %20, ptr %tmp11, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_8) #6
  %21 = load ptr addrspace(1), ptr %tmp11, align 8, !tbaa !8
  store ptr addrspace(1) %21, ptr %printer, align 8, !tbaa !8
  %call12 = call ptr addrspace(1) @new_builder() #7
  %22 = load ptr addrspace(1), ptr %printer, align 8, !tbaa !8
  %out = getelementptr inbounds nuw %struct.Printer, ptr addrspace(1) %22, i32 0, i32 0
  store ptr addrspace(1) %call12, ptr addrspace(1) %out, align 8, !tbaa !23
  call void @llvm.lifetime.start.p0(ptr %receiver_13) #6
  %23 = load ptr addrspace(1), ptr %tree, align 8, !tbaa !16
  store ptr addrspace(1) %23, ptr %receiver_13, align 8, !tbaa !16
  %24 = load ptr addrspace(1), ptr %receiver_13, align 8, !tbaa !16
  %class14 = getelementptr inbounds nuw %struct.Value, ptr addrspace(1) %24, i32 0, i32 1
  %25 = load ptr, ptr addrspace(1) %class14, align 8, !tbaa !18
  %accept15 = getelementptr inbounds nuw %struct.ValueClass, ptr %25, i32 0, i32 0
  %26 = load ptr, ptr %accept15, align 8, !tbaa !21
  %27 = load ptr addrspace(1), ptr %receiver_13, align 8, !tbaa !16
  %28 = load ptr addrspace(1), ptr %printer, align 8, !tbaa !8
  call void %26(ptr addrspace(1) noundef %27, ptr addrspace(1) noundef %28) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_13) #6
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond16

for.cond16:                                       ; preds = %for.inc, %for.body
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %30 = load ptr addrspace(1), ptr %printer, align 8, !tbaa !8
  %out17 = getelementptr inbounds nuw %struct.Printer, ptr addrspace(1) %30, i32 0, i32 0
  %31 = load ptr addrspace(1), ptr addrspace(1) %out17, align 8, !tbaa !23
  %length18 = getelementptr inbounds nuw %struct.Builder, ptr addrspace(1) %31, i32 0, i32 1
  %32 = load i32, ptr addrspace(1) %length18, align 8, !tbaa !15
  %cmp19 = icmp slt i32 %29, %32
  br i1 %cmp19, label %for.body21, label %for.cond.cleanup20

for.cond.cleanup20:                               ; preds = %for.cond16
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body21:                                       ; preds = %for.cond16
  %33 = load i64, ptr %digest, align 8, !tbaa !6
  %mul = mul i64 %33, 31
  %34 = load ptr addrspace(1), ptr %printer, align 8, !tbaa !8
  %out22 = getelementptr inbounds nuw %struct.Printer, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load ptr addrspace(1), ptr addrspace(1) %out22, align 8, !tbaa !23
  %bytes23 = getelementptr inbounds nuw %struct.Builder, ptr addrspace(1) %35, i32 0, i32 0
  %36 = load ptr addrspace(1), ptr addrspace(1) %bytes23, align 8, !tbaa !13
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %36, i32 0, i32 2
  %37 = load i32, ptr %i, align 4, !tbaa !2
  %38 = load ptr addrspace(1), ptr %printer, align 8, !tbaa !8
  %out24 = getelementptr inbounds nuw %struct.Printer, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load ptr addrspace(1), ptr addrspace(1) %out24, align 8, !tbaa !23
  %bytes25 = getelementptr inbounds nuw %struct.Builder, ptr addrspace(1) %39, i32 0, i32 0
  %40 = load ptr addrspace(1), ptr addrspace(1) %bytes25, align 8, !tbaa !13
  %length26 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %40, i32 0, i32 0
  %41 = load i32, ptr addrspace(1) %length26, align 4, !tbaa !2
  %call27 = call i32 @checked(i32 noundef %37, i32 noundef %41) #7
  %idxprom = sext i32 %call27 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %42 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !26
  %conv = sext i8 %42 to i64
  %add = add i64 %mul, %conv
  store i64 %add, ptr %digest, align 8, !tbaa !6
  br label %for.inc

for.inc:                                          ; preds = %for.body21
  %43 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %43, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond16, !llvm.loop !27

for.end:                                          ; preds = %for.cond.cleanup20
  call void @llvm.lifetime.end.p0(ptr %printer) #6
  call void @llvm.lifetime.end.p0(ptr %tree) #6
  call void @llvm.lifetime.end.p0(ptr %in) #6
  call void @llvm.lifetime.end.p0(ptr %source) #6
  br label %for.inc28

for.inc28:                                        ; preds = %for.end
  %44 = load i64, ptr %document, align 8, !tbaa !6
  %inc29 = add i64 %44, 1
  store i64 %inc29, ptr %document, align 8, !tbaa !6
  br label %for.cond, !llvm.loop !29

for.end30:                                        ; preds = %for.cond.cleanup
  %45 = load ptr addrspace(1), ptr %census, align 8, !tbaa !8
  %nulls = getelementptr inbounds nuw %struct.Census, ptr addrspace(1) %45, i32 0, i32 2
  %46 = load i64, ptr addrspace(1) %nulls, align 8, !tbaa !30
  call void @print_i64(i64 noundef %46) #7
  %47 = load ptr addrspace(1), ptr %census, align 8, !tbaa !8
  %truths = getelementptr inbounds nuw %struct.Census, ptr addrspace(1) %47, i32 0, i32 3
  %48 = load i64, ptr addrspace(1) %truths, align 8, !tbaa !32
  call void @print_i64(i64 noundef %48) #7
  %49 = load ptr addrspace(1), ptr %census, align 8, !tbaa !8
  %sum = getelementptr inbounds nuw %struct.Census, ptr addrspace(1) %49, i32 0, i32 4
  %50 = load i64, ptr addrspace(1) %sum, align 8, !tbaa !33
  call void @print_i64(i64 noundef %50) #7
  %51 = load ptr addrspace(1), ptr %census, align 8, !tbaa !8
  %letters = getelementptr inbounds nuw %struct.Census, ptr addrspace(1) %51, i32 0, i32 5
  %52 = load i64, ptr addrspace(1) %letters, align 8, !tbaa !34
  call void @print_i64(i64 noundef %52) #7
  %53 = load i64, ptr %digest, align 8, !tbaa !6
  call void @print_i64(i64 noundef %53) #7
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %census) #6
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
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !35
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_builder() #0 gc "statepoint-example" {
entry:
  %builder = alloca ptr addrspace(1), align 8
  call void @llvm.lifetime.start.p0(ptr %builder) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %builder, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @new_bytes(i32 noundef 16) #7
  %0 = load ptr addrspace(1), ptr %builder, align 8, !tbaa !8
  %bytes = getelementptr inbounds nuw %struct.Builder, ptr addrspace(1) %0, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %bytes, align 8, !tbaa !13
  %1 = load ptr addrspace(1), ptr %builder, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %builder) #6
  ret ptr addrspace(1) %1
}

; Function Attrs: nounwind uwtable
define internal void @write_value(ptr addrspace(1) noundef %out, ptr addrspace(1) noundef %random, i32 noundef %depth) #0 gc "statepoint-example" {
entry:
  %out.addr = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %depth.addr = alloca i32, align 4
  %kind = alloca i32, align 4
  %keyed = alloca i8, align 1
  %i = alloca i32, align 4
  %count = alloca i32, align 4
  store ptr addrspace(1) %out, ptr %out.addr, align 8, !tbaa !8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %depth, ptr %depth.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %kind) #6
  %0 = load i32, ptr %depth.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 2
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %1 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call = call i32 @below(ptr addrspace(1) noundef %1, i32 noundef 3) #7
  %add = add i32 8, %call
  br label %cond.end

cond.false:                                       ; preds = %entry
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %3 = load i32, ptr %depth.addr, align 4, !tbaa !2
  %cmp1 = icmp slt i32 %3, 5
  %4 = zext i1 %cmp1 to i64
  %cond = select i1 %cmp1, i32 11, i32 8
  %call2 = call i32 @below(ptr addrspace(1) noundef %2, i32 noundef %cond) #7
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond3 = phi i32 [ %add, %cond.true ], [ %call2, %cond.false ]
  store i32 %cond3, ptr %kind, align 4, !tbaa !2
  %5 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp4 = icmp eq i32 %5, 0
  br i1 %cmp4, label %if.then, label %if.else

if.then:                                          ; preds = %cond.end
  %6 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  call void @put_word(ptr addrspace(1) noundef %6, ptr noundef @.str) #7
  br label %if.end39

if.else:                                          ; preds = %cond.end
  %7 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp5 = icmp eq i32 %7, 1
  br i1 %cmp5, label %if.then6, label %if.else9

if.then6:                                         ; preds = %if.else
  %8 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call7 = call i32 @below(ptr addrspace(1) noundef %9, i32 noundef 2) #7
  %tobool = icmp ne i32 %call7, 0
  %10 = zext i1 %tobool to i64
  %cond8 = select i1 %tobool, ptr @.str.1, ptr @.str.2
  call void @put_word(ptr addrspace(1) noundef %8, ptr noundef %cond8) #7
  br label %if.end38

if.else9:                                         ; preds = %if.else
  %11 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp10 = icmp slt i32 %11, 5
  br i1 %cmp10, label %if.then11, label %if.else13

if.then11:                                        ; preds = %if.else9
  %12 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %13 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call12 = call i32 @below(ptr addrspace(1) noundef %13, i32 noundef 100000) #7
  %sub = sub i32 %call12, 20000
  %conv = sext i32 %sub to i64
  call void @put_number(ptr addrspace(1) noundef %12, i64 noundef %conv) #7
  br label %if.end37

if.else13:                                        ; preds = %if.else9
  %14 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp14 = icmp slt i32 %14, 8
  br i1 %cmp14, label %if.then16, label %if.else17

if.then16:                                        ; preds = %if.else13
  %15 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %16 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  call void @write_string(ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %16) #7
  br label %if.end36

if.else17:                                        ; preds = %if.else13
  call void @llvm.lifetime.start.p0(ptr %keyed) #6
  %17 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp18 = icmp sgt i32 %17, 8
  %storedv = zext i1 %cmp18 to i8
  store i8 %storedv, ptr %keyed, align 1, !tbaa !37
  %18 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %19 = load i8, ptr %keyed, align 1, !tbaa !37, !range !39, !noundef !40
  %loadedv = trunc i8 %19 to i1
  %20 = zext i1 %loadedv to i64
  %cond21 = select i1 %loadedv, i32 123, i32 91
  call void @put(ptr addrspace(1) noundef %18, i32 noundef %cond21) #7
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %count) #6
  %21 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call22 = call i32 @below(ptr addrspace(1) noundef %21, i32 noundef 7) #7
  %add23 = add i32 1, %call22
  store i32 %add23, ptr %count, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.else17
  %22 = load i32, ptr %i, align 4, !tbaa !2
  %23 = load i32, ptr %count, align 4, !tbaa !2
  %cmp24 = icmp slt i32 %22, %23
  br i1 %cmp24, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %count) #6
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %24 = load i32, ptr %i, align 4, !tbaa !2
  %cmp26 = icmp sgt i32 %24, 0
  br i1 %cmp26, label %if.then28, label %if.end

if.then28:                                        ; preds = %for.body
  %25 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  call void @put_word(ptr addrspace(1) noundef %25, ptr noundef @.str.3) #7
  br label %if.end

if.end:                                           ; preds = %if.then28, %for.body
  %26 = load i8, ptr %keyed, align 1, !tbaa !37, !range !39, !noundef !40
  %loadedv29 = trunc i8 %26 to i1
  br i1 %loadedv29, label %if.then30, label %if.end31

if.then30:                                        ; preds = %if.end
  %27 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %28 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  call void @write_string(ptr addrspace(1) noundef %27, ptr addrspace(1) noundef %28) #7
  %29 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  call void @put_word(ptr addrspace(1) noundef %29, ptr noundef @.str.4) #7
  br label %if.end31

if.end31:                                         ; preds = %if.then30, %if.end
  %30 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %32 = load i32, ptr %depth.addr, align 4, !tbaa !2
  %add32 = add i32 %32, 1
  call void @write_value(ptr addrspace(1) noundef %30, ptr addrspace(1) noundef %31, i32 noundef %add32) #7
  br label %for.inc

for.inc:                                          ; preds = %if.end31
  %33 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %33, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !41

for.end:                                          ; preds = %for.cond.cleanup
  %34 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %35 = load i8, ptr %keyed, align 1, !tbaa !37, !range !39, !noundef !40
  %loadedv33 = trunc i8 %35 to i1
  %36 = zext i1 %loadedv33 to i64
  %cond35 = select i1 %loadedv33, i32 125, i32 93
  call void @put(ptr addrspace(1) noundef %34, i32 noundef %cond35) #7
  call void @llvm.lifetime.end.p0(ptr %keyed) #6
  br label %if.end36

if.end36:                                         ; preds = %for.end, %if.then16
  br label %if.end37

if.end37:                                         ; preds = %if.end36, %if.then11
  br label %if.end38

if.end38:                                         ; preds = %if.end37, %if.then6
  br label %if.end39

if.end39:                                         ; preds = %if.end38, %if.then
  call void @llvm.lifetime.end.p0(ptr %kind) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @copy_range(ptr addrspace(1) noundef %bytes, i32 noundef %start, i32 noundef %end) #0 gc "statepoint-example" {
entry:
  %bytes.addr = alloca ptr addrspace(1), align 8
  %start.addr = alloca i32, align 4
  %end.addr = alloca i32, align 4
  %copy = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %bytes, ptr %bytes.addr, align 8, !tbaa !8
  store i32 %start, ptr %start.addr, align 4, !tbaa !2
  store i32 %end, ptr %end.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %copy) #6
  %0 = load i32, ptr %end.addr, align 4, !tbaa !2
  %1 = load i32, ptr %start.addr, align 4, !tbaa !2
  %sub = sub i32 %0, %1
  %call = call ptr addrspace(1) @new_bytes(i32 noundef %sub) #7
  store ptr addrspace(1) %call, ptr %copy, align 8, !tbaa !8
  %2 = load i32, ptr %end.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %bytes.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp sgt i32 %2, %4
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %5 = load ptr addrspace(1), ptr %bytes.addr, align 8, !tbaa !8
  %length1 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load i32, ptr addrspace(1) %length1, align 4, !tbaa !2
  store i32 %6, ptr %end.addr, align 4, !tbaa !2
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  call void @llvm.lifetime.start.p0(ptr %i) #6
  %7 = load i32, ptr %start.addr, align 4, !tbaa !2
  store i32 %7, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %9 = load i32, ptr %end.addr, align 4, !tbaa !2
  %cmp2 = icmp slt i32 %8, %9
  br i1 %cmp2, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %10 = load ptr addrspace(1), ptr %bytes.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %10, i32 0, i32 2
  %11 = load i32, ptr %i, align 4, !tbaa !2
  %12 = load ptr addrspace(1), ptr %bytes.addr, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load i32, ptr addrspace(1) %length3, align 4, !tbaa !2
  %call4 = call i32 @checked(i32 noundef %11, i32 noundef %13) #7
  %idxprom = sext i32 %call4 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %14 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !26
  %15 = load ptr addrspace(1), ptr %copy, align 8, !tbaa !8
  %elements5 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %15, i32 0, i32 2
  %16 = load i32, ptr %i, align 4, !tbaa !2
  %17 = load i32, ptr %start.addr, align 4, !tbaa !2
  %sub6 = sub i32 %16, %17
  %18 = load ptr addrspace(1), ptr %copy, align 8, !tbaa !8
  %length7 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %18, i32 0, i32 0
  %19 = load i32, ptr addrspace(1) %length7, align 4, !tbaa !2
  %call8 = call i32 @checked(i32 noundef %sub6, i32 noundef %19) #7
  %idxprom9 = sext i32 %call8 to i64
  %arrayidx10 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements5, i64 0, i64 %idxprom9
  store i8 %14, ptr addrspace(1) %arrayidx10, align 1, !tbaa !26
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %20 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %20, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !42

for.end:                                          ; preds = %for.cond.cleanup
  %21 = load ptr addrspace(1), ptr %copy, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %copy) #6
  ret ptr addrspace(1) %21
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @parse(ptr addrspace(1) noundef %in) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %in.addr = alloca ptr addrspace(1), align 8
  %token = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %flag = alloca ptr addrspace(1), align 8
  %made_3 = alloca ptr addrspace(1), align 8
  %tmp6 = alloca ptr addrspace(1), align 8
  %number = alloca ptr addrspace(1), align 8
  %made_9 = alloca ptr addrspace(1), align 8
  %tmp12 = alloca ptr addrspace(1), align 8
  %text = alloca ptr addrspace(1), align 8
  %made_16 = alloca ptr addrspace(1), align 8
  %tmp19 = alloca ptr addrspace(1), align 8
  %array = alloca ptr addrspace(1), align 8
  %made_22 = alloca ptr addrspace(1), align 8
  %tmp25 = alloca ptr addrspace(1), align 8
  %record = alloca ptr addrspace(1), align 8
  %made_31 = alloca ptr addrspace(1), align 8
  %tmp34 = alloca ptr addrspace(1), align 8
  %key = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp42 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %in, ptr %in.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %token) #6
  %0 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) @next_token(ptr addrspace(1) noundef %0) #7
  store ptr addrspace(1) %call, ptr %token, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %token, align 8, !tbaa !8
  %kind = getelementptr inbounds nuw %struct.Token, ptr addrspace(1) %1, i32 0, i32 2
  %2 = load i32, ptr addrspace(1) %kind, align 8, !tbaa !43
  switch i32 %2, label %sw.epilog [
    i32 110, label %sw.bb
    i32 116, label %sw.bb2
    i32 102, label %sw.bb2
    i32 48, label %sw.bb8
    i32 34, label %sw.bb15
    i32 91, label %sw.bb21
    i32 123, label %sw.bb30
  ]

sw.bb:                                            ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %made_, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Value, ptr addrspace(1) %3, i32 0, i32 1
  store ptr @Null_class, ptr addrspace(1) %class, align 8, !tbaa !18
  %4 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %5, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

sw.bb2:                                           ; preds = %entry, %entry
  call void @llvm.lifetime.start.p0(ptr %flag) #6
  call void @llvm.lifetime.start.p0(ptr %made_3) #6
  %call4 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call4, ptr %made_3, align 8, !tbaa !8
  %6 = load ptr addrspace(1), ptr %made_3, align 8, !tbaa !8
  %class5 = getelementptr inbounds nuw %struct.Value, ptr addrspace(1) %6, i32 0, i32 1
  store ptr @Flag_class, ptr addrspace(1) %class5, align 8, !tbaa !18
  %7 = load ptr addrspace(1), ptr %made_3, align 8, !tbaa !8
  store ptr addrspace(1) %7, ptr %tmp6, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_3) #6
  %8 = load ptr addrspace(1), ptr %tmp6, align 8, !tbaa !8
  store ptr addrspace(1) %8, ptr %flag, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %token, align 8, !tbaa !8
  %kind7 = getelementptr inbounds nuw %struct.Token, ptr addrspace(1) %9, i32 0, i32 2
  %10 = load i32, ptr addrspace(1) %kind7, align 8, !tbaa !43
  %cmp = icmp eq i32 %10, 116
  %11 = load ptr addrspace(1), ptr %flag, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Flag, ptr addrspace(1) %11, i32 0, i32 2
  %storedv = zext i1 %cmp to i8
  store i8 %storedv, ptr addrspace(1) %value, align 8, !tbaa !45
  %12 = load ptr addrspace(1), ptr %flag, align 8, !tbaa !8
  store ptr addrspace(1) %12, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %flag) #6
  br label %cleanup

sw.bb8:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %number) #6
  call void @llvm.lifetime.start.p0(ptr %made_9) #6
  %call10 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call10, ptr %made_9, align 8, !tbaa !8
  %13 = load ptr addrspace(1), ptr %made_9, align 8, !tbaa !8
  %class11 = getelementptr inbounds nuw %struct.Value, ptr addrspace(1) %13, i32 0, i32 1
  store ptr @Number_class, ptr addrspace(1) %class11, align 8, !tbaa !18
  %14 = load ptr addrspace(1), ptr %made_9, align 8, !tbaa !8
  store ptr addrspace(1) %14, ptr %tmp12, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_9) #6
  %15 = load ptr addrspace(1), ptr %tmp12, align 8, !tbaa !8
  store ptr addrspace(1) %15, ptr %number, align 8, !tbaa !8
  %16 = load ptr addrspace(1), ptr %token, align 8, !tbaa !8
  %number13 = getelementptr inbounds nuw %struct.Token, ptr addrspace(1) %16, i32 0, i32 1
  %17 = load i64, ptr addrspace(1) %number13, align 8, !tbaa !47
  %18 = load ptr addrspace(1), ptr %number, align 8, !tbaa !8
  %value14 = getelementptr inbounds nuw %struct.Number, ptr addrspace(1) %18, i32 0, i32 2
  store i64 %17, ptr addrspace(1) %value14, align 8, !tbaa !48
  %19 = load ptr addrspace(1), ptr %number, align 8, !tbaa !8
  store ptr addrspace(1) %19, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %number) #6
  br label %cleanup

sw.bb15:                                          ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %text) #6
  call void @llvm.lifetime.start.p0(ptr %made_16) #6
  %call17 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call17, ptr %made_16, align 8, !tbaa !8
  %20 = load ptr addrspace(1), ptr %made_16, align 8, !tbaa !8
  %class18 = getelementptr inbounds nuw %struct.Value, ptr addrspace(1) %20, i32 0, i32 1
  store ptr @Text_class, ptr addrspace(1) %class18, align 8, !tbaa !18
  %21 = load ptr addrspace(1), ptr %made_16, align 8, !tbaa !8
  store ptr addrspace(1) %21, ptr %tmp19, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_16) #6
  %22 = load ptr addrspace(1), ptr %tmp19, align 8, !tbaa !8
  store ptr addrspace(1) %22, ptr %text, align 8, !tbaa !8
  %23 = load ptr addrspace(1), ptr %token, align 8, !tbaa !8
  %text20 = getelementptr inbounds nuw %struct.Token, ptr addrspace(1) %23, i32 0, i32 0
  %24 = load ptr addrspace(1), ptr addrspace(1) %text20, align 8, !tbaa !50
  %25 = load ptr addrspace(1), ptr %text, align 8, !tbaa !8
  %bytes = getelementptr inbounds nuw %struct.Text, ptr addrspace(1) %25, i32 0, i32 0
  store ptr addrspace(1) %24, ptr addrspace(1) %bytes, align 8, !tbaa !51
  %26 = load ptr addrspace(1), ptr %text, align 8, !tbaa !8
  store ptr addrspace(1) %26, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %text) #6
  br label %cleanup

sw.bb21:                                          ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %array) #6
  call void @llvm.lifetime.start.p0(ptr %made_22) #6
  %call23 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call23, ptr %made_22, align 8, !tbaa !8
  %27 = load ptr addrspace(1), ptr %made_22, align 8, !tbaa !8
  %class24 = getelementptr inbounds nuw %struct.Value, ptr addrspace(1) %27, i32 0, i32 1
  store ptr @Array_class, ptr addrspace(1) %class24, align 8, !tbaa !18
  %28 = load ptr addrspace(1), ptr %made_22, align 8, !tbaa !8
  store ptr addrspace(1) %28, ptr %tmp25, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_22) #6
  %29 = load ptr addrspace(1), ptr %tmp25, align 8, !tbaa !8
  store ptr addrspace(1) %29, ptr %array, align 8, !tbaa !8
  %call26 = call ptr addrspace(1) @new_list() #7
  %30 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.Array, ptr addrspace(1) %30, i32 0, i32 0
  store ptr addrspace(1) %call26, ptr addrspace(1) %items, align 8, !tbaa !51
  br label %do.body

do.body:                                          ; preds = %do.cond, %sw.bb21
  %31 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %items27 = getelementptr inbounds nuw %struct.Array, ptr addrspace(1) %31, i32 0, i32 0
  %32 = load ptr addrspace(1), ptr addrspace(1) %items27, align 8, !tbaa !51
  %33 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %call28 = call ptr addrspace(1) @parse(ptr addrspace(1) noundef %33) #7
  call void @list_add(ptr addrspace(1) noundef %32, ptr addrspace(1) noundef %call28) #7
  br label %do.cond

do.cond:                                          ; preds = %do.body
  %34 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %call29 = call zeroext i1 @has_more(ptr addrspace(1) noundef %34, i32 noundef 93) #7
  br i1 %call29, label %do.body, label %do.end, !llvm.loop !53

do.end:                                           ; preds = %do.cond
  %35 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  store ptr addrspace(1) %35, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %array) #6
  br label %cleanup

sw.bb30:                                          ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %record) #6
  call void @llvm.lifetime.start.p0(ptr %made_31) #6
  %call32 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call32, ptr %made_31, align 8, !tbaa !8
  %36 = load ptr addrspace(1), ptr %made_31, align 8, !tbaa !8
  %class33 = getelementptr inbounds nuw %struct.Value, ptr addrspace(1) %36, i32 0, i32 1
  store ptr @Record_class, ptr addrspace(1) %class33, align 8, !tbaa !18
  %37 = load ptr addrspace(1), ptr %made_31, align 8, !tbaa !8
  store ptr addrspace(1) %37, ptr %tmp34, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_31) #6
  %38 = load ptr addrspace(1), ptr %tmp34, align 8, !tbaa !8
  store ptr addrspace(1) %38, ptr %record, align 8, !tbaa !8
  %call35 = call ptr addrspace(1) @new_list() #7
  %39 = load ptr addrspace(1), ptr %record, align 8, !tbaa !8
  %keys = getelementptr inbounds nuw %struct.Record, ptr addrspace(1) %39, i32 0, i32 0
  store ptr addrspace(1) %call35, ptr addrspace(1) %keys, align 8, !tbaa !54
  %call36 = call ptr addrspace(1) @new_list() #7
  %40 = load ptr addrspace(1), ptr %record, align 8, !tbaa !8
  %values = getelementptr inbounds nuw %struct.Record, ptr addrspace(1) %40, i32 0, i32 1
  store ptr addrspace(1) %call36, ptr addrspace(1) %values, align 8, !tbaa !56
  br label %do.body37

do.body37:                                        ; preds = %do.cond50, %sw.bb30
  call void @llvm.lifetime.start.p0(ptr %key) #6
  %41 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %call38 = call ptr addrspace(1) @parse(ptr addrspace(1) noundef %41) #7
  store ptr addrspace(1) %call38, ptr %key, align 8, !tbaa !16
  %42 = load ptr addrspace(1), ptr %record, align 8, !tbaa !8
  %keys39 = getelementptr inbounds nuw %struct.Record, ptr addrspace(1) %42, i32 0, i32 0
  %43 = load ptr addrspace(1), ptr addrspace(1) %keys39, align 8, !tbaa !54
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %44 = load ptr addrspace(1), ptr %key, align 8, !tbaa !16
  store ptr addrspace(1) %44, ptr %cast_, align 8, !tbaa !16
  %45 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !16
  %tobool = icmp ne ptr addrspace(1) %45, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %do.body37
  %46 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !16
  %class40 = getelementptr inbounds nuw %struct.Value, ptr addrspace(1) %46, i32 0, i32 1
  %47 = load ptr, ptr addrspace(1) %class40, align 8, !tbaa !18
  %cmp41 = icmp ne ptr %47, @Text_class
  br i1 %cmp41, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %do.body37
  %48 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !16
  store ptr addrspace(1) %48, ptr %tmp42, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %49 = load ptr addrspace(1), ptr %tmp42, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %43, ptr addrspace(1) noundef %49) #7
  %50 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %call43 = call ptr addrspace(1) @next_token(ptr addrspace(1) noundef %50) #7
  %kind44 = getelementptr inbounds nuw %struct.Token, ptr addrspace(1) %call43, i32 0, i32 2
  %51 = load i32, ptr addrspace(1) %kind44, align 8, !tbaa !43
  %cmp45 = icmp ne i32 %51, 58
  br i1 %cmp45, label %if.then46, label %if.end47

if.then46:                                        ; preds = %if.end
  call void @fail() #8
  unreachable

if.end47:                                         ; preds = %if.end
  %52 = load ptr addrspace(1), ptr %record, align 8, !tbaa !8
  %values48 = getelementptr inbounds nuw %struct.Record, ptr addrspace(1) %52, i32 0, i32 1
  %53 = load ptr addrspace(1), ptr addrspace(1) %values48, align 8, !tbaa !56
  %54 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %call49 = call ptr addrspace(1) @parse(ptr addrspace(1) noundef %54) #7
  call void @list_add(ptr addrspace(1) noundef %53, ptr addrspace(1) noundef %call49) #7
  call void @llvm.lifetime.end.p0(ptr %key) #6
  br label %do.cond50

do.cond50:                                        ; preds = %if.end47
  %55 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %call51 = call zeroext i1 @has_more(ptr addrspace(1) noundef %55, i32 noundef 125) #7
  br i1 %call51, label %do.body37, label %do.end52, !llvm.loop !57

do.end52:                                         ; preds = %do.cond50
  %56 = load ptr addrspace(1), ptr %record, align 8, !tbaa !8
  store ptr addrspace(1) %56, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %record) #6
  br label %cleanup

sw.epilog:                                        ; preds = %entry
  call void @fail() #8
  unreachable

cleanup:                                          ; preds = %do.end52, %do.end, %sw.bb15, %sw.bb8, %sw.bb2, %sw.bb
  call void @llvm.lifetime.end.p0(ptr %token) #6
  %57 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %57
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

declare dso_local void @print_i64(i64 noundef) #3

; Function Attrs: nounwind uwtable
define internal void @census_null(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %nulls = getelementptr inbounds nuw %struct.Census, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i64, ptr addrspace(1) %nulls, align 8, !tbaa !30
  %inc = add i64 %1, 1
  store i64 %inc, ptr addrspace(1) %nulls, align 8, !tbaa !30
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @census_flag(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %flag) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %flag.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %flag, ptr %flag.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %flag.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Flag, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i8, ptr addrspace(1) %value, align 8, !tbaa !45, !range !39, !noundef !40
  %loadedv = trunc i8 %1 to i1
  %conv = zext i1 %loadedv to i64
  %2 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %truths = getelementptr inbounds nuw %struct.Census, ptr addrspace(1) %2, i32 0, i32 3
  %3 = load i64, ptr addrspace(1) %truths, align 8, !tbaa !32
  %add = add i64 %3, %conv
  store i64 %add, ptr addrspace(1) %truths, align 8, !tbaa !32
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @census_number(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %number) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %number.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %number, ptr %number.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %number.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Number, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i64, ptr addrspace(1) %value, align 8, !tbaa !48
  %2 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %sum = getelementptr inbounds nuw %struct.Census, ptr addrspace(1) %2, i32 0, i32 4
  %3 = load i64, ptr addrspace(1) %sum, align 8, !tbaa !33
  %add = add i64 %3, %1
  store i64 %add, ptr addrspace(1) %sum, align 8, !tbaa !33
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @census_text(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %text) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %text.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %bytes = getelementptr inbounds nuw %struct.Text, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %bytes, align 8, !tbaa !51
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %conv = sext i32 %2 to i64
  %3 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %letters = getelementptr inbounds nuw %struct.Census, ptr addrspace(1) %3, i32 0, i32 5
  %4 = load i64, ptr addrspace(1) %letters, align 8, !tbaa !34
  %add = add i64 %4, %conv
  store i64 %add, ptr addrspace(1) %letters, align 8, !tbaa !34
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @census_array(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %array) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %array.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %array, ptr %array.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %array.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.Array, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !51
  call void @census_all(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %2) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @census_record(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %record) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %record.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %record, ptr %record.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %record.addr, align 8, !tbaa !8
  %values = getelementptr inbounds nuw %struct.Record, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr addrspace(1), ptr addrspace(1) %values, align 8, !tbaa !56
  call void @census_all(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %2) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @census_all(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %values) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %values.addr = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %values, ptr %values.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %values.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !15
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %3 = load ptr addrspace(1), ptr %values.addr, align 8, !tbaa !8
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %3, i32 noundef %4) #7
  store ptr addrspace(1) %call, ptr %receiver_, align 8, !tbaa !16
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %class = getelementptr inbounds nuw %struct.Value, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !18
  %accept = getelementptr inbounds nuw %struct.ValueClass, ptr %6, i32 0, i32 0
  %7 = load ptr, ptr %accept, align 8, !tbaa !21
  %8 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %9 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  call void %7(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %9) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %10, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !58

for.end:                                          ; preds = %for.cond.cleanup
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @list_get(ptr addrspace(1) noundef %list, i32 noundef %index) #2 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !13
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !59
  %3 = load i32, ptr %index.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !15
  %call = call i32 @checked(i32 noundef %3, i32 noundef %5) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !13
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !62
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %8) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret ptr addrspace(1) %9
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_bytes(i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %mul = mul i64 %conv, 1
  %add = add i64 8, %mul
  %add1 = add i64 %add, 7
  %and = and i64 %add1, -8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and) #7
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @below(ptr addrspace(1) noundef %random, i32 noundef %bound) #2 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %bound.addr = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %bound, ptr %bound.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !35
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !35
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !35
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

; Function Attrs: nounwind uwtable
define internal void @put_word(ptr addrspace(1) noundef %out, ptr noundef %word) #0 gc "statepoint-example" {
entry:
  %out.addr = alloca ptr addrspace(1), align 8
  %word.addr = alloca ptr, align 8
  store ptr addrspace(1) %out, ptr %out.addr, align 8, !tbaa !8
  store ptr %word, ptr %word.addr, align 8, !tbaa !63
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load ptr, ptr %word.addr, align 8, !tbaa !63
  %1 = load i8, ptr %0, align 1, !tbaa !26
  %tobool = icmp ne i8 %1, 0
  br i1 %tobool, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %3 = load ptr, ptr %word.addr, align 8, !tbaa !63
  %4 = load i8, ptr %3, align 1, !tbaa !26
  %conv = sext i8 %4 to i32
  call void @put(ptr addrspace(1) noundef %2, i32 noundef %conv) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %5 = load ptr, ptr %word.addr, align 8, !tbaa !63
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %5, i32 1
  store ptr %incdec.ptr, ptr %word.addr, align 8, !tbaa !63
  br label %for.cond, !llvm.loop !65

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @put_number(ptr addrspace(1) noundef %out, i64 noundef %value) #0 gc "statepoint-example" {
entry:
  %out.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca i64, align 8
  store ptr addrspace(1) %out, ptr %out.addr, align 8, !tbaa !8
  store i64 %value, ptr %value.addr, align 8, !tbaa !6
  %0 = load i64, ptr %value.addr, align 8, !tbaa !6
  %cmp = icmp slt i64 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %1 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  call void @put(ptr addrspace(1) noundef %1, i32 noundef 45) #7
  %2 = load i64, ptr %value.addr, align 8, !tbaa !6
  %sub = sub i64 0, %2
  store i64 %sub, ptr %value.addr, align 8, !tbaa !6
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %3 = load i64, ptr %value.addr, align 8, !tbaa !6
  %cmp1 = icmp sge i64 %3, 10
  br i1 %cmp1, label %if.then2, label %if.end3

if.then2:                                         ; preds = %if.end
  %4 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %5 = load i64, ptr %value.addr, align 8, !tbaa !6
  %div = sdiv i64 %5, 10
  call void @put_number(ptr addrspace(1) noundef %4, i64 noundef %div) #7
  br label %if.end3

if.end3:                                          ; preds = %if.then2, %if.end
  %6 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %7 = load i64, ptr %value.addr, align 8, !tbaa !6
  %rem = srem i64 %7, 10
  %add = add i64 48, %rem
  %conv = trunc i64 %add to i32
  call void @put(ptr addrspace(1) noundef %6, i32 noundef %conv) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @write_string(ptr addrspace(1) noundef %out, ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %out.addr = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %left = alloca i32, align 4
  store ptr addrspace(1) %out, ptr %out.addr, align 8, !tbaa !8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  call void @put(ptr addrspace(1) noundef %0, i32 noundef 34) #7
  call void @llvm.lifetime.start.p0(ptr %left) #6
  %1 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call = call i32 @below(ptr addrspace(1) noundef %1, i32 noundef 9) #7
  %add = add i32 2, %call
  store i32 %add, ptr %left, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %left, align 4, !tbaa !2
  %cmp = icmp sgt i32 %2, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %left) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call1 = call i32 @below(ptr addrspace(1) noundef %4, i32 noundef 26) #7
  %add2 = add i32 97, %call1
  call void @put(ptr addrspace(1) noundef %3, i32 noundef %add2) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %5 = load i32, ptr %left, align 4, !tbaa !2
  %dec = add i32 %5, -1
  store i32 %dec, ptr %left, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !66

for.end:                                          ; preds = %for.cond.cleanup
  %6 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  call void @put(ptr addrspace(1) noundef %6, i32 noundef 34) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @put(ptr addrspace(1) noundef %out, i32 noundef %c) #0 gc "statepoint-example" {
entry:
  %out.addr = alloca ptr addrspace(1), align 8
  %c.addr = alloca i32, align 4
  store ptr addrspace(1) %out, ptr %out.addr, align 8, !tbaa !8
  store i32 %c, ptr %c.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.Builder, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load i32, ptr addrspace(1) %length, align 8, !tbaa !15
  %2 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %bytes = getelementptr inbounds nuw %struct.Builder, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %bytes, align 8, !tbaa !13
  %length1 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i32, ptr addrspace(1) %length1, align 4, !tbaa !2
  %cmp = icmp eq i32 %1, %4
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %5 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %bytes2 = getelementptr inbounds nuw %struct.Builder, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %bytes2, align 8, !tbaa !13
  %7 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.Builder, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length3, align 8, !tbaa !15
  %mul = mul i32 2, %8
  %call = call ptr addrspace(1) @copy_range(ptr addrspace(1) noundef %6, i32 noundef 0, i32 noundef %mul) #7
  %9 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %bytes4 = getelementptr inbounds nuw %struct.Builder, ptr addrspace(1) %9, i32 0, i32 0
  store ptr addrspace(1) %call, ptr addrspace(1) %bytes4, align 8, !tbaa !13
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %10 = load i32, ptr %c.addr, align 4, !tbaa !2
  %conv = trunc i32 %10 to i8
  %11 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %bytes5 = getelementptr inbounds nuw %struct.Builder, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %bytes5, align 8, !tbaa !13
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %12, i32 0, i32 2
  %13 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %length6 = getelementptr inbounds nuw %struct.Builder, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load i32, ptr addrspace(1) %length6, align 8, !tbaa !15
  %15 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %bytes7 = getelementptr inbounds nuw %struct.Builder, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load ptr addrspace(1), ptr addrspace(1) %bytes7, align 8, !tbaa !13
  %length8 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load i32, ptr addrspace(1) %length8, align 4, !tbaa !2
  %call9 = call i32 @checked(i32 noundef %14, i32 noundef %17) #7
  %idxprom = sext i32 %call9 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i8 %conv, ptr addrspace(1) %arrayidx, align 1, !tbaa !26
  %18 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %length10 = getelementptr inbounds nuw %struct.Builder, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !15
  %inc = add i32 %19, 1
  store i32 %inc, ptr addrspace(1) %length10, align 8, !tbaa !15
  ret void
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
define internal ptr addrspace(1) @next_token(ptr addrspace(1) noundef %in) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %in.addr = alloca ptr addrspace(1), align 8
  %first = alloca i32, align 4
  %start = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %value = alloca i64, align 8
  store ptr addrspace(1) %in, ptr %in.addr, align 8, !tbaa !8
  br label %while.cond

while.cond:                                       ; preds = %while.body, %entry
  %0 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %call = call i32 @peek(ptr addrspace(1) noundef %0) #7
  %cmp = icmp eq i32 %call, 32
  br i1 %cmp, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  %1 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %at = getelementptr inbounds nuw %struct.Tokenizer, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %at, align 8, !tbaa !15
  %inc = add i32 %2, 1
  store i32 %inc, ptr addrspace(1) %at, align 8, !tbaa !15
  br label %while.cond, !llvm.loop !67

while.end:                                        ; preds = %while.cond
  call void @llvm.lifetime.start.p0(ptr %first) #6
  %3 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %call1 = call i32 @peek(ptr addrspace(1) noundef %3) #7
  store i32 %call1, ptr %first, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %start) #6
  %4 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %at2 = getelementptr inbounds nuw %struct.Tokenizer, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %at2, align 8, !tbaa !15
  %inc3 = add i32 %5, 1
  store i32 %inc3, ptr addrspace(1) %at2, align 8, !tbaa !15
  store i32 %inc3, ptr %start, align 4, !tbaa !2
  %6 = load i32, ptr %first, align 4, !tbaa !2
  %cmp4 = icmp eq i32 %6, 34
  br i1 %cmp4, label %if.then, label %if.end

if.then:                                          ; preds = %while.end
  br label %while.cond5

while.cond5:                                      ; preds = %while.body11, %if.then
  %7 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %source = getelementptr inbounds nuw %struct.Tokenizer, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %source, align 8, !tbaa !13
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %at6 = getelementptr inbounds nuw %struct.Tokenizer, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %at6, align 8, !tbaa !15
  %11 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %source7 = getelementptr inbounds nuw %struct.Tokenizer, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %source7, align 8, !tbaa !13
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %call8 = call i32 @checked(i32 noundef %10, i32 noundef %13) #7
  %idxprom = sext i32 %call8 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %14 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !26
  %conv = sext i8 %14 to i32
  %cmp9 = icmp ne i32 %conv, 34
  br i1 %cmp9, label %while.body11, label %while.end14

while.body11:                                     ; preds = %while.cond5
  %15 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %at12 = getelementptr inbounds nuw %struct.Tokenizer, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load i32, ptr addrspace(1) %at12, align 8, !tbaa !15
  %inc13 = add i32 %16, 1
  store i32 %inc13, ptr addrspace(1) %at12, align 8, !tbaa !15
  br label %while.cond5, !llvm.loop !68

while.end14:                                      ; preds = %while.cond5
  %17 = load i32, ptr %first, align 4, !tbaa !2
  %18 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %source15 = getelementptr inbounds nuw %struct.Tokenizer, ptr addrspace(1) %18, i32 0, i32 0
  %19 = load ptr addrspace(1), ptr addrspace(1) %source15, align 8, !tbaa !13
  %20 = load i32, ptr %start, align 4, !tbaa !2
  %21 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %at16 = getelementptr inbounds nuw %struct.Tokenizer, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %at16, align 8, !tbaa !15
  %inc17 = add i32 %22, 1
  store i32 %inc17, ptr addrspace(1) %at16, align 8, !tbaa !15
  %call18 = call ptr addrspace(1) @copy_range(ptr addrspace(1) noundef %19, i32 noundef %20, i32 noundef %22) #7
  %call19 = call ptr addrspace(1) @new_token(i32 noundef %17, ptr addrspace(1) noundef %call18, i64 noundef 0) #7
  store ptr addrspace(1) %call19, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %while.end
  %23 = load i32, ptr %first, align 4, !tbaa !2
  %cmp20 = icmp eq i32 %23, 45
  br i1 %cmp20, label %if.then24, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %if.end
  %24 = load i32, ptr %first, align 4, !tbaa !2
  %call22 = call zeroext i1 @is_digit(i32 noundef %24) #7
  br i1 %call22, label %if.then24, label %if.end43

if.then24:                                        ; preds = %lor.lhs.false, %if.end
  call void @llvm.lifetime.start.p0(ptr %value) #6
  %25 = load i32, ptr %first, align 4, !tbaa !2
  %cmp25 = icmp eq i32 %25, 45
  br i1 %cmp25, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.then24
  br label %cond.end

cond.false:                                       ; preds = %if.then24
  %26 = load i32, ptr %first, align 4, !tbaa !2
  %sub = sub i32 %26, 48
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ 0, %cond.true ], [ %sub, %cond.false ]
  %conv27 = sext i32 %cond to i64
  store i64 %conv27, ptr %value, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %cond.end
  %27 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %call28 = call i32 @peek(ptr addrspace(1) noundef %27) #7
  %call29 = call zeroext i1 @is_digit(i32 noundef %call28) #7
  br i1 %call29, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %28 = load i64, ptr %value, align 8, !tbaa !6
  %mul = mul i64 %28, 10
  %29 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %call30 = call i32 @peek(ptr addrspace(1) noundef %29) #7
  %conv31 = sext i32 %call30 to i64
  %add = add i64 %mul, %conv31
  %sub32 = sub i64 %add, 48
  store i64 %sub32, ptr %value, align 8, !tbaa !6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %30 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %at33 = getelementptr inbounds nuw %struct.Tokenizer, ptr addrspace(1) %30, i32 0, i32 1
  %31 = load i32, ptr addrspace(1) %at33, align 8, !tbaa !15
  %inc34 = add i32 %31, 1
  store i32 %inc34, ptr addrspace(1) %at33, align 8, !tbaa !15
  br label %for.cond, !llvm.loop !69

for.end:                                          ; preds = %for.cond
  %32 = load i32, ptr %first, align 4, !tbaa !2
  %cmp35 = icmp eq i32 %32, 45
  br i1 %cmp35, label %cond.true37, label %cond.false39

cond.true37:                                      ; preds = %for.end
  %33 = load i64, ptr %value, align 8, !tbaa !6
  %sub38 = sub i64 0, %33
  br label %cond.end40

cond.false39:                                     ; preds = %for.end
  %34 = load i64, ptr %value, align 8, !tbaa !6
  br label %cond.end40

cond.end40:                                       ; preds = %cond.false39, %cond.true37
  %cond41 = phi i64 [ %sub38, %cond.true37 ], [ %34, %cond.false39 ]
  %call42 = call ptr addrspace(1) @new_token(i32 noundef 48, ptr addrspace(1) noundef null, i64 noundef %cond41) #7
  store ptr addrspace(1) %call42, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %value) #6
  br label %cleanup

if.end43:                                         ; preds = %lor.lhs.false
  br label %while.cond44

while.cond44:                                     ; preds = %while.body56, %if.end43
  %35 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %call45 = call i32 @peek(ptr addrspace(1) noundef %35) #7
  %cmp46 = icmp sge i32 %call45, 97
  br i1 %cmp46, label %land.lhs.true, label %land.end

land.lhs.true:                                    ; preds = %while.cond44
  %36 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %call48 = call i32 @peek(ptr addrspace(1) noundef %36) #7
  %cmp49 = icmp sle i32 %call48, 122
  br i1 %cmp49, label %land.lhs.true51, label %land.end

land.lhs.true51:                                  ; preds = %land.lhs.true
  %37 = load i32, ptr %first, align 4, !tbaa !2
  %cmp52 = icmp sge i32 %37, 97
  br i1 %cmp52, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %land.lhs.true51
  %38 = load i32, ptr %first, align 4, !tbaa !2
  %cmp54 = icmp sle i32 %38, 122
  br label %land.end

land.end:                                         ; preds = %land.rhs, %land.lhs.true51, %land.lhs.true, %while.cond44
  %39 = phi i1 [ false, %land.lhs.true51 ], [ false, %land.lhs.true ], [ false, %while.cond44 ], [ %cmp54, %land.rhs ]
  br i1 %39, label %while.body56, label %while.end59

while.body56:                                     ; preds = %land.end
  %40 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %at57 = getelementptr inbounds nuw %struct.Tokenizer, ptr addrspace(1) %40, i32 0, i32 1
  %41 = load i32, ptr addrspace(1) %at57, align 8, !tbaa !15
  %inc58 = add i32 %41, 1
  store i32 %inc58, ptr addrspace(1) %at57, align 8, !tbaa !15
  br label %while.cond44, !llvm.loop !70

while.end59:                                      ; preds = %land.end
  %42 = load i32, ptr %first, align 4, !tbaa !2
  %call60 = call ptr addrspace(1) @new_token(i32 noundef %42, ptr addrspace(1) noundef null, i64 noundef 0) #7
  store ptr addrspace(1) %call60, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %while.end59, %cond.end40, %while.end14
  call void @llvm.lifetime.end.p0(ptr %start) #6
  call void @llvm.lifetime.end.p0(ptr %first) #6
  %43 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %43
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_list() #2 gc "statepoint-example" {
entry:
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  ret ptr addrspace(1) %call
}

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
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !13
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !15
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !13
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !62
  %cmp = icmp eq i32 %3, %6
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  call void @llvm.lifetime.start.p0(ptr %larger) #6
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items2, align 8, !tbaa !13
  %tobool3 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool3, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.then
  %9 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size4 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %size4, align 8, !tbaa !15
  %11 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size5 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load i32, ptr addrspace(1) %size5, align 8, !tbaa !15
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
  %15 = load i32, ptr addrspace(1) %size6, align 8, !tbaa !15
  %cmp7 = icmp slt i32 %13, %15
  br i1 %cmp7, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %16 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items8 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %items8, align 8, !tbaa !13
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !59
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items9 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %items9, align 8, !tbaa !13
  %length10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !62
  %call11 = call i32 @checked(i32 noundef %19, i32 noundef %22) #7
  %idxprom = sext i32 %call11 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %elements12, align 8, !tbaa !59
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !62
  %call14 = call i32 @checked(i32 noundef %26, i32 noundef %28) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom15
  store ptr addrspace(1) %23, ptr addrspace(1) %arrayidx16, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %29, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !71

for.end:                                          ; preds = %for.cond.cleanup
  %30 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items17 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %31, i32 0, i32 0
  store ptr addrspace(1) %30, ptr addrspace(1) %items17, align 8, !tbaa !13
  call void @llvm.lifetime.end.p0(ptr %larger) #6
  br label %if.end

if.end:                                           ; preds = %for.end, %lor.lhs.false
  %32 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items18 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr addrspace(1) %items18, align 8, !tbaa !13
  %elements19 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load ptr addrspace(1), ptr addrspace(1) %elements19, align 8, !tbaa !59
  %36 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size20 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load i32, ptr addrspace(1) %size20, align 8, !tbaa !15
  %38 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items21 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load ptr addrspace(1), ptr addrspace(1) %items21, align 8, !tbaa !13
  %length22 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load i32, ptr addrspace(1) %length22, align 8, !tbaa !62
  %call23 = call i32 @checked(i32 noundef %37, i32 noundef %40) #7
  %idxprom24 = sext i32 %call23 to i64
  %arrayidx25 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %35, i64 %idxprom24
  store ptr addrspace(1) %32, ptr addrspace(1) %arrayidx25, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size26 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load i32, ptr addrspace(1) %size26, align 8, !tbaa !15
  %inc27 = add i32 %42, 1
  store i32 %inc27, ptr addrspace(1) %size26, align 8, !tbaa !15
  ret void
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @has_more(ptr addrspace(1) noundef %in, i32 noundef %closer) #0 gc "statepoint-example" {
entry:
  %in.addr = alloca ptr addrspace(1), align 8
  %closer.addr = alloca i32, align 4
  %kind = alloca i32, align 4
  store ptr addrspace(1) %in, ptr %in.addr, align 8, !tbaa !8
  store i32 %closer, ptr %closer.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %kind) #6
  %0 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) @next_token(ptr addrspace(1) noundef %0) #7
  %kind1 = getelementptr inbounds nuw %struct.Token, ptr addrspace(1) %call, i32 0, i32 2
  %1 = load i32, ptr addrspace(1) %kind1, align 8, !tbaa !43
  store i32 %1, ptr %kind, align 4, !tbaa !2
  %2 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp = icmp ne i32 %2, 44
  br i1 %cmp, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %3 = load i32, ptr %kind, align 4, !tbaa !2
  %4 = load i32, ptr %closer.addr, align 4, !tbaa !2
  %cmp2 = icmp ne i32 %3, %4
  br i1 %cmp2, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %5 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp3 = icmp eq i32 %5, 44
  call void @llvm.lifetime.end.p0(ptr %kind) #6
  ret i1 %cmp3
}

; Function Attrs: nounwind uwtable
define internal i32 @peek(ptr addrspace(1) noundef %in) #0 gc "statepoint-example" {
entry:
  %in.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %in, ptr %in.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %at = getelementptr inbounds nuw %struct.Tokenizer, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load i32, ptr addrspace(1) %at, align 8, !tbaa !15
  %2 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %source = getelementptr inbounds nuw %struct.Tokenizer, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %source, align 8, !tbaa !13
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %1, %4
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %5 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %source1 = getelementptr inbounds nuw %struct.Tokenizer, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %source1, align 8, !tbaa !13
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %at2 = getelementptr inbounds nuw %struct.Tokenizer, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %at2, align 8, !tbaa !15
  %9 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %source3 = getelementptr inbounds nuw %struct.Tokenizer, ptr addrspace(1) %9, i32 0, i32 0
  %10 = load ptr addrspace(1), ptr addrspace(1) %source3, align 8, !tbaa !13
  %length4 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load i32, ptr addrspace(1) %length4, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %8, i32 noundef %11) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %12 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !26
  %conv = sext i8 %12 to i32
  br label %cond.end

cond.false:                                       ; preds = %entry
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %conv, %cond.true ], [ 0, %cond.false ]
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_token(i32 noundef %kind, ptr addrspace(1) noundef %text, i64 noundef %number) #0 gc "statepoint-example" {
entry:
  %kind.addr = alloca i32, align 4
  %text.addr = alloca ptr addrspace(1), align 8
  %number.addr = alloca i64, align 8
  %token = alloca ptr addrspace(1), align 8
  store i32 %kind, ptr %kind.addr, align 4, !tbaa !2
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  store i64 %number, ptr %number.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %token) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %token, align 8, !tbaa !8
  %0 = load i32, ptr %kind.addr, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %token, align 8, !tbaa !8
  %kind1 = getelementptr inbounds nuw %struct.Token, ptr addrspace(1) %1, i32 0, i32 2
  store i32 %0, ptr addrspace(1) %kind1, align 8, !tbaa !43
  %2 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %token, align 8, !tbaa !8
  %text2 = getelementptr inbounds nuw %struct.Token, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %text2, align 8, !tbaa !50
  %4 = load i64, ptr %number.addr, align 8, !tbaa !6
  %5 = load ptr addrspace(1), ptr %token, align 8, !tbaa !8
  %number3 = getelementptr inbounds nuw %struct.Token, ptr addrspace(1) %5, i32 0, i32 1
  store i64 %4, ptr addrspace(1) %number3, align 8, !tbaa !47
  %6 = load ptr addrspace(1), ptr %token, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %token) #6
  ret ptr addrspace(1) %6
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @is_digit(i32 noundef %c) #0 gc "statepoint-example" {
entry:
  %c.addr = alloca i32, align 4
  store i32 %c, ptr %c.addr, align 4, !tbaa !2
  %0 = load i32, ptr %c.addr, align 4, !tbaa !2
  %cmp = icmp sge i32 %0, 48
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %1 = load i32, ptr %c.addr, align 4, !tbaa !2
  %cmp1 = icmp sle i32 %1, 57
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %2 = phi i1 [ false, %entry ], [ %cmp1, %land.rhs ]
  ret i1 %2
}

; Function Attrs: nounwind uwtable
define internal void @null_accept(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %visitor) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %visitor.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %visitor, ptr %visitor.addr, align 8, !tbaa !72
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %visitor.addr, align 8, !tbaa !72
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !72
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !72
  %class = getelementptr inbounds nuw %struct.Visitor, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !10
  %visit_null = getelementptr inbounds nuw %struct.VisitorClass, ptr %2, i32 0, i32 0
  %3 = load ptr, ptr %visit_null, align 8, !tbaa !73
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !72
  call void %3(ptr addrspace(1) noundef %4) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @flag_accept(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %visitor) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %visitor.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %visitor, ptr %visitor.addr, align 8, !tbaa !72
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %visitor.addr, align 8, !tbaa !72
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !72
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !72
  %class = getelementptr inbounds nuw %struct.Visitor, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !10
  %visit_flag = getelementptr inbounds nuw %struct.VisitorClass, ptr %2, i32 0, i32 1
  %3 = load ptr, ptr %visit_flag, align 8, !tbaa !75
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !72
  %5 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  call void %3(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %5) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @number_accept(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %visitor) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %visitor.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %visitor, ptr %visitor.addr, align 8, !tbaa !72
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %visitor.addr, align 8, !tbaa !72
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !72
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !72
  %class = getelementptr inbounds nuw %struct.Visitor, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !10
  %visit_number = getelementptr inbounds nuw %struct.VisitorClass, ptr %2, i32 0, i32 2
  %3 = load ptr, ptr %visit_number, align 8, !tbaa !76
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !72
  %5 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  call void %3(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %5) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @text_accept(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %visitor) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %visitor.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %visitor, ptr %visitor.addr, align 8, !tbaa !72
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %visitor.addr, align 8, !tbaa !72
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !72
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !72
  %class = getelementptr inbounds nuw %struct.Visitor, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !10
  %visit_text = getelementptr inbounds nuw %struct.VisitorClass, ptr %2, i32 0, i32 3
  %3 = load ptr, ptr %visit_text, align 8, !tbaa !77
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !72
  %5 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  call void %3(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %5) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @array_accept(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %visitor) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %visitor.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %visitor, ptr %visitor.addr, align 8, !tbaa !72
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %visitor.addr, align 8, !tbaa !72
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !72
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !72
  %class = getelementptr inbounds nuw %struct.Visitor, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !10
  %visit_array = getelementptr inbounds nuw %struct.VisitorClass, ptr %2, i32 0, i32 4
  %3 = load ptr, ptr %visit_array, align 8, !tbaa !78
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !72
  %5 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  call void %3(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %5) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  ret void
}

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
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !79
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !79
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !59
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !62
  %6 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  call void @llvm.lifetime.end.p0(ptr %elements) #6
  ret ptr addrspace(1) %6
}

; Function Attrs: nounwind uwtable
define internal void @record_accept(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %visitor) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %visitor.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %visitor, ptr %visitor.addr, align 8, !tbaa !72
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %visitor.addr, align 8, !tbaa !72
  store ptr addrspace(1) %0, ptr %receiver_, align 8, !tbaa !72
  %1 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !72
  %class = getelementptr inbounds nuw %struct.Visitor, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !10
  %visit_record = getelementptr inbounds nuw %struct.VisitorClass, ptr %2, i32 0, i32 5
  %3 = load ptr, ptr %visit_record, align 8, !tbaa !80
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !72
  %5 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  call void %3(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %5) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @printer_null(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %out = getelementptr inbounds nuw %struct.Printer, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %out, align 8, !tbaa !23
  call void @put_word(ptr addrspace(1) noundef %1, ptr noundef @.str) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @printer_flag(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %flag) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %flag.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %flag, ptr %flag.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %out = getelementptr inbounds nuw %struct.Printer, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %out, align 8, !tbaa !23
  %2 = load ptr addrspace(1), ptr %flag.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Flag, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load i8, ptr addrspace(1) %value, align 8, !tbaa !45, !range !39, !noundef !40
  %loadedv = trunc i8 %3 to i1
  %4 = zext i1 %loadedv to i64
  %cond = select i1 %loadedv, ptr @.str.1, ptr @.str.2
  call void @put_word(ptr addrspace(1) noundef %1, ptr noundef %cond) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @printer_number(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %number) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %number.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %number, ptr %number.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %out = getelementptr inbounds nuw %struct.Printer, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %out, align 8, !tbaa !23
  %2 = load ptr addrspace(1), ptr %number.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Number, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load i64, ptr addrspace(1) %value, align 8, !tbaa !48
  call void @put_number(ptr addrspace(1) noundef %1, i64 noundef %3) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @printer_text(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %text) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %text.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %out = getelementptr inbounds nuw %struct.Printer, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %out, align 8, !tbaa !23
  call void @put(ptr addrspace(1) noundef %2, i32 noundef 34) #7
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %3 = load i32, ptr %i, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %bytes = getelementptr inbounds nuw %struct.Text, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %bytes, align 8, !tbaa !51
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %3, %6
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %7 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %out1 = getelementptr inbounds nuw %struct.Printer, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %out1, align 8, !tbaa !23
  %9 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %bytes2 = getelementptr inbounds nuw %struct.Text, ptr addrspace(1) %9, i32 0, i32 0
  %10 = load ptr addrspace(1), ptr addrspace(1) %bytes2, align 8, !tbaa !51
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %10, i32 0, i32 2
  %11 = load i32, ptr %i, align 4, !tbaa !2
  %12 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %bytes3 = getelementptr inbounds nuw %struct.Text, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load ptr addrspace(1), ptr addrspace(1) %bytes3, align 8, !tbaa !51
  %length4 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load i32, ptr addrspace(1) %length4, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %11, i32 noundef %14) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %15 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !26
  %conv = sext i8 %15 to i32
  call void @put(ptr addrspace(1) noundef %8, i32 noundef %conv) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %16 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %16, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !81

for.end:                                          ; preds = %for.cond.cleanup
  %17 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %out5 = getelementptr inbounds nuw %struct.Printer, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %out5, align 8, !tbaa !23
  call void @put(ptr addrspace(1) noundef %18, i32 noundef 34) #7
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @printer_array(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %array) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %array.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %array, ptr %array.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %array.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.Array, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !51
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !15
  %cmp = icmp slt i32 %1, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %out = getelementptr inbounds nuw %struct.Printer, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %out, align 8, !tbaa !23
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %cmp1 = icmp eq i32 %7, 0
  %8 = zext i1 %cmp1 to i64
  %cond = select i1 %cmp1, i32 91, i32 44
  call void @put(ptr addrspace(1) noundef %6, i32 noundef %cond) #7
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %9 = load ptr addrspace(1), ptr %array.addr, align 8, !tbaa !8
  %items2 = getelementptr inbounds nuw %struct.Array, ptr addrspace(1) %9, i32 0, i32 0
  %10 = load ptr addrspace(1), ptr addrspace(1) %items2, align 8, !tbaa !51
  %11 = load i32, ptr %i, align 4, !tbaa !2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %10, i32 noundef %11) #7
  store ptr addrspace(1) %call, ptr %receiver_, align 8, !tbaa !16
  %12 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %class = getelementptr inbounds nuw %struct.Value, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !18
  %accept = getelementptr inbounds nuw %struct.ValueClass, ptr %13, i32 0, i32 0
  %14 = load ptr, ptr %accept, align 8, !tbaa !21
  %15 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %16 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  call void %14(ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %16) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %17 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %17, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !82

for.end:                                          ; preds = %for.cond.cleanup
  %18 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %out3 = getelementptr inbounds nuw %struct.Printer, ptr addrspace(1) %18, i32 0, i32 0
  %19 = load ptr addrspace(1), ptr addrspace(1) %out3, align 8, !tbaa !23
  call void @put(ptr addrspace(1) noundef %19, i32 noundef 93) #7
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @printer_record(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %record) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %record.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %record, ptr %record.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %record.addr, align 8, !tbaa !8
  %keys = getelementptr inbounds nuw %struct.Record, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %keys, align 8, !tbaa !54
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !15
  %cmp = icmp slt i32 %1, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %out = getelementptr inbounds nuw %struct.Printer, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %out, align 8, !tbaa !23
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %cmp1 = icmp eq i32 %7, 0
  %8 = zext i1 %cmp1 to i64
  %cond = select i1 %cmp1, i32 123, i32 44
  call void @put(ptr addrspace(1) noundef %6, i32 noundef %cond) #7
  %9 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %10 = load ptr addrspace(1), ptr %record.addr, align 8, !tbaa !8
  %keys2 = getelementptr inbounds nuw %struct.Record, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %keys2, align 8, !tbaa !54
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %11, i32 noundef %12) #7
  call void @printer_text(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %call) #7
  %13 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %out3 = getelementptr inbounds nuw %struct.Printer, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %out3, align 8, !tbaa !23
  call void @put(ptr addrspace(1) noundef %14, i32 noundef 58) #7
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %15 = load ptr addrspace(1), ptr %record.addr, align 8, !tbaa !8
  %values = getelementptr inbounds nuw %struct.Record, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load ptr addrspace(1), ptr addrspace(1) %values, align 8, !tbaa !56
  %17 = load i32, ptr %i, align 4, !tbaa !2
  %call4 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %16, i32 noundef %17) #7
  store ptr addrspace(1) %call4, ptr %receiver_, align 8, !tbaa !16
  %18 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %class = getelementptr inbounds nuw %struct.Value, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !18
  %accept = getelementptr inbounds nuw %struct.ValueClass, ptr %19, i32 0, i32 0
  %20 = load ptr, ptr %accept, align 8, !tbaa !21
  %21 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !16
  %22 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  call void %20(ptr addrspace(1) noundef %21, ptr addrspace(1) noundef %22) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %23 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %23, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !83

for.end:                                          ; preds = %for.cond.cleanup
  %24 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %out5 = getelementptr inbounds nuw %struct.Printer, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %out5, align 8, !tbaa !23
  call void @put(ptr addrspace(1) noundef %25, i32 noundef 125) #7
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
!10 = !{!11, !12, i64 8}
!11 = !{!"Visitor", !4, i64 0, !12, i64 8}
!12 = !{!"p1 _ZTS12VisitorClass", !9, i64 0}
!13 = !{!14, !9, i64 0}
!14 = !{!"", !9, i64 0, !3, i64 8}
!15 = !{!14, !3, i64 8}
!16 = !{!17, !17, i64 0}
!17 = !{!"p1 _ZTS5Value", !9, i64 0}
!18 = !{!19, !20, i64 16}
!19 = !{!"Value", !4, i64 0, !20, i64 16}
!20 = !{!"p1 _ZTS10ValueClass", !9, i64 0}
!21 = !{!22, !9, i64 0}
!22 = !{!"ValueClass", !9, i64 0}
!23 = !{!24, !9, i64 0}
!24 = !{!"", !9, i64 0, !4, i64 8, !25, i64 8}
!25 = !{!"p1 _ZTS7Visitor", !9, i64 0}
!26 = !{!4, !4, i64 0}
!27 = distinct !{!27, !28}
!28 = !{!"llvm.loop.mustprogress"}
!29 = distinct !{!29, !28}
!30 = !{!31, !7, i64 16}
!31 = !{!"", !4, i64 0, !25, i64 8, !7, i64 16, !7, i64 24, !7, i64 32, !7, i64 40}
!32 = !{!31, !7, i64 24}
!33 = !{!31, !7, i64 32}
!34 = !{!31, !7, i64 40}
!35 = !{!36, !7, i64 0}
!36 = !{!"", !7, i64 0}
!37 = !{!38, !38, i64 0}
!38 = !{!"_Bool", !4, i64 0}
!39 = !{i8 0, i8 2}
!40 = !{}
!41 = distinct !{!41, !28}
!42 = distinct !{!42, !28}
!43 = !{!44, !3, i64 16}
!44 = !{!"", !9, i64 0, !7, i64 8, !3, i64 16}
!45 = !{!46, !38, i64 24}
!46 = !{!"", !4, i64 0, !17, i64 16, !38, i64 24}
!47 = !{!44, !7, i64 8}
!48 = !{!49, !7, i64 24}
!49 = !{!"", !4, i64 0, !17, i64 16, !7, i64 24}
!50 = !{!44, !9, i64 0}
!51 = !{!52, !9, i64 0}
!52 = !{!"", !9, i64 0, !4, i64 8, !17, i64 16}
!53 = distinct !{!53, !28}
!54 = !{!55, !9, i64 0}
!55 = !{!"", !9, i64 0, !9, i64 8, !4, i64 16, !17, i64 16}
!56 = !{!55, !9, i64 8}
!57 = distinct !{!57, !28}
!58 = distinct !{!58, !28}
!59 = !{!60, !61, i64 0}
!60 = !{!"", !61, i64 0, !3, i64 8, !3, i64 12}
!61 = !{!"any p2 pointer", !9, i64 0}
!62 = !{!60, !3, i64 8}
!63 = !{!64, !64, i64 0}
!64 = !{!"p1 omnipotent char", !9, i64 0}
!65 = distinct !{!65, !28}
!66 = distinct !{!66, !28}
!67 = distinct !{!67, !28}
!68 = distinct !{!68, !28}
!69 = distinct !{!69, !28}
!70 = distinct !{!70, !28}
!71 = distinct !{!71, !28}
!72 = !{!25, !25, i64 0}
!73 = !{!74, !9, i64 0}
!74 = !{!"VisitorClass", !9, i64 0, !9, i64 8, !9, i64 16, !9, i64 24, !9, i64 32, !9, i64 40}
!75 = !{!74, !9, i64 8}
!76 = !{!74, !9, i64 16}
!77 = !{!74, !9, i64 24}
!78 = !{!74, !9, i64 32}
!79 = !{!61, !61, i64 0}
!80 = !{!74, !9, i64 40}
!81 = distinct !{!81, !28}
!82 = distinct !{!82, !28}
!83 = distinct !{!83, !28}
