import sys

words = iter(sys.stdin.read().split())
for count in words:
    if count == "0":
        break
    top, south, east = 1, 2, 3
    total = 1
    for _ in range(int(count)):
        word = next(words)
        if word == "North":
            top, south = south, 7 - top
        elif word == "South":
            top, south = 7 - south, top
        elif word == "East":
            top, east = 7 - east, top
        elif word == "West":
            top, east = east, 7 - top
        elif word == "Right":
            south, east = east, 7 - south
        else:
            south, east = 7 - east, south
        total += top
    print(total)
