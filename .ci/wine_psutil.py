# .ci/windows appends this to the psutil that it installs. Wine reports the caller's processor time
# for every process, which would time out right programs. Its times of threads are right.


def _cpu_times_of_threads(process):
    threads = process.threads()
    user = sum(thread.user_time for thread in threads)
    return user, sum(thread.system_time for thread in threads), 0.0, 0.0


Process.cpu_times = _cpu_times_of_threads  # noqa: F821
