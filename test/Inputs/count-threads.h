// Prints how many threads the process has.

#include <dirent.h>
#include <stdio.h>

// libomp keeps every thread that it has ever started.
static void count_threads(void) {
  DIR *tasks = opendir("/proc/self/task");
  int count = 0;
  for (struct dirent *entry; (entry = readdir(tasks));)
    count += entry->d_name[0] != '.';
  closedir(tasks);
  fprintf(stderr, "threads: %d\n", count);
}
