"""The programs' side of the worker protocol. These files run on the user's own toolchain.

A worker runs one program on many inputs without starting afresh. It reads, as ASCII lines, each
followed by the bytes whose lengths it gives:

    source LENGTH                          Python only: the text to run from now on
    run COUNT STOP FILE OUTPUT_LIMIT       then COUNT times: LENGTH EXPECTED MILLISECONDS

and answers each input, and then the whole batch:

    = STATUS CODE OUTPUT_LENGTH ERRORS_LENGTH
    .

STATUS is `-` for a run that ended by itself, or the limit that ended it. A batch may end
after such a run, and with STOP also after one that is plainly wrong.
 With FILE, the input is also offered as the input file.
A worker may exit at any time; the judge then runs that input in a process of its own.
"""
