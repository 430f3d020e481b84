board = [list(input()) for _ in range(12)]


def group_at(row, col):
    colour = board[row][col]
    cells = [(row, col)]
    for r, c in cells:
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < 12 and 0 <= x < 6 and board[y][x] == colour and (y, x) not in cells:
                cells.append((y, x))
    return cells


links = 0
while True:
    popped = 0
    for row in range(12):
        for col in range(6):
            if board[row][col] != ".":
                cells = group_at(row, col)
                if len(cells) >= 4:
                    popped += 1
                    for r, c in cells:
                        board[r][c] = "."
    if popped == 0:
        break
    links += 1
    for col in range(6):
        pile = [board[row][col] for row in range(12) if board[row][col] != "."]
        pile = ["."] * (12 - len(pile)) + pile
        for row in range(12):
            board[row][col] = pile[row]
print(links)
