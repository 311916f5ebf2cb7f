MESSAGES = {
    "help_report": (
        "also write a report to send: a page to step through (.html), text (.md), or for several programs a folder of pages (DIRECTORY/)",
        "보낼 수 있는 보고서도 저장합니다: 따라가 볼 수 있는 페이지(.html), 글(.md), 프로그램이 여럿이면 각자의 페이지를 담은 폴더(폴더/)",
    ),
    "help_force": (
        "replace the report's files if they exist",
        "보고서 파일이 이미 있으면 덮어씁니다",
    ),
    "unknown_format": (
        "{path}: a report's name must end in .html or .md",
        "{path}: 보고서 파일 이름은 .html이나 .md로 끝나야 합니다",
    ),
    "saved": ("Saved the report as {path}.", "보고서를 저장했습니다: {path}"),
    "wrong_here": ("{name} fails on this input", "{name}: 이 입력에서 틀립니다"),
    "on_one_input": ("{name} on one input", "{name}의 실행 기록"),
    "input": ("Input", "입력"),
    "more_lines": ("and {count:# more line|# more lines}", "외 {count:,}줄"),
    "code": ("The code", "코드"),
    "no_edit": ("why no edit is offered", "수정안이 없는 이유"),
    "line": ("line", "줄"),
    "reset": ("reset", "제자리"),
    "position": ("second {tick} of {last}", "{tick}초 / {last}초"),
    "no_steps": (
        "This page keeps no lines or variables for this moment.",
        "이 시점의 줄과 변수는 이 페이지에 담지 않았습니다.",
    ),
    "left_out": ("Left out, to keep the page small", "페이지 크기를 줄이려고 뺀 것"),
    "some_steps": (
        "All the variables are kept for {kept:,} of the {count:,} steps.",
        "모든 변수는 전체 {count:,}단계 중 {kept:,}단계에서만 담았습니다.",
    ),
    "some_output": (
        "{kept:,} of the {count:,} lines of output are kept.",
        "출력은 {count:,}줄 중 {kept:,}줄만 담았습니다.",
    ),
    "some_seconds": (
        "The boards are kept for seconds {first:,} to {last:,}, of {end:,}.",
        "보드는 전체 {end:,}초 중 {first:,}초부터 {last:,}초까지만 담았습니다.",
    ),
    "some_sentences": (
        "Beside those of the endings, the sentences are kept for seconds {first:,} to {last:,}, of {end:,}.",
        "설명은 게임이 끝나는 순간과, 전체 {end:,}초 중 {first:,}초부터 {last:,}초까지만 담았습니다.",
    ),
    "some_input": (
        "The input is cut after {count:,} characters.",
        "입력은 앞의 {count:,}글자만 담았습니다.",
    ),
    "no_stepping": (
        "This page does not step, since recording the run broke off: {why}",
        "실행 기록이 중단되어 이 페이지에서는 따라가 볼 수 없습니다. {why}",
    ),
    "more": ("details", "자세히"),
    "last_hint": ("No more hints", "마지막 힌트입니다"),
    "no_values": (
        "This page does not keep all the variables of this moment.",
        "이 시점의 변수는 이 페이지에 다 담지 못했습니다.",
    ),
    "no_grid": ("No grid exists at this line.", "이 줄에는 그릴 격자가 없습니다."),
    "gap": (
        "The lines just before this one are not in the page.",
        "바로 앞의 줄들은 이 페이지에 담지 않았습니다.",
    ),
    "ended": (
        "Your program has already ended. This is its last line.",
        "내 프로그램은 이미 끝났습니다. 마지막으로 실행한 줄입니다.",
    ),
    "recording_ended": (
        "The recording stopped before this. This is its last line.",
        "기록은 이보다 앞에서 멈췄습니다. 마지막으로 기록한 줄입니다.",
    ),
    "some_ticks": (
        "{kept:,} of the {count:,} ticks are kept.",
        "반복은 {count:,}번 중 {kept:,}번만 담았습니다.",
    ),
    "some_watches": (
        "The watches are kept from {first:,} to {last:,}, of {end:,}.",
        "조사식은 전체 {end:,} 중 {first:,}부터 {last:,}까지만 담았습니다.",
    ),
    "pan_up": ("Show the rows above", "위쪽 보기"),
    "pan_down": ("Show the rows below", "아래쪽 보기"),
    "pan_left": ("Show the columns to the left", "왼쪽 보기"),
    "pan_right": ("Show the columns to the right", "오른쪽 보기"),
    "legend_bare_head": ("head, facing unknown", "머리 (방향 모름)"),
    "slip_prints": (
        "{name}: prints {printed}, and the answer is {answer}",
        "{name}: 출력 {printed}, 정답 {answer}",
    ),
    "slip_never_ends": (
        "{name}: never ends, and the answer is {answer}",
        "{name}: 끝나지 않음, 정답 {answer}",
    ),
    "not_a_folder": (
        "{path} is a file, so the pages cannot go into it",
        "{path}: 폴더가 아니라 파일이어서 페이지를 저장할 수 없습니다",
    ),
    "folder_for_several": (
        "{path}: a folder of pages is for a check of a folder, or of several programs. For one, name a file that ends in .html or .md",
        "{path}: 폴더에 페이지를 저장하는 것은 폴더나 여러 프로그램을 채점할 때만 됩니다. 프로그램이 하나라면 .html이나 .md로 끝나는 파일을 지정하세요",
    ),
    "saved_pages": (
        "Saved a page for each program. The table is {path}; send each learner only their own page.",
        "프로그램마다 페이지를 저장했습니다. 전체 표는 {path}에 있습니다. 각자에게는 자기 페이지만 보내세요.",
    ),
    "other_board": (
        "The boards of this line's second are not in the page.",
        "이 줄이 실행된 시각의 보드는 이 페이지에 담지 않았습니다.",
    ),
    "untied": (
        "Your seconds are not known, so the lines move apart from the board.",
        "내 프로그램의 시각을 알 수 없어서, 줄은 보드와 따로 움직입니다.",
    ),
}
