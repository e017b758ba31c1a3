"""Prints the figures, and remembers the targets that were missed."""

missed = []


def row(work, figure, target="", is_met=None):
    verdict = "" if is_met is None else "met" if is_met else "MISSED"
    if is_met is not None and not is_met:
        missed.append(work)
    print(f"| {work} | {figure} | {target} | {verdict} |", flush=True)
