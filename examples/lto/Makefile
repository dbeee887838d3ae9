# make full thin distributed
CC = clang-22
CFLAGS = -O3 $(shell lory flags --compile)
LDFLAGS = -O3 $(shell lory flags --link --lto)
vpath %.c ..

%.full.o: %.c
	$(CC) $(CFLAGS) -flto=full -c $< -o $@
full: main.full.o product.full.o
	$(CC) $(LDFLAGS) -flto=full $^ -o $@

THIN = main.thin.o product.thin.o
%.thin.o: %.c
	$(CC) $(CFLAGS) -flto=thin -c $< -o $@
thin: $(THIN)
	$(CC) $(LDFLAGS) -flto=thin $^ -o $@

# The link only writes an index for each module. Lory runs in the jobs that compile them, anywhere.
# clang 22 runs no plugin beside -fthinlto-index, so a job imports first and optimizes afterwards.
$(THIN:=.thinlto.bc) &: $(THIN)
	$(CC) -O3 -flto=thin -fuse-ld=lld -Wl,--thinlto-index-only $^
%.native.o: %.thin.o %.thin.o.thinlto.bc
	$(CC) -O1 -fthinlto-index=$<.thinlto.bc -x ir -c -emit-llvm $< -o $*.imported.bc
	$(CC) $(CFLAGS) -c $*.imported.bc -o $@
distributed: main.native.o product.native.o
	$(CC) $^ -o $@
