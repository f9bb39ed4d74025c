#!/usr/bin/env python3
"""Adds a new statement to the middle function of a Swift file, which also moves all lines after it.

usage: edit.py FILE
"""

import re
import sys
import time
from pathlib import Path

path = Path(sys.argv[1])
source = path.read_text()
openings = list(re.finditer(r"^( *).*\bfunc .*\) \{\n", source, re.MULTILINE))
if not openings:
    sys.exit(f"{path} has no function to edit")
middle = openings[len(openings) // 2]
path.write_text(f"{source[:middle.end()]}{middle[1]}    print({time.time_ns()})\n{source[middle.end():]}")
