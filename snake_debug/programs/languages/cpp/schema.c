/* Linked into a schema: reads which edit is chosen. See syntax/editing/schema.py. */
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

long long sd_fuel;
int sd_chosen;
char sd_on[1 << 16];

int sd_stop(void) {
    _Exit(198);
}

/* After the host has forked, and before the program's own constructors. */
__attribute__((constructor(102))) static void sd_choose(void) {
    FILE *file = fopen("snake-debug-choice.txt", "r");
    double fuel;
    int slot;
    if (!file || fscanf(file, "%lf %d", &fuel, &sd_chosen) != 2) _Exit(1);
    sd_fuel = (long long)fuel;
    while (fscanf(file, "%d", &slot) == 1) sd_on[slot] = 1;
    fclose(file);
}

#ifdef __cplusplus
}
#endif
