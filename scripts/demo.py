"""Run two queries over a ten-second street clip, as a user would, with the models that a user gets."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

from fetch_test_models import FOLDER, ensure

CLIP = "bikes.mp4"


def main() -> None:
    os.chdir(FOLDER.parent)
    ensure(only=CLIP)
    query, clip = Path("scripts", "demo.mepl"), Path(FOLDER.name, CLIP)
    arguments = ["run", str(query), str(clip), "--out", "out", "--format", "table"]
    print(f"{query.read_text()}\n$ scenewatch {shlex.join(arguments)}\n", flush=True)
    sys.exit(subprocess.run([Path(sys.executable).with_name("scenewatch"), *arguments]).returncode)


if __name__ == "__main__":
    main()
