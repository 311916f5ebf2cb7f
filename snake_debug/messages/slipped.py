"""The sentences of `compare`, for a slip's game, which is not the user's own."""

MESSAGES = {
    "missed_wall": (
        "The judge's snake hits the wall at {cell}, but the slip's goes on.",
        "정답의 뱀은 {cell}에서 벽에 부딪히지만 실수한 뱀은 계속 갑니다.",
    ),
    "missed_body": (
        "The judge's snake hits its body at {cell}, but the slip's goes on.",
        "정답의 뱀은 {cell}에서 자기 몸에 부딪히지만 실수한 뱀은 계속 갑니다.",
    ),
    "false_wall": (
        "The slip's snake dies on a wall at {cell}, but the judge's goes on.",
        "실수한 뱀은 {cell}에서 벽에 부딪혀 끝나지만 정답의 뱀은 계속 갑니다.",
    ),
    "false_body": (
        "The slip's snake dies on its body at {cell}, but the judge's goes on.",
        "실수한 뱀은 {cell}에서 자기 몸에 부딪혀 끝나지만 정답의 뱀은 계속 갑니다.",
    ),
    "stopped": (
        "The slip's game stopped after second {second} without hitting anything; the judge's runs to {answer}.",
        "실수한 쪽은 부딪히지 않았는데 {second}초에서 멈췄습니다. 정답은 {answer}초까지 이어집니다.",
    ),
    "already_over": (
        "The slip's game ended in second {second}; the judge's runs to {answer}.",
        "실수한 쪽은 {second}초에 끝났습니다. 정답은 {answer}초까지 이어집니다.",
    ),
    "cut_off": (
        "The slip's game never ends, and was cut off after second {second}; the judge's runs to {answer}.",
        "실수한 쪽은 끝나지 않아 {second}초에서 중단했습니다. 정답은 {answer}초까지 이어집니다.",
    ),
    "runs_on": (
        "The judge's game ended in second {second}, but the slip's ran on.",
        "정답은 {second}초에 끝났지만 실수한 쪽은 계속됩니다.",
    ),
    "never_ends": (
        "The judge's game ended in second {second}. The slip's never ends, so it is cut off.",
        "정답은 {second}초에 끝났습니다. 실수한 쪽은 끝나지 않아 도중에 중단했습니다.",
    ),
    "head": (
        "The judge's head goes to {ours}, but the slip's to {theirs}.",
        "정답의 머리는 {ours:으로} 가지만 실수한 뱀의 머리는 {theirs:으로} 갑니다.",
    ),
    "length": (
        "The judge's snake is {ours} long, but the slip's is {theirs}.",
        "정답의 뱀은 길이가 {ours}인데 실수한 뱀은 {theirs}입니다.",
    ),
    "body": (
        "The slip's snake covers {cell}, but the judge's does not.",
        "실수한 뱀은 {cell}에 있지만 정답의 뱀은 그 칸에 없습니다.",
    ),
    "direction": (
        "The judge's snake faces {ours}, but the slip's faces {theirs}.",
        "정답의 뱀은 {ours:을} 보지만 실수한 뱀은 {theirs:을} 봅니다.",
    ),
    "apple_missing": (
        "The judge has an apple on {cell}, but the slip's board does not.",
        "정답에서는 {cell}에 사과가 있지만 실수한 쪽에는 없습니다.",
    ),
    "apple_extra": (
        "The slip's board has an apple on {cell}, but the judge's does not.",
        "실수한 쪽에는 {cell}에 사과가 있지만 정답에는 없습니다.",
    ),
    "answer": (
        "Both games end here, but the slip prints {theirs} where the answer is {ours}.",
        "두 게임 모두 여기서 끝나지만 실수한 쪽의 출력은 {theirs}, 정답은 {ours}입니다.",
    ),
}
