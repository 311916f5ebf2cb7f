"""Failures that are no fault of the user's program."""

MESSAGES = {
    "own_fault": (
        "snake-debug itself failed, not your program: {error} at {where}",
        "내 프로그램이 아니라 snake-debug에서 에러가 났습니다 ({where}, {error})",
    ),
    "refused": (
        "this computer failed, not your program: {reason}",
        "내 프로그램이 아니라 이 컴퓨터의 문제입니다 ({reason})",
    ),
    "refused_file": (
        "this computer cannot use {path}: {reason}",
        "이 컴퓨터에서 {path} 경로를 쓸 수 없습니다 ({reason})",
    ),
    "disk_full": (
        "the disk that holds {folder} is full. Free some space",
        "{folder} 폴더가 있는 디스크가 가득 찼습니다. 공간을 비우세요",
    ),
    "cache_full": (
        "the compiler failed, and the disk that holds {folder} is nearly full. Free some space, or name another folder in SNAKE_DEBUG_CACHE",
        "컴파일에 실패했는데 {folder} 폴더가 있는 디스크가 거의 가득 차 있습니다. 공간을 비우거나 SNAKE_DEBUG_CACHE에 다른 폴더를 지정하세요",
    ),
    "cache_failed": (
        "cannot build in {folder} ({reason}). Free some space, or name another folder in SNAKE_DEBUG_CACHE",
        "{folder} 폴더에서 빌드할 수 없습니다({reason}). 공간을 비우거나 SNAKE_DEBUG_CACHE에 다른 폴더를 지정하세요",
    ),
    "compiler_broke_down": (
        "the compiler broke down, so the program was not judged. It says: {words}",
        "컴파일러가 도중에 멈춰 채점하지 못했습니다. 컴파일러 메시지: {words}",
    ),
    "broken_tool": (
        "this computer cannot build and run even an empty program, so yours was not judged. {advice} The tool says: {words}",
        "이 컴퓨터에서는 빈 프로그램조차 빌드하고 실행할 수 없어 채점하지 못했습니다. {advice} 도구의 메시지: {words}",
    ),
    "old_compiler": (
        "the compiler here is older than the judge's, and the program seems to use what it lacks, so it was not judged. {advice} The compiler says: {words}",
        "이 컴퓨터의 컴파일러가 채점기의 것보다 오래되었고, 프로그램이 여기에 없는 기능을 쓰는 것 같아 채점하지 못했습니다. {advice} 컴파일러 메시지: {words}",
    ),
    "other_tool": (
        "Install a current release, or name another in {variable}.",
        "최신 버전을 설치하거나 {variable}에 다른 것을 지정하세요.",
    ),
    "other_compiler": (
        "Install a current compiler with `{command}`, or name another in {variable}.",
        "`{command}` 명령으로 최신 컴파일러를 설치하거나 {variable}에 다른 컴파일러를 지정하세요.",
    ),
    "move_compiler": (
        "MinGW can fail where its path has a space or Hangul, as {path} does. Put a current one in a folder such as C:\\WinLibs, and name it in {variable}.",
        "MinGW는 {path}처럼 경로에 공백이나 한글이 있으면 실패할 수 있습니다. 최신 버전을 C:\\WinLibs 같은 폴더에 두고 {variable}에 지정하세요.",
    ),
}
