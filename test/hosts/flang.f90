! RUN: %compare flang -O3 -ffp-contract=off %s | FileCheck %s

! CHECK: lory: ran

subroutine multiply(n, c, a, b)
  integer :: n, i, j, k
  real(8) :: c(n, n), a(n, n), b(n, n)
  do i = 1, n
    do j = 1, n
      do k = 1, n
        c(i, j) = c(i, j) + a(i, k) * b(k, j)
      end do
    end do
  end do
end subroutine

program main
  integer :: i, n
  real(8), allocatable :: a(:), b(:), c(:)
  ! The compiler must not know the size.
  n = 83 + command_argument_count()
  a = [(1d0 / i, i = 1, n * n)]
  b = a + 3
  c = a - 1
  call multiply(n, c, a, b)
  print '(z16)', transfer(c, [0_8])
end program
