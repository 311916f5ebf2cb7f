"""For each slip: `_title`, `_does` (`_<variant>_does` for a variant), `_rule` and `_look`.

A `_look` suits every programming language. What only one has is in `idioms.py`.
"""

_CLOCK = (
    "The start is second 0, the first move is second 1, and the answer is the second in which the game ends. The fatal move counts.",
    "시작이 0초, 첫 이동이 1초이고, 정답은 게임이 끝나는 시각입니다. 부딪히는 이동도 1초로 셉니다.",
)
_TURN = (
    "The snake turns after the move of second X, so the new direction first shows in second X+1.",
    "방향 전환은 X초의 이동이 끝난 뒤에 합니다. 새 방향은 X+1초의 이동부터 적용됩니다.",
)
_EVERY_TURN = (
    "Each turn is made when the clock reaches its X, up to the end of the game.",
    "게임이 끝날 때까지, 시각이 X가 될 때마다 그 방향 전환을 합니다.",
)
_WALLS = (
    "Rows and columns run from 1 to N. The game ends when the head moves outside them.",
    "행과 열은 1부터 N까지입니다. 머리가 이 범위를 벗어나면 게임이 끝납니다.",
)
_RUN_ON = (
    "After the last turn the snake runs straight on until it hits something.",
    "마지막 방향 전환 뒤에도 뱀은 부딪힐 때까지 계속 직진합니다.",
)
_SIDES = (
    "D turns the snake to its right (east to south) and L to its left (east to north). Rows grow downwards.",
    "D는 뱀의 오른쪽(동쪽에서 남쪽), L은 왼쪽(동쪽에서 북쪽)으로 돕니다. 행은 아래로 갈수록 커집니다.",
)
_TAIL = (
    "Without an apple, the tail's cell is freed: the one that the snake entered longest ago.",
    "사과가 없으면 꼬리 칸, 즉 뱀이 가장 먼저 들어간 칸을 비웁니다.",
)
_BODY = (
    "Every cell that the head enters is body until the tail leaves it.",
    "머리가 들어간 칸은 꼬리가 떠날 때까지 몸입니다.",
)

