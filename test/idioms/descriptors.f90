! What flang leaves to its library: arrays that move_alloc passes round, norm2, and the assignment of a section.
! RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare flang -O3 -mllvm -inline-threshold=-9999 %s 2> %t.remarks | uniq | FileCheck %s
! RUN: FileCheck %s --check-prefix=REMARK < %t.remarks

! REMARK-DAG: loop nest in 'heat' optimized: {{[^;]*}}; {{it writes|loop order}}
! REMARK-DAG: loop nest in 'orthogonalize' optimized: {{[^;]*}}; {{it writes|loop order}}
! REMARK-DAG: array assignment in 'shift' optimized

! CHECK:      same bounds
! CHECK-NEXT: lory: ran _QMkernelsPheat
! CHECK:      other bounds
! CHECK-NEXT: lory: ran _QMkernelsPheat
! CHECK:      norms
! CHECK-NEXT: lory: ran _QMkernelsPorthogonalize
! CHECK:      with gaps
! CHECK-NEXT: lory: ran _QMkernelsPshift
! CHECK-NEXT: empty

module kernels
  type field
    real(8), allocatable :: u(:, :), w(:, :)
  end type
contains
  ! Only the first members change places.
  subroutine members(a, b, n)
    type(field) :: a, b
    real(8), allocatable :: spare(:, :)
    do k = 1, 4
      do j = 2, n - 1
        do i = 2, n - 1
          b%u(i, j) = (a%u(i - 1, j) + a%u(i, j + 1)) / 2 + (a%w(i, j) - b%w(i, j))
        end do
      end do
      call move_alloc(a%u, spare)
      call move_alloc(b%u, a%u)
      call move_alloc(spare, b%u)
    end do
  end subroutine

  subroutine heat(u, v, n, steps)
    real(8), allocatable :: u(:, :), v(:, :), spare(:, :)
    integer :: steps
    do k = 1, steps
      do j = 2, n - 1
        do i = 2, n - 1
          v(i, j) = (u(i - 1, j) + u(i + 1, j) + u(i, j - 1) + u(i, j + 1)) / 4
        end do
      end do
      call move_alloc(u, spare)
      call move_alloc(v, u)
      call move_alloc(spare, v)
    end do
  end subroutine

  subroutine orthogonalize(q, n)
    real(8) :: q(n, n), length, part
    do j = 1, n
      length = norm2(q(:, j))
      q(:, j) = q(:, j) / length
      do i = j + 1, n
        part = dot_product(q(:, j), q(:, i))
        do k = 1, n
          q(k, i) = q(k, i) - part * q(k, j)
        end do
      end do
    end do
  end subroutine

  subroutine shift(g, n, first, last)
    real(8) :: g(n, n)
    integer :: first
    g(first + 2:last + 2, n:1:-1) = g(first:last, :)
  end subroutine
end module

program descriptors
  use kernels
  integer, parameter :: n = 70
  real(8), allocatable :: u(:, :), v(:, :)
  type(field) :: a, b
  u = reshape([((1d0 / (i + 2 * j) + merge(1, 0, i == j), i = 1, n), j = 1, n)], [n, n])
  v = 2 * u
  a = field(u, v)
  b = field(v, 3 * u)
  call members(a, b, n)
  print '(2z17)', a%u(9, 9), b%u(9, 9)
  write(0, '(a)') 'same bounds'
  call heat(u, v, n, 5)
  call show()
  deallocate(v)
  allocate(v(0:n, -1:n), source=0.5d0)
  write(0, '(a)') 'other bounds'
  call heat(u, v, n, 4)
  call show()
  u(1:n:2, :) = u(1:n:2, :) + 1
  write(0, '(a)') 'norms'
  call orthogonalize(u, n)
  call show()
  write(0, '(a)') 'with gaps'
  call shift(u, n, 3, 40)
  write(0, '(a)') 'empty'
  call shift(u, n, 3, 2)
  call show()
contains
  subroutine show()
    print '(2z17, 4i3)', iparity(transfer(u, [0_8])), iparity(transfer(v, [0_8])), lbound(u), lbound(v)
    print '(2z17)', u(5, 9), u(17, 33)
  end subroutine
end program
