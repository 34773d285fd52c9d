"""A mouse, finger or pen."""

from .support import centre, phone


class Hand:
    """Real input through Chromium's own protocol, since Playwright has no pen or touch drag."""

    def __init__(self, player, device):
        self.session = player.context.new_cdp_session(player.page)
        self.page, self.device = player.page, device

    def _send(self, mouse, touch, point, **more):
        x, y = self.point = point
        if self.device == "touch":
            points = [] if touch == "touchEnd" else [{"x": x, "y": y}]
            event = {"type": touch, "touchPoints": points}
            event |= {name: value for name, value in more.items() if name == "timestamp"}
            self.session.send("Input.dispatchTouchEvent", event)
        else:
            event = {"type": mouse, "x": x, "y": y, "button": "left", "pointerType": self.device}
            self.session.send("Input.dispatchMouseEvent", event | more)

    def down(self, point, **more):
        self._send("mousePressed", "touchStart", point, **{"buttons": 1, "clickCount": 1} | more)

    def move(self, to):
        (x, y), steps = self.point, 5
        for step in range(1, steps + 1):
            point = x + (to[0] - x) * step / steps, y + (to[1] - y) * step / steps
            self._send("mouseMoved", "touchMove", point, buttons=1)

    def up(self, **more):
        self._send("mouseReleased", "touchEnd", self.point, **{"clickCount": 1} | more)

    def now(self):
        return self.page.evaluate("Date.now() / 1000")

    def tap(self, point, **more):
        self.down(point, **more)
        self.up(**more)

    def drag(self, start, end):
        self.down(start)
        self.move(end)
        self.up()

    def drum(self, point, count, apart_ms, between=lambda: None):
        """The presses carry times that far apart, however slow the machine."""
        now = self.now()
        for click in range(count):
            self.tap(point, timestamp=now + click * apart_ms / 1000, clickCount=min(click + 1, 3))
            between()

    def overlap(self, fingers, lifted, apart_ms):
        """Put the named fingers down in turn, and only then lift them in the order given."""
        points = {
            name: {"id": number, "x": x, "y": y}
            for number, (name, (x, y)) in enumerate(fingers.items())
        }
        now, steps = self.now(), [("touchStart", name) for name in fingers]
        for step, (kind, name) in enumerate([*steps, *(("touchEnd", name) for name in lifted)]):
            event = {"type": kind, "touchPoints": [points[name]]}
            self.session.send(
                "Input.dispatchTouchEvent", event | {"timestamp": now + step * apart_ms / 1000}
            )

    def multiple_click(self, point, count, between=lambda: None):
        self.drum(point, count, 0, between)


def at(locator):
    return centre(locator.bounding_box())


def sit_down(new_player, device, **options):
    player = new_player(**(phone() if device == "touch" else {}), **options)
    return player, Hand(player, device)
