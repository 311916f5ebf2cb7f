MESSAGES = {
    "E": ("east", "동쪽"),
    "S": ("south", "남쪽"),
    "W": ("west", "서쪽"),
    "N": ("north", "북쪽"),
    "apple": ("apple", "사과"),
    "turn": ("turn {letter}", "전환 {letter}"),
    "wall": ("wall", "벽"),
    "body": ("body", "몸"),
    "commands": ("done", "끝"),
    "stopped": ("stops", "멈춤"),
    "endless": ("cut off", "중단"),
    "phase_advance": ("aim", "다음 칸"),
    "phase_collide": ("hit test", "충돌 검사"),
    "phase_feed": ("move", "이동"),
    "phase_shed": ("tail moves", "꼬리 이동"),
    "phase_enter": ("head moves", "머리 이동"),
    "phase_turn": ("turn", "방향 전환"),
    "start": (
        "The start is second 0: the head is on {head}, facing {facing}, and nothing has moved yet. The first move is second 1.",
        "시작은 0초입니다. 머리는 {head}에서 {facing:을} 보고 있고 아직 움직이지 않았습니다. 첫 이동이 1초입니다.",
    ),
    "move": (
        "The head moved {heading} to {cell}. There is no apple, so the tail freed {tail}.",
        "머리가 {heading} {cell:으로} 이동했습니다. 사과가 없으므로 꼬리가 있던 {tail:을} 비웁니다.",
    ),
    "move_eaten": (
        "The head moved {heading} to {cell}. Its apple was eaten earlier and is gone, so the tail freed {tail}.",
        "머리가 {heading} {cell:으로} 이동했습니다. 이 칸의 사과는 이미 먹어서 없으므로 꼬리가 있던 {tail:을} 비웁니다.",
    ),
    "meal": (
        "The head entered {cell} and ate the apple, so the tail stays at {tail}: that is how the snake grows to {length}.",
        "머리가 {cell}에 들어가 사과를 먹었으므로 꼬리는 {tail}에 그대로 있습니다. 그래서 길이가 {length:이} 됩니다.",
    ),
    "tail_chase": (
        "The tail left {tail} first, so the head could enter that cell in the same second.",
        "꼬리가 {tail}에서 먼저 빠져나갔으므로 머리가 같은 초에 그 칸으로 들어갈 수 있습니다.",
    ),
    "turns": (
        "After this move, '{turn}' turns the snake {facing}; that first shows in second {next_second}.",
        "이동이 끝난 뒤 방향 전환 '{turn}'에 따라 {facing:을} 봅니다. 새 방향으로는 {next_second}초에 처음 움직입니다.",
    ),
    "turn_shows": (
        "The turn '{last_turn}' shows now.",
        "방향 전환 '{last_turn}'의 효과가 지금 나타납니다.",
    ),
    "next_command": (
        "Next comes the command '{turn}', so second {next_second} goes {facing}.",
        "다음 명령은 '{turn}'이므로 {next_second}초에는 {facing:으로} 갑니다.",
    ),
    "no_turn": (
        "No turn has X = {second}, so the snake still faces {facing}.",
        "X가 {second}인 방향 전환이 없으므로 계속 {facing:을} 봅니다.",
    ),
    "same_command": (
        "The command has cells to go, so the snake still faces {facing}.",
        "명령이 아직 끝나지 않았으므로 계속 {facing:을} 봅니다.",
    ),
    "advance": (
        "The clock ticks to {second} first. The head, still on {head}, aims {heading} at {cell}.",
        "먼저 시간이 {second}초가 됩니다. 머리는 아직 {head}에 있고 {heading}의 {cell:을} 향합니다.",
    ),
    "safe": (
        "{cell} is on the board and no part of the snake lies there, so the game goes on.",
        "{cell:은} 보드 안이고 뱀의 몸도 없으므로 게임이 계속됩니다.",
    ),
    "shed": (
        "There is no apple on {cell}, so the tail frees {tail} before the head moves.",
        "{cell}에 사과가 없으므로 머리가 움직이기 전에 꼬리가 {tail:을} 비웁니다.",
    ),
    "shed_kept": (
        "An apple lies on {cell}, so the tail stays at {tail}.",
        "{cell}에 사과가 있으므로 꼬리는 {tail}에 그대로 있습니다.",
    ),
    "enter": (
        "The head enters {cell}, and the length is {length} again.",
        "머리가 {cell}에 들어가 길이가 다시 {length:이} 됩니다.",
    ),
    "enter_meal": (
        "The head enters {cell} and eats the apple. The tail stayed, so the snake grows to {length}.",
        "머리가 {cell}에 들어가 사과를 먹습니다. 꼬리가 그대로 있었으므로 길이가 {length:이} 됩니다.",
    ),
    "hit_wall": (
        "The head hit the wall at {cell}, outside the board.",
        "머리가 보드 밖 {cell}의 벽에 부딪혔습니다.",
    ),
    "hit_body": (
        "The head hit the snake's own body at {cell}.",
        "머리가 {cell}에서 자기 몸에 부딪혔습니다.",
    ),
    "hit_tail": (
        "The head hit the tail at {cell}: the test comes before the tail leaves, so that cell is still deadly.",
        "머리가 {cell}의 꼬리에 부딪혔습니다. 꼬리가 빠지기 전에 충돌을 검사하므로 꼬리 칸도 몸입니다.",
    ),
    "fatal_counts": (
        "The fatal move counts as a second, so the answer is {answer}.",
        "부딪힌 이동도 1초로 세므로 정답은 {answer}입니다.",
    ),
    "end_commands": (
        "The commands have run out, so the answer is {answer}.",
        "명령이 모두 끝났으므로 정답은 {answer}입니다.",
    ),
    "end_stopped": (
        "This game stops here, though nothing was hit.",
        "아무 데도 부딪히지 않았는데 게임이 여기서 멈춥니다.",
    ),
    "end_endless": (
        "This game never ends, so it is cut off here.",
        "끝나지 않는 게임이어서 여기서 중단했습니다.",
    ),
    "initial_E": ("E", "동"),
    "initial_S": ("S", "남"),
    "initial_W": ("W", "서"),
    "initial_N": ("N", "북"),
    "along_rows": ("{direction} (row {step:+})", "{direction} (행 {step:+})"),
    "along_columns": ("{direction} (column {step:+})", "{direction} (열 {step:+})"),
    "row_first": ("(row,col) from {origin}", "(행,열) {origin}부터"),
    "column_first": ("(col,row) from {origin}", "(열,행) {origin}부터"),
}
