! Sums that the SLP vectorizer bundles fuse as in the original: those of complex products, and those of a stencil.
! A processor that is only named has the features that it implies.
! RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare flang -O3 -march=native -mllvm -inline-threshold=-9999 %s | FileCheck %s
! RUN: %if avx2 %{ env LORY_OPTIONS=-polly-process-unprofitable %compare flang -O3 -march=x86-64-v3 -mllvm -inline-threshold=-9999 %s | FileCheck %s %}

! CHECK: lory: ran running_product
! CHECK: lory: ran row_sums
! CHECK: lory: ran staggered

! The next sum uses one lane of each half of a complex product, and the back end then fuses neither.
module conjugates
contains
  subroutine conjugated(a, b, c)
    complex, allocatable :: a(:, :), b(:, :), c(:, :)
    do j = 1, ubound(a, 2)
      do k = 1, size(c, 1)
        do i = 1, size(a, 1)
          a(i, j) = a(i, j) + conjg(b(k, i) * c(k, j))
        end do
      end do
    end do
  end subroutine
end module

program bundles
  use conjugates
  complex, allocatable :: x(:, :), y(:, :), z(:, :)
  integer, parameter :: n = 203
  complex(8) :: a(n, n), b(n, n)
  real :: s(n, n), t(n, n), u(n, n), v(n, n)
  a = reshape([((cmplx(sin(i + 1d0 * j), cos(3d0 * i + j), 8), i = 1, n), j = 1, n)], [n, n])
  b = a / abs(a)
  call running_product(n, a, b)
  print '(z16)', iparity(transfer(a, [0_8]))
  call row_sums(n, a, b)
  print '(z16)', iparity(transfer(a, [0_8]))
  x = cmplx(b(:43, :43), kind=4)
  y = transpose(x)
  z = x
  call conjugated(z, x, y)
  print '(z16)', iparity(transfer(z, [0_8]))
  s = real(b)
  t = aimag(b)
  u = 0
  v = 0
  call staggered(n, s, t, u, v)
  print '(2z9)', iparity(transfer(u, [0])), iparity(transfer(v, [0]))
end program

subroutine running_product(n, a, b)
  complex(8) :: a(n, n), b(n, n)
  do j = 1, n
    do i = 2, n
      a(j, i) = a(j, i - 1) * b(j, i)
    end do
  end do
end subroutine

subroutine row_sums(n, a, b)
  complex(8) :: a(n, n), b(n, n), sum
  do j = 1, n
    sum = 0
    do i = 1, n
      sum = sum + b(j, i) * b(i, 1)
    end do
    a(j, 1) = sum
  end do
end subroutine

subroutine staggered(n, s, t, u, v)
  real :: s(n, n), t(n, n), u(n, n), v(n, n)
  real, parameter :: near = 9.0 / 8, far = -1.0 / 24
  do i = 3, n - 2
    do k = 3, n - 2
      u(i, k) = (near * (s(i, k) - s(i - 1, k)) + far * (s(i + 1, k) - s(i - 2, k))) &
              + (near * (t(i, k) - t(i, k - 1)) + far * (t(i, k + 1) - t(i, k - 2)))
      v(i, k) = (near * (t(i + 1, k) - t(i, k)) + far * (t(i + 2, k) - t(i - 1, k))) &
              + (near * (s(i, k + 1) - s(i, k)) + far * (s(i, k + 2) - s(i, k - 1)))
    end do
  end do
end subroutine
