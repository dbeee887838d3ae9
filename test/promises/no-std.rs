// A Rust program with neither std nor a C library links, and its product runs in register tiles.
// REQUIRES: rustc
// RUN: env RUSTC_BOOTSTRAP=1 sh -c '"$RUSTC" "$@"' rustc --edition=2021 -O -Cpanic=abort -Ccodegen-units=1 -Cremark=lory -Zllvm-plugins=%plugin \
// RUN:   -Crelocation-model=static -Clink-arg=-nostdlib -Clink-arg=-static %s -o %t 2>&1 | FileCheck %s
// RUN: %t

// CHECK: optimized: {{.*}}register tile

#![no_std]
#![no_main]

use core::hint::black_box;

const N: usize = 100;
static mut CELLS: [[f64; N * N]; 3] = [[0.0; N * N], [2.0; N * N], [3.0; N * N]];

#[inline(never)]
fn product(n: usize, c: &mut [f64], a: &[f64], b: &[f64]) {
    for i in 0..n {
        for j in 0..n {
            for k in 0..n {
                c[i * n + j] += a[i * n + k] * b[k * n + j];
            }
        }
    }
}

fn exit(status: usize) -> ! {
    unsafe { core::arch::asm!("syscall", in("rax") 60, in("rdi") status, options(noreturn)) }
}

extern "C" fn run() -> ! {
    let [c, a, b] = unsafe { &mut *&raw mut CELLS };
    product(black_box(N), black_box(c), black_box(a), black_box(b));
    exit(c.iter().any(|&cell| cell != 600.0).into())
}

core::arch::global_asm!(".globl _start", "_start: call {}", sym run);

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(2)
}

#[no_mangle]
extern "C" fn rust_eh_personality() {}
