// What the adapters of Rust kernels use: the types of kernel.h, the way from the driver's arrays
// to slices and vectors and back, and a record of how a call ended.
use std::panic::{catch_unwind, set_hook, AssertUnwindSafe};
use std::slice;

#[repr(C)]
struct Row {
    offset: isize,
    length: usize,
}

#[repr(C)]
struct Plant {
    offset: isize,
    length: usize,
    value: f64,
    stride: isize,
}

#[repr(C)]
struct Placement {
    host: i32,
    offset: isize,
    length: usize,
    plant: Plant,
    row_count: usize,
    rows: *const Row,
    plane_count: usize,
    planes: *const Row,
    content_count: usize,
    contents: *const i32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct View {
    start: *mut u8,
    placement: &'static Placement,
}

extern "C" {
    fn observe(value: u64);
}

impl View {
    /// The driver's own memory, with its guard page.
    #[inline(never)]
    pub unsafe fn slice<T>(self) -> &'static mut [T] {
        slice::from_raw_parts_mut(self.start.cast(), self.placement.length)
    }

    unsafe fn row<T>(self, number: usize) -> &'static mut [T] {
        match (*self.placement.rows.add(number)).length {
            0 => &mut [],
            length => slice::from_raw_parts_mut(*self.start.cast::<*mut T>().add(number), length),
        }
    }

    #[inline(never)]
    pub unsafe fn load_rows<T: Copy + 'static>(self) -> Vec<Vec<T>> {
        (0..self.placement.row_count).map(|number| self.row(number).to_vec()).collect()
    }

    #[inline(never)]
    pub unsafe fn store_rows<T: Copy + 'static>(self, rows: &[Vec<T>]) {
        observe(rows.len() as u64);
        for (number, row) in rows.iter().enumerate().take(self.placement.row_count) {
            store(row, self.row(number));
        }
    }
}

/// The first items, in a vector of just this capacity.
#[inline(never)]
pub fn with_room<T: Copy>(items: &[T], size: usize, capacity: usize) -> Vec<T> {
    let mut vector = Vec::with_capacity(capacity);
    vector.extend_from_slice(&items[..size]);
    vector
}

/// For a vector that was pushed onto.
#[inline(never)]
pub unsafe fn observe_capacity<T>(vector: &Vec<T>) {
    observe(vector.capacity() as u64);
}

/// After a swap, a vector's length may differ from that of its array.
#[inline(never)]
pub unsafe fn store<T: Copy>(items: &[T], array: &mut [T]) {
    observe(items.len() as u64);
    let count = items.len().min(array.len());
    array[..count].copy_from_slice(&items[..count]);
}

/// Has the driver compare a panic's message and its place in the source.
#[inline(never)]
pub fn catching(call: &mut dyn FnMut()) {
    set_hook(Box::new(|panic| {
        for byte in panic.to_string().bytes() {
            unsafe { observe(byte.into()) }
        }
    }));
    let returned = catch_unwind(AssertUnwindSafe(call)).is_ok();
    unsafe { observe(returned.into()) }
}
