"""How pooling grows with the class: paste a table, store it, load it, paste it again and list the groups.

Usage: python tests/benchmarks/pooling.py
"""

from time import process_time

from oddsboard.classroom import lessons
from oddsboard.classroom.projector.class_views import groups_table
from oddsboard.classroom.results.pool import Pool
from oddsboard.classroom.results.tables import read_table


def seconds(groups: int) -> float:
    lesson = lessons.named("curse")()
    table = "Group,Trials,Successes\n" + "".join(f"Team {n}a,40,{n % 17}\n" for n in range(groups))
    start = process_time()
    pool = Pool.from_text(read_table(table, Pool(), lesson).pool.to_text())
    assert read_table(table, pool, lesson).known == groups
    groups_table(lesson, pool, True)
    return process_time() - start


if __name__ == "__main__":
    few, many = (min(seconds(groups) for _ in range(5)) for groups in (100, 1000))
    print(
        f"100 groups: {few * 1000:.0f} ms of CPU. 1,000 groups: {many * 1000:.0f} ms, {many / few:.1f} times as much."
    )
    print("The target is at most 15 times.")
    raise SystemExit(many > 15 * few)
