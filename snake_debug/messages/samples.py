# Each name is a file in sample_inputs/, with _ for -, and this is the order in which they are offered.
MESSAGES = {
    "sample_1": (
        "Baekjoon's sample 1: one apple, one turn, then the wall",
        "백준 예제 1: 사과를 하나 먹고 벽에 부딪힙니다",
    ),
    "sample_2": (
        "Baekjoon's sample 2: the head just misses the tail",
        "백준 예제 2: 머리가 꼬리를 아슬아슬하게 피합니다",
    ),
    "sample_3": (
        "Baekjoon's sample 3: one cell longer, the snake hits itself",
        "백준 예제 3: 한 칸 더 길어져서 자기 몸에 부딪힙니다",
    ),
    "turn_after_move": (
        "The turn of second X comes after that second's move",
        "X초의 방향 전환은 그 초의 이동이 끝난 뒤에 일어납니다",
    ),
    "tail_is_deadly": (
        "The tail is still there when the head arrives",
        "머리가 들어가는 순간에 꼬리는 아직 그 칸에 있습니다",
    ),
    "start_is_body": (
        "The start cell is body until the tail leaves it",
        "꼬리가 떠나기 전까지는 시작 칸도 몸입니다",
    ),
    "apple_is_gone": (
        "An eaten apple is gone when the snake comes back",
        "한 번 먹은 사과는 다시 지나갈 때 없습니다",
    ),
    "runs_on": (
        "The snake runs on after its last turn",
        "마지막 방향 전환 뒤에도 뱀은 계속 움직입니다",
    ),
    "turn_while_eating": (
        "The snake can eat and turn in the same second",
        "사과를 먹은 바로 그 초에도 방향 전환을 합니다",
    ),
    "codetree_1": (
        "Codetree's sample 1: the commands run out",
        "코드트리 예제 1: 명령을 모두 수행하고 끝납니다",
    ),
    "codetree_2": (
        "Codetree's sample 2: the snake leaves the board",
        "코드트리 예제 2: 뱀이 격자를 벗어납니다",
    ),
    "codetree_3": (
        "Codetree's sample 3: the snake hits itself",
        "코드트리 예제 3: 뱀이 자기 몸에 부딪힙니다",
    ),
}
