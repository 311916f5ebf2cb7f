MESSAGES = {
    "counterexample": ("counter-example", "반례"),
    "undefined": ("undefined behaviour", "정의되지 않은 동작"),
    "undefined_here": (
        "passes by luck: undefined behaviour here.",
        "운 좋게 통과. 정의되지 않은 동작이 있습니다.",
    ),
    "undefined_elsewhere": (
        "passes by luck. The m key shows why.",
        "운 좋게 통과. m 키로 문제의 입력을 엽니다.",
    ),
    "demand": (
        "At most {used} here; the judge allows {seconds:g} s and {megabytes} MB.",
        "이 컴퓨터에서 최대 {used} (채점기 제한 {seconds:g}초, {megabytes} MB).",
    ),
    "plain_AC": (
        "gives the right answer on all {count:# case|# cases} tried.",
        "실행해 본 케이스 {count:,}개 모두 정답입니다.",
    ),
    "plain_CE": (
        "does not compile. Enter shows the error.",
        "컴파일 에러입니다. Enter 키를 누르면 내용이 보입니다.",
    ),
    "fails_elsewhere": (
        "has a counter-example. The m key opens it.",
        "반례가 있습니다. m 키로 열 수 있습니다.",
    ),
    "WA": (
        "prints {printed} on this input, but the answer is {expected}.",
        "이 입력의 정답은 {expected}인데 {printed:을} 출력합니다.",
    ),
    "subject": ("{name}", "[{name}]"),
    "unclear": (
        "should print only {expected} on this input, but does not.",
        "이 입력에서는 {expected}만 출력해야 하는데 다른 내용을 출력합니다.",
    ),
    "silent": (
        "prints no answer on this input; it should print {expected}.",
        "이 입력의 정답은 {expected}인데 답을 출력하지 않습니다.",
    ),
    "RE": (
        "crashes on this input; it should print {expected}.",
        "이 입력의 정답은 {expected}인데 런타임 에러가 납니다.",
    ),
    "TLE": (
        "runs too long on this input; it should print {expected}.",
        "이 입력의 정답은 {expected}인데 시간 초과입니다.",
    ),
    "MLE": (
        "runs out of memory on this input; it should print {expected}.",
        "이 입력의 정답은 {expected}인데 메모리 초과입니다.",
    ),
    "OLE": (
        "prints without end on this input; it should print {expected}.",
        "이 입력의 정답은 {expected}인데 출력이 끝나지 않습니다.",
    ),
    "slip": ("Slip:", "실수:"),
    "possible_slips": ("One of these slips:", "다음 실수 중 하나:"),
    "still_looking": ("Looking for the line...", "고칠 줄 찾는 중..."),
    "suspect_missing": (
        "Add a statement by line {line}.",
        "{line}번째 줄 근처에 문장을 추가하세요.",
    ),
    "suspect_proven": ("Edit line {line}.", "{line}번째 줄을 고치세요."),
    "still_checking": ("The program is still being checked.", "아직 채점하는 중입니다."),
    "must_compile": (
        "The program must compile first. Enter shows the error.",
        "먼저 컴파일이 되어야 합니다. Enter 키를 누르면 에러가 보입니다.",
    ),
    "no_counterexample": (
        "No case fails, so there is nothing to fix.",
        "틀리는 케이스가 없어 고칠 것이 없습니다.",
    ),
    "no_run": (
        "The program is not followed on this kind of game.",
        "이런 종류의 게임에서는 프로그램을 따라가지 않습니다.",
    ),
    "right_here": (
        "The program does not go wrong on this input.",
        "이 입력에서는 프로그램이 틀리지 않습니다.",
    ),
    "comparing": (
        "A slip is in view. Escape returns to your program.",
        "실수와 비교하는 중입니다. Esc 키를 누르면 내 프로그램으로 돌아갑니다.",
    ),
    "more_blockers": ("(+{count} in the report)", "외 {count}건"),
    "save": ("Save the counter-example with its answer", "반례를 정답과 함께 저장"),
    "for_oj": (
        "For online-judge-tools, in test/ beside the program",
        "online-judge-tools용: 프로그램 옆 test/ 폴더에",
    ),
    "for_cph": (
        "For cph in VS Code, among the program's tests",
        "VS Code의 cph용: 프로그램의 테스트 목록에",
    ),
    "as_file": ("Only the input, as a file...", "입력만 파일로..."),
    "fix": ("The edit", "수정안"),
    "apply": ("write it into the file", "파일에 적용"),
    "ask_apply": ("Write this edit into {name}?", "이 수정안을 {name}에 적용할까요?"),
    "do_apply": ("Write it. The u key takes it back.", "적용합니다. u 키로 되돌릴 수 있습니다."),
    "applied": (
        "The edit is in {name}. The u key takes it back.",
        "수정안을 {name}에 적용했습니다. u 키로 되돌릴 수 있습니다.",
    ),
    "unapplied": (
        "{name} is as it was before the edit.",
        "{name} 파일을 수정 전으로 되돌렸습니다.",
    ),
    "fix_starting": (
        "Looking for a small edit that passes every case...",
        "모든 케이스를 통과하는 수정안을 찾는 중...",
    ),
    "fix_trying": (
        "Tried {count:# edit|# edits}, {percent}% of the search...",
        "수정안 {count:,}개를 시험했습니다 ({percent}% 진행)...",
    ),
    "fix_verifying": (
        "One of {count:# edit|# edits} looks right; running the whole check on it...",
        "수정안 {count:,}개 중 하나가 유력해 전체 채점 중입니다...",
    ),
    "watching": (
        "Save the program in your editor and it is checked again.",
        "편집기에서 프로그램을 저장하면 자동으로 다시 채점합니다.",
    ),
    "recognised": (
        "If a variable was misread, the v key corrects it.",
        "변수를 잘못 읽었다면 v 키로 바로잡을 수 있습니다.",
    ),
    "input": ("Input: {lines}", "(입력 {lines})"),
    "wrong_here": (
        "goes wrong on this input. The m key opens the smallest that fails.",
        "이 입력에서 틀립니다. 가장 작은 반례는 m 키로 열 수 있습니다.",
    ),
    "edits": ("f shows the {count} edits.", "f 키로 수정안 {count}곳을 봅니다."),
}
