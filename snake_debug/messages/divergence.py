MESSAGES = {
    "not_traced": (
        "{name} cannot be traced: only Python programs can be followed line by line. `check` judges any language.",
        "{name}: 한 줄씩 따라갈 수 있는 것은 파이썬 프로그램뿐입니다. 다른 언어는 `check` 명령으로 채점할 수 있습니다.",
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
        "Your snake is {theirs} long, but the judge's is only {ours}.",
        "내 뱀은 길이가 {theirs}인데 정답의 뱀은 {ours}입니다.",
    ),
    "short": (
        "Your snake is only {theirs} long, but the judge's is {ours}.",
        "내 뱀은 길이가 {theirs}인데 정답의 뱀은 {ours}입니다.",
    ),
    "body": (
        "Your snake covers {theirs}, where the judge's covers {ours}.",
        "내 뱀은 {ours} 대신 {theirs}에 몸이 있습니다.",
    ),
    "missed_wall": (
        "The head hits the wall at {cell}, but your game goes on.",
        "머리가 {cell}에서 벽에 부딪히는데 내 게임은 계속됩니다.",
    ),
    "missed_body": (
        "The head hits the body at {cell}, but your game goes on.",
        "머리가 {cell}에서 자기 몸에 부딪히는데 내 게임은 계속됩니다.",
    ),
    "missed_end": (
        "The commands have run out, but your snake moves on.",
        "명령이 모두 끝났는데 내 뱀은 계속 움직입니다.",
    ),
    "false_hit": (
        "Your game ends here, but {cell} is on the board and free.",
        "{cell:은} 보드 안의 빈칸인데 내 게임은 여기서 끝납니다.",
    ),
    "false_hit_elsewhere": (
        "Your game ends on {theirs}, but the judge's head goes to {ours} and lives.",
        "내 게임은 {theirs}에서 끝나지만 정답의 머리는 {ours:으로} 가서 살아 있습니다.",
    ),
    "stopped": (
        "Your game stops after second {second} without a collision; the judge's ends in second {expected}.",
        "내 게임은 부딪히지 않았는데 {second}초까지만 진행하고 멈춥니다. 정답은 {expected}초에 끝납니다.",
    ),
    "crash": ("Your program crashes: {error}", "프로그램이 오류로 멈춥니다: {error}"),
    "endless": (
        "Your program keeps running, but its snake never moves again.",
        "프로그램은 끝나지 않고 도는데 뱀은 더 이상 움직이지 않습니다.",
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
    "why_crash": ("the error is raised here", "여기서 오류가 납니다"),
    "why_collided": ("this test ended the game", "이 검사가 게임을 끝냈습니다"),
    "why_stopped": ("this line ended the game", "이 줄에서 게임이 끝났습니다"),
    "why_endless": ("this loop never ends", "이 반복문이 끝나지 않습니다"),
    "why_goes_on": ("another second begins here", "여기서 다음 초가 또 시작됩니다"),
    "why_begins": ("the second begins here", "여기서 이번 초가 시작됩니다"),
    "why_moved": ("the snake changes here", "여기서 뱀이 바뀝니다"),
    "why_untested": (
        "the snake moves here, and no test was seen to check that cell",
        "그 칸을 확인하는 검사는 찾지 못했고, 뱀은 여기서 움직입니다",
    ),
    "why_head": ("the wrong cell comes from here", "여기서 잘못된 칸이 나옵니다"),
    "why_kept": ("after this test the tail stayed", "이 검사 뒤에 꼬리가 그대로 남았습니다"),
    "why_lost": ("this takes {cell} from the snake", "여기서 {cell:을} 뱀에서 뺍니다"),
    "why_skipped": ("after this test the head stayed", "이 검사 뒤에 머리가 움직이지 않았습니다"),
    "why_broke": (
        "this break runs, but the game goes on",
        "이 break가 실행되지만 게임은 끝나지 않습니다",
    ),
    "why_let_through": ("this test let the head through", "이 검사가 머리를 통과시켰습니다"),
    # An earlier cause
    "cause_no_turn": (
        "The turn '{turn}' is not made: the snake keeps going {theirs} instead of {ours}.",
        "방향 전환 '{turn}'의 차례인데 돌지 않아서 {ours} 대신 계속 {theirs:으로} 갑니다.",
    ),
    "cause_direction": (
        "The direction becomes {theirs}, but the next move should go {ours}.",
        "다음 이동은 {ours}이어야 하는데 방향이 {theirs:이} 됩니다.",
    ),
    "cause_early_turn": (
        "The turn '{turn}' is made too early: it belongs after the move of second {second}.",
        "방향 전환 '{turn}'의 차례보다 일찍 돕니다. {second}초의 이동이 끝난 뒤에 돌아야 합니다.",
    ),
    "cause_unwrapped": (
        "The direction {name} becomes {value}, which is outside a table of four.",
        "방향 {name} 값이 {value:이} 되어 네 칸짜리 방향 배열을 벗어납니다.",
    ),
    "cause_apple_misplaced": (
        "The apple {apple} is stored in {stored}, but the head on {cell} looks in {read}.",
        "사과 {apple:은} {stored}에 저장했는데, {cell}에 온 머리는 {read:을} 봅니다.",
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
    # Notes
    "note_syntax": (
        "The program does not compile. Line {line}: {error}",
        "문법 오류로 실행할 수 없습니다. {line}번째 줄: {error}",
    ),
    "note_crash": (
        "The program crashes on line {line}: {error}",
        "프로그램이 {line}번째 줄에서 오류로 멈춥니다: {error}",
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
