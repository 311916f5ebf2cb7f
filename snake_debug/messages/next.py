MESSAGES = {
    "lead": ("Next: {step}", "[할 일] {step}"),
    "submit": ("Submit it.", "이대로 제출하세요."),
    "heed_warning": (
        "Read the warning below, and then submit it.",
        "아래 경고를 확인한 뒤 제출하세요.",
    ),
    "more_inputs": (
        "Try it on more inputs, or submit it.",
        "다른 입력으로도 확인해 보거나 제출하세요.",
    ),
    "unblock": (
        "Change what a judge would reject, which is listed below.",
        "채점기에서 문제가 되는 부분을 아래에서 확인하고 고치세요.",
    ),
    "compile": (
        "Compile it, and mend the first error.",
        "직접 컴파일해 보고 첫 번째 에러부터 고치세요.",
    ),
    "compile_at": (
        "Mend the compile error at line {line}.",
        "{line}번째 줄의 컴파일 에러를 고치세요.",
    ),
    "crash_at": (
        "Look at line {line}, where it crashes, and at how its values came about.",
        "에러가 나는 {line}번째 줄과, 그 줄의 값이 어디서 왔는지 살펴보세요.",
    ),
    "undefined": (
        "Follow your program on this input, and look for what the language leaves undefined.",
        "이 입력으로 프로그램을 따라가며 정의되지 않은 동작을 찾아보세요.",
    ),
    "undefined_at": (
        "Remove the undefined behaviour at line {line}.",
        "{line}번째 줄의 정의되지 않은 동작을 없애세요.",
    ),
    "slip": (
        "Look in your code for this slip: {slips}.",
        "코드에서 이 실수를 찾아보세요: {slips}.",
    ),
    "second": (
        "Go through second {second} of your program, line by line.",
        "내 프로그램이 {second}초에 하는 일을 한 줄씩 따라가 보세요.",
    ),
    "by_second": (
        "Go through your program line by line, up to second {second}.",
        "내 프로그램을 {second}초까지 한 줄씩 따라가 보세요.",
    ),
    "by_hand": (
        "Play this input by hand, and compare each second with your program.",
        "이 입력을 손으로 풀어 보고, 내 프로그램과 1초씩 비교해 보세요.",
    ),
    "step_back": (
        "Step back from the wrong output, until the values are the ones that you expect.",
        "틀린 출력에서부터 거슬러 올라가며 값이 예상과 달라지는 곳을 찾아보세요.",
    ),
    "step_through": (
        "Step through your program on this input.",
        "이 입력으로 프로그램을 한 줄씩 따라가 보세요.",
    ),
    "possible_slips": (
        "Look in your code for one of these slips: {slips}.",
        "코드에서 다음 실수 중 하나를 찾아보세요: {slips}.",
    ),
    "shows_at": (
        "Start at line {line}, where it shows in second {second}, and go back to where its values came from.",
        "{second}초에 문제가 드러나는 {line}번째 줄에서 시작해, 그 값들이 어디서 왔는지 거슬러 올라가 보세요.",
    ),
    "edits": ("Make the {count} edits below.", "아래의 {count}곳을 고치세요."),
    "fault": (
        "Look for what can cause this: {what}",
        "이 에러가 날 수 있는 곳을 찾아보세요: {what}",
    ),
}
