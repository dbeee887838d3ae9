# CC=clang-22 meson setup build --pkg-config-path $(lory prefix)/lib/pkgconfig
# meson compile -C build
project('product', 'c', default_options: ['buildtype=release'])

executable('product', '../main.c', '../product.c', dependencies: dependency('lory'))
