MESSAGES = {
    "not_traced": (
        "A command cannot be followed line by line. Give the source file in its place.",
        "명령은 한 줄씩 따라갈 수 없습니다. 명령 대신 소스 파일을 지정하세요.",
    ),
    "not_instrumented": (
        "{name} cannot be followed line by line: it uses something that the tracer does not handle. `check` still judges it.",
        "{name}에는 추적기가 다루지 못하는 문법이 있어 한 줄씩 따라갈 수 없습니다. `check`의 채점에는 영향이 없습니다.",
    ),
    "not_faithful": (
        "{name} is not followed line by line on this input: its traced copy behaves differently.",
        "추적용 복사본이 원본과 다르게 동작해서, 이 입력에서는 {name} 프로그램을 한 줄씩 따라가지 않습니다.",
    ),
    # What differs
    "head": (
        "Your head goes to {theirs}, but the judge's goes to {ours}.",
        "내 뱀의 머리는 {theirs:으로} 가지만 정답의 머리는 {ours:으로} 갑니다.",
    ),
    "still": (
        "Your snake gains no cell in this second, but the judge's head goes to {cell}.",
        "이번 초에 내 뱀은 새 칸으로 가지 않는데, 정답의 머리는 {cell:으로} 갑니다.",
    ),
    "long": (
        "Your snake covers {theirs:# cell|# cells}, but the judge's only {ours}.",
        "내 뱀은 {theirs}칸을 차지하는데 정답의 뱀은 {ours}칸입니다.",
    ),
    "short": (
        "Your snake covers only {theirs:# cell|# cells}, but the judge's {ours}.",
        "내 뱀은 {theirs}칸만 차지하는데 정답의 뱀은 {ours}칸입니다.",
    ),
    "body": (
        "Your snake covers {theirs}, where the judge's covers {ours}.",
        "내 뱀은 {ours} 대신 {theirs}에 몸이 있습니다.",
    ),
    "missed_wall": (
        "The judge's head hits the wall at {cell}, but your game goes on.",
        "정답의 머리는 {cell}에서 벽에 부딪히는데 내 게임은 계속됩니다.",
    ),
    "missed_body": (
        "The judge's head hits its body at {cell}, but your game goes on.",
        "정답의 머리는 {cell}에서 자기 몸에 부딪히는데 내 게임은 계속됩니다.",
    ),
    "ended": (
        "Your game ends here, but the judge's head moves to {cell} and lives.",
        "내 게임은 여기서 끝나지만 정답의 머리는 {cell:으로} 가서 살아 있습니다.",
    ),
    "missed_end": (
        "The commands have run out, but your snake moves on.",
        "명령이 모두 끝났는데 내 뱀은 계속 움직입니다.",
    ),
    "crash": ("Your program crashes: {error}", "프로그램이 에러로 멈춥니다 ({error})."),
    "endless": (
        "Your program keeps running, but its snake moves no more in the recording.",
        "프로그램은 끝나지 않고 계속 실행되지만, 기록된 범위에서 뱀은 더 이상 움직이지 않습니다.",
    ),
    "answer": (
        "The judge's game ends here, so the answer is {expected}. Your program prints {answer}.",
        "정답의 게임은 여기서 끝나므로 답은 {expected}인데, 내 프로그램은 {answer:을} 출력합니다.",
    ),
    "no_answer": (
        "The judge's game ends here, so the answer is {expected}. Your program prints no clear answer.",
        "정답의 게임은 여기서 끝나므로 답은 {expected}인데, 내 프로그램의 출력에서는 답을 찾을 수 없습니다.",
    ),
    # Facts of the recording
    "true": ("true", "참"),
    "false": ("false", "거짓"),
    "tested": ("{tests} {outcome}", "{tests} {outcome}"),
    "and": ("{first}; {second}", "{first}; {second}"),
    "times": ("{said} ({count} times)", "{said} ({count}번)"),
    "ended_game": (
        "`{test}` is {outcome}, and the game ends",
        "`{test}` 조건이 {outcome}이고, 게임이 끝납니다",
    ),
    "held": ("{name} = {value}", "{name} = {value}"),
    "held_since": (
        "{name} = {value}  (since line {line}, in second {second})",
        "{name} = {value}  ({second}초에 {line}번째 줄에서 바뀐 값)",
    ),
    "held_from_start": (
        "{name} = {value}  (since line {line}, before the game)",
        "{name} = {value}  (게임 시작 전 {line}번째 줄에서 정해진 값)",
    ),
    "changed": ("{values}", "{values}"),
    "turned": ("{values} ({way})", "{values} ({way})"),
    "gains": ("the snake gains {cell}", "뱀에 {cell} 추가"),
    "points_at": ("the row and column become {cell}", "행과 열이 {cell:이} 됨"),
    "loses": ("the snake loses {cell}", "뱀에서 {cell} 제거"),
    "reached_print": ("the output comes from here", "여기서 출력합니다"),
    "reached_exit": ("the game's loop ends here", "여기서 게임의 반복문이 끝납니다"),
    "reached_loop": ("this loop was still going round", "이 반복문이 계속 돌고 있었습니다"),
    "reached_second": (
        "this is the first line to run in that second",
        "그 초에 처음 실행되는 줄입니다",
    ),
    "threw": ("an error is raised here", "여기서 에러가 납니다"),
    "outside": (
        "`{text}` asks for index {index}, and `{container}` has {size:# item|# items}",
        "`{text}`의 인덱스는 {index}인데 `{container}`의 크기는 {size}입니다",
    ),
    "caught": (
        "{said}; the handler on line {line} catches the error, and the game is over",
        "{said}. 이 에러를 {line}번째 줄에서 잡고 게임이 끝납니다",
    ),
    # Comparisons with the mended program
    "other_value": (
        "After second {second}, {name} is {value}. With the edit it is {mended}.",
        "{second}초가 끝났을 때 {name} 값은 {value}이고, 고친 프로그램에서는 {mended}입니다.",
    ),
    "other_start": (
        "As the game begins, {name} is {value}. With the edit it is {mended}.",
        "게임을 시작할 때 {name} 값은 {value}이고, 고친 프로그램에서는 {mended}입니다.",
    ),
    "other_way": (
        "In second {second}, `{test}` is {outcome}. With the edit, that test is {mended}.",
        "{second}초에 `{test}` 조건은 {outcome}이고, 고친 프로그램에서는 {mended}입니다.",
    ),
    # Results of experiments
    "ends_at_wall": (
        "`{test}` is {outcome}; this is the test that ended a trial game at a wall",
        "`{test}` 조건은 {outcome}입니다. 시험한 게임에서 벽에 부딪혔을 때 게임을 끝낸 조건입니다",
    ),
    "ends_at_body": (
        "`{test}` is {outcome}; this is the test that ended a trial game at the body",
        "`{test}` 조건은 {outcome}입니다. 시험한 게임에서 몸에 부딪혔을 때 게임을 끝낸 조건입니다",
    ),
    "too_early": ("too early", "순서가 너무 빠름"),
    "moved_by_edit": ("the edit moves this line", "수정안이 옮기는 줄"),
    # Notes
    "note_syntax": (
        "The program does not compile. Line {line}: {error}",
        "{line}번째 줄의 컴파일 에러로 실행할 수 없습니다 ({error}).",
    ),
    "note_crash": (
        "The program crashes on line {line}: {error}",
        "프로그램이 {line}번째 줄에서 에러로 멈춥니다 ({error}).",
    ),
    "note_timeout": (
        "The program did not finish in time and was stopped.",
        "프로그램이 제한 시간 안에 끝나지 않아 중단했습니다.",
    ),
    "note_memory": (
        "The program used too much memory and was stopped.",
        "프로그램이 메모리를 너무 많이 써서 중단했습니다.",
    ),
    "note_no_snake": (
        "No snake was recognised: no variable could be proven to hold it, so its seconds are not compared.",
        "어느 변수가 뱀인지 확인하지 못해 초 단위로는 비교하지 않았습니다.",
    ),
    "note_no_game": (
        "On this input its snake makes no move, so there is no second to compare.",
        "이 입력에서는 뱀이 한 번도 움직이지 않아서 비교할 시각이 없습니다.",
    ),
    "note_unfair": (
        "This input is outside the judge's limits, so a difference on it does not count as a fault.",
        "문제의 제한을 벗어난 입력이므로 결과가 달라도 틀린 것으로 보지 않습니다.",
    ),
    "note_partial": (
        "The snake could be followed up to second {second}. Later seconds are not compared.",
        "뱀을 {second}초까지만 따라갈 수 있어 그 뒤는 비교하지 않았습니다.",
    ),
    "note_shortcut": (
        "Your snake follows the judge's only up to second {second}, and the answer is still right.",
        "내 뱀은 {second}초까지만 정답의 뱀과 같지만 출력은 정답입니다.",
    ),
    "note_lucky": (
        "The printed answer is right on this input all the same.",
        "그래도 이 입력에서는 출력이 정답과 같습니다.",
    ),
    "note_end_in_doubt": (
        "The test that ends your game may be about the move that it has just made, a second earlier.",
        "게임을 끝낸 조건은 1초 전에 이미 한 이동을 검사한 것일 수도 있습니다.",
    ),
    "note_head_only": (
        "Only the head was recognised, so the body is not compared and may go wrong earlier.",
        "머리만 찾았으므로 몸은 비교하지 않았습니다. 몸은 더 일찍 틀렸을 수도 있습니다.",
    ),
    "crash_unnamed": ("Your program crashes.", "프로그램이 에러로 멈춥니다."),
}
