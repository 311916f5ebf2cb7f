"""What one programming language adds to a slip's advice, as `<language>_<slip>`."""

_LETTER_READ = (
    "With `scanf`, `%c` reads a space unless the format has one before it.",
    "`scanf`의 `%c`는 앞에 공백을 적지 않으면 공백도 글자로 읽습니다.",
)
_LETTER_TEST = (
    "With `scanf`, `%c` reads a space unless the format has one before it. Check too for `=` in place of `==`.",
    "`scanf`의 `%c`는 앞에 공백을 적지 않으면 공백도 글자로 읽습니다. `==` 대신 `=`를 쓰지 않았는지도 확인하세요.",
)
_CHAINED = (
    "`0 <= r < n` tests no range: it compares the truth of `0 <= r` with `n`.",
    "`0 <= r < n`은 범위 검사가 아니라 `0 <= r`의 참, 거짓을 `n`과 비교합니다.",
)

MESSAGES = {
    "python_time_capped": (
        "`for t in range(100)` is such a bound.",
        "`for t in range(100)`도 그런 상한입니다.",
    ),
    "python_tail_first": (
        "Look at where `popleft()` or `pop()` stands, and for a slice such as `body[1:]`.",
        "`popleft()`나 `pop()`의 위치와 `body[1:]` 같은 슬라이스를 확인하세요.",
    ),
    "python_neck_cleared": (
        "`append()` goes with `popleft()`, and `appendleft()` with `pop()`.",
        "`append()`는 `popleft()`와, `appendleft()`는 `pop()`과 짝입니다.",
    ),
    "python_times_as_durations": (
        "`for _ in range(x)` is such a loop.",
        "`for _ in range(x)`가 그런 반복문입니다.",
    ),
    "python_stops_after_last_turn": (
        "`for x, c in turns` and `while turns` are such loops.",
        "`for x, c in turns`나 `while turns`가 그런 반복문입니다.",
    ),
    "python_turns_ignored": (
        'Check that X goes through `int()`: `"3" == 3` is false.',
        'X를 `int()`로 바꾸는지 확인하세요. `"3" == 3`은 거짓입니다.',
    ),
    "python_no_body_check": (
        "With `in`, check that both sides are of one type: `(1, 2) in [[1, 2]]` is false.",
        "`in`을 쓴다면 양쪽의 자료형이 같은지 확인하세요. `(1, 2) in [[1, 2]]`는 거짓입니다.",
    ),
    "python_never_grows": (
        "If apples are looked up with `in`, check their type: `(1, 2) in [[1, 2]]` is false.",
        "사과를 `in`으로 찾는다면 자료형을 확인하세요. `(1, 2) in [[1, 2]]`는 거짓입니다.",
    ),
    "python_turns_one_way": (
        "`readline()` keeps the line break, and `is` compares strings by identity.",
        "`readline()`은 줄바꿈을 남기고, `is`는 문자열의 내용이 아니라 같은 객체인지를 비교합니다.",
    ),
    "python_no_north_west_wall": (
        "Index -1 is a list's last item, so catching `IndexError` finds only the south and east walls.",
        "인덱스 -1은 리스트의 마지막 원소라서, `IndexError`를 잡는 것으로는 아래쪽과 오른쪽 벽만 알 수 있습니다.",
    ),
    "java_apple_kept": (
        "`remove` compares arrays by identity, and objects too unless their class has `equals`.",
        "`remove`는 배열이나 `equals`가 없는 객체를 내용이 아니라 같은 객체인지로 비교합니다.",
    ),
    "java_tail_first": (
        "Look at where `poll()`, `pollFirst()` or `pollLast()` stands.",
        "`poll()`, `pollFirst()`, `pollLast()`의 위치를 확인하세요.",
    ),
    "java_neck_cleared": (
        "`addLast()` goes with `pollFirst()`, and `addFirst()` with `pollLast()`.",
        "`addLast()`는 `pollFirst()`와, `addFirst()`는 `pollLast()`와 짝입니다.",
    ),
    "java_stops_after_last_turn": (
        "`while (!turns.isEmpty())` is such a loop.",
        "`while (!turns.isEmpty())`가 그런 반복문입니다.",
    ),
    "java_turns_ignored": (
        "Check for `==` on a `String` or on two `Integer`s: it compares identity, and `equals` the contents.",
        "`String`이나 `Integer`끼리 `==`로 비교하는지 확인하세요. `==`는 같은 객체인지를, `equals`는 내용을 비교합니다.",
    ),
    "java_no_body_check": (
        "`contains` compares arrays such as `int[]` by identity, and objects too unless their class has `equals`.",
        "`contains`는 `int[]` 같은 배열이나 `equals`가 없는 객체를 내용이 아니라 같은 객체인지로 비교합니다.",
    ),
    "java_never_grows": (
        "If apples are looked up with `contains`, it compares arrays by identity, and objects too unless their class has `equals`.",
        "사과를 `contains`로 찾는다면, 배열이나 `equals`가 없는 객체는 내용이 아니라 같은 객체인지로 비교된다는 점을 확인하세요.",
    ),
    "java_turns_one_way": (
        '`==` compares a `String` by identity, and `equals("D")` by its contents.',
        '`String`에서 `==`는 같은 객체인지를, `equals("D")`는 내용을 비교합니다.',
    ),
    "cpp_tail_first": (
        "Look at where `pop_front()`, `pop_back()` or `pop()` stands.",
        "`pop_front()`, `pop_back()`, `pop()`의 위치를 확인하세요.",
    ),
    "cpp_neck_cleared": (
        "`push_back()` goes with `pop_front()`, and `push_front()` with `pop_back()`.",
        "`push_back()`은 `pop_front()`와, `push_front()`는 `pop_back()`과 짝입니다.",
    ),
    "cpp_stops_after_last_turn": (
        "`while (!turns.empty())` is such a loop.",
        "`while (!turns.empty())`가 그런 반복문입니다.",
    ),
    "cpp_turns_ignored": _LETTER_READ,
    "cpp_turns_one_way": _LETTER_TEST,
    "cpp_no_north_west_wall": _CHAINED,
    "c_tail_first": (
        "If the queue is an array, look at where the tail's index advances.",
        "큐를 배열로 만들었다면 꼬리 인덱스를 늘리는 위치를 확인하세요.",
    ),
    "c_neck_cleared": (
        "If the queue is an array, the head and the tail each need an index that only advances.",
        "큐를 배열로 만들었다면 머리와 꼬리에 각각 앞으로만 가는 인덱스가 있어야 합니다.",
    ),
    "c_turns_ignored": _LETTER_READ,
    "c_turns_one_way": _LETTER_TEST,
    "c_no_north_west_wall": _CHAINED,
    "javascript_apple_kept": (
        "`indexOf` and a `Set`'s `delete` compare arrays by identity.",
        "`indexOf`와 `Set`의 `delete`는 배열을 내용이 아니라 같은 객체인지로 비교합니다.",
    ),
    "javascript_tail_first": (
        "Look at where `shift()` or `pop()` stands, and for a `slice(1)`.",
        "`shift()`나 `pop()`의 위치와 `slice(1)` 같은 호출을 확인하세요.",
    ),
    "javascript_neck_cleared": (
        "`push()` goes with `shift()`, and `unshift()` with `pop()`.",
        "`push()`는 `shift()`와, `unshift()`는 `pop()`과 짝입니다.",
    ),
    "javascript_stops_after_last_turn": (
        "`for (const turn of turns)` and `while (turns.length)` are such loops.",
        "`for (const turn of turns)`나 `while (turns.length)`가 그런 반복문입니다.",
    ),
    "javascript_turns_ignored": (
        'Check that X goes through `Number()`: `"3" === 3` is false.',
        'X를 `Number()`로 바꾸는지 확인하세요. `"3" === 3`은 거짓입니다.',
    ),
    "javascript_no_body_check": (
        "`includes`, `indexOf` and a `Set` compare arrays by identity: `[[1, 2]].includes([1, 2])` is false.",
        "`includes`, `indexOf`, `Set`은 배열을 같은 객체인지로 비교합니다. `[[1, 2]].includes([1, 2])`는 거짓입니다.",
    ),
    "javascript_never_grows": (
        "If apples are looked up with `includes` or in a `Set`, those compare arrays by identity.",
        "사과를 `includes`나 `Set`으로 찾는다면, 배열은 내용이 아니라 같은 객체인지로 비교된다는 점을 확인하세요.",
    ),
    "javascript_turns_one_way": (
        "Splitting at `\\n` can leave `\\r` on the letter, which `trim()` removes.",
        "`\\n`으로 나누면 문자 뒤에 `\\r`이 남을 수 있습니다. `trim()`으로 지우세요.",
    ),
    "javascript_times_sorted_as_text": (
        "`sort()` with no comparer orders even numbers as text.",
        "비교 함수 없는 `sort()`는 숫자도 문자열처럼 정렬합니다.",
    ),
    "javascript_no_north_west_wall": _CHAINED,
}
