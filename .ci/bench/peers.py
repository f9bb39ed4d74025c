"""Rewrites Flowmap's Mermaid for D2 and PlantUML, so that they draw the same boxes, nodes and lines."""

import re
from typing import Iterator, Optional


def statements(mermaid: str) -> Iterator[tuple]:
    def plain(text: Optional[str]) -> str:
        return re.sub(r"#(\d+);", lambda code: chr(int(code[1])), text or "").replace("<br>", r"\n")

    for line in map(str.strip, mermaid.splitlines()):
        if found := re.fullmatch(r'subgraph (\w+)\["(.*)"\]', line):
            yield "box", found[1], plain(found[2])
        elif line == "end":
            yield ("end",)
        elif found := re.fullmatch(r'(n\d+) (\S+?)(?:\|"(.*)"\|)? (n\d+)', line):
            yield "line", found[1], found[4], plain(found[3]), "." in found[2]
        elif found := re.fullmatch(r'(n\d+)\W+?"(.*)"\W+', line):
            yield "node", found[1], plain(found[2])


def d2(mermaid: str) -> str:
    lines, paths, prefix = ["direction: right"], {}, ""
    for kind, *fields in statements(mermaid):
        if kind == "box":
            prefix = fields[0] + "."
            lines.append(f'{fields[0]}: "{fields[1]}"')
        elif kind == "end":
            prefix = ""
        elif kind == "node":
            paths[fields[0]] = prefix + fields[0]
            lines.append(f'{paths[fields[0]]}: "{fields[1]}"')
        else:
            tail, head, label, is_dashed = fields
            lines.append(f'{paths[tail]} -> {paths[head]}: "{label}"' + (" {style.stroke-dash: 3}" if is_dashed else ""))
    return "\n".join(lines) + "\n"


def plantuml(mermaid: str) -> str:
    lines = ["@startuml", "left to right direction"]
    for kind, *fields in statements(mermaid):
        if kind == "end":
            lines.append("}")
        elif kind == "line":
            tail, head, label, is_dashed = fields
            lines.append(f"{tail} {'..>' if is_dashed else '-->'} {head}" + (f" : {label}" if label else ""))
        else:
            lines.append(f'rectangle "{fields[1]}" as {fields[0]}' + (" {" if kind == "box" else ""))
    return "\n".join(lines + ["@enduml", ""])
