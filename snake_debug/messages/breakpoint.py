MESSAGES = {
    "ask": (
        "Stop where this holds (rows and columns count from {origin})",
        "이 조건이 맞을 때 멈춥니다 (행과 열은 {origin}부터)",
    ),
    "hits": ("{count:# hit|# hits}:", "{count:,}곳:"),
}
