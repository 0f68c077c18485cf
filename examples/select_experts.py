"""Choose a team of experts that answers within a time limit.

python examples/select_experts.py PHOTOS FOLDER MILLISECONDS [CANDIDATE...]
"""

import sys

import plantfusion
from plantfusion.workflows.select import CANDIDATES


def main(photos, out, milliseconds, *candidates):
    found = plantfusion.select(photos, out, candidates or CANDIDATES, float(milliseconds))
    print(found.ranking.to_string(index=False))
    print(f"plantfusion train {photos} --recipe {found.recipe} --out RUN")


if __name__ == "__main__":
    main(*sys.argv[1:])
