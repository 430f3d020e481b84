top, south, east, west, north, bottom = map(int, input().split())
for roll in input():
    if roll == "N":
        top, south, bottom, north = south, bottom, north, top
    elif roll == "S":
        top, north, bottom, south = north, bottom, south, top
    elif roll == "E":
        top, west, bottom, east = west, bottom, east, top
    else:
        top, east, bottom, west = east, bottom, west, top
print(top)
