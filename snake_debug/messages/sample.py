MESSAGES = {
    "title": (
        "Paste a sample's input, and then its expected output",
        "예제 입력을 붙여 넣고, 이어서 예제 출력을 붙여 넣으세요",
    ),
    "input": ("Input", "입력"),
    "expected": ("Expected output (optional)", "기대 출력 (없어도 됩니다)"),
    "next": ("next field", "다음 칸"),
    "run": ("run", "실행"),
    "name": ("sample {number}", "예제 {number}"),
    "key": ("Paste or type an input", "입력을 붙여 넣거나 쓰기"),
    "bar": ("input", "입력 쓰기"),
    "wanted": (
        "has no input yet. Paste a sample, or press e.",
        "아직 입력이 없습니다. 예제를 붙여 넣거나 e 키를 누르세요.",
    ),
    "give_output": ("Press e to give one.", "e 키로 넣을 수 있습니다."),
    "no_input": ("no input", "입력 없음"),
}
