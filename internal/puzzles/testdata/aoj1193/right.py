from itertools import groupby

while height := int(input()):
    rows = [list(map(int, input().split())) for _ in range(height)]
    score = 0
    while True:
        before = score
        for row in rows:
            runs = [list(run) for _, run in groupby(row)]
            score += sum(sum(run) for run in runs if len(run) >= 3)
            row[:] = [0 if len(run) >= 3 else stone for run in runs for stone in run]
        if score == before:
            break
        piles = [sorted(pile, key=bool) for pile in zip(*rows)]
        rows = [list(row) for row in zip(*piles)]
    print(score)
