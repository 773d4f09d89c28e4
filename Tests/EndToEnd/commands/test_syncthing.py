"""Two diaries converge through two real Syncthing processes that know only each other."""

import contextlib
import os
import socket
import subprocess
import xml.etree.ElementTree as ElementTree

from hardship import syncing
from product import wait_for

SWITCHED_OFF = """
    <globalAnnounceEnabled>false</globalAnnounceEnabled>
    <localAnnounceEnabled>false</localAnnounceEnabled>
    <relaysEnabled>false</relaysEnabled>
    <natEnabled>false</natEnabled>
    <stunKeepaliveStartS>0</stunKeepaliveStartS>
    <urAccepted>-1</urAccepted>
    <crashReportingEnabled>false</crashReportingEnabled>
    <autoUpgradeIntervalH>0</autoUpgradeIntervalH>
    <startBrowser>false</startBrowser>
"""


class Carrier:
    def __init__(self, home):
        self.home, self.folder = home, home / "shared"
        self.folder.mkdir(parents=True)
        self.env = {"HOME": str(home), "PATH": os.environ["PATH"], "STNOUPGRADE": "1"}
        # This only makes keys and a configuration, which is replaced before the first start.
        generate = ["generate", f"--home={home}", "--no-default-folder", "--skip-port-probing"]
        subprocess.run(["syncthing", *generate], env=self.env, check=True, capture_output=True)
        made = ElementTree.parse(home / "config.xml").getroot()
        self.version, self.id = made.get("version"), made.find("device").get("id")
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.address = f"tcp://127.0.0.1:{self.port}"

    def is_listening(self):
        with socket.socket() as caller:
            return caller.connect_ex(("127.0.0.1", self.port)) == 0

    @contextlib.contextmanager
    def running(self, peer, dials):
        """Only one side dials, as two calls at once can each cut off the other."""
        (self.home / "config.xml").write_text(f"""<configuration version="{self.version}">
  <folder id="diary" path="{self.folder}" type="sendreceive" rescanIntervalS="1"
      fsWatcherEnabled="false">
    <device id="{self.id}"/><device id="{peer.id}"/>
    <pullerPauseS>1</pullerPauseS>
    <minDiskFree unit="%">0</minDiskFree>
  </folder>
  <device id="{self.id}"><address>{self.address}</address></device>
  <device id="{peer.id}"><address>{peer.address if dials else "dynamic"}</address></device>
  <gui enabled="false"><address>127.0.0.1:0</address></gui>
  <options>
    <listenAddress>{self.address}</listenAddress>
    <reconnectionIntervalS>5</reconnectionIntervalS>
    <minHomeDiskFree unit="%">0</minHomeDiskFree>{SWITCHED_OFF}
  </options>
</configuration>""")
        serve = ["serve", f"--home={self.home}", "--no-browser", "--no-restart", "--no-upgrade"]
        process = subprocess.Popen(["syncthing", *serve], env=self.env)
        try:
            wait_for(self.is_listening, "Syncthing to start")
            yield
        finally:
            process.terminate()
            process.wait(timeout=60)


def test_two_diaries_converge(tmp_path):
    first, second = Carrier(tmp_path / "first"), Carrier(tmp_path / "second")
    desk = syncing(tmp_path / "desk", first.folder)
    laptop = syncing(tmp_path / "laptop", second.folder)

    def agree():
        assert [computer.json("sync")["warnings"] for computer in (desk, laptop)] == [[], []]
        return desk.entries() == laptop.entries()

    doomed = desk.json("add", "80")["id"]
    disputed = laptop.json("add", "81")["id"]
    with first.running(second, dials=False), second.running(first, dials=True):
        wait_for(agree, "the first entries", seconds=120)
        assert desk.weights() == [80, 81]
        desk.run("edit", disputed, "--weight", "82")
        desk.run("add", "84")
        laptop.run("edit", disputed, "--weight", "83")
        laptop.run("delete", doomed)
        wait_for(agree, "the changes made apart", seconds=120)
    assert desk.weights() == [83, 84]
    assert not [*first.folder.glob("*conflict*"), *second.folder.glob("*conflict*")]
