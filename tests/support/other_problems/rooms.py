import random

random.seed(int(input()))
n, m = random.randint(3, 8), random.randint(3, 8)
r, c = random.randint(1, n - 2), random.randint(1, m - 2)
print(n, m)
print(r, c, random.randrange(4))
for i in range(n):
    inside = [0 < i < n - 1 and 0 < j < m - 1 for j in range(m)]
    print(*(int((i, j) != (r, c) and (not inside[j] or random.random() < 0.2)) for j in range(m)))
