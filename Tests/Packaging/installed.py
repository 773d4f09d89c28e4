"""The two installations that scripts/test-packaging makes."""

import configparser
import shlex
from pathlib import Path

from product import ROOT

ID = (ROOT / "data/APPLICATION_ID").read_text().strip()
VERSION = (ROOT / "VERSION").read_text().strip()
WORK = ROOT / ".build/packaging"


class Installation:
    def __init__(self, prefix, application_id, exports=None):
        """`exports` is where the desktop looks, if that is not the prefix."""
        self.prefix, self.id = Path(prefix), application_id
        self.binary = self.prefix / "bin/health-beat"
        self.desktop_file = (exports or prefix) / f"share/applications/{self.id}.desktop"
        self.service_file = (exports or prefix) / f"share/dbus-1/services/{self.id}.service"

    @property
    def metainfo(self):
        """Older releases of flatpak-builder move it to share/appdata."""
        return max(self.prefix.glob(f"share/*/{self.id}.[am]*.xml"))

    def desktop_entry(self, group="Desktop Entry"):
        entry = configparser.ConfigParser(interpolation=None)
        entry.optionxform = str
        entry.read_string(self.desktop_file.read_text())
        return entry[group]

    def launcher(self, group="Desktop Entry", files=()):
        """The command that the desktop runs."""
        words = shlex.split(self.desktop_entry(group)["Exec"])
        return [str(each) for word in words for each in (files if word == "%F" else [word])]


MESON = Installation(WORK / "prefix", ID + ".Devel")
FLATPAK = Installation(
    WORK / f"flatpak/app/{ID}/current/active/files", ID, exports=WORK / "flatpak/exports"
)
