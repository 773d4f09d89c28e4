"""list-messages.py FOLDER

Prints each call of tr, trn and trc in a folder's Swift files, with only its messages, for xgettext.
It fails on a call whose message is not a plain literal, as that could never be translated.
"""

import re
import sys
from pathlib import Path

LITERAL = r'\s*("(?:[^"\\\n]|\\["\\n])*")\s*[,)]'

for path in sorted(Path(sys.argv[1]).rglob("*.swift")):
    source = re.sub(r"(?m)^\s*//.*", "", path.read_text())
    for call in re.finditer(r"(?<![\w.])(?<!func )(tr[nc]?)\(", source):
        messages = re.compile(LITERAL * (1 if call[1] == "tr" else 2)).match(source, call.end())
        if not messages:
            sys.exit(f"{path}: not a plain literal: {source[call.start() :].splitlines()[0]}")
        print(f"{call[1]}({', '.join(messages.groups())})")
