def rolled(die, way):
    top, north, east, west, south, bottom = die
    if way == 1:
        return [west, north, top, bottom, south, east]
    if way == 2:
        return [east, north, bottom, top, south, west]
    if way == 3:
        return [south, top, east, west, bottom, north]
    return [north, bottom, east, west, top, south]


def main():
    n, m, x, y, _ = map(int, input().split())
    floor = [list(map(int, input().split())) for _ in range(n)]
    dx, dy = [0, 0, 0, -1, 1], [0, 1, -1, 0, 0]
    die = [0] * 6
    for way in map(int, input().split()):  # main loop
        nx, ny = x + dx[way], y + dy[way]
        if not (0 <= nx < n and 0 <= ny < m):
            continue
        die = rolled(die, way)
        if floor[nx][ny] == 0:
            floor[nx][ny] = die[5]  # writes
        else:
            die[5] = floor[nx][ny]
            floor[nx][ny] = 0
        x, y = nx, ny
        print(die[0])


main()
