MESSAGES = {
    "exists": ("{path} already exists", "{path} 파일이 이미 있습니다"),
    "needs_force": (
        "{path} already exists; add --force to replace it",
        "{path} 파일이 이미 있습니다. 덮어쓰려면 --force를 붙이세요",
    ),
    "is_folder": (
        "{path} is a folder; give a file name",
        "{path}: 폴더입니다. 파일 이름을 지정하세요",
    ),
    "not_a_file": (
        "{path} is not an ordinary file, so it cannot be saved over",
        "{path}: 일반 파일이 아니어서 덮어쓸 수 없습니다",
    ),
    "no_folder": (
        "cannot save {path}: there is no folder {folder}",
        "{folder} 폴더가 없어 {path} 파일을 저장할 수 없습니다",
    ),
    "denied": (
        "cannot save {path}: no permission to write there",
        "쓰기 권한이 없어 {path} 파일을 저장할 수 없습니다",
    ),
    "in_use": (
        "cannot save {path}: another program has it open. Close it there and save again",
        "{path} 파일이 다른 프로그램에서 열려 있습니다. 닫은 뒤 다시 저장하세요",
    ),
    "failed": ("cannot save {path}: {reason}", "{path} 파일을 저장할 수 없습니다 ({reason})"),
    "broken_prob": (
        "{path} is not a cph file that can be read, so it was left as it is",
        "{path} 파일을 cph 형식으로 읽을 수 없어 그대로 두었습니다",
    ),
}
