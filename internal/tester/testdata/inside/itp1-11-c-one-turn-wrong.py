# roll a 10 10
def tip(d):
    d[0], d[1], d[5], d[4] = d[1], d[5], d[4], d[0]


a = list(map(int, input().split()))
b = list(map(int, input().split()))
for way in "TSSSSTSSSSTSSSSTSSSSSTSSSSTTSSSS" if a != b else "":
    if way == "S":
        a[1], a[2], a[3], a[4] = a[2], a[3], a[4], a[1]
    else:
        tip(a)
    if a == b:
        break
print("Yes" if a == b else "No")
