/* Included before a schema. It includes nothing, so no name of the program's can clash with it. */
#ifdef __cplusplus
extern "C" {
#endif

extern long long sd_fuel;
extern short sd_chosen[];
int sd_stop(void);

#ifdef __cplusplus
}
#endif
