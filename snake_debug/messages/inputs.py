MESSAGES = {
    "at_line": ("{name}, line {line}: {problem}", "{name} {line}번째 줄: {problem}"),
    "in_file": ("{name}: {problem}", "{name}: {problem}"),
    "no_case": ("no case found", "케이스를 찾지 못했습니다"),
    "missing": ("no such file or folder", "그런 파일이나 폴더가 없습니다"),
    "too_big": ("the input is over the limit of {most} MB", "입력이 한도인 {most} MB를 넘습니다"),
    "not_text": (
        "this is not plain text; save the input as a .txt file",
        "일반 텍스트가 아닙니다. 입력을 .txt 파일로 저장하세요",
    ),
}
