"""Running part of a test in a forked process, which may be limited or killed."""

import ctypes
import os
import resource
import traceback
from contextlib import contextmanager


def fork(work):
    """Start `work` in a child, whose exit status is 0 only if it returns."""
    if child := os.fork():
        return child
    try:
        work()
    except BaseException:
        os.write(2, traceback.format_exc().encode())
        os._exit(1)
    os._exit(0)


def exit_status(child):
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def run_in_child(work):
    assert exit_status(fork(work)) == 0, "the child's traceback is on standard error"


@contextmanager
def files_limited_to(size):
    """The kernel lets no file grow past `size`, and cuts short the write that would."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def obey_permissions():
    """Root gives up every Linux capability for good, and so the right to ignore a file's mode."""
    if os.geteuid() == 0:
        version_3, this_process = 0x20080522, 0
        header, none = (ctypes.c_uint32 * 2)(version_3, this_process), (ctypes.c_uint32 * 6)()
        assert ctypes.CDLL(None).capset(header, none) == 0
