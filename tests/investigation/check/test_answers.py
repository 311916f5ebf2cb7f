import pytest

from snake_debug.investigation.check.answers import AnswerReader

ANSWERS = (9, 21, 13, 4)


def reader(form):
    return AnswerReader.learnt([(form.format(answer), answer) for answer in ANSWERS])


@pytest.mark.parametrize(
    "form",
    [
        "{}\n",
        "[[0, 1], [2, 0]]\n7\n{}\n",
        "{}\n0.0012 s\n[1, 2]\n",
        "answer: {}\n",
        "N? K? {}\n",
        "#1 {}\n",
        "정답 {}초\n",
    ],
)
def test_the_answer_is_found_among_other_output(form):
    assert reader(form).accepts(form.format(77), 77)
    assert not reader(form).accepts(form.format(78), 77)
    assert reader(form).number(form.format(78)) == 78


def test_a_debug_print_of_the_right_number_does_not_excuse_a_wrong_answer():
    examples = [(f"1\n2\n{answer}\n{answer + 1}\n", answer) for answer in ANSWERS]
    assert not AnswerReader.learnt(examples).accepts("1\n2\n5\n6\n", 5)


def test_a_second_number_on_some_inputs_only_is_wrong():
    clean = reader("{}\n")
    assert not clean.accepts("5\n7\n", 5)
    assert not clean.accepts("5\n7\n", 7)
    assert clean.number("5\n7\n") is None
    assert clean.accepts("hit the body\n5\n", 5)


def test_a_number_that_is_only_near_the_answer_is_not_taken_for_it():
    examples = [(f"[({answer - 1}, 'D')]\n", answer) for answer in ANSWERS]
    assert AnswerReader.learnt(examples).number("[(4, 'D')]\n") is None


def test_later_seconds_after_the_answer_are_a_loop_that_ran_on():
    examples = [(f"{answer}\n{answer + 3}\n", answer) for answer in ANSWERS]
    assert not AnswerReader.learnt(examples).accepts("5\n8\n", 5)
    assert reader("{}\n2\n").accepts("5\n2\n", 5)
