MESSAGES = {
    "counterexample": ("counter-example", "반례"),
    "plain_AC": (
        "gives the right answer on all {count:# case|# cases} tried.",
        "실행해 본 케이스 {count:,}개 모두 정답입니다.",
    ),
    "plain_CE": (
        "does not compile. Enter shows the error.",
        "컴파일 에러입니다. Enter를 누르면 내용을 보여 줍니다.",
    ),
    "fails_elsewhere": (
        "has a counter-example. Enter shows it.",
        "반례가 있습니다. Enter를 누르면 보여 줍니다.",
    ),
    "WA": (
        "prints {printed}, not {expected}, on",
        "정답은 {expected}인데 {printed:을} 출력합니다.",
    ),
    "silent": (
        "prints no answer, not {expected}, on",
        "정답은 {expected}인데 답을 출력하지 않습니다.",
    ),
    "RE": (
        "crashes before it prints {expected}, on",
        "정답은 {expected}인데 런타임 에러가 납니다.",
    ),
    "TLE": ("runs too long to print {expected}, on", "정답은 {expected}인데 시간 초과입니다."),
    "MLE": (
        "runs out of memory before it prints {expected}, on",
        "정답은 {expected}인데 메모리 초과입니다.",
    ),
    "OLE": (
        "prints without end instead of {expected}, on",
        "정답은 {expected}인데 출력이 끝나지 않습니다.",
    ),
    "this_input": ("this input", "입력은 e 키로 볼 수 있습니다"),
    "slip": ("It prints what this slip prints:", "이 실수와 출력이 같습니다:"),
    "more_blockers": ("(+{count} in the report)", "(결과에 {count}개 더)"),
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
    "fix": ("The edit", "수정 제안"),
    "fix_starting": (
        "Looking for a small edit that passes every case...",
        "모든 케이스를 통과하는 작은 수정을 찾는 중...",
    ),
    "fix_trying": (
        "Tried {count:# edit|# edits} in {seconds} of at most {budget} seconds...",
        "수정 {count:,}개를 시험했습니다 ({seconds}초 / 최대 {budget}초)...",
    ),
    "fix_verifying": (
        "One of {count:# edit|# edits} looks right; running the whole check on it ({seconds} of at most {budget} seconds)...",
        "수정 {count:,}개 중 하나가 유력해 전체 채점 중입니다 ({seconds}초 / 최대 {budget}초)...",
    ),
    "watching": (
        "Save the program in your editor and it is checked again.",
        "편집기에서 프로그램을 저장하면 자동으로 다시 채점합니다.",
    ),
    "recognised": (
        "Recognised: {parts}. The v key corrects this.",
        "알아낸 내용: {parts}. v 키로 고칠 수 있습니다.",
    ),
}
