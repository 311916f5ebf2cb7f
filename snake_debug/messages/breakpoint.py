MESSAGES = {
    "ask": (
        "Stop where this holds. Cells are {cells}",
        "이 조건이 맞을 때 멈춥니다. 좌표는 {cells}",
    ),
    "hits": ("{count:# hit|# hits}:", "{count:,}곳에서 멈춤:"),
}
