"""A Windows job object: a process and its descendants, which end when this process does."""

from __future__ import annotations

import ctypes
import sys
import time
from ctypes import c_int64, c_size_t, wintypes

assert sys.platform == "win32"

CREATE_SUSPENDED = 0x4

_ACCOUNTING, _PROCESS_IDS, _EXTENDED_LIMITS = 1, 3, 9
_KILL_ON_JOB_CLOSE = 0x2000
# Or a crash would wait for the error-reporting dialog.
_DIE_ON_UNHANDLED_EXCEPTION = 0x400
_PROCESS_ALL_ACCESS = 0x1FFFFF
_PROCESS_QUERY_AND_READ = 0x410
_TICKS_PER_SECOND = 10_000_000
_ENDING_SECONDS = 2.0

_kernel, _ntdll = ctypes.WinDLL("kernel32"), ctypes.WinDLL("ntdll")


class _Handle(wintypes.HANDLE):
    """As a result type, a subclass stays a pointer and is not cut down to an int."""


_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = _Handle


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("times", c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", c_size_t * 2),
        ("processes", wintypes.DWORD),
        ("affinity", c_size_t),
        ("classes", wintypes.DWORD * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (("basic", _BasicLimits), ("io", c_int64 * 6), ("memory", c_size_t * 4))


class _Accounting(ctypes.Structure):
    _fields_ = (
        ("user", c_int64),
        ("kernel", c_int64),
        ("period", c_int64 * 2),
        ("counts", wintypes.DWORD * 4),
    )


class _ProcessIds(ctypes.Structure):
    _fields_ = (("assigned", wintypes.DWORD), ("listed", wintypes.DWORD), ("ids", c_size_t * 64))


class _MemoryCounters(ctypes.Structure):
    _fields_ = (("head", wintypes.DWORD * 2), ("peak", c_size_t), ("others", c_size_t * 7))


class JobObject:
    def __init__(self, pid: int) -> None:
        """Takes a process that was created suspended, so that no child escapes, and resumes it."""
        self._handle = _kernel.CreateJobObjectW(None, None)
        self._opened: dict[int, _Handle] = {}
        self._peak = 0
        limits = _ExtendedLimits()
        limits.basic.flags = _KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION
        _kernel.SetInformationJobObject(self._handle, _EXTENDED_LIMITS, *_buffer(limits))
        process = self._opened[pid] = _kernel.OpenProcess(_PROCESS_ALL_ACCESS, False, pid)
        self.is_assigned = bool(_kernel.AssignProcessToJobObject(self._handle, process))
        """False where a sandbox that holds this process allows no further job."""
        _ntdll.NtResumeProcess(process)

    def seconds(self) -> float:
        """The processor time of all its processes, ended ones too."""
        used = _Accounting()
        _kernel.QueryInformationJobObject(self._handle, _ACCOUNTING, *_buffer(used), None)
        return float(used.user + used.kernel) / _TICKS_PER_SECOND

    def peak_memory(self) -> int:
        """The most resident bytes of any process that was alive at this or an earlier call.

        The job's own peak counts committed pages, which a judge does not until they are touched.
        """
        for pid in self._pids():
            if pid not in self._opened:
                self._opened[pid] = _kernel.OpenProcess(_PROCESS_QUERY_AND_READ, False, pid)
        for process in self._opened.values():
            counters = _MemoryCounters()
            _kernel.K32GetProcessMemoryInfo(process, *_buffer(counters))
            self._peak = max(self._peak, counters.peak)
        return self._peak

    def close(self) -> None:
        """Ends its processes, and waits for that, since their folder cannot be removed before."""
        _kernel.TerminateJobObject(self._handle, 1)
        deadline = time.monotonic() + _ENDING_SECONDS
        while self._pids() and time.monotonic() < deadline:
            time.sleep(0.001)
        for handle in (*self._opened.values(), self._handle):
            _kernel.CloseHandle(handle)

    def _pids(self) -> list[int]:
        found = _ProcessIds()
        _kernel.QueryInformationJobObject(self._handle, _PROCESS_IDS, *_buffer(found), None)
        return list(found.ids[: found.listed])


def _buffer(structure: ctypes.Structure) -> tuple[object, int]:
    return ctypes.byref(structure), ctypes.sizeof(structure)
