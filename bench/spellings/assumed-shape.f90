! Assumed-shape arrays. Columns are contiguous, so B A here has the bytes of A B in C.
module kernels
contains
  subroutine multiply(c, a, b)
    real(8), intent(out) :: c(:, :)
    real(8), intent(in) :: a(:, :), b(:, :)
    integer :: i, j, k
    do i = 1, size(c, 1)
      do j = 1, size(c, 2)
        c(i, j) = 0
        do k = 1, size(a, 2)
          c(i, j) = c(i, j) + a(i, k) * b(k, j)
        end do
      end do
    end do
  end subroutine
end module

! The same input, clock and hash as in ../programs/harness.h. Integers of 128 bits keep the
! arithmetic modulo 2**64 from overflowing.
program main
  use iso_fortran_env, only: error_unit
  use kernels
  implicit none
  integer(16), parameter :: modulus = 2_16**64
  integer(16) :: state = 1
  integer, volatile :: n = 780
  integer(8) :: start, finish, rate
  real(8), allocatable :: a(:, :), b(:, :), c(:, :)
  allocate (a(n, n), b(n, n), c(n, n))
  call randomize(a)
  call randomize(b)
  call randomize(c)
  call system_clock(start, rate)
  !dir$ noinline
  call multiply(c, b, a)
  call system_clock(finish)
  write (error_unit, '(f12.6)') real(finish - start, 8) / rate
  call print_hash(transfer(c, [0_1]))
contains
  subroutine randomize(cells)
    real(8), intent(out) :: cells(:, :)
    integer :: i, j
    do j = 1, size(cells, 2)
      do i = 1, size(cells, 1)
        state = iand(state * 6364136223846793005_16 + 1442695040888963407_16, modulus - 1)
        cells(i, j) = int(shiftr(state, 11), 8) * 2d0**(-53)
      end do
    end do
  end subroutine

  subroutine print_hash(bytes)
    integer(1), intent(in) :: bytes(:)
    integer(16) :: hash
    integer :: i
    hash = int(z'cbf29ce484222325', 16)
    do i = 1, size(bytes)
      hash = ieor(hash, iand(int(bytes(i), 16), 255_16)) * int(z'100000001b3', 16)
      hash = iand(hash, modulus - 1)
    end do
    print '(z16.16)', hash
  end subroutine
end program
