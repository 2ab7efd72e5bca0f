"""Small Step3 files to try the tool on. Every product, figure and sentence in them is invented."""

from pathlib import Path

__all__ = ["STEP3_DIR"]

STEP3_DIR = Path(__file__).parent / "step3"
