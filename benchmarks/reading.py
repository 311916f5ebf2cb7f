"""`solve` against a plain solution script, and reading time against the size of the text."""

import sys
import time
from functools import partial

from benchmarks.common import (
    PLAIN_SOLUTION,
    SNAKE_DEBUG,
    interleaved_medians,
    process_seconds,
    report,
)
from snake_debug.programs.languages.comments import comments
from snake_debug.snake.cases.reading.reader import read_bytes
from snake_debug.snake.game.limits import MAX_FILE_BYTES
from snake_debug.snake.game.puzzle import Puzzle, Turn
from tests.support.naive import LONGEST


def small_case(number: int) -> str:
    apples = ((number % 89 + 2, number % 97 + 2), (1, number % 83 + 2))
    return Puzzle(100, apples, (Turn(number % 71 + 1, "D"), Turn(number + 72, "L"))).text()


def repeated(piece, size: int) -> bytes:
    data = bytearray()
    for number in range(size):
        following = piece(number).encode()
        if len(data) + len(following) > size:
            break
        data += following
    return bytes(data)


def many_cases(size: int) -> bytes:
    return repeated(small_case, size)


def blog_post(size: int) -> bytes:
    prose = "board[x][y] 를 {} 번째로 확인합니다. 꼬리가 1칸 남는지 보세요.\n"
    return repeated(lambda k: f"{prose.format(k) * 3}예제 {k}\n```\n{small_case(k)}```\n", size)


def one_case(size: int) -> bytes:
    turns = repeated(lambda k: f"{k + 200} D\n", size - 30)
    return b"100\n0\n%d\n" % turns.count(b"\n") + turns


def reading_seconds(data: bytes) -> float:
    started = time.process_time()
    read_bytes(data, "benchmark")
    return time.process_time() - started


def unclosed_seconds(size: int) -> float:
    """For sources in which a string or a comment opens again and again, and never closes."""
    started = time.process_time()
    for piece in ('\\"', "\\'", "/* ", 'R"( ', "#if 0\n"):
        for suffix in (".py", ".cpp"):
            comments('"' + piece * (size // len(piece)), suffix)
    return time.process_time() - started


def main() -> None:
    game = LONGEST.text()
    ours, plain = interleaved_medians(
        [
            lambda: process_seconds([*SNAKE_DEBUG, "solve"], game),
            lambda: process_seconds([sys.executable, str(PLAIN_SOLUTION)], game),
        ],
        rounds=21,
    )
    report("solve vs a plain script", ours * 1000, plain * 1000, "ms", "4x")
    for text in (many_cases, blog_post, one_case):
        sizes = (1, 4, MAX_FILE_BYTES >> 20)
        readings = [partial(reading_seconds, text(size << 20)) for size in sizes]
        medians = interleaved_medians(readings, rounds=3)
        rates = {size: seconds / size for size, seconds in zip(sizes, medians, strict=True)}
        shown = ", ".join(f"{size} MB {rate:.2f}" for size, rate in rates.items())
        print(f"{text.__name__:12}seconds a MB: {shown}; last to first {rates[16] / rates[1]:.2f}x")
    small, large = interleaved_medians([partial(unclosed_seconds, n) for n in (10**5, 10**6)], 3)
    report("unclosed comments, 1 MB vs 0.1 MB", large, small, "s", "about 10x")


if __name__ == "__main__":
    main()
