#include <stdbool.h>
#include <stdio.h>

int rows[10005], cols[10005];
int head, tail;
bool apple[101][101];

bool hits(int r, int c) {
    for (int i = tail; i <= head; i++) {
        if (rows[i] == r && cols[i] == c) {
            return true;
        }
    }
    return false;
}

int main() {
    int n, m, k;
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < m; i++) {
        int r, c;
        scanf("%d %d", &r, &c);
        apple[r][c] = true;
    }
    int elapsed = 0;
    rows[0] = 1;
    cols[0] = 1;
    for (int i = 0; i < k; i++) {
        char d;
        int p;
        scanf(" %c %d", &d, &p);
        while (p-- > 0) {
            elapsed++;
            int r = rows[head] + (d == 'D') - (d == 'U');
            int c = cols[head] + (d == 'R') - (d == 'L');
            // aim: cell(r, c);
            if (r < 1 || r > n || c < 1 || c > n) {
                goto done;
            }
            if (apple[r][c]) {
                apple[r][c] = false;
            } else {
                tail++;
            }
            if (hits(r, c)) {
                goto done;
            }
            head++;
            rows[head] = r;
            cols[head] = c;
            // snake: for (int j = tail; j <= head; j++) cell(rows[j], cols[j]);
        }
    }
done:
    printf("%d\n", elapsed);
    return 0;
}
