def poses(d):
    for turn in "RRRNLLLN" * 3:
        yield d
        top, south, east, west, north, bottom = d
        if turn == "N":
            d = south, bottom, east, west, top, north
        elif turn == "R":
            d = top, east, north, south, west, bottom
        else:
            d = top, west, south, north, east, bottom


n = int(input())
kinds = {min(poses(tuple(input().split()))) for _ in range(n)}
print("Yes" if len(kinds) == n else "No")
