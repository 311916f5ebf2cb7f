for _ in range(int(input())):
    n, m, hours = map(int, input().split())
    wood = [list(input()) for _ in range(n)]
    for _ in range(hours):  # main loop
        burning = [[i, j] for i in range(n) for j in range(m) if wood[i][j] == "F"]
        for i, j in burning:
            for a, b in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                if 0 <= a < n and 0 <= b < m and wood[a][b] == "T":
                    wood[a][b] = "F"  # writes
    for row in wood:
        print("".join(row))
