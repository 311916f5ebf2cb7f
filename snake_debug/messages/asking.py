MESSAGES = {
    "help_watch": (
        "a variable or an expression of yours, to see at the end of each second or tick; repeatable",
        "매초(또는 매 반복)가 끝날 때의 값을 볼 변수나 식. 여러 번 쓸 수 있습니다",
    ),
    "help_where": (
        "list only the seconds or ticks in which this holds, e.g. 'time != second'",
        "이 조건이 맞는 시각(또는 반복)만 보여 줍니다. 예: 'time != second'",
    ),
    "too_many": ("at most {most} watches can be set", "조사식은 {most}개까지 둘 수 있습니다"),
    "needs_program": (
        "--watch needs a program whose variables to show",
        "--watch를 쓰려면 변수를 볼 프로그램을 함께 지정하세요",
    ),
    "too_large": (
        "the watched values hold more than {most:,} items. Watch a cell or a sum, or give --where",
        "조사식의 값이 모두 {most:,}개를 넘습니다. 칸 하나나 합계를 보거나 --where를 쓰세요",
    ),
    "never_exists": (
        "`{text}` has no value anywhere in this run.",
        "`{text}`: 이 실행에서는 한 번도 값을 갖지 않습니다.",
    ),
    "unknown": (
        "The recording does not tell `{text}` in {count:# place|# places}.",
        "`{text}`: 기록만으로는 값을 알 수 없는 곳이 {count:,}군데 있습니다.",
    ),
    "by_passes": (
        "Your values are by passes of the loop at line {line}, which may not be seconds.",
        "내 변수의 값은 {line}번째 줄의 반복문이 한 번 돌 때마다 읽은 것이라 실제 초와 어긋날 수 있습니다.",
    ),
    "never_holds": ("The condition never holds.", "조건을 만족하는 순간이 없습니다."),
    "table": ("Watches", "조사식"),
    "table_where": ("Where {text}", "조건: {text}"),
    "second": ("second", "초"),
    "length": ("len", "길이"),
    "key_watch": (
        "Add or remove a watch (or click a variable)",
        "조사식 추가 / 삭제 (변수를 클릭해도 됩니다)",
    ),
    "bar_watch": ("watch", "조사식"),
    "ask_watch": ("Watch a variable or an expression", "지켜볼 변수나 식"),
    "ask_watch_or_remove": (
        "Watch a variable or an expression. A watch's number removes it",
        "지켜볼 변수나 식 (번호를 입력하면 그 조사식을 뺍니다)",
    ),
    "watch_examples": (
        "Such as: cnt, board[r][c], q.size(), shark.size, sum(A)",
        "예: cnt, board[r][c], q.size(), shark.size, sum(A)",
    ),
    "condition_examples": (
        "Such as: cnt == 57, d == 3 && !q.empty(), board[r][c] < 0",
        "예: cnt == 57, d == 3 && !q.empty(), board[r][c] < 0",
    ),
    "snake_examples": (
        "Such as: time != second, len(my.snake) != length, d == 3 && head == (2,4)",
        "예: time != second, len(my.snake) != length, d == 3 && head == (2,4)",
    ),
    "break_examples": (
        "To stop there only sometimes, add a condition: 15 if cnt == 57",
        "조건이 맞을 때만 멈추려면: 15 if cnt == 57",
    ),
    "ask_condition": ("Stop where this holds", "이 조건이 맞을 때 멈춥니다"),
    "your_names": ("Yours:", "내 변수:"),
    "judge_names": ("The judge's:", "정답 게임:"),
    "added": (
        "`{text}` is now a column of the timeline. A click on its heading removes it.",
        "타임라인에 `{text}` 열을 추가했습니다. 열 제목을 클릭하면 없어집니다.",
    ),
    "removed": ("`{text}` is no longer watched.", "`{text}` 열을 뺐습니다."),
    "full": (
        "There can be {most} watches. w removes one.",
        "조사식은 {most}개까지입니다. w 키로 하나를 빼세요.",
    ),
    "cannot_watch": (
        "No expression names this value, so it cannot be watched.",
        "이 값은 식으로 나타낼 수 없어 조사식에 추가할 수 없습니다.",
    ),
    "waits": (
        "The condition is tested once your program has been traced on this input.",
        "이 입력에서 내 프로그램을 추적한 뒤에 조건을 검사합니다.",
    ),
    "pending": ("searching:", "찾는 중:"),
    "line_hits": (
        "The condition holds {count:once|# times} on line {line}. {{ and }} go from one to the next.",
        "{line}번째 줄에서 조건을 {count:,}번 만족합니다. {{ }} 키로 오갈 수 있습니다.",
    ),
    "no_line_hits": (
        "The condition never holds on line {line}.",
        "{line}번째 줄에서는 조건을 한 번도 만족하지 않습니다.",
    ),
    "no_later_hit": (
        "The condition does not hold after this tick.",
        "이후에는 조건을 만족하는 순간이 없습니다.",
    ),
    "no_earlier_hit": (
        "The condition does not hold before this tick.",
        "이전에는 조건을 만족하는 순간이 없습니다.",
    ),
    "key_condition": (
        "Find where a condition holds, such as cnt == 57",
        "조건을 만족하는 순간 찾기 (예: cnt == 57)",
    ),
    "key_hit_back": ("To the condition's previous hit", "조건이 맞는 이전 반복으로"),
    "key_hit_forward": ("To the condition's next hit", "조건이 맞는 다음 반복으로"),
    "key_filter": (
        "Show only the condition's hits, or all ticks",
        "조건이 맞는 반복만 보기, 모두 보기",
    ),
}
