MESSAGES = {
    "unknown": (
        "there is no slip '{name}'. Choose from: {known}",
        "'{name}' 실수는 목록에 없습니다. 다음 중에서 고르세요: {known}",
    ),
    "other_dialect": (
        "the slip '{name}' belongs to the other judge's rules. Choose from: {known}",
        "'{name}' 실수는 다른 채점 사이트의 규칙에만 해당합니다. 다음 중에서 고르세요: {known}",
    ),
    "conflict": (
        "one program cannot have both '{first}' and '{second}'",
        "'{first}', '{second}' 실수는 한 프로그램에 함께 있을 수 없습니다",
    ),
}
