# A solution of stamp that passes the official samples, and is wrong.
# Try: tumble test stamp examples/stamp.py
N, M, row, col, K = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]

TOP, BOTTOM = 0, 1  # then north, south, east and west
STEP = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
COMES_FROM = {1: (5, 4, 2, 3, 0, 1), 2: (4, 5, 2, 3, 1, 0), 3: (3, 2, 0, 1, 4, 5), 4: (2, 3, 1, 0, 4, 5)}

die = [0] * 6
for command in map(int, input().split()):
    down, across = STEP[command]
    if 0 <= row + down < N and 0 <= col + across < M:
        row, col = row + down, col + across
        die = [die[side] for side in COMES_FROM[command]]
        if board[row][col] != 0:
            die[BOTTOM], board[row][col] = board[row][col], 0
        print(die[TOP])
