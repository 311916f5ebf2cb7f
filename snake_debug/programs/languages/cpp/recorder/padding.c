/* Linked between the recorder and the program, to take what is written before a global array. */
char sd_padding[1 << 20] = {0};
