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
    "past_last_turn": (
        "The program reads past the last turn: with one more turn line, the crash goes away. After second {time} there are no turns left and the snake runs on, so test for that before you look at the next turn.",
        "마지막 방향 전환 뒤의 것을 읽으려 합니다. 방향 전환을 한 줄 더 넣으면 에러가 사라집니다. {time}초 뒤에는 남은 방향 전환이 없고 뱀은 계속 가므로, 다음 방향 전환을 보기 전에 남은 것이 있는지 확인하세요.",
    ),
    "unwrapped_left": (
        "Laps to the left crash and laps to the right do not, so a left turn seems to take the direction out of 0 to 3. Use (d + 3) % 4 for one step back: -1 % 4 is negative in C++, Java and JavaScript.",
        "왼쪽으로 계속 돌면 에러가 나고 오른쪽으로 돌면 나지 않습니다. 왼쪽으로 돌 때 방향 값이 0~3을 벗어나는 것 같습니다. 하나 빼는 계산은 (d + 3) % 4로 하세요. C++, Java, JavaScript에서 -1 % 4는 음수입니다.",
    ),
    "unwrapped_right": (
        "Laps to the right crash and laps to the left do not, so a right turn seems to take the direction out of 0 to 3. Use (d + 1) % 4 for one step on and (d + 3) % 4 for one step back.",
        "오른쪽으로 계속 돌면 에러가 나고 왼쪽으로 돌면 나지 않습니다. 오른쪽으로 돌 때 방향 값이 0~3을 벗어나는 것 같습니다. 하나 더할 때는 (d + 1) % 4, 뺄 때는 (d + 3) % 4로 하세요.",
    ),
    "late_turn": (
        "The crash needs a turn as late as second {time:,}, so an array indexed by time seems too small. X can be {most:,}.",
        "{time:,}초처럼 늦은 방향 전환이 있을 때 에러가 납니다. 시각을 인덱스로 쓰는 배열이 작은 것 같습니다. X는 {most:,}까지 주어집니다.",
    ),
    "large_board": (
        "The crash needs a board as large as N = {size}, so an array seems too small. N can be {most}, and the head also steps one cell outside.",
        "N = {size}처럼 보드가 클 때 에러가 납니다. 배열이 작은 것 같습니다. N은 {most}까지 주어지고, 머리는 보드 밖으로도 한 칸 나갑니다.",
    ),
    "long_game": (
        "The crash needs a game that is long for its board, here {seconds:,} seconds, so an array that grows by the second seems too small. A game can last {most:,} seconds, and far more than N*N.",
        "게임이 {seconds:,}초까지 이어질 때 에러가 납니다. 매초 채우는 배열이 작은 것 같습니다. 게임은 N*N초보다 훨씬 길 수 있고 {most:,}초까지 이어집니다.",
    ),
    "off_board": (
        "A game that ends at a wall crashes and one that ends on the body does not, so the board seems to be read outside its edge. Test for the wall before you look at the cell.",
        "벽에 부딪히는 게임에서는 에러가 나고 몸에 부딪히는 게임에서는 나지 않습니다. 보드 밖의 칸을 읽는 것 같습니다. 칸을 보기 전에 벽인지부터 확인하세요.",
    ),
    "deep_recursion": (
        "The recursion goes too deep in a game of {seconds:,} seconds, and a game can last {most:,}. Use a loop, or in Python raise sys.setrecursionlimit.",
        "{seconds:,}초짜리 게임에서 재귀가 너무 깊어집니다. 게임은 {most:,}초까지 이어집니다. 반복문으로 바꾸거나, Python이라면 sys.setrecursionlimit 값을 늘리세요.",
    ),
    "endless_recursion": (
        "The recursion does not end, although this game is short. Check its base case.",
        "짧은 게임인데도 재귀가 끝나지 않습니다. 종료 조건을 확인하세요.",
    ),
    "final_newline": (
        "It does not crash without the line break that ends the input. Splitting at line breaks leaves an empty last line: trim the text first.",
        "입력 맨 끝의 줄바꿈을 빼면 에러가 나지 않습니다. 줄바꿈으로 나누면 마지막에 빈 줄이 남으니, 나누기 전에 양 끝 공백을 지우세요.",
    ),
    "missing_module": (
        "The program imports something that is not installed. A judge has only the standard library, and only this one file.",
        "설치되어 있지 않은 모듈을 불러옵니다. 채점기에는 표준 라이브러리와 제출한 파일 하나만 있습니다.",
    ),
    "reading": (
        "This error usually means that the input is read in another shape than it has. Compare this line with the input, line by line.",
        "입력을 실제와 다른 형식으로 읽을 때 주로 나는 에러입니다. 이 줄을 입력과 한 줄씩 맞춰 보세요.",
    ),
    "no_return": (
        "This function can end without a return statement. Under the judge's g++ anything may happen then, although Visual Studio often gets by.",
        "이 함수는 return 없이 끝나는 경우가 있습니다. Visual Studio에서는 우연히 동작해도 채점기의 g++에서는 결과를 알 수 없습니다.",
    ),
    "empty": (
        "An element is taken from an empty container. Test empty() before front(), back() or pop().",
        "비어 있는 컨테이너에서 원소를 꺼냅니다. front(), back(), pop() 전에 empty()를 확인하세요.",
    ),
    "dangling": (
        "A pointer or a reference is used after its object is gone, such as a local variable whose block has ended, or an element that was popped.",
        "이미 사라진 객체를 가리키는 포인터나 참조를 씁니다. 블록이 끝난 지역 변수나 pop한 원소가 그런 예입니다.",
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
        "This line reads past the last turn: the input has no more lines. Read only as many as the input announces.",
        "마지막 방향 전환 뒤까지 읽으려 합니다. 입력에 남은 줄이 없습니다. 입력에 적힌 개수만큼만 읽으세요.",
    ),
    "no_apples": (
        "It fails when there are no apples, and not with one that the snake never meets. The number of apples can be 0.",
        "사과가 없을 때 에러가 나고, 뱀이 지나지 않는 칸에 사과를 하나 놓으면 나지 않습니다. 사과는 0개일 수도 있습니다.",
    ),
    "last_row_apple": (
        "It fails with an apple in row or column N, and not without it or on a larger board. The input counts from 1 to N.",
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
        "A local variable or array seems to be read before it is given a value. Only globals start at 0.",
        "지역 변수나 배열을 초기화하지 않고 읽는 것 같습니다. 저절로 0이 되는 것은 전역 변수뿐입니다.",
    ),
    "many_turns": (
        "It fails with {count:,} turns and not with one fewer, so an array of the turns seems too small.",
        "방향 전환이 {count:,}개일 때 에러가 나고 하나 줄이면 나지 않습니다. 방향 전환을 담는 배열이 작은 것 같습니다.",
    ),
    "many_apples": (
        "It fails with {count:,} apples and not with one fewer, so an array of the apples seems too small.",
        "사과가 {count:,}개일 때 에러가 나고 하나 줄이면 나지 않습니다. 사과를 담는 배열이 작은 것 같습니다.",
    ),
}
