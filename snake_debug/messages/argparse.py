"""The standard library's own phrases. The English must match argparse's to the letter."""

MESSAGES = {
    "usage": ("usage: ", "사용법: "),
    "positionals": ("positional arguments", "인자"),
    "options": ("options", "옵션"),
    "help": ("show this help message and exit", "이 도움말을 보여 줍니다"),
    "unrecognised": ("unrecognized arguments: %s", "알 수 없는 인자: %s"),
    "required": ("the following arguments are required: %s", "다음 인자가 필요합니다: %s"),
    "one_of": ("one of the arguments %s is required", "다음 중 하나가 필요합니다: %s"),
    "argument": (
        "argument %(argument_name)s: %(message)s",
        "%(argument_name)s 인자에서 %(message)s",
    ),
    "needs_value": ("expected one argument", "값이 하나 필요합니다"),
    "no_value": ("ignored explicit argument %r", "값(%r)을 받지 않습니다"),
    "exclusive": ("not allowed with argument %s", "다음 인자와 함께 쓸 수 없습니다: %s"),
    "bad_value": ("invalid %(type)s value: %(value)r", "올바른 %(type)s 값이 아닙니다: %(value)r"),
    "bad_choice": (
        "invalid choice: %(value)r (choose from %(choices)s)",
        "%(value)r 값은 고를 수 없습니다 (%(choices)s 중에서 고르세요)",
    ),
}
