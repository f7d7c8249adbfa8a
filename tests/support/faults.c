/* Stands between the program and the calls that change files, through the linker's --wrap.
 *
 * FAULT_AT=N makes the Nth call fail as on a full disk, and FAULT_KILL=1 kills the process there
 * instead. Either leaves a file named `fault-hit` in the working folder. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker fixes these names. */

ssize_t __real_write(int fd, const void *bytes, size_t size);
int __real_fsync(int fd);
int __real_close(int fd);
int __real_rename(const char *from, const char *to);
int __real_unlink(const char *path);

static bool strikes(void)
{
    static long calls;
    const char *at = getenv("FAULT_AT");
    if (!at || ++calls != strtol(at, NULL, 10))
        return false;
    __real_close(open("fault-hit", O_WRONLY | O_CREAT, 0666));
    if (getenv("FAULT_KILL"))
        (void)raise(SIGKILL);
    errno = ENOSPC;
    return true;
}

/* Half is written first, so that a fault can leave a torn file behind. */
ssize_t __wrap_write(int fd, const void *bytes, size_t size)
{
    if (fd == STDERR_FILENO)
        return __real_write(fd, bytes, size);
    if (__real_write(fd, bytes, size / 2) < 0 || strikes())
        return -1;
    return __real_write(fd, (const char *)bytes + size / 2, size - size / 2) < 0 ? -1
                                                                                 : (ssize_t)size;
}

int __wrap_fsync(int fd)
{
    return strikes() ? -1 : __real_fsync(fd);
}

int __wrap_close(int fd)
{
    int result = __real_close(fd);
    return strikes() ? -1 : result;
}

int __wrap_rename(const char *from, const char *to)
{
    return strikes() ? -1 : __real_rename(from, to);
}

int __wrap_unlink(const char *path)
{
    return getenv("FAULT_KILL") && strikes() ? -1 : __real_unlink(path);
}

/* NOLINTEND(bugprone-reserved-identifier) */
