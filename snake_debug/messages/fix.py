"""Verified edits: what to type, the language's rule behind it, and what the search found."""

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
        "With {edits:that edit|these # edits}, all {cases:,} cases that fitted in the time pass, {fresh:,} of them new to the search. The whole check did not fit in the time.",
        "이렇게 {edits}곳을 고치면 시간 안에 돌려 본 케이스 {cases:,}개를 모두 통과합니다. 그중 {fresh:,}개는 수정안을 찾을 때 쓰지 않은 새 케이스입니다. 시간이 모자라 전체 채점은 끝내지 못했습니다.",
    ),
    "step": (
        "This is one step, not a whole fix. With it {gain}, and none of {games} games that were followed with and without it goes wrong earlier. The program then still fails on `{input}`. Make the edit, and check again.",
        "전체 수정안이 아니라 첫 단계입니다. 이렇게 고치면 {gain}, 고치기 전후를 비교한 게임 {games}개에서 더 일찍 틀리는 경우도 없었습니다. 다만 입력 `{input}`에서는 여전히 틀립니다. 고친 뒤 다시 채점하세요.",
    ),
    "step_right": ("the counter-example passes", "위의 반례를 통과하고"),
    "step_but_answer": (
        "the counter-example's snake is right in every second, though not yet its answer",
        "위의 반례에서 답은 아직 틀려도 뱀은 끝까지 맞게 움직이고",
    ),
    "step_later": (
        "the counter-example is right until second {second} begins",
        "위의 반례가 {second}초 직전까지 맞게 진행되고",
    ),
    "undefined_left": (
        "With that, all the answers are right, but the program still does something undefined, and no edit was found for that. Make the edit, and check again.",
        "이렇게 고치면 답은 모두 맞지만 정의되지 않은 동작이 남아 있고, 그 수정안은 찾지 못했습니다. 고친 뒤 다시 채점하세요.",
    ),
    "undefined_left_at": (
        "With that, all the answers are right, but line {line} still does something undefined, and no edit was found for that. Make the edit, and check again.",
        "이렇게 고치면 답은 모두 맞지만 {line}번째 줄에 정의되지 않은 동작이 남아 있고, 그 수정안은 찾지 못했습니다. 고친 뒤 다시 채점하세요.",
    ),
    "blocked": (
        'That mends the game. Before you submit, also see to what the report lists under "A judge would also reject this".',
        '게임 풀이는 이것으로 맞습니다. 보고서의 "제출하기 전에 다음도 고쳐야 합니다" 아래의 항목도 고치세요.',
    ),
    "needs_queue": (
        "The game's loop adds to no list or queue, and puts only fixed marks on a grid, so nothing in it keeps the order of the snake's cells. That takes more than a small edit. The usual way is a queue: add each new head, and take the oldest cell out as the tail.",
        "게임 반복문에서 리스트나 큐에 넣는 것이 없고 격자에는 정해진 표시만 적고 있어서, 뱀의 몸이 어떤 순서로 이어지는지 기억하는 곳이 없습니다. 조금 고쳐서는 해결되지 않습니다. 보통은 큐를 써서, 새 머리를 넣고 가장 오래된 칸을 꼬리로 꺼냅니다.",
    ),
    "unverified": (
        "No fix to offer: an edit passed the quick tests, but the time ran out before it had been checked in full.",
        "제안할 수정안이 없습니다. 간단한 케이스를 통과한 수정안이 있었지만, 끝까지 채점하기 전에 시간이 다 되었습니다.",
    ),
    "unrepeatable": (
        "No fix was searched for: the program now passes the failing input, so no edit could be proved.",
        "반례를 다시 돌렸더니 통과해서 수정안을 찾지 않았습니다.",
    ),
    "unreadable": (
        "No fix was searched for: snake-debug cannot read some of this program's syntax, such as a macro.",
        "매크로처럼 snake-debug가 읽지 못하는 문법이 있어서 수정안을 찾지 않았습니다.",
    ),
    "unchanged": ("Your file has not been changed.", "파일은 바꾸지 않았습니다."),
    "file_changed": (
        "{name} has changed since, so nothing was written.",
        "그사이 {name} 파일이 바뀌어서 아무것도 쓰지 않았습니다.",
    ),
    "cannot_encode": (
        "{name} cannot be written back in its own encoding, so nothing was written.",
        "{name} 파일을 원래 인코딩 그대로 저장할 수 없어서 아무것도 쓰지 않았습니다.",
    ),
    "exhausted": (
        "No fix found: none of {tried:# small edit|# small edits} makes the program pass, and no other is worth trying.",
        "수정안을 찾지 못했습니다. 해 볼 만한 수정안 {tried:,}가지를 모두 시도했지만 통과하는 것이 없었습니다.",
    ),
    "gave_up": (
        "No fix found: none of the {tried:,} likeliest small edits, and combinations of them, makes the program pass.",
        "수정안을 찾지 못했습니다. 가능성이 높은 수정안과 그 조합 {tried:,}가지를 시도했지만 통과하는 것이 없었습니다.",
    ),
    "out_of_time": (
        "No fix found: the time ran out after {tried:# small edit|# small edits}. --budget SECONDS allows more.",
        "수정안을 찾지 못했습니다. 수정안 {tried:,}가지를 시도하고 시간이 다 되었습니다. --budget 초 옵션으로 시간을 늘릴 수 있습니다.",
    ),
    "no_time": (
        "No fix was searched for: the check used up the time. --budget SECONDS allows more.",
        "채점에 시간을 다 써서 수정안을 찾지 않았습니다. --budget 초 옵션으로 시간을 늘릴 수 있습니다.",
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
        "No fix was searched for: the program has no `for` or `while` statement.",
        "프로그램에 `for` 문이나 `while` 문이 없어서 수정안을 찾지 않았습니다.",
    ),
    "other_input": (
        "No fix was searched for: the program does not read this problem's input.",
        "프로그램이 이 문제의 입력을 읽지 않아서 수정안을 찾지 않았습니다.",
    ),
    "never_called": (
        "No fix was searched for: nothing in the program calls `{name}`.",
        "`{name}` 함수를 아무 데서도 호출하지 않아서 수정안을 찾지 않았습니다.",
    ),
    "only_slow": (
        "No fix was searched for: the game was still right when its time ran out, and the search does not look for a faster program.",
        "제한 시간이 될 때까지 게임은 맞게 진행되고 있어서 수정안을 찾지 않았습니다. 속도를 높이는 수정안은 다루지 않습니다.",
    ),
    # Facts of the language. Each holds for every edit of its kind, and says nothing of the game.
    "why_boundary": (
        "The two tests differ only when both sides are equal.",
        "두 조건은 양쪽 값이 같을 때만 결과가 다릅니다.",
    ),
    "why_identity": (
        "`is` asks whether two values are the same object. Equal numbers, strings and lists often are not.",
        "`is`는 같은 객체인지를 묻습니다. 수, 문자열, 리스트는 값이 같아도 다른 객체일 수 있습니다.",
    ),
    "why_line_end": (
        "`split()` with no argument splits at any white space, and drops the line end.",
        "인자 없는 `split()`은 모든 공백에서 나누고 줄바꿈 문자도 떼어 냅니다.",
    ),
    "why_assign": (
        "`==` compares and throws the result away. Only `=` stores a value.",
        "`==`는 비교만 하고 결과를 버립니다. 값을 저장하는 것은 `=`입니다.",
    ),
    "why_unused": (
        "A value that is neither stored nor printed is thrown away.",
        "저장하지도 출력하지도 않은 값은 버려집니다.",
    ),
    "why_uncalled": (
        "Without the brackets a function is only named, never called.",
        "괄호가 없으면 함수는 호출되지 않습니다.",
    ),
    "why_tuple": (
        "A list, a tuple and a `map` differ even with the same items: `(1, 2) == [1, 2]` is false, and only a list's items can be changed.",
        "리스트, 튜플, `map`은 원소가 같아도 서로 다릅니다. `(1, 2) == [1, 2]`는 거짓이고, 원소를 바꿀 수 있는 것은 리스트뿐입니다.",
    ),
    "why_nesting": (
        "`deque((0, 0))` holds two numbers, and `deque([(0, 0)])` one pair.",
        "`deque((0, 0))`에는 수 두 개가, `deque([(0, 0)])`에는 쌍 하나가 들어갑니다.",
    ),
    "why_shared": (
        "Storing or repeating a list, an array or an object does not copy it, so a change shows everywhere that it is held.",
        "리스트, 배열, 객체는 저장하거나 반복해 넣어도 복사되지 않습니다. 그래서 한 곳에서 바꾸면 그것을 담은 모든 곳에서 바뀝니다.",
    ),
    "why_global": (
        "A function that assigns to a name gets a variable of its own unless it says `global`.",
        "함수 안에서 대입한 이름은 `global`로 선언하지 않으면 그 함수만의 변수가 됩니다.",
    ),
    "why_test_order": (
        "A condition is evaluated from the left, and only until its outcome is known.",
        "조건은 왼쪽부터 계산되고, 결과가 정해지면 나머지는 계산되지 않습니다.",
    ),
    "why_branch": (
        "An else-if is skipped once an earlier branch has run. A separate `if` is always tested, and sees what the first one changed.",
        "else if는 앞의 분기가 실행되면 건너뜁니다. 따로 쓴 `if`는 항상 검사하고, 앞에서 바꾼 값을 봅니다.",
    ),
    "why_equals": (
        "On strings and other objects, `==` asks whether they are the same object. `equals` compares what they hold.",
        "문자열 같은 객체에서 `==`는 같은 객체인지를 묻습니다. 내용을 비교하는 것은 `equals`입니다.",
    ),
    "why_no_equals": (
        "By default a search compares arrays and objects by identity, so two with the same numbers do not match.",
        "배열이나 객체를 찾을 때는 기본적으로 같은 객체인지를 비교하므로, 담긴 수가 같아도 찾지 못합니다.",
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
        "Without `return`, the call's result is thrown away and the function goes on.",
        "`return`이 없으면 호출한 결과는 버려지고 함수는 계속 실행됩니다.",
    ),
    "why_uninitialised": (
        "A local variable starts with whatever was in memory, not with 0.",
        "지역 변수는 0이 아니라 메모리에 남아 있던 값으로 시작합니다.",
    ),
    "why_narrow": (
        "`byte`, `short` and `char` hold a smaller range of numbers than `int`.",
        "`byte`, `short`, `char`는 `int`보다 담을 수 있는 수의 범위가 좁습니다.",
    ),
    "why_empty_body": (
        "That `;` is the whole body, so the test does not govern what follows it.",
        "이 `;`가 본문 전체여서, 뒤의 코드는 이 조건의 적용을 받지 않습니다.",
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
    "why_digits": (
        "A line is a string of single characters until `split()` makes words of it.",
        "읽은 줄은 글자의 나열이고, `split()`으로 나눠야 단어 단위가 됩니다.",
    ),
    "why_bitwise": (
        "`&` and `|` work on bits, and evaluate both sides. They are not the operators that join conditions.",
        "`&`와 `|`는 비트 연산이고 양쪽을 모두 계산합니다. 조건을 잇는 연산자가 아닙니다.",
    ),
}
