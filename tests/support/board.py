"""A mouse, fingers and eyes on the board of a real page."""

CELL_PIXELS = """(board, [x, y]) => {
  const canvas = board.shadowRoot.querySelector("canvas"), box = board.getBoundingClientRect();
  const cell = board.locate(x, y), side = Math.round(cell.size * devicePixelRatio);
  const corner = at => Math.round((at - cell.size / 2) * devicePixelRatio);
  // Reading the board's own canvas again and again would make Chromium log a warning.
  const pen = new OffscreenCanvas(side, side).getContext("2d");
  pen.drawImage(canvas, -corner(cell.x - box.left), -corner(cell.y - box.top));
  const {data} = pen.getImageData(0, 0, side, side);
  const grey = at => Math.round(0.21 * data[at] + 0.72 * data[at + 1] + 0.07 * data[at + 2]);
  return Array.from({length: side * side}, (_, pixel) => grey(4 * pixel));
}"""
_RECORD_SENT = """window.sent = [];
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) { sent.push(JSON.parse(text)); send.call(this, text); };
"""
_NEXT_FRAME = "new Promise(requestAnimationFrame)"


def difference(one, other):
    """The share of two cells' pixels that an eye could tell apart in greyscale."""
    return sum(abs(a - b) > 20 for a, b in zip(one, other, strict=True)) / len(one)


class BoardOnPage:
    def __init__(self, page):
        self.page = page
        self.element = page.locator("mine-board:visible").first
        self._session = None

    async def record_moves(self):
        await self.page.evaluate(f"() => {{ {_RECORD_SENT} }}")

    async def moves(self):
        """What the page has sent since `record_moves`, each as (kind, x, y)."""
        sent = await self.page.evaluate("sent")
        return [(m.get("mark", m["type"]), m["x"], m["y"]) for m in sent if "x" in m]

    async def until(self, condition, argument=None):
        """Waits on a JavaScript function of the board element."""
        handle = await self.element.element_handle()
        script = f"([board, argument]) => ({condition})(board, argument)"
        await self.page.wait_for_function(script, arg=[handle, argument])

    async def shows(self, x, y, code):
        await self.until("(board, [x, y, code]) => board.codeAt(x, y) === code", [x, y, code])

    async def code(self, x, y):
        return await self.element.evaluate("(board, [x, y]) => board.codeAt(x, y)", [x, y])

    async def locate(self, x, y):
        return await self.element.evaluate("(board, [x, y]) => board.locate(x, y)", [x, y])

    async def point(self, x, y):
        place = await self.locate(x, y)
        return place["x"], place["y"]

    async def pixels(self, x, y):
        """The cell in greyscale, as the next frame draws it."""
        script = f"(board, cell) => {_NEXT_FRAME}.then(() => ({CELL_PIXELS})(board, cell))"
        return await self.element.evaluate(script, [x, y])

    async def redraws_in_frames(self, count):
        return await self.page.evaluate(
            f"""async count => {{
              const pen = CanvasRenderingContext2D.prototype, clearRect = pen.clearRect;
              let redraws = 0;
              pen.clearRect = function (...box) {{ redraws++; clearRect.apply(this, box); }};
              while (count--) await {_NEXT_FRAME};
              pen.clearRect = clearRect;
              return redraws;
            }}""",
            count,
        )

    async def at_rest(self):
        for _ in range(300):
            if not await self.redraws_in_frames(3):
                return
        raise AssertionError("the board never stopped drawing")

    async def speech(self):
        return (await self.element.locator("[aria-live]").text_content()).strip()

    async def hover(self, x, y):
        await self.page.mouse.move(*await self.point(x, y))

    async def click(self, x, y, button="left"):
        await self.page.mouse.click(*await self.point(x, y), button=button)

    async def touch(self, kind, *points):
        """A real touch event: Start, Move, End or Cancel, with every finger that is down."""
        self._session = self._session or await self.page.context.new_cdp_session(self.page)
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": fingers}
        await self._session.send("Input.dispatchTouchEvent", event)

    async def tap(self, x, y):
        await self.touch("Start", await self.point(x, y))
        await self.touch("End")
