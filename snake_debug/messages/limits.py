MESSAGES = {
    "size": (
        "N is {size}, but the judge's N is {least} to {most}",
        "N이 {size}입니다. 채점 입력의 N은 {least} 이상 {most} 이하입니다",
    ),
    "apple_count": (
        "there are {count:,} apples, but the judge gives at most {most:,}",
        "사과가 {count:,}개입니다. 채점 입력에는 최대 {most:,}개까지 나옵니다",
    ),
    "apple_on_start": (
        "the judge puts no apple on (1,1); this one stays until the head enters that cell",
        "채점 입력에서는 (1,1)에 사과가 없습니다. 이 사과는 머리가 그 칸에 들어올 때까지 남아 있습니다",
    ),
    "apple_repeated": (
        "the apple at ({row},{col}) is repeated, which the judge never does; it counts once",
        "({row},{col})의 사과가 중복됩니다. 채점 입력에는 중복이 없으므로 하나로 셉니다",
    ),
    "no_turns": (
        "the judge always gives at least one turn",
        "채점 입력에는 방향 전환이 항상 하나 이상 있습니다",
    ),
    "turn_count": (
        "there are {count:,} turns, but the judge gives at most {most:,}",
        "방향 전환이 {count:,}개입니다. 채점 입력에는 최대 {most:,}개까지 나옵니다",
    ),
    "turn_time": (
        "X is {time:,}, but the judge's X is at most {most:,}",
        "X가 {time:,}입니다. 채점 입력의 X는 {most:,} 이하입니다",
    ),
    "command_length": (
        "this command goes {time:,} cells, but the judge's go at most {most:,}",
        "이 명령은 {time:,}칸을 이동합니다. 채점 입력에서는 {most:,}칸 이하입니다",
    ),
    "command_sum": (
        "the commands go {total:,} cells in all, but the judge's go at most {most:,}",
        "명령의 이동 거리를 모두 더하면 {total:,}칸입니다. 채점 입력에서는 {most:,}칸 이하입니다",
    ),
}
