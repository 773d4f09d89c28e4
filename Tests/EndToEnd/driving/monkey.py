"""Presses keys and clicks at random, from a seed."""

import random

SHORTCUTS = [
    *("ctrl+n", "ctrl+e", "ctrl+g", "ctrl+f", "ctrl+z", "ctrl+shift+z", "ctrl+comma", "ctrl+p"),
    *("ctrl+o", "ctrl+a", "ctrl+question", "ctrl+Next", "alt+1", "alt+2", "F1", "F2", "F10"),
]
KEYS = [
    *("Tab", "Tab", "shift+Tab", "Return", "Return", "space", "Escape", "Escape", "Delete", "Menu"),
    *("Up", "Down", "Down", "Left", "Right", "Home", "End", "Prior", "Next", "plus", "minus"),
    *("shift+Left", "shift+Down", "ctrl+Up", "BackSpace"),
]
TEXTS = ["81.4", "79,9\n", "12st 11", "0", "March", "yesterday", "Sam", "<b>&", "07:30", "waist"]
WIDTHS = [370, 560, 820, 1200]
# Below this the clicks cannot reach the window's own buttons, which would close or hide it.
HEADER_HEIGHT = 52


class Monkey:
    def __init__(self, window, seed):
        self.window = window
        self.screen = window.screen
        self.chance = random.Random(seed)
        self.width, self.height = window.size
        self.steps = []

    def run(self, count):
        """Stops at the first warning, and fails with the steps that led to it."""
        kinds = {self.shortcut: 15, self.key: 40, self.text: 8, self.click: 25}
        kinds |= {self.drag: 5, self.scroll: 6, self.resize: 1}
        for _ in range(count):
            self.steps.append(self.chance.choices([*kinds], kinds.values())[0]())
            # The answer comes when the window has dealt with the step.
            is_alive = self.window.root.role
            assert is_alive and not self.window.complaints(), self.report()
            self.close_other_windows()

    def report(self):
        last = self.steps[-15:]
        return f"{self.window.messages()}\nAfter {len(self.steps)} steps, ending with {last}"

    def close_other_windows(self):
        """File choosers, printing and About are GTK's own.

        Its file chooser crashes if it is closed before it has read its folder.
        """
        if self.screen.active_title() != "Health Beat":
            self.window.settle(1)
            self.screen.press("Escape")

    def point(self):
        x = self.chance.randint(20, self.width - 20)
        return x, self.chance.randint(HEADER_HEIGHT, self.height - 10)

    def press_one_of(self, keys):
        key = self.chance.choice(keys)
        self.screen.press(key)
        return key

    def shortcut(self):
        return self.press_one_of(SHORTCUTS)

    def key(self):
        return self.press_one_of(KEYS)

    def text(self):
        text = self.chance.choice(TEXTS)
        self.screen.type(text)
        return f"type {text!r}"

    def click(self):
        point, number = self.point(), self.chance.choice([1, 1, 1, 1, 3])
        self.screen.move(*point)
        self.screen.click(number)
        return f"click {number} at {point}"

    def drag(self):
        points = [self.point() for _ in range(3)]
        self.screen.move(*points[0])
        self.screen.button(down=True)
        for point in points[1:]:
            self.screen.move(*point)
        self.screen.button(down=False)
        return f"drag {points}"

    def scroll(self):
        clicks = self.chance.choice([-12, -3, 3, 12])
        self.screen.move(*self.point())
        self.screen.wheel(clicks)
        return f"scroll {clicks}"

    def resize(self):
        self.width = self.chance.choice(WIDTHS)
        self.screen.run(
            "xdotool", "search", "--name", "^Health Beat$", "windowsize", "%@", self.width, "y"
        )
        return f"resize to {self.width}"
