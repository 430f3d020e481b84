H, W = 13, 6
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]
for _ in range(int(input())):
    grid = [list(input()) for _ in range(H)]
    piece = [input() for _ in range(3)]
    column = int(input()) - 1
    free = max(r for r in range(H) if grid[r][column] == "W")
    for i in range(3):
        grid[free - 2 + i][column] = piece[i]
    while True:
        marked = set()
        for r in range(H):
            for c in range(W):
                for dr, dc in DIRECTIONS:
                    if grid[r][c] != "W" and 0 <= r + 2 * dr < H and 0 <= c + 2 * dc < W:
                        cells = [(r + i * dr, c + i * dc) for i in range(3)]
                        if all(grid[y][x] == grid[r][c] for y, x in cells):
                            marked.update(cells)
        if not marked:
            break
        for c in range(W):
            kept = [grid[r][c] for r in range(H) if (r, c) not in marked and grid[r][c] != "W"]
            for r, jewel in enumerate(["W"] * (H - len(kept)) + kept):
                grid[r][c] = jewel
    for row in grid:
        print("".join(row))
