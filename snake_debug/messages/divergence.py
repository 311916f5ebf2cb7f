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
        "{name} is not followed line by line on this input: its traced copy behaves differently. That usually means undefined behaviour, or a result that depends on chance.",
        "이 입력에서는 {name:을} 한 줄씩 따라가지 않습니다. 추적용 복사본의 동작이 원본과 다르기 때문입니다. 보통 정의되지 않은 동작이 있거나 결과가 실행할 때마다 달라지는 경우입니다.",
    ),
    # What differs
    "head": (
        "Your head goes to {theirs}, but the judge's goes to {ours}.",
        "내 뱀의 머리는 {theirs:으로} 가지만 정답의 머리는 {ours:으로} 갑니다.",
    ),
    "still": (
        "This second passes without a move, but the judge's head goes to {cell}.",
        "시간은 흘렀는데 내 뱀이 움직이지 않습니다. 정답의 머리는 {cell:으로} 갑니다.",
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
    "ends_early": (
        "Your game ends here, but the judge's head moves to {cell} and lives.",
        "내 게임은 여기서 끝나지만 정답의 머리는 {cell:으로} 가서 살아 있습니다.",
    ),
    "ends_elsewhere": (
        "Your game ends at a test of {theirs}, but the judge's head goes to {ours}.",
        "내 게임은 {theirs:을} 검사하다 끝나지만 정답의 머리는 {ours:으로} 갑니다.",
    ),
    "missed_end": (
        "The commands have run out, but your snake moves on.",
        "명령이 모두 끝났는데 내 뱀은 계속 움직입니다.",
    ),
    "stopped": (
        "Your snake moves no more after second {second}, but the judge's game lasts until second {expected}.",
        "내 뱀은 {second}초 뒤로 더 움직이지 않지만 정답의 게임은 {expected}초까지 이어집니다.",
    ),
    "crash": ("Your program crashes: {error}", "프로그램이 에러로 멈춥니다 ({error})."),
    "endless": (
        "Your program keeps running, but its snake moves no more in the recording.",
        "프로그램은 끝나지 않고 도는데, 기록한 동안 뱀은 더 움직이지 않습니다.",
    ),
    "answer": (
        "Both games end here, but your program prints {answer} where the answer is {expected}.",
        "두 게임 모두 여기서 끝나지만 내 출력은 {answer}, 정답은 {expected}입니다.",
    ),
    "answer_short": (
        "Both games end here, but your program prints {answer}. The fatal move counts as a second, so the answer is {expected}.",
        "두 게임 모두 여기서 끝나지만 내 출력은 {answer}입니다. 부딪힌 이동도 1초로 세므로 정답은 {expected}입니다.",
    ),
    "no_answer": (
        "Both games end here, but your program prints no clear answer. It is {expected}.",
        "두 게임 모두 여기서 끝나지만 내 프로그램의 출력에서 답을 찾을 수 없습니다. 정답은 {expected}입니다.",
    ),
    # Why a line is shown
    "why_answer": ("the output comes from here", "여기서 출력합니다"),
    "why_last": ("the run ends here", "여기서 실행이 끝납니다"),
    "why_crash": ("the error is raised here", "여기서 에러가 납니다"),
    "true": ("true", "참"),
    "false": ("false", "거짓"),
    "why_ends": (
        "`{test}` is {outcome}, and the game ends",
        "`{test}` 조건이 {outcome}이어서 게임이 끝납니다",
    ),
    "why_stopped": ("the game's loop ends here", "여기서 게임의 반복문이 끝납니다"),
    "why_endless": ("this loop was still going round", "이 반복문이 계속 돌고 있었습니다"),
    "why_goes_on": ("another second begins here", "여기서 다음 초가 또 시작됩니다"),
    "why_begins": ("the second begins here", "여기서 이번 초가 시작됩니다"),
    "why_moved": ("the snake changes here", "여기서 뱀이 바뀝니다"),
    "why_untested": (
        "the snake moves here; no test of that cell was found",
        "그 칸을 확인하는 검사는 찾지 못했고, 뱀은 여기서 움직입니다",
    ),
    "why_head": (
        "the wrong cell seems to come from here",
        "잘못된 칸은 여기서 나온 것으로 보입니다",
    ),
    "why_kept": (
        "`{test}` is {outcome}, and the tail stays",
        "`{test}` 조건은 {outcome}이고, 꼬리는 그대로 남습니다",
    ),
    "why_lost": ("this takes {cell} from the snake", "여기서 {cell:을} 뱀에서 뺍니다"),
    "why_skipped": (
        "`{test}` is {outcome}, and the head stays",
        "`{test}` 조건은 {outcome}이고, 머리는 움직이지 않습니다",
    ),
    "why_broke": (
        "`{test}` on line {line} is {outcome}, and this leaves a loop, but not the game",
        "{line}번째 줄의 `{test}` 조건이 {outcome}이어서 반복문을 빠져나오지만 게임은 끝나지 않습니다",
    ),
    "why_goes_past": (
        "`{test}` is {outcome}, and the game goes on",
        "`{test}` 조건은 {outcome}이고, 게임은 계속됩니다",
    ),
    # An earlier cause
    "cause_no_turn": (
        "The turn '{turn}' is not made: `{test}` is {outcome}, and the snake keeps going {theirs} instead of {ours}.",
        "방향 전환 '{turn}'의 차례인데 `{test}` 조건이 {outcome}이고, 뱀은 {ours} 대신 계속 {theirs:으로} 갑니다.",
    ),
    "cause_idle_turn": (
        "This line runs at the turn '{turn}', but the snake keeps going {theirs} instead of {ours}.",
        "방향 전환 '{turn}'의 차례에 이 줄이 실행되지만, 뱀은 {ours} 대신 계속 {theirs:으로} 갑니다.",
    ),
    "cause_late_turn": (
        "This loop goes round again at the turn '{turn}', and the snake keeps going {theirs} instead of {ours}.",
        "방향 전환 '{turn}'의 차례에도 이 반복문이 한 번 더 돌아서, 뱀은 {ours} 대신 계속 {theirs:으로} 갑니다.",
    ),
    "cause_other_side": (
        "At the turn '{turn}', `{test}` is {outcome}, and the snake then goes {theirs} instead of {ours}.",
        "방향 전환 '{turn}'에서 `{test}` 조건이 {outcome}이고, 뱀은 {ours} 대신 {theirs:으로} 갑니다.",
    ),
    "cause_direction": (
        "{name} becomes {value}, and the snake then goes {theirs} instead of {ours}.",
        "{name} 값이 {value:이} 되고, 뱀은 {ours} 대신 {theirs:으로} 갑니다.",
    ),
    "cause_early_turn": (
        "{name} becomes {value} too early: the turn '{turn}' belongs after the move of second {second}.",
        "{name} 값이 너무 일찍 {value:이} 됩니다. 방향 전환 '{turn}'의 차례는 {second}초의 이동이 끝난 뒤입니다.",
    ),
    "cause_unwrapped": (
        "The direction {name} becomes {value}, which is outside a table of four.",
        "방향 {name} 값이 {value:이} 되어 네 칸짜리 방향 배열을 벗어납니다.",
    ),
    "cause_aim": (
        "The next cell seems to be worked out here, and it is not {cell}.",
        "다음 칸을 여기서 계산하는 것으로 보이는데, 그 칸이 {cell:이} 아닙니다.",
    ),
    "cause_apple_misplaced": (
        "{entry} becomes {value}, an apple, but the head on {cell} looks in {read}.",
        "사과는 {entry}에 {value:으로} 저장했는데, {cell}에 온 머리는 {read:을} 봅니다.",
    ),
    "cause_apple_kept": (
        "The apple on {cell} is eaten, but stays in {name}.",
        "{cell}의 사과를 먹었는데 {name}에서 지우지 않았습니다.",
    ),
    "cause_apple_lost": (
        "{entry} becomes {value}, though the apple on {cell} is not eaten yet.",
        "{cell}의 사과를 아직 먹지 않았는데 {entry} 값이 {value:이} 됩니다.",
    ),
    "cause_unmarked": (
        "The snake is on {cell}, but {entry} stays {value}, so that cell is not marked as body.",
        "뱀이 {cell}에 있는데 {entry} 값이 {value} 그대로여서 몸으로 표시되지 않습니다.",
    ),
    "cause_mark_erased": (
        "{entry} becomes {value} while the snake still covers {cell}.",
        "뱀이 아직 {cell}에 있는데 {entry} 값이 {value:이} 됩니다.",
    ),
    "cause_marked": (
        "{entry} becomes {value} while the snake is not on {cell}.",
        "뱀이 {cell}에 없는데 {entry} 값이 {value:이} 됩니다.",
    ),
    "cause_stale": (
        "The tail leaves {cell}, but {entry} stays {value}.",
        "꼬리가 {cell}에서 빠졌는데 {entry} 값이 {value} 그대로입니다.",
    ),
    "cause_start": (
        "{name} starts as {value}, but the snake must start on {cell} alone.",
        "{name}의 처음 값이 {value}인데, 뱀은 {cell} 한 칸에서 시작해야 합니다.",
    ),
    "cause_alias": (
        "This line seems to put {name} itself into {snake}, not a copy: line {line} changes {snake} without naming it.",
        "이 줄은 {snake}에 복사본이 아닌 {name} 자체를 넣는 것으로 보입니다. {line}번째 줄은 {snake:을} 쓰지 않는데도 그 값을 바꿉니다.",
    ),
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
        "No snake was recognised among the program's variables, so its seconds are not compared.",
        "프로그램의 변수에서 뱀을 찾지 못해 초 단위로는 비교하지 않았습니다.",
    ),
    "note_unfair": (
        "This input is outside the judge's limits, so a difference on it does not count as a fault.",
        "문제의 제한을 벗어난 입력이므로 결과가 달라도 틀린 것으로 보지 않습니다.",
    ),
    "note_partial": (
        "The recording is full after second {second}. Later seconds are not compared.",
        "{second}초까지만 기록할 수 있어 그 뒤는 비교하지 않았습니다.",
    ),
    "note_shortcut": (
        "The program moves its snake only up to second {second}, and still prints the right answer.",
        "프로그램이 뱀을 {second}초까지만 움직이고도 정답을 출력합니다.",
    ),
    "note_lucky": (
        "The printed answer is right on this input all the same.",
        "그래도 이 입력에서는 출력이 정답과 같습니다.",
    ),
    "note_head_only": (
        "Only the head was recognised, so the body is not compared and may go wrong earlier.",
        "머리만 찾았으므로 몸은 비교하지 않았습니다. 몸은 더 일찍 틀렸을 수도 있습니다.",
    ),
}
