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
        "Line {line} does something that the language leaves undefined:",
        "{line}번째 줄에 정의되지 않은 동작이 있습니다. 언어가 결과를 보장하지 않는 코드입니다:",
    ),
    "slip": ("Slip: {heading}", "실수: {heading}"),
    "still_looking": ("Still looking for the line to edit...", "고칠 줄은 아직 찾는 중입니다..."),
    "no_suspect": (
        "No line to edit is named: a short search found no edit that makes every case pass. --fix, or the f key in the debugger, searches for longer.",
        "짧게 찾아본 범위에는 모든 케이스를 통과하는 수정안이 없어서 고칠 줄을 지목하지 않습니다. --fix 옵션이나 디버거의 f 키로 더 오래 찾을 수 있습니다.",
    ),
    "suspect_missing": (
        "Add the statement that is missing beside line {line}. Then every case passes.",
        "{line}번째 줄 근처에 빠진 문장을 넣으세요. 그러면 모든 케이스를 통과합니다.",
    ),
    "suspect_missing_with_others": (
        "Add the statement that is missing beside line {line}. With small edits at {others:one other line|# other lines} too, every case passes.",
        "{line}번째 줄 근처에 빠진 문장을 넣으세요. 다른 {others}곳도 조금 고치면 모든 케이스를 통과합니다.",
    ),
    "suspect_step": (
        "Look at line {line} first. A small edit there removes the first thing that goes wrong, though the program then still fails.",
        "{line}번째 줄부터 보세요. 이곳을 조금 고치면 처음 틀리는 원인은 없어지지만, 그것만으로 통과하지는 못합니다.",
    ),
    "suspect_step_missing": (
        "Add the statement that is missing beside line {line}. That removes the first thing that goes wrong, though the program then still fails.",
        "{line}번째 줄 근처에 빠진 문장을 넣으세요. 처음 틀리는 원인은 없어지지만, 그것만으로 통과하지는 못합니다.",
    ),
    "suspect_proven": (
        "Look at line {line} first. One small edit there makes every case pass.",
        "{line}번째 줄부터 보세요. 이곳을 조금 고치면 모든 케이스를 통과합니다.",
    ),
    "suspect_with_others": (
        "Look at line {line} first. Small edits there and on {others:one other line|# other lines} make every case pass.",
        "{line}번째 줄부터 보세요. 이곳과 다른 {others}줄을 조금 고치면 모든 케이스를 통과합니다.",
    ),
    "does": (
        "Its answers are those of this slip: {does}",
        "출력이 다음 실수를 한 프로그램과 같습니다. {does}",
    ),
    "rule": ("The rule: {rule}", "규칙: {rule}"),
    "look": ("To check: {look}", "살펴볼 곳: {look}"),
    "possible_slip": ("Possible slip: {heading}", "가능한 실수: {heading}"),
    "undecided": (
        "The output cannot tell these apart, since they print the same on every case: {slips}",
        "다음은 모든 케이스에서 출력이 같아서 출력만으로는 어느 쪽인지 알 수 없습니다: {slips}",
    ),
    "blocker_at": ("Line {line}: {problem}", "{line}번째 줄: {problem}"),
    "only_when": (
        "A clue: in the judge's game of all {failing:,} cases with a wrong answer, {what}. That is so in {alike:,} of the {passing:,} cases that passed.",
        "단서: 답이 틀린 케이스 {failing:,}개의 정답 게임에서는 모두 {what}. 맞힌 케이스 {passing:,}개 중에서는 {alike:,}개가 그렇습니다.",
    ),
    "when_runs_on": (
        "the snake moves on after the last turn",
        "마지막 방향 전환 뒤에도 뱀이 움직입니다",
    ),
    "when_turns_left_over": (
        "the end comes before the last turn is made",
        "마지막 방향 전환을 하기 전에 게임이 끝납니다",
    ),
    "when_eats": ("the snake eats an apple", "뱀이 사과를 먹습니다"),
    "when_bites": ("the snake hits its own body", "뱀이 자기 몸에 부딪힙니다"),
    "when_hits_wall": ("the snake hits a wall", "뱀이 벽에 부딪힙니다"),
    "when_turns_left": ("the snake turns left", "뱀이 왼쪽으로 방향을 바꿉니다"),
    "when_turns_right": ("the snake turns right", "뱀이 오른쪽으로 방향을 바꿉니다"),
    "when_eats_last": (
        "the snake eats an apple after the last turn",
        "뱀이 마지막 방향 전환 뒤에 사과를 먹습니다",
    ),
    "when_hits_near_wall": (
        "the snake hits the north or the west wall",
        "뱀이 위쪽이나 왼쪽 벽에 부딪힙니다",
    ),
    "when_hits_far_wall": (
        "the snake hits the south or the east wall",
        "뱀이 아래쪽이나 오른쪽 벽에 부딪힙니다",
    ),
    "always_high": (
        "A clue: all {failing:,} wrong answers are too high.",
        "단서: 틀린 답 {failing:,}개가 모두 정답보다 큽니다.",
    ),
    "always_low": (
        "A clue: all {failing:,} wrong answers are too low.",
        "단서: 틀린 답 {failing:,}개가 모두 정답보다 작습니다.",
    ),
    "always_high_by": (
        "A clue: all {failing:,} wrong answers are too high by exactly {by}.",
        "단서: 틀린 답 {failing:,}개가 모두 정답보다 정확히 {by}만큼 큽니다.",
    ),
    "always_low_by": (
        "A clue: all {failing:,} wrong answers are too low by exactly {by}.",
        "단서: 틀린 답 {failing:,}개가 모두 정답보다 정확히 {by}만큼 작습니다.",
    ),
    "partly_named": (
        "The program crashes or hangs on some inputs. On all the others it prints what the slips below would.",
        "일부 입력에서는 에러가 나거나 끝나지 않습니다. 나머지 입력에서는 출력이 모두 아래 실수를 한 경우와 같습니다.",
    ),
    "same_output": (
        "The program printed the same number on all {count:,} inputs on which it ended normally. See whether it reads standard input, and whether its loop gets past the first second.",
        "정상 종료한 입력 {count:,}개에서 모두 같은 수를 출력했습니다. 표준 입력을 읽는지, 반복문이 첫 1초를 넘기는지 확인하세요.",
    ),
    "no_output": (
        "The program printed no answer on any of the {count:,} inputs on which it ended normally. See whether the solving function is called, and its answer printed and flushed.",
        "정상 종료한 입력 {count:,}개에서 한 번도 답을 출력하지 않았습니다. 풀이 함수를 호출하는지, 답을 출력하고 flush하는지 확인하세요.",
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
        "The decisive cases all passed, but the time ran out before the rest of the usual ones. --budget SECONDS allows more.",
        "핵심 케이스는 모두 통과했지만, 시간이 모자라 나머지 케이스는 일부만 채점했습니다. --budget 초 옵션으로 시간을 늘릴 수 있습니다.",
    ),
    "cut_short": (
        "The check ran out of time. This is what it had found by then; --budget SECONDS allows more.",
        "채점 시간이 다 되어 그때까지 알아낸 것만 보여 줍니다. --budget 초 옵션으로 시간을 늘릴 수 있습니다.",
    ),
    "no_time": (
        "no case has failed, but the time ran out before the last checks, so there is no verdict. Allow more with --budget SECONDS",
        "틀린 케이스는 없었지만 마지막 점검 전에 시간이 다 되어 판정하지 못했습니다. --budget 초 옵션으로 시간을 늘리세요",
    ),
    "AC_undefined": (
        "Its answers were right here (AC) on {cases:# case|# cases}, but by luck: it does something undefined, and a judge may fail it.",
        "여기서는 케이스 {cases:,}개를 모두 맞혔지만 (AC) 운이 좋았을 뿐입니다. 정의되지 않은 동작이 있어 채점기에서는 틀릴 수 있습니다.",
    ),
    "inspecting": (
        "Right on {cases:# case|# cases}. Running the last checks...",
        "케이스 {cases:,}개 통과. 마지막으로 점검하는 중...",
    ),
    "undefined": (
        "The program does something that the language leaves undefined:",
        "정의되지 않은 동작이 있습니다. 언어가 결과를 보장하지 않는 코드입니다:",
    ),
    "shown_by": ("This legal input shows it:", "문제의 제한에 맞는 다음 입력에서 나타납니다:"),
    "warnings": ("Warning:", "경고:"),
    "sample": ("Sample {number} {verdict}", "예제 {number} {verdict}"),
    "sample_wrong": (
        "Sample {number} {verdict} (printed {printed}, answer {expected})",
        "예제 {number} {verdict} (출력 {printed}, 정답 {expected})",
    ),
    "samples_pass": ("All {count} samples pass.", "예제 {count}개를 모두 통과합니다."),
    "samples_miss": (
        "All {count} samples pass: this bug does not show in them.",
        "예제 {count}개는 모두 통과합니다. 예제로는 드러나지 않는 버그입니다.",
    ),
    "time": ("{seconds:.2f} s", "{seconds:.2f}초"),
    "time_and_memory": ("{seconds:.2f} s and {megabytes} MB", "{seconds:.2f}초, {megabytes} MB"),
    "demand": (
        "The heaviest cases take up to {used} here. The judge allows this language {seconds:g} s and {megabytes} MB.",
        "가장 무거운 케이스에서 최대 {used} (이 컴퓨터 기준). 이 언어의 채점기 제한은 {seconds:g}초, {megabytes} MB입니다.",
    ),
    "near_time_limit": (
        "The heaviest case takes over half of the judge's time limit, so a slower machine may pass it.",
        "가장 무거운 케이스에서 시간 제한의 절반 넘게 걸립니다. 더 느린 채점기에서는 시간 초과가 날 수 있습니다.",
    ),
    "over_time_limit": (
        "The heaviest case takes longer here than the time limit, so it may be TLE at the judge.",
        "가장 무거운 케이스에서 시간 제한보다 오래 걸립니다. 채점기에서 시간 초과가 날 수 있습니다.",
    ),
    "near_memory_limit": (
        "The heaviest case comes close to the judge's memory limit.",
        "가장 무거운 케이스에서 메모리 사용량이 제한에 가깝습니다.",
    ),
    "over_memory_limit": (
        "The heaviest case uses more memory here than the limit, so it may be MLE at the judge.",
        "가장 무거운 케이스에서 메모리 제한보다 많이 씁니다. 채점기에서 메모리 초과가 날 수 있습니다.",
    ),
    "varies": (
        "The answer varies between runs: on this same input the program printed {first}, and then {second}. Look for a random number, the time, or a variable that has no value yet.",
        "실행할 때마다 답이 달라집니다. 같은 입력에서 한 번은 {first:을}, 또 한 번은 {second:을} 출력했습니다. 난수, 현재 시각, 초기화하지 않은 변수를 쓰는지 확인하세요.",
    ),
    "decimal": (
        "The number is right, but it is printed as {printed}, and a judge wants {expected}. Print a whole number.",
        "값은 맞지만 {printed:으로} 출력합니다. 채점기는 {expected:을} 기대하므로 정수로 출력하세요.",
    ),
    "ignores_input": (
        "The program never uses its input: it prints {answer} on every case, and also when it is given none. Read the case from standard input.",
        "입력을 쓰지 않습니다. 어떤 케이스에서든, 입력을 아예 주지 않아도 {answer:을} 출력합니다. 표준 입력에서 케이스를 읽으세요.",
    ),
    "unreadable": (
        "The program cannot read any Snake input: it fails while reading every case that was tried. If it solves another problem, give it that problem's input and add --any.",
        "뱀 문제의 입력을 하나도 읽지 못합니다. 시도한 모든 케이스에서 입력을 읽다가 에러가 납니다. 다른 문제의 풀이라면 그 문제의 입력과 함께 --any를 붙여 실행하세요.",
    ),
    "several_answers": (
        "The answer is printed more than once ({numbers}); see line {line}. The program must stop once it has printed it; a break leaves only the innermost loop.",
        "답을 여러 번 출력합니다 ({numbers}). {line}번째 줄을 확인하세요. 답을 출력한 뒤에는 프로그램이 끝나야 합니다. break는 가장 안쪽 반복문만 빠져나갑니다.",
    ),
    "also_crashes_at": (
        "On another input it also crashes, at line {line}:",
        "다른 입력에서는 {line}번째 줄에서 에러도 납니다:",
    ),
    "also_crashes": ("On another input it also crashes:", "다른 입력에서는 에러도 납니다:"),
    "core_cut_short": (
        "the time ran out after {done} of the {total} decisive cases, so there is no verdict. Allow more with --budget SECONDS",
        "핵심 케이스 {total}개 중 {done}개를 채점했을 때 시간이 다 되어 판정하지 못했습니다. --budget 초 옵션으로 시간을 늘리세요",
    ),
    "explaining_failed": (
        "The verdict stands, but explaining it broke off: {why}",
        "채점 결과는 그대로지만 원인 분석이 중단되었습니다. {why}",
    ),
    "trace_failed": (
        "The verdict stands, but following the program broke off: {why}",
        "채점 결과는 그대로지만 프로그램을 따라가는 일은 중단되었습니다. {why}",
    ),
    "search_failed": (
        "The verdict stands, but the search for an edit broke off: {why}",
        "채점 결과는 그대로지만 수정안 탐색이 중단되었습니다. {why}",
    ),
    "no_checked_build": (
        "Undefined behaviour was not looked for: no build that checks for it works with this compiler.",
        "이 컴파일러로는 검사용 빌드가 되지 않아 정의되지 않은 동작은 검사하지 못했습니다.",
    ),
    "blind_to_garbage": (
        "Undefined behaviour was looked for, but this compiler cannot show the use of an uninitialised variable.",
        "정의되지 않은 동작을 검사했지만, 이 컴파일러로는 초기화하지 않은 변수를 찾을 수 없습니다.",
    ),
    "blind_to_pointers": (
        "Undefined behaviour was looked for only in part: the address sanitizer does not work here, so a stray pointer or an uninitialised variable goes unseen.",
        "정의되지 않은 동작은 일부만 검사했습니다. 이 컴퓨터에서는 AddressSanitizer가 동작하지 않아 잘못된 포인터와 초기화하지 않은 변수는 찾지 못합니다.",
    ),
    "only_bounds": (
        "Undefined behaviour was looked for only in part: with no working sanitizer, only a bad index, an empty container or a missing return is seen.",
        "정의되지 않은 동작은 일부만 검사했습니다. 새니타이저를 쓸 수 없어 범위 밖 인덱스, 빈 컨테이너, 빠진 return만 찾습니다.",
    ),
    "partly_checked": (
        "Undefined behaviour was not looked for on {count} of the {total} cases meant for it, which the build with the checks did not finish.",
        "검사용 빌드가 끝까지 실행되지 않아 {total}개 케이스 중 {count}개에서는 정의되지 않은 동작을 검사하지 못했습니다.",
    ),
    "checking_failed": (
        "The search for undefined behaviour broke off: {why}",
        "정의되지 않은 동작 검사가 중단되었습니다. {why}",
    ),
    "demand_base": (
        "The heaviest cases take up to {used} here. The judge allows {seconds:g} s and {megabytes} MB, and may allow this language more.",
        "가장 무거운 케이스에서 최대 {used} (이 컴퓨터 기준). 채점기의 기본 제한은 {seconds:g}초, {megabytes} MB이고 언어에 따라 더 주기도 합니다.",
    ),
    "never_reads": (
        "The program never reads its input, so it does the same on every case, and its game is not this input's. Read the case from standard input.",
        "입력을 전혀 읽지 않아서 어떤 케이스에서든 똑같이 동작합니다. 이 입력으로 진행한 게임이 아닙니다. 표준 입력에서 케이스를 읽으세요.",
    ),
    "seems_function": (
        "The program does not read a case from standard input, and seems to expect a call of {function}. None of the usual ways to call it gave the samples' answers, so its logic was not judged. Read the case, call the function and print its result.",
        "표준 입력에서 케이스를 읽지 않고, {function} 함수가 호출되기를 기대하는 것 같습니다. 흔한 호출 방식으로는 예제의 답이 나오지 않아 풀이는 채점하지 못했습니다. 케이스를 읽어 함수를 호출하고 결과를 출력하세요.",
    ),
    "seems_without_main": (
        "The program has no main, and seems to expect a call of {function}. Calling it did not give the samples' answers, so its logic was not judged. Add a main that calls it.",
        "main이 없고, {function} 함수가 호출되기를 기대하는 것 같습니다. 호출해 보았지만 예제의 답이 나오지 않아 풀이는 채점하지 못했습니다. 이 함수를 호출하는 main을 추가하세요.",
    ),
    "seems_counted": (
        "The program seems to expect a count of tests before the case: it crashes on the samples, but answers one case after a 1, and two after a 2. Those answers are far from the samples', so its logic was not judged. This problem's input starts with N.",
        "케이스 앞에 테스트 개수가 오기를 기대하는 것 같습니다. 예제에서는 에러가 나고, 맨 앞에 개수를 붙이면 그만큼 답을 출력합니다. 그래도 답이 예제와 크게 달라 풀이는 채점하지 못했습니다. 이 문제의 입력은 N으로 시작합니다.",
    ),
    "as_call": (
        "That input was given as the call {call}",
        "위 입력은 다음 호출로 전달했습니다: {call}",
    ),
}
