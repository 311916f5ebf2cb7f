MESSAGES = {
    "AC": (
        "Accepted (AC): right on all {cases:# case|# cases}.",
        "맞았습니다 (AC): 케이스 {cases:,}개를 모두 통과했습니다.",
    ),
    "AC_but": (
        "The logic is right (AC) after {cases:# case|# cases}, but a judge would reject the program as it is.",
        "케이스 {cases:,}개로 확인한 풀이는 맞습니다 (AC). 하지만 이대로 제출하면 통과하지 못합니다.",
    ),
    "WA": (
        "Wrong answer (WA), after {cases:# case|# cases}.",
        "틀렸습니다 (WA). 케이스 {cases:,}개를 실행했습니다.",
    ),
    "RE": (
        "Runtime error (RE), after {cases:# case|# cases}.",
        "런타임 에러 (RE). 케이스 {cases:,}개를 실행했습니다.",
    ),
    "TLE": (
        "Time limit exceeded (TLE), after {cases:# case|# cases}.",
        "시간 초과 (TLE). 케이스 {cases:,}개를 실행했습니다.",
    ),
    "MLE": (
        "Memory limit exceeded (MLE), after {cases:# case|# cases}.",
        "메모리 초과 (MLE). 케이스 {cases:,}개를 실행했습니다.",
    ),
    "OLE": (
        "Output limit exceeded (OLE), after {cases:# case|# cases}.",
        "출력 초과 (OLE). 케이스 {cases:,}개를 실행했습니다.",
    ),
    "CE": ("Compile error (CE).", "컴파일 에러 (CE)."),
    "building": ("Preparing the program...", "프로그램을 준비하는 중..."),
    "testing": ("Testing: {cases:# case|# cases}...", "채점 중: 케이스 {cases:,}개..."),
    "shrinking": (
        "{verdict}. Shrinking the counter-example: {input}",
        "{verdict}. 반례를 줄이는 중: {input}",
    ),
    "explaining": ("Looking for the cause...", "원인을 찾는 중..."),
    "printed": (
        "Counter-example: the answer is {expected}, and your program printed {printed}.",
        "반례: 정답은 {expected}인데 내 프로그램은 {printed:을} 출력했습니다.",
    ),
    "printed_nothing": (
        "Counter-example: the answer is {expected}, and your program printed nothing.",
        "반례: 정답은 {expected}인데 내 프로그램은 아무것도 출력하지 않았습니다.",
    ),
    "printed_other": (
        "Counter-example: the answer is {expected}, and your program printed '{output}'.",
        "반례: 정답은 {expected}인데 내 프로그램의 출력은 '{output}'입니다.",
    ),
    "instead_RE": (
        "Counter-example: the answer is {expected}, and your program crashed.",
        "반례: 정답은 {expected}인데 내 프로그램은 에러로 멈췄습니다.",
    ),
    "instead_TLE": (
        "Counter-example: the answer is {expected}, and your program did not end in time.",
        "반례: 정답은 {expected}인데 내 프로그램은 제한 시간 안에 끝나지 않았습니다.",
    ),
    "instead_MLE": (
        "Counter-example: the answer is {expected}, and your program ran out of memory.",
        "반례: 정답은 {expected}인데 내 프로그램은 메모리 한도를 넘었습니다.",
    ),
    "instead_OLE": (
        "Counter-example: the answer is {expected}, and your program kept on printing.",
        "반례: 정답은 {expected}인데 내 프로그램은 출력을 멈추지 않았습니다.",
    ),
    "compile_error": ("The compiler says:", "컴파일러 메시지:"),
    "compile_error_at": (
        "The compiler stops at line {line}:",
        "{line}번째 줄에서 컴파일이 멈춥니다:",
    ),
    "crash": ("The crash:", "에러 내용:"),
    "crash_at": ("It crashes at line {line}:", "{line}번째 줄에서 에러가 납니다:"),
    "undefined_at": (
        "On this input, line {line} does something that the language leaves undefined:",
        "이 입력에서 {line}번째 줄이 정의되지 않은 동작(UB)을 합니다:",
    ),
    "slip": ("Slip: {title} ({name})", "실수: {title} ({name})"),
    "rule": ("The rule: {rule}", "규칙: {rule}"),
    "look": ("In your code: {look}", "확인할 곳: {look}"),
    "alternative": (
        "This prints the same on every case, so it may be the cause instead: {slips}",
        "모든 케이스에서 출력이 같아서, 이쪽이 원인일 수도 있습니다: {slips}",
    ),
    "blocker_at": ("Line {line}: {problem}", "{line}번째 줄: {problem}"),
    "no_slip_fits": (
        "No known slip, and no set of up to three, prints what this program prints.",
        "알려진 실수를 세 개까지 조합해 봐도 이 프로그램과 출력이 같은 것은 없습니다.",
    ),
    "only_when": (
        "A clue: in all {failing:,} cases that fail, {what}. The {passing:,} cases without that all pass.",
        "단서: 틀린 케이스 {failing:,}개에서는 모두 {what}. 그렇지 않은 케이스 {passing:,}개는 모두 맞았습니다.",
    ),
    "when_runs_on": (
        "the game goes on after the last turn",
        "마지막 방향 전환 뒤에도 게임이 이어집니다",
    ),
    "when_turns_left_over": (
        "the game ends with turns still to come",
        "방향 전환이 남은 채로 게임이 끝납니다",
    ),
    "when_eats": ("the snake eats an apple", "뱀이 사과를 먹습니다"),
    "when_bites": ("the snake hits its own body", "뱀이 자기 몸에 부딪힙니다"),
    "when_hits_wall": ("the snake hits a wall", "뱀이 벽에 부딪힙니다"),
    "when_turns_left": ("the snake turns left", "뱀이 왼쪽으로 방향을 바꿉니다"),
    "unnamed_in_time": (
        "Too few cases ran to their end in time to name a slip.",
        "시간 안에 끝까지 실행된 케이스가 적어서 어떤 실수인지는 가리지 못했습니다.",
    ),
    "partly_named": (
        "The program crashes or hangs on some inputs. On all the others it prints the same as: {slips}",
        "일부 입력에서는 에러가 나거나 끝나지 않습니다. 나머지 입력에서는 출력이 모두 다음 실수와 같습니다: {slips}",
    ),
    "same_output": (
        "No known slip fits: the program prints the same number on every input. See whether it reads standard input, and whether its loop gets past the first second.",
        "알려진 실수와는 맞지 않습니다. 어떤 입력에도 같은 수를 출력합니다. 표준 입력을 읽는지, 반복문이 첫 1초를 넘기는지 확인하세요.",
    ),
    "no_output": (
        "No known slip fits: the program prints no answer on any input. See whether the solving function is called, and its answer printed and flushed.",
        "알려진 실수와는 맞지 않습니다. 어떤 입력에도 답을 출력하지 않습니다. 풀이 함수를 호출하는지, 답을 출력하고 flush하는지 확인하세요.",
    ),
    "suits_codetree": (
        "The program passes Codetree's samples. To judge it by those rules, add --dialect codetree.",
        "이 프로그램은 코드트리의 예제를 통과합니다. 그 규칙으로 채점하려면 --dialect codetree 옵션을 붙이세요.",
    ),
    "suits_baekjoon": (
        "The program passes Baekjoon's samples. To judge it by those rules, add --dialect baekjoon.",
        "이 프로그램은 백준의 예제를 통과합니다. 그 규칙으로 채점하려면 --dialect baekjoon 옵션을 붙이세요.",
    ),
    "unused_cases": (
        "Not used, being outside the judge's limits or for the other judge: {count:# case|# cases} of yours.",
        "내 케이스 중 {count:,}개는 문제의 제한을 벗어나거나 다른 채점 사이트의 형식이라 채점에 쓰지 않았습니다.",
    ),
    "skipped": (
        "Skipped, because the debug output is too long: {count:# case|# cases}, games of {least:,} to {most:,} seconds with N of {size} or more. Remove the prints and check again.",
        "디버그 출력이 너무 길어서 케이스 {count:,}개(N이 {size} 이상인 {least:,}~{most:,}초짜리 게임)는 건너뛰었습니다. 출력문을 지우고 다시 채점하세요.",
    ),
    "fewer_cases": (
        "The runs were slow, so fewer cases than usual were tried.",
        "실행이 오래 걸려서 평소보다 적은 케이스로 채점했습니다.",
    ),
    "cut_short": (
        "The check ran out of time. This is what it had found by then.",
        "시간이 다 되어 채점을 멈췄습니다. 그때까지 찾은 결과입니다.",
    ),
    "no_time": (
        "the program ran too slowly to be judged in time, so there is no verdict. `check --budget SECONDS` allows more",
        "프로그램 실행이 너무 느려 시간 안에 채점 결과를 내지 못했습니다. `check --budget SECONDS` 옵션으로 시간을 늘릴 수 있습니다",
    ),
}