MESSAGES = {
    "unknown": (
        "there is no slip '{name}'. Choose from: {known}",
        "'{name}' 실수는 목록에 없습니다. 다음 중에서 고르세요: {known}",
    ),
    "other_dialect": (
        "the slip '{name}' belongs to the other judge's rules. Choose from: {known}",
        "'{name}' 실수는 다른 채점 사이트의 규칙에만 해당합니다. 다음 중에서 고르세요: {known}",
    ),
    "conflict": (
        "one program cannot have both '{first}' and '{second}'",
        "'{first}', '{second}' 실수는 한 프로그램에 함께 있을 수 없습니다",
    ),
    "with_idiom": ("{look} {idiom}", "{look} {idiom}"),
    "apple_kept_title": ("An eaten apple stays", "먹은 사과를 지우지 않음"),
    "apple_kept_does": (
        "The program leaves an eaten apple on the board, so the snake eats it and grows again each time it comes back.",
        "먹은 사과를 보드에 그대로 두어서, 뱀이 그 칸에 다시 올 때마다 또 먹고 길어집니다.",
    ),
    "apple_kept_rule": (
        "An apple is eaten once, and then it is gone.",
        "사과는 한 번 먹으면 없어집니다.",
    ),
    "apple_kept_look": (
        "See whether the branch that eats clears the cell or removes the apple from its list, and whether `==` is typed there in place of `=`.",
        "사과를 먹는 분기에서 그 칸을 비우거나 목록에서 사과를 지우는지, 거기에 `=` 대신 `==`를 쓰지 않았는지 보세요.",
    ),
    "start_unmarked_title": (
        "The start cell is not marked as body",
        "시작 칸을 몸으로 표시하지 않음",
    ),
    "start_unmarked_does": (
        "The program never counts the start cell as body while the tail still lies there, so the head can enter it.",
        "꼬리가 아직 시작 칸에 있는데도 그 칸을 몸으로 치지 않아서, 머리가 그 칸에 들어갈 수 있습니다.",
    ),
    "start_unmarked_erased_does": (
        "The program never counts the start cell as body, and when the head enters the tail's cell, clearing the tail erases the head's mark too.",
        "시작 칸을 몸으로 치지 않고, 머리가 꼬리 칸에 들어가면 꼬리를 지우면서 머리 표시까지 지웁니다.",
    ),
    "start_unmarked_rule": (
        "The snake lies on the start cell from second 0, and hitting the tail ends the game.",
        "뱀은 0초부터 시작 칸에 있고, 꼬리에 부딪혀도 게임이 끝납니다.",
    ),
    "start_unmarked_rule_codetree": (
        "The snake lies on the start cell from second 0, and every cell that it covers is body.",
        "뱀은 0초부터 시작 칸에 있고, 뱀이 놓인 칸은 모두 몸입니다.",
    ),
    "start_unmarked_look": (
        "See whether the start cell goes both into the snake's queue and onto the board before the loop, and whether the test of the body leaves that cell out. On a 1-based board that cell is (1,1), and on a board of visit times 0 cannot also mean unvisited.",
        "반복문에 들어가기 전에 시작 칸을 뱀의 큐에도 넣고 보드에도 표시했는지, 몸 충돌 검사에서 그 칸만 빼고 있지는 않은지 보세요. 1부터 세는 보드라면 시작 칸은 (1,1)이고, 방문 시각을 적는 보드라면 0을 미방문 표시로 함께 쓸 수 없습니다.",
    ),
    "time_capped_title": ("Gives up at second {cap}", "{cap}초에서 멈춤"),
    "time_capped_does": (
        "The program stops at second {cap} although the snake is still alive, and prints that or nothing.",
        "뱀이 아직 살아 있는데 {cap}초에서 멈추고, 그 시각을 출력하거나 아무것도 출력하지 않습니다.",
    ),
    "time_capped_rule": (
        "Only a collision ends the game. The snake may cross a cell many times, and a game may last 10,000 seconds.",
        "게임은 부딪혀야만 끝납니다. 뱀은 같은 칸을 여러 번 지날 수 있고, 게임은 10,000초까지 갈 수 있습니다.",
    ),
    "time_capped_rule_codetree": (
        "Only a collision or the end of the commands ends the game, which may take 10,000 seconds.",
        "게임은 부딪히거나 명령이 끝나야만 끝나며, 10,000초까지 갈 수 있습니다.",
    ),
    "time_capped_look": (
        "See whether the main loop has a bound, such as `time < 100` or `time < n * n`. It has to run until the game ends.",
        "`time < 100`이나 `time < n * n`처럼 주 반복문에 상한이 있는지 보세요. 게임이 끝날 때까지 반복해야 합니다.",
    ),
    "answer_minus_one_title": ("The fatal second is not counted", "부딪히는 1초를 세지 않음"),
    "answer_minus_one_does": (
        "The program leaves out the second of the collision, so it prints one too few.",
        "부딪히는 1초를 빼고 세어서 1 작은 값을 출력합니다.",
    ),
    "answer_minus_one_rule": _CLOCK,
    "answer_minus_one_look": (
        "See whether the second is counted only after the `break` of the collision test. It has to be counted first.",
        "충돌 검사의 `break`보다 뒤에서 시간을 늘리는지 보세요. 시간을 먼저 늘려야 합니다.",
    ),
    "answer_plus_one_title": ("One second too many", "1초를 더 세어 출력함"),
    "answer_plus_one_does": (
        "The program prints one more than the second in which its game ended.",
        "게임이 끝난 시각보다 1 큰 값을 출력합니다.",
    ),
    "answer_plus_one_rule": _CLOCK,
    "answer_plus_one_look": (
        "See whether `time + 1` is printed although the loop has already counted the fatal second.",
        "반복문에서 부딪히는 1초를 이미 세었는데 `time + 1`을 출력하는지 보세요.",
    ),
    "turn_early_title": ("Turns a second early", "방향 전환이 1초 빠름"),
    "turn_early_does": (
        "The program turns before the move of second X, so that move already goes the new way.",
        "X초의 이동을 하기 전에 방향을 바꿔서, X초에 벌써 새 방향으로 움직입니다.",
    ),
    "turn_early_missed_does": (
        "The program turns after the move of second X-1, and never makes a turn whose X is 1.",
        "X-1초의 이동이 끝난 뒤에 방향을 바꾸고, X가 1인 방향 전환은 놓칩니다.",
    ),
    "turn_early_stuck_does": (
        "The program turns after the move of second X-1. A turn whose X is 1 is missed and blocks all the later ones.",
        "X-1초의 이동이 끝난 뒤에 방향을 바꿉니다. X가 1인 방향 전환은 놓치고, 그 뒤의 방향 전환도 모두 막힙니다.",
    ),
    "turn_early_rule": _TURN,
    "turn_early_look": (
        "See whether the turn sits between counting the second and the move. An order that works is: count, move, then turn.",
        "방향 전환이 시간 증가와 이동 사이에 있는지 보세요. 시간 증가, 이동, 방향 전환 순서로 하면 맞습니다.",
    ),
    "turn_late_title": ("Turns a second late", "방향 전환이 1초 늦음"),
    "turn_late_does": (
        "The program turns after the move of second X+1, so the snake goes one cell too far first.",
        "X+1초의 이동이 끝난 뒤에 방향을 바꿔서, 뱀이 한 칸 더 간 다음에 돕니다.",
    ),
    "turn_late_rule": _TURN,
    "turn_late_look": (
        "See whether the clock is compared with X after the move but before the second is counted, or with `>` in place of `==`.",
        "이동한 뒤 시간을 늘리기 전에 시각을 X와 비교하는지, 또는 `==` 대신 `>`로 비교하는지 보세요.",
    ),
    "clock_starts_at_1_title": ("The clock starts at 1", "시간을 1부터 셈"),
    "clock_starts_at_1_does": (
        "The program takes the start for second 1, so every turn comes a move early and the printed number is one above the moves made.",
        "시작 칸에 있는 때를 1초로 세어서, 방향 전환은 한 칸씩 빨라지고 출력은 이동한 횟수보다 1 커집니다.",
    ),
    "clock_starts_at_1_missed_does": (
        "The program takes the start for second 1, so turns come a move early, a turn whose X is 1 is missed, and the printed number is one above the moves made.",
        "시작 칸에 있는 때를 1초로 세어서, 방향 전환은 한 칸씩 빨라지고 X가 1인 방향 전환은 놓치며 출력은 이동한 횟수보다 1 커집니다.",
    ),
    "clock_starts_at_1_stuck_does": (
        "The program takes the start for second 1, so turns come a move early, a turn whose X is 1 blocks them all, and the printed number is one above the moves made.",
        "시작 칸에 있는 때를 1초로 세어서, 방향 전환은 한 칸씩 빨라지고 X가 1인 방향 전환이 있으면 모두 막히며 출력은 이동한 횟수보다 1 커집니다.",
    ),
    "clock_starts_at_1_rule": _CLOCK,
    "clock_starts_at_1_look": (
        "Look for `time = 1` before the loop, or a first round that counts a second without moving.",
        "반복문 앞에서 `time = 1`로 시작하는지, 또는 첫 바퀴에서 움직이지 않고 1초를 세는지 보세요.",
    ),
    "times_as_durations_title": ("X is read as a duration", "X를 구간 길이로 읽음"),
    "times_as_durations_does": (
        "The program goes X seconds from the previous turn, so every turn after the first comes late.",
        "직전 방향 전환부터 X초를 더 가서, 두 번째 방향 전환부터 모두 늦어집니다.",
    ),
    "times_as_durations_rule": (
        "X counts from the start of the game, not from the previous turn.",
        "X는 직전 방향 전환이 아니라 게임 시작부터 센 시각입니다.",
    ),
    "times_as_durations_look": (
        "See whether a loop runs X times for each turn, or a counter is reset at a turn. X has to be compared with the total time.",
        "방향 전환마다 X번 반복하거나 방향을 바꿀 때 카운터를 0으로 되돌리는지 보세요. X는 전체 시간과 비교해야 합니다.",
    ),
    "tail_first_title": (
        "The tail leaves before the collision test",
        "충돌 검사 전에 꼬리를 먼저 뺌",
    ),
    "tail_first_does": (
        "The program frees the tail's cell first, so the head can follow the tail into it and live.",
        "꼬리 칸을 먼저 비워서, 머리가 꼬리가 있던 칸으로 들어가도 살아남습니다.",
    ),
    "tail_first_rule": (
        "The head moves first, while the tail is still in place. Hitting the tail ends the game.",
        "꼬리가 그대로 있는 상태에서 머리가 먼저 움직입니다. 꼬리에 부딪혀도 게임이 끝납니다.",
    ),
    "tail_first_look": (
        "See whether the tail is removed before the collision test, or the test leaves the tail out.",
        "충돌 검사보다 먼저 꼬리를 빼는지, 또는 검사에서 꼬리를 빼놓는지 보세요.",
    ),
    "head_first_title": ("The head moves before the tail leaves", "꼬리를 빼기 전에 충돌을 검사함"),
    "head_first_does": (
        "The program tests for a collision while the tail is still in place, so following the tail ends the game.",
        "꼬리가 그대로 있을 때 충돌을 검사해서, 머리가 꼬리를 따라 들어가면 게임을 끝냅니다.",
    ),
    "head_first_rule": (
        "In Codetree the tail leaves first, so the head may enter the cell that it frees in the same second.",
        "코드트리에서는 꼬리가 먼저 빠집니다. 같은 초에 꼬리가 비운 칸으로 머리가 들어갈 수 있습니다.",
    ),
    "head_first_look": (
        "See whether the tail is removed before the collision test when there is no apple ahead. Baekjoon's order is the opposite.",
        "앞 칸에 사과가 없을 때 충돌 검사 전에 꼬리를 빼는지 보세요. 백준 문제와는 순서가 반대입니다.",
    ),
    "neck_cleared_title": ("The wrong end is freed", "꼬리 대신 머리 뒤 칸을 비움"),
    "neck_cleared_does": (
        "The program frees the cell just behind the head, so the rest of the body stays where it was for ever.",
        "머리 바로 뒤 칸을 비워서, 나머지 몸은 그 자리에 계속 남습니다.",
    ),
    "neck_cleared_rule": _TAIL,
    "neck_cleared_look": (
        "See whether cells are added and removed at the same end of the queue, or the head's previous cell is cleared.",
        "큐의 같은 쪽에서 넣고 빼는지, 또는 머리의 직전 칸을 지우는지 보세요.",
    ),
    "apples_off_by_one_title": ("The apples are one cell off", "사과 위치가 한 칸씩 밀림"),
    "apples_off_by_one_does": (
        "The program puts 1-based apples on a 0-based board, so each lies one row down and one column right.",
        "1부터 세는 사과 좌표를 0부터 세는 보드에 그대로 넣어서, 사과가 아래와 오른쪽으로 한 칸씩 밀립니다.",
    ),
    "apples_off_by_one_rule": (
        "The input counts rows and columns from 1, and the snake starts on (1,1).",
        "입력의 행과 열은 1부터 세고, 뱀은 (1,1)에서 시작합니다.",
    ),
    "apples_off_by_one_look": (
        "See whether the snake and the apples count from the same number. If the snake starts at (0,0), an apple belongs in `board[r - 1][c - 1]`.",
        "뱀과 사과의 좌표를 같은 수부터 세는지 보세요. 뱀이 (0,0)에서 시작한다면 사과는 `board[r - 1][c - 1]`에 넣어야 합니다.",
    ),
    "apples_transposed_title": (
        "The apples' rows and columns are swapped",
        "사과의 행과 열이 바뀜",
    ),
    "apples_transposed_does": (
        "The program reads an apple's first number as its column, so the apples are mirrored in the diagonal.",
        "사과의 첫 번째 수를 열로 읽어서, 사과가 대각선을 기준으로 뒤집힌 자리에 놓입니다.",
    ),
    "apples_transposed_rule": (
        "An apple's first number is its row, from the top; the second is its column, from the left.",
        "사과의 첫 번째 수는 위에서부터 센 행, 두 번째 수는 왼쪽에서부터 센 열입니다.",
    ),
    "apples_transposed_look": (
        "Look for apples read as `x, y` and stored as `board[y][x]`, or indexed in another order than the head.",
        "사과를 `x, y`로 읽고 `board[y][x]`에 넣는지, 또는 머리와 인덱스 순서가 다른지 보세요.",
    ),
    "starts_south_title": ("The row and column steps are swapped", "행과 열의 이동이 바뀜"),
    "starts_south_does": (
        "The program adds the column step to the row, so its snake goes down for right and plays the mirror image.",
        "열의 변화량을 행에 더해서, 뱀이 오른쪽 대신 아래로 가며 대각선으로 뒤집힌 게임을 합니다.",
    ),
    "starts_south_rule": (
        "The snake starts facing east: the column grows and the row stays.",
        "뱀은 처음에 오른쪽을 향합니다. 행은 그대로이고 열이 커집니다.",
    ),
    "starts_south_rule_codetree": (
        "R and L change the column; D and U change the row.",
        "R과 L은 열을, D와 U는 행을 바꿉니다.",
    ),
    "starts_south_look": (
        "Check `dx` and `dy` against `board[x][y]`: a step to the right must change the second index.",
        "`dx`, `dy`를 `board[x][y]`와 맞춰 보세요. 오른쪽으로 갈 때는 두 번째 인덱스가 바뀌어야 합니다.",
    ),
    "stops_after_last_turn_title": ("Stops when the turns run out", "마지막 방향 전환에서 멈춤"),
    "stops_after_last_turn_does": (
        "The program ends at the last turn's second although the snake is still alive, and prints that or nothing.",
        "뱀이 아직 살아 있는데 마지막 방향 전환 시각에서 끝내고, 그 시각을 출력하거나 아무것도 출력하지 않습니다.",
    ),
    "stops_after_last_turn_rule": _RUN_ON,
    "stops_after_last_turn_look": (
        "See whether the outer loop runs only while there are turns, with nothing after it.",
        "바깥 반복문이 방향 전환이 남아 있는 동안만 돌고 그대로 끝나는지 보세요.",
    ),
    "first_turn_only_title": ("Only the first turn is made", "첫 방향 전환만 적용함"),
    "first_turn_only_does": (
        "The program makes the first turn and then goes straight for good.",
        "첫 번째 방향 전환만 하고 그 뒤로는 계속 직진합니다.",
    ),
    "first_turn_only_rule": _EVERY_TURN,
    "first_turn_only_look": (
        "See whether the index into the turns advances, and whether the loop that reads them has the digit `1` for the letter `l`.",
        "방향 전환 인덱스를 늘리는지, 방향 전환을 읽는 반복문에 문자 `l` 대신 숫자 `1`을 쓰지 않았는지 보세요.",
    ),
    "turns_ignored_title": ("The snake never turns", "방향 전환을 하지 않음"),
    "turns_ignored_does": (
        "The program makes no turn, so the snake runs east into the wall and the output is N.",
        "방향 전환을 한 번도 하지 않아서, 뱀이 오른쪽 벽까지 직진하고 N을 출력합니다.",
    ),
    "turns_ignored_rule": _EVERY_TURN,
    "turns_ignored_look": (
        "See whether the test for a turn's second can ever be true, and whether the new direction is stored.",
        "방향을 바꿀 시각인지 보는 조건이 참이 될 수 있는지, 바꾼 방향을 변수에 저장하는지 보세요.",
    ),
    "turn_skipped_on_apple_title": (
        "No turn in a second with an apple",
        "사과를 먹은 초에 방향 전환을 건너뜀",
    ),
    "turn_skipped_on_apple_does": (
        "The program misses a turn that falls in a second in which the snake eats.",
        "사과를 먹는 초에 해야 할 방향 전환을 놓칩니다.",
    ),
    "turn_skipped_on_apple_stuck_does": (
        "The program misses a turn that falls in a second in which the snake eats, and that turn blocks all the later ones.",
        "사과를 먹는 초에 해야 할 방향 전환을 놓치고, 그 뒤의 방향 전환도 모두 막힙니다.",
    ),
    "turn_skipped_on_apple_rule": (
        "The turn comes at the end of second X, whether or not the snake ate in it.",
        "사과를 먹었든 아니든 X초가 끝날 때 방향을 바꿉니다.",
    ),
    "turn_skipped_on_apple_look": (
        "Look for a `continue` in the branch that eats, or a turn test inside the `else`.",
        "사과를 먹는 분기에 `continue`가 있는지, 또는 방향 전환 검사가 `else` 안에 있는지 보세요.",
    ),
    "left_right_swapped_title": ("Left and right are swapped", "왼쪽과 오른쪽이 바뀜"),
    "left_right_swapped_does": (
        "The program turns left on D and right on L.",
        "D에서 왼쪽으로, L에서 오른쪽으로 돕니다.",
    ),
    "left_right_swapped_rule": _SIDES,
    "left_right_swapped_look": (
        "See whether the steps are listed in the order that the turns assume. If D adds 1 to the direction, that is clockwise: (0,1), (1,0), (0,-1), (-1,0).",
        "방향 배열의 순서가 회전 계산과 맞는지 보세요. D에서 방향에 1을 더한다면 시계 방향인 (0,1), (1,0), (0,-1), (-1,0) 순서여야 합니다.",
    ),
    "wall_near_title": ("The far walls are one cell too near", "벽이 한 칸 안쪽에 있음"),
    "wall_near_does": (
        "The program takes the last row and the last column for wall.",
        "마지막 행과 마지막 열을 벽으로 취급합니다.",
    ),
    "wall_near_rule": _WALLS,
    "wall_near_look": (
        "See whether the wall test has `r < n` or `r >= n` on a 1-based board, where row n is still inside.",
        "1부터 세는 보드에서 벽 검사를 `r < n`이나 `r >= n`으로 쓰지 않았는지 보세요. n행은 아직 보드 안입니다.",
    ),
    "wall_far_title": ("The far walls are one cell too far", "벽이 한 칸 바깥에 있음"),
    "wall_far_does": (
        "The program lets the snake live on row N+1 and column N+1.",
        "뱀이 N+1행과 N+1열까지 가도 살아남습니다.",
    ),
    "wall_far_rule": _WALLS,
    "wall_far_look": (
        "See whether the wall test has `r <= n` or `r > n` on a 0-based board, where row n is already outside.",
        "0부터 세는 보드에서 벽 검사를 `r <= n`이나 `r > n`으로 쓰지 않았는지 보세요. n행은 이미 보드 밖입니다.",
    ),
    "no_body_check_title": ("The snake passes through itself", "몸과의 충돌을 검사하지 않음"),
    "no_body_check_does": (
        "The program never notices the head entering the body, so the snake lives on.",
        "머리가 몸에 들어가도 알아채지 못해서 뱀이 계속 살아 있습니다.",
    ),
    "no_body_check_rule": (
        "Entering any cell of the snake, the tail included, ends the game.",
        "꼬리를 포함해 뱀의 어느 칸에 들어가도 게임이 끝납니다.",
    ),
    "no_body_check_rule_codetree": (
        "Entering a cell that the snake still covers after the tail has left ends the game.",
        "꼬리가 빠진 뒤에도 뱀이 남아 있는 칸에 들어가면 게임이 끝납니다.",
    ),
    "no_body_check_look": (
        "See whether the head's new cell is tested against the body, and whether the body is marked and tested with the same value.",
        "머리가 들어갈 칸이 몸인지 검사하는지, 몸을 표시하는 값과 검사하는 값이 같은지 보세요.",
    ),
    "never_grows_title": ("The snake never grows", "뱀이 길어지지 않음"),
    "never_grows_does": (
        "The program frees the tail on an apple too, so the snake stays one cell long.",
        "사과를 먹을 때도 꼬리를 비워서 뱀의 길이가 계속 1입니다.",
    ),
    "never_grows_rule": (
        "On an apple the tail stays, so the snake grows by one.",
        "사과를 먹으면 꼬리가 그대로 있어서 길이가 1 늘어납니다.",
    ),
    "never_grows_look": (
        "See whether the head's mark overwrites the apple before the apple test, or the tail is removed outside the `else`.",
        "사과를 검사하기 전에 머리 표시로 사과를 덮어쓰는지, 또는 꼬리를 `else` 밖에서 빼는지 보세요.",
    ),
    "apple_cell_unmarked_title": (
        "An apple's cell is not marked as body",
        "사과를 먹은 칸을 몸으로 표시하지 않음",
    ),
    "apple_cell_unmarked_does": (
        "The program leaves the cell of an eaten apple empty on its board, so the head can cross the body there.",
        "사과를 먹은 칸을 빈칸으로 남겨서, 머리가 그 칸에서는 몸을 통과합니다.",
    ),
    "apple_cell_unmarked_uneaten_does": (
        "The program writes nothing to the cell of an eaten apple, so it stays an apple until the tail leaves it, and a head that comes back eats it instead of hitting the body.",
        "사과를 먹은 칸에 아무것도 쓰지 않아서 꼬리가 떠날 때까지 사과로 남습니다. 머리가 그 칸에 다시 오면 몸에 부딪히지 않고 사과를 또 먹습니다.",
    ),
    "apple_cell_unmarked_rule": _BODY,
    "apple_cell_unmarked_look": (
        "In the branch that eats, look for `board[r][c] = 0`, or `==` for `=`, where the snake's mark belongs.",
        "사과를 먹는 분기에서 뱀 표시를 해야 할 자리에 `board[r][c] = 0`을 쓰거나 `=` 대신 `==`를 썼는지 보세요.",
    ),
    "walls_wrap_title": ("The snake wraps around the walls", "벽을 넘어 반대편으로 나옴"),
    "walls_wrap_does": (
        "The program brings a snake that leaves the board back on the opposite side, so a game may never end.",
        "보드 밖으로 나간 뱀을 반대편으로 들여보내서, 게임이 끝나지 않을 수 있습니다.",
    ),
    "walls_wrap_rule": _WALLS,
    "walls_wrap_look": (
        "Look for `% n` on a row or a column. Only the direction wraps, with `% 4`.",
        "행이나 열에 `% n`을 쓰는지 보세요. 나머지 연산은 방향에만 `% 4`로 씁니다.",
    ),
    "last_leg_capped_title": (
        "The run after the last turn ends at second {cap}",
        "마지막 방향 전환 뒤의 직진이 {cap}초에서 끝남",
    ),
    "last_leg_capped_does": (
        "After the last turn the program goes on only up to second {cap}, and not at all if that has passed. It then prints that second or nothing.",
        "마지막 방향 전환 뒤에는 {cap}초까지만 진행하고, 그 시각이 이미 지났으면 바로 멈춥니다. 그러고는 멈춘 시각을 출력하거나 아무것도 출력하지 않습니다.",
    ),
    "last_leg_capped_rule": _RUN_ON,
    "last_leg_capped_look": (
        "Look for an extra turn added to the list, or a bound on the last loop. It must lie beyond second 10,000, and a loop with no bound is safer.",
        "목록 끝에 덧붙인 가짜 방향 전환이나 마지막 반복문의 상한을 보세요. 그 시각은 10,000초보다 뒤여야 하고, 상한 없이 반복하는 편이 더 안전합니다.",
    ),
    "head_mark_erased_title": (
        "Clearing the tail erases the head's mark",
        "꼬리를 지우면서 머리 표시까지 지움",
    ),
    "head_mark_erased_does": (
        "When the head follows the tail into its cell, the program leaves that cell unmarked, so the head can later cross the body there.",
        "머리가 꼬리를 따라 그 칸에 들어가면 그 칸을 빈칸으로 남겨서, 나중에 머리가 그 칸에서 몸을 통과합니다.",
    ),
    "head_mark_erased_rule": _BODY,
    "head_mark_erased_look": (
        "See whether the head is marked before the tail is cleared. They can be the same cell, so clear the tail first.",
        "머리를 표시한 다음에 꼬리를 지우는지 보세요. 둘이 같은 칸일 수 있으므로 꼬리를 먼저 지워야 합니다.",
    ),
    "goes_on_after_collision_title": (
        "The game goes on after a collision",
        "부딪힌 뒤에도 게임을 계속함",
    ),
    "goes_on_after_collision_does": (
        "When the snake collides with turns or commands still to come, the program goes on to the next of them, and prints a later second or several answers.",
        "방향 전환이나 명령이 남아 있을 때 부딪히면 다음 것으로 넘어가 계속 진행해서, 더 늦은 시각을 출력하거나 답을 여러 번 출력합니다.",
    ),
    "goes_on_after_collision_rule": (
        "The first collision ends the game, whatever is left of the input.",
        "입력이 얼마나 남았든 처음 부딪히는 순간 게임이 끝납니다.",
    ),
    "goes_on_after_collision_look": (
        "See whether a collision ends every outer and later loop too, by a return, an exit or a flag. A `break` leaves only the innermost loop.",
        "부딪혔을 때 return, 프로그램 종료, 플래그 등으로 바깥 반복문과 뒤의 반복문까지 끝내는지 보세요. `break`는 가장 안쪽 반복문만 빠져나갑니다.",
    ),
    "turns_one_way_title": ("Every turn goes the same way", "항상 같은 쪽으로만 회전함"),
    "turns_one_way_does": (
        "The program turns left on D as well as on L.",
        "L에서도 D에서도 왼쪽으로 돕니다.",
    ),
    "turns_one_way_right_does": (
        "The program turns right on L as well as on D.",
        "D에서도 L에서도 오른쪽으로 돕니다.",
    ),
    "turns_one_way_rule": _SIDES,
    "turns_one_way_look": (
        "See whether the test of the letter can come out both ways. Look for white space read with the letter, or `R` written for `D`.",
        "문자 비교가 참도 거짓도 될 수 있는지 보세요. 공백이나 줄바꿈을 문자와 함께 읽는지, `D` 대신 `R`과 비교하는지 확인하세요.",
    ),
    "absolute_directions_title": (
        "L and D are read as Left and Down",
        "L과 D를 왼쪽과 아래로 읽음",
    ),
    "absolute_directions_does": (
        "The program sends the snake west on L and south on D, whichever way it was facing.",
        "뱀이 어디를 향하고 있든 L이면 서쪽으로, D이면 남쪽으로 보냅니다.",
    ),
    "absolute_directions_rule": _SIDES,
    "absolute_directions_look": (
        "Look for a table from letters to steps. The new direction must be worked out from the old one, as in `(d + 1) % 4`.",
        "문자를 곧바로 이동 방향에 대응시키는지 보세요. 새 방향은 `(d + 1) % 4`처럼 지금 방향에서 계산해야 합니다.",
    ),
    "no_north_west_wall_title": ("No north or west wall", "위쪽과 왼쪽 벽이 없음"),
    "no_north_west_wall_does": (
        "The program lets the snake pass the north or the west wall, come back on the far side and live.",
        "뱀이 위쪽이나 왼쪽 벽을 넘어가도 반대편으로 나와 살아남습니다.",
    ),
    "no_north_west_wall_rule": _WALLS,
    "no_north_west_wall_look": (
        "See whether `r < 0` and `c < 0` are tested too.",
        "`r < 0`과 `c < 0`도 검사하는지 보세요.",
    ),
    "times_sorted_as_text_title": (
        "The turns' times are sorted as text",
        "방향 전환 시각을 문자열로 정렬함",
    ),
    "times_sorted_as_text_does": (
        "The program puts 10 before 2, so it waits for the later turn, and then for ever for one whose second has passed.",
        "10을 2보다 앞에 놓아서 늦은 방향 전환을 먼저 기다리고, 그 뒤에는 이미 시각이 지난 방향 전환을 끝없이 기다립니다.",
    ),
    "times_sorted_as_text_late_does": (
        "The program puts 10 before 2, so it makes the earlier turn only after the later one.",
        "10을 2보다 앞에 놓아서, 먼저 해야 할 방향 전환을 늦은 방향 전환 뒤에야 합니다.",
    ),
    "times_sorted_as_text_rule": _EVERY_TURN,
    "times_sorted_as_text_look": (
        "Look for a sort while X is still a string. The input is in order already, so no sort is needed.",
        "X가 아직 문자열일 때 정렬하는지 보세요. 입력은 이미 시각 순서라서 정렬할 필요가 없습니다.",
    ),
    "tail_by_neighbour_title": (
        "The next tail is looked for among the neighbours",
        "다음 꼬리를 이웃 칸에서 찾음",
    ),
    "tail_by_neighbour_does": (
        "The program takes the first body cell beside the old tail for the new one. Where the snake lies beside itself that can be the wrong cell.",
        "꼬리 옆에서 처음 찾은 몸 칸을 새 꼬리로 삼습니다. 뱀의 몸이 서로 맞닿아 있으면 엉뚱한 칸을 고를 수 있습니다.",
    ),
    "tail_by_neighbour_rule": _TAIL,
    "tail_by_neighbour_look": (
        "Look for a loop over the four cells around the tail. Marks on a board do not keep the body's order; a queue does.",
        "꼬리 주변 네 칸을 살피는 반복문이 있는지 보세요. 보드의 표시만으로는 몸의 순서를 알 수 없으니 큐에 저장하세요.",
    ),
}
