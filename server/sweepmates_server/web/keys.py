"""What a handler finds in `request.app`."""

from aiohttp.web import AppKey

from ..runtime.metrics import Metrics
from ..runtime.ports import Hall
from ..runtime.replays import Replays
from ..runtime.workers import Workers
from ..store.base import Store
from .config import Config
from .guards import Guards
from .wire import Switchboard

CONFIG = AppKey("config", Config)
STORE = AppKey("store", Store)
HALL = AppKey("hall", Hall)
WORKERS = AppKey("workers", Workers)
REPLAYS = AppKey("replays", Replays)
METRICS = AppKey("metrics", Metrics)
GUARDS = AppKey("guards", Guards)
SWITCHBOARD = AppKey("switchboard", Switchboard)
# Where other machines on the local network reach this server, if they can.
LAN_URL: AppKey[str | None] = AppKey("lan_url")
