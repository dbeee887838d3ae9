! Assumed-shape arrays run the new code with any strides, unless their ranges overlap.
! Nothing is inlined, which hides the descriptors from the compiler.
! RUN: env LORY_OPTIONS='-polly-only-func=multiply' %compare flang -O3 -ffp-contract=off %s -mllvm -inline-threshold=-9999 | FileCheck %s --implicit-check-not=lory:

! CHECK:      whole
! CHECK-NEXT: lory: ran multiply
! CHECK-NEXT: block
! CHECK-NEXT: lory: ran multiply
! CHECK-NEXT: every other column
! CHECK-NEXT: lory: ran multiply
! CHECK-NEXT: every other row
! CHECK-NEXT: lory: ran multiply
! CHECK-NEXT: reversed rows
! CHECK-NEXT: lory: ran multiply
! CHECK-NEXT: interleaved with an input

subroutine multiply(c, a, b)
  real(8) :: c(:, :), a(:, :), b(:, :)
  integer :: i, j, k
  do i = 1, size(c, 1)
    do j = 1, size(c, 2)
      do k = 1, size(a, 2)
        c(i, j) = c(i, j) + a(i, k) * b(k, j)
      end do
    end do
  end do
end subroutine

program main
  interface
    subroutine multiply(c, a, b)
      real(8) :: c(:, :), a(:, :), b(:, :)
    end subroutine
  end interface
  real(8) :: a(48, 48), b(48, 48), c(48, 48)
  integer :: i
  a = reshape([(1d0 / i, i = 1, size(a))], shape(a))
  b = a + 3
  c = a - 1
  call mark('whole'); call multiply(c, a, b)
  call mark('block'); call multiply(c(3:33, 2:30), a(5:35, :), b(:, 9:37))
  call mark('every other column'); call multiply(c(:, ::2), a, b(:, 2::2))
  call mark('every other row'); call multiply(c(::2, :), a(2::2, :), b)
  call mark('reversed rows'); call multiply(c(48:1:-1, :), a, b)
  call mark('interleaved with an input'); call multiply(c(::2, :), c(2::2, :), b)
  print '(z16)', transfer(c, [0_8])
contains
  subroutine mark(label)
    character(*) :: label
    write (0, '(a)') label
    flush (0)
  end subroutine
end program
