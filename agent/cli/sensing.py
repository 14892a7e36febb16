"""The options that set what the robot perceives, and what it knows at the start."""

from typing import Annotated

import typer

SensesOption = Annotated[
    str | None,
    typer.Option(
        "--senses",
        metavar="SETTINGS",
        help="Give the simulator a camera: 'camera' or 'noisy', and any of fov, range, misses, false, repeats, "
        "mislabels, jitter, keypoints, moved, lost and seed, as in noisy,fov=60. Default: it knows everything.",
    ),
]
BlindOption = Annotated[
    bool, typer.Option("--blind", help="Start knowing none of the world file's objects and people.")
]
