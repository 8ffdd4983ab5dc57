"""Runs the game beside the real Orca, with no audio, and tells what Orca says.

Only Orca can tell: most of what reaches the accessibility bus is never spoken.
"""

import functools
import os
import re
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from gi.repository import Gio, GLib

PATIENCE = 60  # seconds, for a busy machine
STARTED = re.compile(rb"Starting (registry|Atspi main event loop)")  # Orca 43, Orca 48

# Orca runs this from its preferences folder. Its log would otherwise come in large blocks.
CUSTOMIZATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
orca.settings.enableBraille = False
"""


def wait_for(probe, describe_failure):
    deadline = time.monotonic() + PATIENCE
    while not probe():
        if time.monotonic() > deadline:
            raise AssertionError(describe_failure())
        time.sleep(0.02)


def stop(process):
    process.kill()
    process.wait()


@functools.cache
def start_accessibility_bus():
    """The private session bus starts no services by itself."""
    launcher = subprocess.Popen([os.environ["MINADO_A11Y_LAUNCHER"], "--launch-immediately"],
                                stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    unittest.addModuleCleanup(launcher.wait)
    unittest.addModuleCleanup(launcher.terminate)
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    wait_for(lambda: bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus",
                                   "NameHasOwner", GLib.Variant("(s)", ["org.a11y.Bus"]), None,
                                   Gio.DBusCallFlags.NONE, -1)[0],
             lambda: "the accessibility bus did not start")


def skip_if_orca_is_running():
    if subprocess.run(["pgrep", "-u", str(os.getuid()), "-x", "orca"],
                      stdout=subprocess.DEVNULL).returncode == 0:
        raise unittest.SkipTest("Orca runs only once for each user, and it is in use")


class Orca:
    """Orca, until a test ends. It remembers dead widgets by address, so after one game it may take
    the next one's for dead."""

    def __init__(self, test):
        skip_if_orca_is_running()
        start_accessibility_bus()
        folder = Path(tempfile.mkdtemp(dir=Path.home()))
        (folder / "orca-customizations.py").write_text(CUSTOMIZATIONS)
        self.log = folder / "log"
        self.log.touch()
        self.n_heard = 0
        # A speech daemon that Orca started would outlive the test.
        process = subprocess.Popen(["orca", "--user-prefs", folder, "--debug-file", self.log],
                                   env={**os.environ, "SPEECHD_CMD": "/bin/false"},
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        test.addCleanup(stop, process)
        wait_for(lambda: STARTED.search(self.log.read_bytes()) or process.poll() is not None,
                 lambda: "Orca did not start")
        if process.poll() is not None:
            skip_if_orca_is_running()
            raise AssertionError("Orca quit at once")

    def wait_for_silence(self):
        """Orca drops the events that a key overtakes, so this lets it finish, as a listener would."""
        for _ in range(10):
            size = self.log.stat().st_size
            time.sleep(0.4)
            if self.log.stat().st_size == size:
                return

    def said(self):
        """Every utterance so far."""
        return re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{|\[|None|$)",
                          self.log.read_text(errors="replace"), re.MULTILINE)

    def expect(self, words):
        """Waits for an utterance that has the words, after the one that was last expected."""
        pattern = re.compile(rf"(?<!\w){re.escape(words)}(?!\w)")

        def has_come():
            for index, utterance in enumerate(self.said()):
                if index >= self.n_heard and pattern.search(utterance):
                    self.n_heard = index + 1
                    return True
            return False

        wait_for(has_come, lambda: f"Orca did not say {words!r}, but {self.said()[self.n_heard:]}")

    def expect_in_any_order(self, answers):
        first = last = self.n_heard
        for words in answers:
            self.n_heard = first
            self.expect(words)
            last = max(last, self.n_heard)
        self.n_heard = last


class OrcaTest(unittest.TestCase):
    """Each test launches the game afresh, and fails if Orca reads out the name of a class,
    or a bare "panel"."""

    def setUp(self):
        self.orca = Orca(self)
        self.folder = Path(tempfile.mkdtemp(dir=Path.home()))

    def tearDown(self):
        for utterance in self.orca.said():
            self.assertNotRegex(utterance, r"\b(Gtk|Adw|Minado)[A-Z]")
            self.assertNotEqual(utterance.strip(), "panel.")
        # Asked before it had begun to join the bus: a moment later, the question crashes GTK 4.18.
        early = re.findall(r"does not exist at path .?/org/a11y/atspi/accessible/root",
                           self.orca.log.read_text(errors="replace"))
        self.assertEqual(early, [])

    def assert_said_once(self, words):
        self.orca.wait_for_silence()
        self.assertEqual(sum(words in utterance for utterance in self.orca.said()), 1)

    def launch(self, *arguments, first_words, **variables):
        """Waits for the first words, by which time the window has the keyboard."""
        environment = {**os.environ, "XDG_DATA_HOME": str(self.folder), **variables}
        environment.pop("GTK_A11Y", None)
        self.addCleanup(stop, subprocess.Popen([os.environ["MINADO_APP"], *arguments],
                                               env=environment))
        self.orca.expect(first_words)

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return self.folder / name

    def press(self, keys, *answers):
        """Presses keys, as xdotool names them, and waits for each answer in turn."""
        self.orca.wait_for_silence()
        subprocess.run(["xdotool", "key", *keys.split()], check=True)
        for words in answers:
            self.orca.expect(words)

    def press_any_order(self, keys, *answers):
        """The same, for answers that Orca 43 and Orca 48 order or join differently."""
        self.press(keys)
        self.orca.expect_in_any_order(answers)
