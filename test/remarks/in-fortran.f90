! Advice is in the source's language, and a member of a COMMON block has its own name.
! RUN: flang -O2 -g -fpass-plugin=%plugin -Rpass=lory -Rpass-missed=lory -c %s -o %t.o 2>&1 | FileCheck %s

! CHECK: optimized: {{.*}} it writes 'total'{{ |$}}
subroutine product(n)
  common /work/ left(200, 200), right(200, 200), total(200, 200)
  real :: left
  do i = 1, n
    do j = 1, n
      do k = 1, n
        total(i, j) = total(i, j) + left(i, k) * right(k, j)
      end do
    end do
  end do
end

! CHECK: left alone: {{.*}} help: {{.*}} or define the procedure in this file
subroutine watched(n, a)
  real :: a(n, n)
  do i = 1, n
    do j = 1, n
      call observe(a(i, j))
    end do
  end do
end
