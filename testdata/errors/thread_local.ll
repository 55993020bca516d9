@x = thread_local global i64 0
@p = global ptr @x ; ERROR: cannot hold the address of the thread_local @x
