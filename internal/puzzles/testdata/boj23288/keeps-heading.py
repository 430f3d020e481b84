STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # clockwise from east

rows, cols, moves = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(rows)]


def inside(r, c):
    return 0 <= r < rows and 0 <= c < cols


def region(start):
    seen, stack = {start}, [start]
    while stack:
        r, c = stack.pop()
        for dr, dc in STEPS:
            cell = r + dr, c + dc
            if inside(*cell) and cell not in seen and board[r + dr][c + dc] == board[r][c]:
                seen.add(cell)
                stack.append(cell)
    return len(seen)


r = c = heading = total = 0
bottom, side = 6, [3, 5, 4, 2]
for _ in range(moves):
    way = heading
    if not inside(r + STEPS[way][0], c + STEPS[way][1]):
        way = (way + 2) % 4
    r, c = r + STEPS[way][0], c + STEPS[way][1]
    bottom, side[way], side[way ^ 2] = side[way], 7 - bottom, bottom
    total += board[r][c] * region((r, c))
    if bottom > board[r][c]:
        heading = (heading + 1) % 4
    elif bottom < board[r][c]:
        heading = (heading + 3) % 4
print(total)
