"""What a round is. Each mode is one file here, and nothing outside this package names one."""

from typing import Final, get_args

from sweepmates_protocol.state import Traits

from .duel import Duel
from .race import Race
from .shared import Shared
from .solo import Daily, Solo

AnyMode = Shared | Race | Duel | Solo | Daily

MODES: Final[dict[str, type[AnyMode]]] = {
    mode.__struct_config__.tag: mode for mode in get_args(AnyMode)
}
TRAITS: Final[dict[str, Traits]] = {name: mode.traits for name, mode in MODES.items()}
