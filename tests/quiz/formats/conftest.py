import warnings
from pathlib import Path

REAL = Path(__file__).parents[4] / "shared" / "question-files"

if not REAL.exists():
    # A plain clone has no such collection, and is whole without it.
    collect_ignore = ["test_real_files.py"]
    warnings.warn("No collection of real question files is here, so none is read.", stacklevel=1)
