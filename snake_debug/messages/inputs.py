MESSAGES = {
    "at_line": ("{name}, line {line}: {problem}", "{name} {line}번째 줄: {problem}"),
    "in_file": ("{name}: {problem}", "{name}: {problem}"),
    "missing": ("no such file or folder", "그런 파일이나 폴더가 없습니다"),
    "too_big": ("the input is over the limit of {most} MB", "입력이 한도인 {most} MB를 넘습니다"),
    "not_text": (
        "this is not plain text, or is UTF-16 without a byte order mark; save the input as a .txt file in UTF-8",
        "일반 텍스트가 아니거나 BOM이 없는 UTF-16입니다. 입력을 UTF-8 .txt 파일로 저장하세요",
    ),
    "unknown_encoding": (
        "its encoding is not UTF-8, UTF-16, CP949 or Windows-1252, or it mixes two of them; save the input as UTF-8",
        "인코딩이 UTF-8, UTF-16, CP949, Windows-1252가 아니거나 두 가지가 섞여 있습니다. 입력을 UTF-8로 저장하세요",
    ),
    "denied": ("no permission to read it", "읽기 권한이 없습니다"),
    "unreadable": ("cannot be read: {reason}", "읽을 수 없습니다 ({reason})"),
    "out_of_memory": (
        "there is not enough memory for this input; split it into smaller files",
        "이 입력을 읽기에는 메모리가 부족합니다. 더 작은 파일로 나누세요",
    ),
    "empty": ("the input is empty", "입력이 비어 있습니다"),
    "no_case": (
        "no case found; a case is N, the count of apples, the apples, the count of turns and the turns",
        "케이스를 찾지 못했습니다. 케이스는 N, 사과 개수, 사과 위치, 방향 전환 횟수, 방향 전환 순서로 씁니다",
    ),
    "empty_folder": (
        "no file in this folder holds a case",
        "이 폴더에는 케이스가 든 파일이 없습니다",
    ),
    "mistyped": (
        "'{text}' is not a number, an apple or a turn, and the case is a line short without it",
        "'{text}' 줄은 숫자도 사과도 방향 전환도 아닙니다. 이 줄을 빼면 케이스에 한 줄이 모자랍니다",
    ),
    "case_skipped": (
        "this case was left out: {problem}",
        "{problem}. 그래서 이 케이스는 건너뛰었습니다",
    ),
    "skipped": (
        "this file's cases were left out: {problem}",
        "{problem}. 그래서 이 파일의 케이스는 건너뛰었습니다",
    ),
    "cell": ("{name}, cell {cell}", "{name} {cell}번째 셀"),
    "cell_output": ("{name}, output of cell {cell}", "{name} {cell}번째 셀의 출력"),
    "broken_json": (
        "this list of tests is not valid JSON; it may be cut short",
        "테스트 목록이 올바른 JSON이 아닙니다. 파일이 중간에 잘렸을 수 있습니다",
    ),
    # Refusals
    "no_head": (
        "a case starts with N and then the count of apples, and one of them is missing here",
        "케이스는 N과 사과 개수로 시작해야 하는데 여기에는 둘 중 하나가 없습니다",
    ),
    "no_codetree_head": (
        "commands such as 'R 3' are Codetree's, whose first line is N, the count of apples and the count of commands; Baekjoon's turns are written '3 D'",
        "'R 3' 같은 명령은 코드트리 형식이고, 첫 줄에 N, 사과 개수, 명령 개수가 있어야 합니다. 백준의 방향 전환은 '3 D'처럼 씁니다",
    ),
    "no_board": (
        "N is {size}, but a board needs at least 1",
        "N이 {size}입니다. N은 1 이상이어야 합니다",
    ),
    "board_too_big": ("N is over the limit of {most:,}", "N이 한도({most:,})를 넘습니다"),
    "too_long": (
        "this game runs past the limit of {most:,} seconds",
        "이 게임은 한도인 {most:,}초를 넘깁니다",
    ),
    "number_too_long": ("this number has too many digits", "숫자의 자릿수가 너무 많습니다"),
    "negative_count": ("a count cannot be {count}", "개수가 {count}일 수는 없습니다"),
    "miscount": (
        "with {apples:# apple|# apples} there must be {needed:,} numbers before the turns, but this line has {found:,}",
        "사과가 {apples}개면 방향 전환 앞에 숫자가 {needed:,}개 있어야 하는데 이 줄에는 {found:,}개 있습니다",
    ),
    "too_few_apples": (
        "{declared:# apple is|# apples are} declared here, but {found:# follows|# follow}",
        "사과가 {declared}개라고 했지만 {found}개만 있습니다",
    ),
    "extra_apple": (
        "{declared:# apple was|# apples were} declared, and this is one more",
        "사과가 {declared}개라고 했는데 이 줄에 하나 더 있습니다",
    ),
    "not_an_apple": (
        "expected an apple, which is a row and a column such as '3 4', not '{text}'",
        "'{text}' 자리에는 사과의 행과 열('3 4' 형식)이 와야 합니다",
    ),
    "apple_from_zero": (
        "the apple at {cell} is off the board: rows and columns start at 1 and end at {size}",
        "사과 {cell:이} 보드 밖에 있습니다. 행과 열은 0이 아니라 1부터 {size}까지입니다",
    ),
    "apple_off_board": (
        "the apple at {cell} is off the board: N is {size}",
        "사과 {cell:이} 보드 밖에 있습니다. N은 {size}입니다",
    ),
    "no_turn_count": (
        "the count of turns must follow the apples, and it is missing",
        "사과 다음에 와야 하는 방향 전환 횟수가 없습니다",
    ),
    "too_few_turns": (
        "{declared:# turn is|# turns are} declared here, but {found:# follows|# follow}",
        "방향 전환이 {declared}번이라고 했지만 {found}번만 있습니다",
    ),
    "too_few_commands": (
        "{declared:# command is|# commands are} declared here, but {found:# follows|# follow}",
        "명령이 {declared}개라고 했지만 {found}개만 있습니다",
    ),
    "no_letter": (
        "L or D is missing after {time}, or there are fewer turns than declared",
        "{time} 뒤에 L이나 D가 빠졌거나, 방향 전환이 적어 둔 횟수보다 적습니다",
    ),
    "not_a_turn": (
        "expected a turn, which is a second and then L (left) or D (right), not '{text}'",
        "'{text}' 자리에는 시각 뒤에 L(왼쪽)이나 D(오른쪽)를 쓴 방향 전환이 와야 합니다",
    ),
    "not_a_command": (
        "expected a command, which is U, D, L or R and then a distance, not '{text}'",
        "'{text}' 자리에는 U, D, L, R 뒤에 거리를 쓴 명령이 와야 합니다",
    ),
    "letter_u": (
        "U is not a turn: Baekjoon's letters are L (turn left) and D (turn right), not directions on the board",
        "U는 방향 전환이 아닙니다. 백준에서는 상하좌우가 아니라 L(왼쪽으로 회전)과 D(오른쪽으로 회전)만 씁니다",
    ),
    "turn_too_early": (
        "X is {time}, but the first possible turn is after second 1",
        "X가 {time}입니다. 방향 전환은 1초가 끝난 뒤부터 할 수 있습니다",
    ),
    "empty_command": (
        "this command goes {time} cells, but it must go at least 1",
        "이 명령은 {time}칸을 이동합니다. 1칸 이상이어야 합니다",
    ),
    "time_not_rising": (
        "X is {time} after {before}, but X counts from the start of the game and must increase",
        "X가 {before} 다음에 {time}입니다. X는 게임 시작부터 센 시각이므로 계속 커져야 합니다",
    ),
    "case_count": (
        "if {declared} counts the cases, it does not match the {found:,} found; correct it or delete this line",
        "{declared:이} 케이스 개수라면 실제 개수({found:,}개)와 다릅니다. 고치거나 이 줄을 지우세요",
    ),
    # Warnings
    "r_for_right": (
        "the judge writes D for right, so R is read as D",
        "채점 입력에서 오른쪽은 D입니다. R을 D로 읽었습니다",
    ),
    "surplus_line": (
        "this is past the declared count of {declared}, and is ignored",
        "적어 둔 개수({declared})를 넘는 부분이므로 무시합니다",
    ),
    "surplus_lines": (
        "lines {first} to {last} are past the declared count of {declared}, and are ignored",
        "{first}~{last}번째 줄은 적어 둔 개수({declared})를 넘으므로 무시합니다",
    ),
    "stray": (
        "'{text}' belongs to no case and is ignored",
        "'{text}' 부분은 어느 케이스에도 속하지 않아 무시합니다",
    ),
    "doubtful_size": (
        "N is read as {size} from '{text}'; if that is something else, a line is missing from the top of the case",
        "'{text}'에서 N을 {size:으로} 읽었습니다. N을 적은 줄이 아니라면 케이스 앞부분에 빠진 줄이 있습니다",
    ),
    "doubtful_answer": (
        "{number} is read as the answer of the case below; if it is N, the case has a number too many",
        "{number:을} 아래 케이스의 예제 출력으로 읽었습니다. 이 숫자가 N이라면 케이스에 숫자가 하나 더 들어 있습니다",
    ),
    "number_above": (
        "{number} is ignored; if it is N, the case below has a number too many",
        "{number:을} 무시합니다. 이 숫자가 N이라면 아래 케이스에 숫자가 하나 더 들어 있습니다",
    ),
    "either_dialect": (
        "'{size} 0 0' is read as Codetree's input with no commands; for Baekjoon's, put each number on its own line",
        "'{size} 0 0' 입력은 명령이 없는 코드트리 형식으로 읽었습니다. 백준 형식이라면 숫자를 한 줄에 하나씩 쓰세요",
    ),
    "stated_differs": (
        "the stated answer is {stated}, but the judge's is {answer}",
        "예제 출력은 {stated}이지만 정답은 {answer}입니다",
    ),
    "answers_unclear": (
        "expected {count:# answer|# answers} here and no other numbers, so it is ignored",
        "예제 출력 {count}개만 들어 있어야 하는데 그렇지 않아 무시합니다",
    ),
}
