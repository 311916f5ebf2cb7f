MESSAGES = {
    "exit_code": ("exit code {code}", "종료 코드 {code}"),
    "clash": (
        "A global name such as time, index or y1 can clash with the standard library under the judge's g++, although Visual Studio accepts it. Rename it.",
        "time, index, y1 같은 전역 이름은 Visual Studio에서는 괜찮아도 채점기의 g++에서는 표준 라이브러리와 겹칠 수 있습니다. 이름을 바꾸세요.",
    ),
    "msvc": (
        "Only Visual Studio has this. The judge's g++ needs the standard form, such as scanf for scanf_s.",
        "Visual Studio에만 있는 기능입니다. 채점기의 g++에서는 scanf_s 대신 scanf처럼 표준 기능을 써야 합니다.",
    ),
    "void_main": (
        "The judge's g++ needs int main.",
        "채점기의 g++에서는 main의 반환형이 int여야 합니다.",
    ),
    "indentation": (
        "The lines of one block must be indented alike, with spaces or with tabs but not both.",
        "같은 블록의 줄은 들여쓰기가 같아야 합니다. 공백과 탭을 섞어 쓰지 마세요.",
    ),
    "slashes": (
        "A Python comment starts with #, not //.",
        "Python의 주석은 //가 아니라 #으로 시작합니다.",
    ),
    "late_turn": (
        "The error comes with a turn at second {time:,}, and not with that turn at second {sooner:,}. X can be {most:,}.",
        "방향 전환이 {time:,}초에 있으면 에러가 나고, 그 방향 전환을 {sooner:,}초로 당기면 나지 않습니다. X는 {most:,}까지 주어집니다.",
    ),
    "large_board": (
        "The error comes with N = {size}, and not with the board cut down to N = {small}. N can be {most}.",
        "N = {size}일 때는 에러가 나고, 보드를 N = {small:으로} 줄이면 나지 않습니다. N은 {most}까지 주어집니다.",
    ),
    "long_game": (
        "The error comes in a game of {seconds:,} seconds, and not in one of {short:# second|# seconds}. A game can last {most:,} seconds.",
        "{seconds:,}초짜리 게임에서는 에러가 나고, {short}초짜리 게임에서는 나지 않습니다. 게임은 {most:,}초까지 이어질 수 있습니다.",
    ),
    "long_for_board": (
        "The error comes in a game of {seconds} seconds with N = {size}, and not on the same input with N = {roomy}. A game can last more than N*N seconds.",
        "N = {size}인 {seconds}초짜리 게임에서는 에러가 나고, 같은 입력에서 N만 {roomy:으로} 키우면 나지 않습니다. 게임은 N*N초보다 길 수 있습니다.",
    ),
    "final_newline": (
        "The error comes with the line break that ends the input, and not without it. A judge's input may end with one.",
        "입력 맨 끝에 줄바꿈이 있으면 에러가 나고, 그 줄바꿈을 빼면 나지 않습니다. 채점기의 입력은 줄바꿈으로 끝날 수 있습니다.",
    ),
    "missing_module": (
        "An import fails. A judge has only the standard library, and only this one file.",
        "모듈을 불러오지 못했습니다. 채점기에는 표준 라이브러리와 제출한 파일 하나만 있습니다.",
    ),
    "no_return": (
        "This function can end without a return statement. Under the judge's g++ anything may happen then, although Visual Studio often gets by.",
        "이 함수는 return 없이 끝나는 경우가 있습니다. Visual Studio에서는 우연히 동작해도 채점기의 g++에서는 결과를 알 수 없습니다.",
    ),
    "empty": (
        "An element is taken from an empty container.",
        "비어 있는 컨테이너에서 원소를 꺼냅니다.",
    ),
    "dangling": (
        "A pointer or a reference is used after its object is gone.",
        "이미 사라진 객체를 가리키는 포인터나 참조를 씁니다.",
    ),
    "no_main": (
        "The program has no public static void main(String[] args).",
        "public static void main(String[] args) 메서드가 없습니다.",
    ),
    "empty_block": (
        "The line before this one opens a block, but nothing is indented under it. Write its body, or pass.",
        "바로 앞 줄에서 블록이 시작되는데 그 아래에 들여 쓴 내용이 없습니다. 내용을 쓰거나 pass를 넣으세요.",
    ),
    "end_of_input": (
        "The program asks for another line when the input has none left.",
        "입력에 남은 줄이 없는데 한 줄을 더 읽으려 합니다.",
    ),
    "no_apples": (
        "The error comes when there are no apples, and not with one that the snake never meets. The number of apples can be 0.",
        "사과가 없을 때 에러가 나고, 뱀이 지나지 않는 칸에 사과를 하나 놓으면 나지 않습니다. 사과는 0개일 수도 있습니다.",
    ),
    "last_row_apple": (
        "The error comes with an apple in row or column N, and not without it or on a larger board. The input counts from 1 to N.",
        "N번째 행이나 열에 사과가 있을 때 에러가 나고, 그 사과를 빼거나 보드를 키우면 나지 않습니다. 입력의 좌표는 1부터 N까지입니다.",
    ),
    "other_answer": (
        "With garbage in each new variable, it prints '{output}' instead of {expected}.",
        "새 변수에 쓰레기 값이 들어 있으면 {expected} 대신 '{output}'처럼 다른 값을 출력합니다.",
    ),
    "uninitialised": (
        "{name} is read before it is given a value. With a starting value of 0 there, this input comes out right.",
        "{name}에 값을 넣기 전에 읽습니다. 이 줄에서 0으로 초기화하면 이 입력에서 맞는 답이 나옵니다.",
    ),
    "some_uninitialised": (
        "No variable was found whose starting value alone makes this input come out right. A local variable or array does not start at 0.",
        "어느 변수가 원인인지는 찾지 못했습니다. 하나씩 초기화해 보아도 이 입력의 답이 맞지 않습니다. 지역 변수와 지역 배열은 저절로 0이 되지 않습니다.",
    ),
    "many_turns": (
        "The error comes with {count:,} turns, and not with one fewer. There can be {most:,}.",
        "방향 전환이 {count:,}개일 때 에러가 나고, 하나 줄이면 나지 않습니다. 방향 전환은 {most:,}개까지 주어집니다.",
    ),
    "many_apples": (
        "The error comes with {count:,} apples, and not with one fewer. With N = {size} there can be {most:,}.",
        "사과가 {count:,}개일 때 에러가 나고, 하나 줄이면 나지 않습니다. N = {size}일 때 사과는 {most:,}개까지 주어집니다.",
    ),
    "stack_overflow": (
        "The stack of {megabytes} MB is full. A recursion is too deep or never ends, or an array inside a function is too large and should be global.",
        "스택 {megabytes} MB가 가득 찼습니다. 재귀가 너무 깊거나 끝나지 않는 경우, 또는 함수 안의 배열이 너무 큰 경우입니다. 큰 배열은 전역에 선언하세요.",
    ),
}
