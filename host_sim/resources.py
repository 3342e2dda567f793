"""Where the firmware and the board files are, in a checkout or in an installed package."""

from pathlib import Path

import blackjack

PACKAGE_FOLDER = Path(blackjack.__file__).parent
_HOST_FOLDER = Path(__file__).parent
_ROOT = _HOST_FOLDER / "bundled" if (_HOST_FOLDER / "bundled").is_dir() else _HOST_FOLDER.parent
BOARDS_FOLDER = _ROOT / "boards"
MAIN_FILE = _ROOT / "firmware" / "main.py"
