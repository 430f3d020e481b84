import sys

values = iter(map(int, sys.stdin.read().split()))
n, m, row, col, k = (next(values) for _ in range(5))
board = [[next(values) for _ in range(m)] for _ in range(n)]
top = bottom = north = south = east = west = 0
moves = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
for command in values:
    r, c = row + moves[command][0], col + moves[command][1]
    if r < 0 or r >= n or c < 0 or c >= m:
        continue
    row, col = r, c
    if command == 1:
        top, east, bottom, west = west, top, east, bottom
    elif command == 2:
        top, east, bottom, west = east, bottom, west, top
    elif command == 3:
        top, north, bottom, south = south, top, north, bottom
    else:
        top, north, bottom, south = north, bottom, south, top
    if board[row][col] == 0:
        board[row][col] = bottom
    else:
        bottom = board[row][col]
        board[row][col] = 0
    print(top)
