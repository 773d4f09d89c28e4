"""list-messages.py FOLDER

Prints each call of tr, trn and trc in a folder's Swift files, with only its messages, for xgettext.
It fails on a call whose message is not a plain literal, as that could never be translated.
"""

import re
import sys
from pathlib import Path

COMMENT_LINE = re.compile(r"^\s*//.*", re.MULTILINE)
# This matches a call, but neither the function's declaration nor a method of the same name.
CALL = re.compile(r"(?<![\w.])(?<!func )(?P<function>tr[nc]?)\(")
# This matches an argument that is one string literal, with no escape but \" \\ and \n.
LITERAL_ARGUMENT = r'\s*("(?:[^"\\\n]|\\["\\n])*")\s*[,)]'
# trn starts with a singular and a plural, and trc with a context and a message.
LITERAL_COUNTS = {"tr": 1, "trn": 2, "trc": 2}


def print_calls(path: Path) -> None:
    source = COMMENT_LINE.sub("", path.read_text())
    for call in CALL.finditer(source):
        function = call["function"]
        arguments = re.compile(LITERAL_ARGUMENT * LITERAL_COUNTS[function])
        literals = arguments.match(source, call.end())
        if not literals:
            line = source[call.start() :].splitlines()[0]
            sys.exit(f"{path}: not a plain literal: {line}")
        print(f"{function}({', '.join(literals.groups())})")


if __name__ == "__main__":
    for swift_file in sorted(Path(sys.argv[1]).rglob("*.swift")):
        print_calls(swift_file)
