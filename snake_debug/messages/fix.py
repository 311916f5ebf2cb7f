"""Verified edits: what to type, why it matters, and what the search found."""

MESSAGES = {
    # What to type
    "replace": (
        "Line {line}: {old} should be {new}",
        "{line}번째 줄: {old:을} {new:으로} 고치세요",
    ),
    "add": ("Add {code} {where}", "{where} {code:을} 추가하세요"),
    "delete": ("{lines}: delete {code}", "{lines}: {code:을} 지우세요"),
    "move": ("{lines}: {code} belongs {where}", "{lines}: {code:을} {where} 옮기세요"),
    "indent": (
        "{lines}: {code} should be indented like line {like}",
        "{lines}: {code}의 들여쓰기를 {like}번째 줄에 맞추세요",
    ),
    "line": ("Line {line}", "{line}번째 줄"),
    "lines": ("Lines {first}-{last}", "{first}~{last}번째 줄"),
    "above": ("above line {line}", "{line}번째 줄 위에"),
    "below": ("below line {line}", "{line}번째 줄 아래에"),
    "below_like": (
        "below line {line}, indented like line {like}",
        "{like}번째 줄과 같은 들여쓰기로 {line}번째 줄 아래에",
    ),
    # The outcome
    "verified": (
        "With {edits:that edit|these # edits}, all {cases:,} cases pass: the whole check, and {fresh:,} new cases that the search never saw.",
        "이렇게 {edits}곳을 고치면 케이스 {cases:,}개를 모두 통과합니다. 전체 채점에 더해, 수정안을 찾을 때 쓰지 않은 새 케이스 {fresh:,}개로도 확인했습니다.",
    ),
    "verified_slowly": (
        "With {edits:that edit|these # edits}, all {cases:,} cases that fitted in the time pass, {fresh:,} of them new to the search. The program is too slow for the whole check.",
        "이렇게 {edits}곳을 고치면 시간 안에 돌려 본 케이스 {cases:,}개를 모두 통과합니다. 그중 {fresh:,}개는 수정안을 찾을 때 쓰지 않은 새 케이스입니다. 프로그램이 느려서 전체 채점는 끝내지 못했습니다.",
    ),
    "partial": (
        "This is not a whole fix: another bug remains. It removes the counter-example, the {kept:,} cases that passed still pass, and {gained:,} more do. Make it, and check again for the next bug.",
        "버그가 더 남아 있어서 이것만으로는 통과하지 못합니다. 이렇게 고치면 위의 반례가 해결되고, 통과하던 케이스 {kept:,}개는 그대로 통과하며, {gained:,}개를 더 통과합니다. 고친 뒤 다시 채점해서 다음 버그를 찾으세요.",
    ),
    "unverified": (
        "No fix to offer: an edit passed the quick tests, but the {seconds:.0f} s ran out before it had been checked in full.",
        "내놓을 수정안이 없습니다. 간단한 케이스를 통과한 수정안이 있었지만, 끝까지 채점하기 전에 {seconds:.0f}초가 지났습니다.",
    ),
    "unrepeatable": (
        "No fix was searched for: the program now passes the failing input, so no edit could be proved. It may depend on chance or be close to the time limit.",
        "반례를 다시 돌렸더니 통과해서 수정안을 찾지 않았습니다. 실행할 때마다 결과가 달라지거나 시간 제한에 아슬아슬한 프로그램일 수 있습니다.",
    ),
    "unreadable": (
        "No fix was searched for: snake-debug cannot read some of this program's syntax, such as a macro.",
        "매크로처럼 snake-debug가 읽지 못하는 문법이 있어서 수정안을 찾지 않았습니다.",
    ),
    "unchanged": ("Your file has not been changed.", "파일은 바꾸지 않았습니다."),
    "file_changed": (
        "{name} has changed since, so nothing was written.",
        "그사이 {name:이} 바뀌어서 아무것도 쓰지 않았습니다.",
    ),
    "cannot_encode": (
        "{name} cannot be written back in its own encoding, so nothing was written.",
        "{name:을} 원래 인코딩 그대로 저장할 수 없어서 아무것도 쓰지 않았습니다.",
    ),
    "exhausted": (
        "No fix found: none of {tried:# small edit|# small edits} makes the program pass. It may need a larger change.",
        "수정안을 찾지 못했습니다. 수정안 {tried:,}가지를 모두 시도했지만 통과하는 것이 없었습니다. 더 크게 고쳐야 할 수 있습니다.",
    ),
    "out_of_time": (
        "No fix found: time ran out after {seconds:.0f} s and {tried:# small edit|# small edits}. The program may have several bugs, or need a larger change.",
        "수정안을 찾지 못했습니다. {seconds:.0f}초 동안 수정안 {tried:,}가지를 시도하고 시간이 끝났습니다. 버그가 여러 개이거나 더 크게 고쳐야 할 수 있습니다.",
    ),
    "cancelled": (
        "The search was cancelled after {tried:# edit|# edits}.",
        "수정안 {tried:,}가지를 시도한 뒤 탐색을 취소했습니다.",
    ),
    "other_language": (
        "A fix needs the program's source, which a command does not give.",
        "수정안을 찾으려면 소스 파일이 필요한데, 명령으로 실행한 프로그램에는 소스가 없습니다.",
    ),
    "nothing_wrong": (
        "There is nothing to fix in the logic: no case fails.",
        "틀리는 케이스가 없어서 풀이에는 고칠 것이 없습니다.",
    ),
    "no_syntax": (
        "The program must compile before a fix can be searched for.",
        "문법 에러를 먼저 고쳐야 수정안을 찾을 수 있습니다.",
    ),
    "no_game": (
        "No fix was searched for: the program has no loop that could move a snake.",
        "뱀을 움직일 반복문이 없어서 수정안을 찾지 않았습니다.",
    ),
    "other_input": (
        "No fix was searched for: the program does not read this problem's input.",
        "프로그램이 이 문제의 입력을 읽지 않아서 수정안을 찾지 않았습니다.",
    ),
    "never_called": (
        "No fix was searched for: the game is in `{name}`, and nothing calls it.",
        "게임이 `{name}` 안에 있는데 아무 데서도 호출하지 않아서 수정안을 찾지 않았습니다.",
    ),
    "no_tests": (
        "No fix was searched for: the loop tests nothing yet, neither a wall nor an apple.",
        "반복문에 벽이나 사과를 검사하는 조건이 아직 없어서 수정안을 찾지 않았습니다.",
    ),
    "no_turns": (
        "No fix was searched for: the program does not yet tell the turns `L` and `D` apart.",
        "방향 전환 `L`과 `D`를 구별하는 코드가 아직 없어서 수정안을 찾지 않았습니다.",
    ),
    "only_slow": (
        "No fix was searched for: the game was still right when its time ran out, so the program needs to be faster, not mended.",
        "시간이 끝날 때까지 게임은 맞게 진행되고 있어서 수정안을 찾지 않았습니다. 틀린 곳을 고칠 것이 아니라 더 빠르게 만들어야 합니다.",
    ),
    # Why it matters. Each holds for every edit of its kind that makes a program pass.
    "why_boundary": (
        "The two tests differ only when both sides are equal: the last row, the last column or the very second of a turn.",
        "두 조건은 양쪽 값이 같을 때만 결과가 다릅니다. 마지막 행과 열, 방향을 바꾸는 바로 그 초가 그런 경우입니다.",
    ),
    "why_identity": (
        "`is` asks whether two values are the same object. Equal numbers, strings and lists often are not.",
        "`is`는 같은 객체인지를 묻습니다. 수, 문자열, 리스트는 값이 같아도 다른 객체일 수 있습니다.",
    ),
    "why_off_by_one": (
        "This value is off by one. The input counts rows and columns from 1, the snake starts at second 0, and the fatal second counts.",
        "이 값이 1만큼 어긋나 있습니다. 입력의 행과 열은 1부터 세고, 뱀은 0초에 출발하며, 부딪히는 초도 답에 포함됩니다.",
    ),
    "why_mark": (
        "The board's marks for empty, apple and snake must mean the same wherever they are written and tested.",
        "보드에서 빈칸, 사과, 뱀을 나타내는 값은 쓰는 곳과 검사하는 곳에서 뜻이 같아야 합니다.",
    ),
    "why_lookalike": (
        "A letter and a digit that look alike, such as `l` and `1`, were mixed up.",
        "`l`과 `1`처럼 비슷하게 생긴 글자와 숫자를 혼동했습니다.",
    ),
    "why_sides": (
        "The letters are mixed up. In a turn, `L` is left and `D` is right, as the snake sees it.",
        "글자가 뒤바뀌었습니다. 방향 전환에서 `L`은 뱀이 보는 왼쪽, `D`는 오른쪽입니다.",
    ),
    "why_letter": (
        "This letter does not match the one that the input or the rest of the program uses here.",
        "이 글자는 입력이나 프로그램의 다른 곳에서 쓰는 글자와 맞지 않습니다.",
    ),
    "why_directions": (
        "The table of directions must agree with the first direction, with the turns and with which index is the row.",
        "방향 배열은 처음 방향, 회전 방식, 어느 인덱스가 행인지와 모두 맞아야 합니다.",
    ),
    "why_wrap": (
        "There are four directions, so the number must wrap around. `%` binds tighter than `+` and `-`.",
        "방향은 네 가지뿐이라 번호가 범위를 벗어나면 되돌아와야 합니다. `%`는 `+`, `-`보다 먼저 계산됩니다.",
    ),
    "why_text": (
        "Input is read as text, which neither equals a number nor adds or sorts like one: as text, 10 comes before 2.",
        "입력은 문자열로 읽히는데, 문자열은 숫자와 같지 않고 덧셈과 정렬도 다르게 됩니다. 문자열로는 10이 2보다 앞입니다.",
    ),
    "why_line_end": (
        "`split()` with no argument also drops the line end, which otherwise sticks to the last word.",
        "인자 없는 `split()`은 줄바꿈 문자도 떼어 냅니다. 그러지 않으면 마지막 단어에 줄바꿈이 붙어 있습니다.",
    ),
    "why_slice": (
        "A slice leaves items out. `[1:]` drops the first and `[:-1]` the last, and here it matters which are kept.",
        "슬라이스는 원소를 빼놓습니다. `[1:]`은 맨 앞을, `[:-1]`은 맨 뒤를 빼는데, 여기서는 무엇이 남는지가 중요합니다.",
    ),
    "why_assign": (
        "`==` compares and throws the result away. Only `=` stores a value.",
        "`==`는 비교만 하고 결과를 버립니다. 값을 저장하는 것은 `=`입니다.",
    ),
    "why_unused": (
        "The result was computed and then thrown away.",
        "결과를 계산해 놓고 쓰지 않은 채 버리고 있습니다.",
    ),
    "why_uncalled": (
        "Without the brackets the function is only named, never called.",
        "괄호가 없으면 함수는 호출되지 않습니다.",
    ),
    "why_tuple": (
        "A tuple and a list are different things, even with the same items: `(1, 2) == [1, 2]` is false.",
        "튜플과 리스트는 원소가 같아도 서로 다릅니다. `(1, 2) == [1, 2]`는 거짓입니다.",
    ),
    "why_nesting": (
        "`deque((0, 0))` holds two numbers. A queue with one cell in it is `deque([(0, 0)])`.",
        "`deque((0, 0))`에는 수 두 개가 들어갑니다. 칸 하나가 든 큐는 `deque([(0, 0)])`입니다.",
    ),
    "why_shared": (
        "Without a copy these are all one and the same object, so changing one changes every one.",
        "복사하지 않으면 모두 같은 객체라서 하나를 바꾸면 전부 바뀝니다.",
    ),
    "why_global": (
        "A function that assigns to a name gets a variable of its own unless it says `global`.",
        "함수 안에서 대입한 이름은 `global`로 선언하지 않으면 그 함수만의 변수가 됩니다.",
    ),
    "why_float": (
        "`1e4` is a float. `range` and a list's size need a whole number, large enough for 10,000 seconds.",
        "`1e4` 같은 표기는 실수입니다. `range`와 리스트의 크기에는 10,000초를 담을 만큼 큰 정수가 필요합니다.",
    ),
    "why_bound": (
        "This limit is too small. A board may have 100 rows, and a game may last 10,000 seconds.",
        "이 한계가 너무 작습니다. 보드는 100행까지, 게임은 10,000초까지 갈 수 있습니다.",
    ),
    "why_loop_end": (
        "The loop stopped while the game was still going. Only the rules may end the game.",
        "게임이 끝나지 않았는데 반복문이 먼저 끝났습니다. 게임은 규칙에 따라서만 끝나야 합니다.",
    ),
    "why_recursion": (
        "Python allows about 1,000 nested calls, and a game may last 10,000 seconds.",
        "Python의 재귀 깊이는 약 1,000까지인데, 게임은 10,000초까지 갈 수 있습니다.",
    ),
    "why_run_on": (
        "After the last turn the snake runs on until it hits something. One more turn, too late ever to happen, lets the same loop play that part.",
        "마지막 방향 전환 뒤에도 뱀은 부딪힐 때까지 계속 갑니다. 절대 오지 않을 만큼 늦은 방향 전환을 하나 더 넣으면 같은 반복문이 그 구간도 처리합니다.",
    ),
    "why_test_order": (
        "A condition is read from the left, so the bounds must be tested before the index is used.",
        "조건은 왼쪽부터 계산되므로 인덱스를 쓰기 전에 범위부터 검사해야 합니다.",
    ),
    "why_branch": (
        "An else-if is skipped once an earlier branch has run. A second `if` is always tested, and sees what the first one changed.",
        "else if는 앞의 분기가 실행되면 건너뜁니다. 따로 쓴 `if`는 항상 검사하고, 앞에서 바꾼 값을 봅니다.",
    ),
    "why_exit": (
        "The program must leave the right loop at this point. `break` leaves only the innermost one.",
        "이 지점에서 알맞은 반복문을 빠져나가야 합니다. `break`는 가장 안쪽 반복문만 빠져나갑니다.",
    ),
    "why_guard": (
        "The item may not be there, as when the turns have run out, so test for it before looking at it.",
        "방향 전환을 다 쓴 뒤처럼 원소가 없을 수 있으므로, 읽기 전에 있는지부터 확인해야 합니다.",
    ),
    "why_wall_test": (
        "A bound was not tested. The board has four walls.",
        "검사하지 않은 경계가 있습니다. 벽은 네 곳입니다.",
    ),
    "why_body_test": (
        "The game also ends when the head enters a cell of the snake itself.",
        "머리가 자기 몸이 있는 칸에 들어가도 게임이 끝납니다.",
    ),
    "why_shortcut": (
        "This special case is not in the rules, and the rest of the program is right without it.",
        "규칙에 없는 예외 처리입니다. 이 부분이 없어야 나머지 코드가 맞는 답을 냅니다.",
    ),
    "why_start": (
        "The snake lies on the first cell from the start, so the head can hit its tail there.",
        "뱀은 처음부터 첫 칸에 놓여 있으므로, 그 칸에 남은 꼬리에 머리가 부딪힐 수 있습니다.",
    ),
    "why_apple": (
        "An apple that stays on the board is eaten again when the head comes back.",
        "먹은 사과를 보드에 남겨 두면 머리가 돌아왔을 때 또 먹게 됩니다.",
    ),
    "why_equals": (
        "On strings and other objects, `==` asks whether they are the same object. `equals` compares what they hold.",
        "문자열 같은 객체에서 `==`는 같은 객체인지를 묻습니다. 내용을 비교하는 것은 `equals`입니다.",
    ),
    "why_no_equals": (
        "Two objects or arrays with the same numbers are not equal by default, so the search never finds the cell.",
        "객체나 배열은 담긴 수가 같아도 기본적으로 서로 다른 것이라서, 찾는 칸이 끝내 발견되지 않습니다.",
    ),
    "why_negative": (
        "`%` keeps a minus sign: `-1 % 4` is -1, not 3.",
        "`%`의 결과는 음수일 수 있습니다. `-1 % 4`는 3이 아니라 -1입니다.",
    ),
    "why_fall_through": (
        "Without `break`, a case runs on into the next one.",
        "`break`가 없으면 다음 case까지 이어서 실행됩니다.",
    ),
    "why_no_return": (
        "The result of the recursive call has to be returned, or it is lost.",
        "재귀 호출의 결과를 `return`하지 않으면 그 값은 사라집니다.",
    ),
    "why_uninitialised": (
        "A local variable starts with whatever was in memory, not with 0.",
        "지역 변수는 0이 아니라 메모리에 남아 있던 값으로 시작합니다.",
    ),
    "why_size": (
        "An array of size n has the indices 0 to n-1, so this one is too small for an index that is used.",
        "크기가 n인 배열의 인덱스는 0부터 n-1까지라서, 이 배열은 실제로 쓰는 인덱스보다 작습니다.",
    ),
    "why_narrow": (
        "This type is too small to count to 10,000 seconds.",
        "이 자료형으로는 10,000초까지 셀 수 없습니다.",
    ),
    "why_empty_body": (
        "That `;` is the whole body, so what follows it runs once, whatever the test says.",
        "이 `;`가 본문 전체가 되어서, 뒤의 코드는 조건과 상관없이 한 번 실행됩니다.",
    ),
    "why_chained": (
        "`a < b < c` compares the truth of `a < b` with `c`. A range takes two tests.",
        "`a < b < c`는 `a < b`의 참, 거짓을 `c`와 비교합니다. 범위는 조건 두 개로 써야 합니다.",
    ),
    "why_test_assigns": (
        "`=` stores a value, even in a test. Only `==` compares.",
        "`=`는 조건 안에서도 값을 저장합니다. 비교하는 것은 `==`입니다.",
    ),
    "why_letter_read": (
        "`%c` also reads a space or a line end, unless the format has a space before it.",
        "`%c`는 앞에 공백을 적지 않으면 공백이나 줄바꿈도 글자로 읽습니다.",
    ),
    "why_tail": (
        "In a second with no apple the tail leaves its cell, which is then free to enter.",
        "사과를 먹지 않은 초에는 꼬리가 칸을 비우고, 그 칸에는 다시 들어갈 수 있습니다.",
    ),
    "why_queue": (
        "The cell to free is the tail, the oldest cell of the body. Marks on a board do not say which that is, and a queue does.",
        "비워야 할 칸은 몸에서 가장 오래된 칸인 꼬리입니다. 보드의 표시만으로는 어느 칸인지 알 수 없어서 큐가 필요합니다.",
    ),
    "why_head": (
        "The cell that the head enters must be recorded, or later tests do not see it as body.",
        "머리가 들어간 칸을 기록해야 이후의 검사에서 그 칸을 몸으로 봅니다.",
    ),
    "why_count": (
        "This counter has to advance here too, or it falls behind the game.",
        "여기서도 이 값을 갱신해야 게임의 진행과 어긋나지 않습니다.",
    ),
    "why_elapsed": (
        "A turn's time is counted from the start of the game, not from the turn before it.",
        "방향 전환의 시각은 직전 방향 전환이 아니라 게임 시작부터 센 시간입니다.",
    ),
    "why_digits": (
        "A number may have several digits, so the line must be split into words, not read by characters.",
        "수는 여러 자리일 수 있으므로 줄을 글자가 아니라 단어 단위로 나눠야 합니다.",
    ),
    "why_bitwise": (
        "`&` and `|` work on bits, and evaluate both sides. They are not the operators that join conditions.",
        "`&`와 `|`는 비트 연산이고 양쪽을 모두 계산합니다. 조건을 잇는 연산자가 아닙니다.",
    ),
    "why_answer": (
        "The game can also end here, and then it has to give its answer too.",
        "게임은 여기서도 끝날 수 있고, 그때도 답을 내야 합니다.",
    ),
}
