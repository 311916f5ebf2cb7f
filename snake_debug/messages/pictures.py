MESSAGES = {
    "second": ("Second {second} of {last}", "{second}초 / {last}초"),
    "length": ("length {length}", "길이 {length}"),
    "answer": ("{end}, answer {answer}", "{end}, 정답 {answer}"),
    "prints": ("{end}, prints {answer}", "{end}, 출력 {answer}"),
    "end_wall": ("hit the wall", "벽에 충돌"),
    "end_body": ("hit itself", "몸에 충돌"),
    "end_commands": ("commands done", "명령 끝"),
    "end_stopped": ("stopped", "멈춤"),
    "end_endless": ("never ends", "끝나지 않음"),
    "judge": ("Judge", "정답"),
    "unknown_format": (
        "{path}: the name must end in .svg, .png or .gif",
        "{path}: 파일 이름은 .svg, .png, .gif 중 하나로 끝나야 합니다",
    ),
    "no_seconds": (
        "the range of seconds is empty: it starts after it ends",
        "시작 시각이 끝 시각보다 늦어서 그릴 구간이 없습니다",
    ),
    "no_such_second": (
        "there is no second {second}: the game runs from 0 to {last}",
        "{second}초는 없습니다. 이 게임은 0초부터 {last}초까지입니다",
    ),
    "gif_only": (
        "{option} is for an animation: name a .gif file, or choose one second with --tick",
        "{option} 옵션은 애니메이션용입니다. .gif 파일을 지정하거나 --tick으로 시각 하나를 고르세요",
    ),
    "at_least_one": ("{option} must be at least 1", "{option} 값은 1 이상이어야 합니다"),
    "thinned": (
        "the game is long, so there is one frame for every {every:,} seconds; --every K changes that",
        "게임이 길어서 {every:,}초마다 한 장씩 그립니다. 간격은 --every K로 바꿀 수 있습니다",
    ),
    "progress": ("Drawing frame {done:,} of {total:,}", "{total:,}장 중 {done:,}장째 그리는 중"),
    "saved": ("Saved {path}", "{path} 파일에 저장했습니다"),
    "help_output": (
        "the file to write: .svg or .png for one second, .gif for an animation",
        "저장할 파일: 한 시각은 .svg나 .png, 애니메이션은 .gif",
    ),
    "help_tick": (
        "the second to show, or at which a GIF ends (default: the last)",
        "보여 줄 시각, GIF에서는 끝 시각 (기본값: 마지막)",
    ),
    "help_from": ("the second at which a GIF starts (default: 0)", "GIF의 시작 시각 (기본값: 0)"),
    "help_every": ("one GIF frame for every K seconds", "GIF를 K초마다 한 장씩 그립니다"),
    "help_speed": (
        "GIF frames a second, up to 50 (default: by the game's length)",
        "GIF의 초당 프레임 수, 최대 50 (기본값: 게임 길이에 맞춤)",
    ),
    "help_compare": (
        "show the game with these slips beside the judge's",
        "이 실수가 있는 게임을 정답 옆에 나란히 그립니다",
    ),
    "help_zero_based": ("number rows and columns from 0", "행과 열 번호를 0부터 셉니다"),
    "help_dark": ("draw on a dark background", "어두운 배경에 그립니다"),
    "help_force": ("replace the file if it exists", "파일이 이미 있으면 덮어씁니다"),
}
