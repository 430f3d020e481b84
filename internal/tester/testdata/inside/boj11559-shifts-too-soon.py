# fall well 19 23
well = [list(input()) for _ in range(12)]


def doomed():
    cells = set()
    for start in [(r, c) for r in range(12) for c in range(6) if well[r][c] != "."]:
        group = [start]
        for r, c in group:
            for y, x in (r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c):
                if 0 <= y < 12 and 0 <= x < 6 and (y, x) not in group and well[y][x] == well[r][c]:
                    group.append((y, x))
        if len(group) > 3:
            cells.update(group)
    return cells


# It takes them in any order, so that some have moved by their turn.
def close_up(cells):
    for r, c in cells:
        for y in range(r, 0, -1):
            well[y][c] = well[y - 1][c]
        well[0][c] = "."


chain = 0
while doomed():
    close_up(doomed())
    chain += 1
print(chain)
