MESSAGES = {
    "help_report": (
        "also write a report to send: a page to step through (.html), or text (.md)",
        "보낼 수 있는 보고서도 저장합니다: 따라가 볼 수 있는 페이지(.html) 또는 글(.md)",
    ),
    "help_force": (
        "replace the report's file if it exists",
        "보고서 파일이 이미 있으면 덮어씁니다",
    ),
    "unknown_format": (
        "{path}: a report's name must end in .html or .md",
        "{path}: 보고서 파일 이름은 .html이나 .md로 끝나야 합니다",
    ),
    "saved": ("Saved the report as {path}.", "보고서를 저장했습니다: {path}"),
    "wrong_at": ("{name} goes wrong at second {second}", "{name}: {second}초에서 틀립니다"),
    "wrong_here": ("{name} fails on this input", "{name}: 이 입력에서 틀립니다"),
    "on_one_input": ("{name} on one input", "{name}의 실행 기록"),
    "findings": ("What was found", "진단"),
    "input": ("Input", "입력"),
    "more_lines": ("and {count:# more line|# more lines}", "외 {count:,}줄"),
    "code": ("The code", "코드"),
    "no_edit": ("Why no edit is offered", "수정안이 없는 이유"),
    "edit": ("Show the edit", "수정안 보기"),
    "line": ("line", "줄"),
    "reset": ("reset", "처음 화면"),
    "position": ("second {tick} of {last}", "{tick}초 / {last}초"),
    "no_steps": (
        "This page keeps no lines or variables for this moment.",
        "이 시점의 줄과 변수는 이 페이지에 담지 않았습니다.",
    ),
    "left_out": ("Left out, to keep the page small", "페이지 크기를 줄이려고 뺀 것"),
    "some_steps": (
        "Lines and variables are kept for {kept:,} of the {count:,} steps, around the one that the page opens on.",
        "줄과 변수는 전체 {count:,}단계 중 처음 화면 근처의 {kept:,}단계만 담았습니다.",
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
        "The sentences are kept for seconds {first:,} to {last:,}, of {end:,}.",
        "설명은 전체 {end:,}초 중 {first:,}초부터 {last:,}초까지만 담았습니다.",
    ),
    "some_input": (
        "The input is cut after {count:,} characters.",
        "입력은 앞의 {count:,}글자만 담았습니다.",
    ),
    "no_stepping": (
        "This page does not step, since recording the run broke off: {why}",
        "실행 기록이 중단되어 이 페이지에서는 따라가 볼 수 없습니다. {why}",
    ),
}
