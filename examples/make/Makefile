# PKG_CONFIG_PATH=$(lory prefix)/lib/pkgconfig make
CC = clang-22
CFLAGS = -O3 $(shell pkg-config --cflags lory-threads)
LDLIBS = $(shell pkg-config --libs lory-threads)
vpath %.c ..

product: main.o product.o
