! With flang's default, new code fuses just what the original does: at any size, and on any threads.
! RUN: %compare flang -O3 -march=native -mllvm -inline-threshold=-9999 %s | FileCheck %s
! RUN: env LORY_OPTIONS='-polly-parallel -polly-parallel-force' %compare flang -O3 -march=native -mllvm -inline-threshold=-9999 %s -lgomp | FileCheck %s

! CHECK: lory: ran outer_sum
! CHECK: lory: ran inner_sum
! CHECK: lory: ran two_products
! CHECK: lory: ran squares
! CHECK: lory: ran limited

program contraction
  real(8), allocatable :: a(:, :), c(:, :), x(:), y(:)
  do n = 7, 207, 200
    a = reshape([((1d0 / (i + 2 * j), i = 1, n), j = 1, n)], [n, n])
    x = [(1d0 / (i + 2), i = 1, n)]
    y = [(1d0 / (3 * i + 1), i = 1, n)]
    c = a
    call outer_sum(n, c, a, x, y)
    print '(z16)', iparity(transfer(c, [0_8]))
    call inner_sum(n, c, a, x, y)
    print '(z16)', iparity(transfer(c, [0_8]))
    call two_products(n, c, a, x, y)
    print '(z16)', iparity(transfer(c, [0_8]))
    call squares(n, c, a, x, y)
    print '(z16)', iparity(transfer(c, [0_8]))
    call limited(n, c, a, x, y)
    print '(z16)', iparity(transfer(c, [0_8]))
  end do
end program

! The product fuses here, and would leave the innermost loop after an interchange.
subroutine outer_sum(n, c, a, x, y)
  real(8) :: c(n, n), a(n, n), x(n), y(n)
  do i = 1, n
    do j = 1, n
      c(i, j) = a(i, j) + x(j) * y(j)
    end do
  end do
end subroutine

! The other way round.
subroutine inner_sum(n, c, a, x, y)
  real(8) :: c(n, n), a(n, n), x(n), y(n)
  do i = 1, n
    do j = 1, n
      c(i, j) = a(i, j) - x(i) * y(i)
    end do
  end do
end subroutine

subroutine two_products(n, c, a, x, y)
  real(8) :: c(n, n), a(n, n), x(n), y(n)
  do i = 1, n
    do j = 1, n
      c(i, j) = x(j) * y(j) - a(i, j) * c(i, j)
    end do
  end do
end subroutine

! A square becomes a product that may not fuse.
subroutine squares(n, c, a, x, y)
  real(8) :: c(n, n), a(n, n), x(n), y(n)
  do i = 1, n
    do j = 1, n
      c(i, j) = (a(i, j) - x(i))**2 + c(i, j)**2 + x(j) * y(i)
    end do
  end do
end subroutine

! A sum with either a product or +0 fuses neither in scalar code nor under a mask.
subroutine limited(n, c, a, x, y)
  real(8) :: c(n, n), a(n, n), x(n), y(n), slope
  do i = 1, n
    do j = 1, n
      slope = 0
      if (x(j) > y(i)) slope = a(i, j) * x(j)
      c(i, j) = a(i, j) + slope
    end do
  end do
end subroutine
