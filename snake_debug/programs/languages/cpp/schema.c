/* Linked into a schema: reads which edits are chosen. See syntax/editing/schema.py. */
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

long long sd_fuel;
short sd_chosen[1 << 13];

int sd_stop(void) {
    _Exit(198);
}

/* After the host has forked, and before the program's own constructors. */
__attribute__((constructor(102))) static void sd_choose(void) {
    FILE *file = fopen("snake-debug-choice.txt", "r");
    double fuel;
    int slot, edit;
    if (!file || fscanf(file, "%lf", &fuel) != 1) _Exit(1);
    sd_fuel = (long long)fuel;
    while (fscanf(file, "%d %d", &slot, &edit) == 2) sd_chosen[slot] = (short)edit;
    fclose(file);
}

#ifdef __cplusplus
}
#endif
