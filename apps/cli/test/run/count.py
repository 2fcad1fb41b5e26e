"""Makes the system call by itself, and prints the instructions that two sums take."""
import ctypes, fcntl, os, struct

ENABLE, DISABLE, RESET = 0x2400, 0x2401, 0x2403
DISABLED_AND_USER_ONLY = 0b1100001
attr = struct.pack("IIQQQQQ", 0, 64, 1, 0, 0, 0, DISABLED_AND_USER_ONLY).ljust(64, b"\0")
fd = ctypes.CDLL(None).syscall(298, attr, 0, -1, -1, 0)
for numbers in (10_000, 20_000):
    fcntl.ioctl(fd, RESET)
    fcntl.ioctl(fd, ENABLE)
    sum(range(numbers))
    fcntl.ioctl(fd, DISABLE)
    print(*struct.unpack("Q", os.read(fd, 8)))
