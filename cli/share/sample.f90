! What `lory doctor` builds.

program sample
  integer, volatile :: size = 64, cell = 5
  real :: to(64, 64) = 0
  n = size
  do i = 1, n
    do j = 1, n
      to(i, j) = to(i, j) + i + j
    end do
  end do
  if (to(cell, 7) /= 12) stop 1
end
