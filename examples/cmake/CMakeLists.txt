# CC=clang-22 cmake -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH=$(lory prefix)
# cmake --build build
cmake_minimum_required(VERSION 3.15)
project(product C)

find_package(Lory REQUIRED)

add_executable(product ../main.c ../product.c)
lory_optimize(product THREADS)
