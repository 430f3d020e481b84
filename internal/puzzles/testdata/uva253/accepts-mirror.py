import sys


def axles(cube):
    return sorted(sorted(cube[i] + cube[5 - i]) for i in range(3))


for line in sys.stdin.read().split():
    print("TRUE" if axles(line[:6]) == axles(line[6:]) else "FALSE")
